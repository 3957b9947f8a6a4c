package tictactoe

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"
)

// The roles that a column can have.
const (
	rowRole = iota
	colRole
	cellRole
	playerRole
	xRole
	yRole
	numRoles
)

var (
	roleNames  = [numRoles][]string{{"row", "r"}, {"col", "column", "c"}, {"cell"}, {"player"}, {"x"}, {"y"}}
	usualNames = strings.Fields("row col column cell player move turn ply step round no number index id game score time note")

	errUnderHeader = syntaxError("found more than one move, want one on each line of a table")
	errUnderNames  = syntaxError("found a field for each name above, want one move; name the columns row and col, or cell, or put # before a title")
	errUnderWords  = syntaxError("found several moves under a title, or one under a header; put # before a title, or commas between a table's fields")
	errUnnamed     = syntaxError("found several moves, or one and columns with no name; name those columns, or put each move on its own line")
)

// A namesKind says how much a line of names tells about the lines below it.
// Only the methods of table look at it.
type namesKind uint8

const (
	noNames      namesKind = iota
	unknownNames           // two or more words, which name no place
	sentence               // words between blanks, which name a place and more: a header once a line fits it
	header
)

// A table is a line of names, and so the layout of the lines below it.
type table struct {
	kind   namesKind
	delim  delimiter
	names  shape
	size   int    // how many columns hold the place
	place  [2]int // the fields of the row and the column, or of the cell; from 1
	player int    // likewise, or 0
	fault  string // why it cannot be read as a header
	doubt  error  // why a line that is also a list of moves cannot be a record
}

// newTable returns the table that text would head.
func newTable(text []byte, n Notation) table {
	if len(text) == 0 {
		return table{}
	}
	t := findColumns(text, delimiterOf(text), n)
	if t.hasPlace() {
		return t
	}
	if bytes.ContainsRune(text, '|') { // a name may hold a bar, or one between bars a comma
		for _, d := range [...]delimiter{'|', byBlanks} {
			if other := findColumns(text, d, n); other.hasPlace() {
				return other
			}
		}
	}
	// The likes of [row][col] and "row,col" name the place and nothing else.
	if bare := findColumns(text, bySeparators, n); bare.hasPlace() && !bare.isWide() {
		return bare
	}
	return t
}

// hashTable returns the table that line would head if its first # started no
// comment. A delimiter or the line's end must follow that #.
func hashTable(line []byte, n Notation) table {
	_, rest, found := bytes.Cut(line, []byte("#"))
	if rest = bytes.TrimLeft(rest, " "); !found || len(rest) > 0 && strings.IndexByte(delimiters, rest[0]) < 0 {
		return table{}
	}
	if t := newTable(toUTF8(line), n); t.isHeader() || bytes.IndexByte(rest, '#') < 0 {
		return t
	}
	return newTable(toUTF8(line[:bytes.LastIndexByte(line, '#')]), n) // a comment ends it
}

func findColumns(text []byte, d delimiter, n Notation) table {
	var at, times [numRoles]int
	t, allNames := table{kind: header, delim: d}, true
	t.names = d.split(text, func(i int, field []byte, quoted bool) {
		hasLetter := bytes.ContainsFunc(field, isLetter)
		allNames = allNames && (hasLetter || len(field) == 0 || string(field) == "#")
		if d == byBlanks && !quoted && !equalsAny(field, usualNames) && (!hasLetter || utf8.RuneCount(field) > 1) {
			t.doubt = errUnderWords
		}
		for r, names := range &roleNames {
			if equalsAny(field, names) {
				at[r], times[r] = i+1, times[r]+1
			}
		}
	})
	hasXY := at[xRole] > 0 && at[yRole] > 0 // alone, an x is a player
	if hasXY {
		at[rowRole], times[rowRole] = at[xRole], times[rowRole]+times[xRole]
		at[colRole], times[colRole] = at[yRole], times[colRole]+times[yRole]
	}
	switch hasPair, hasCell := at[rowRole] > 0 && at[colRole] > 0, at[cellRole] > 0; {
	case hasPair && (n.size() == 2 || !hasCell):
		t.size, t.place = 2, [2]int{at[rowRole], at[colRole]}
	case hasCell:
		t.size, t.place = 1, [2]int{at[cellRole]}
	case t.names.used > 1 && allNames:
		return table{kind: unknownNames, delim: d, names: t.names}
	default:
		return table{}
	}
	switch t.player = at[playerRole]; {
	case t.size < n.size():
		t.fault = "found a column for cells, want row and col; or set the Notation to CellsFrom0 or CellsFrom1"
	case t.size > n.size():
		t.fault = "found columns for row and col, want cell; or set the Notation to PairsFrom0 or PairsFrom1"
	case times[playerRole] > 1, t.size == 1 && times[cellRole] > 1, t.size == 2 && times[rowRole]+times[colRole] > 2:
		t.fault = "found two columns with the same meaning, want one; rename the other"
	case t.size == 2 && hasXY && t.place[0] > t.place[1]:
		t.fault = "found y before x, so either may be the row; name them row and col"
	}
	if t.names.used == t.size {
		t.doubt = errUnnamed
	}
	if d == byBlanks && t.isWide() {
		t.kind = sentence
	}
	return t
}

func (t *table) hasNames() bool { return t.kind != noNames }
func (t *table) hasPlace() bool { return t.kind == sentence || t.kind == header }
func (t *table) isHeader() bool { return t.kind == header }

// confirm settles that t is a header, and returns the reason if it cannot be.
func (t *table) confirm() error {
	if t.kind = header; t.fault != "" {
		return syntaxError(t.fault)
	}
	return nil
}

// dropPlace settles that a sentence is no header.
func (t *table) dropPlace() {
	if t.kind == sentence {
		t.kind = unknownNames
	}
}

// isWide reports whether t has further columns than those of the place.
func (t *table) isWide() bool { return t.names.all > t.size }

// placeLeads reports whether the further columns all follow the place.
func (t *table) placeLeads() bool { return max(t.place[0], t.place[1]) == t.size }

// startsWithPlace reports whether a record starts as a line of moves does.
func (t *table) startsWithPlace() bool { return t.place[0] == 1 && t.placeLeads() }

// colFirst reports whether the pairs of a line that is no record are reversed.
func (t *table) colFirst() bool { return t.isHeader() && t.size == 2 && t.place[0] > t.place[1] }

// fitsLine is fits for a line that has not been cut yet.
func (t *table) fitsLine(text []byte, d delimiter) bool { return t.fits(text, d.split(text, nil)) }

// fits reports whether text, which has that shape, has a field for each name. A
// list such as "(0,1) (2,1)" never does: its brackets say what belongs together.
// Nor does one field under unknown names, where the empty ones may be an indent.
func (t *table) fits(text []byte, s shape) bool {
	return s.used <= t.names.all && t.names.all <= s.all && (s.filled > 1 || t.hasPlace()) &&
		!bytes.ContainsFunc(bytes.TrimFunc(text, isSeparator), isCloser)
}

// limit returns the error for a second move in text, or nil if it may have many.
func (t *table) limit(text []byte) error {
	switch {
	case t.isHeader() && (t.isWide() || t.fitsLine(text, t.delim)):
		return errUnderHeader
	case t.kind == unknownNames && t.fitsLine(text, t.delim), t.kind == sentence && (t.fitsLine(text, t.delim) || t.fitsLine(text, delimiterOf(text))):
		return errUnderNames
	}
	return nil
}

// A record is a line of a table, of which only some fields hold the move.
type record struct {
	shape
	table  *table
	text   []byte
	place  [2][]byte
	player Player
}

// record cuts text into fields, and reports whether it is a record. A line that
// is empty, or stops after a leading place, is read like any other.
func (t *table) record(text []byte) (r record, ok bool) {
	if !t.hasPlace() || !t.isWide() {
		return r, false
	}
	r.table, r.text = t, text
	r.shape = t.delim.split(text, func(i int, field []byte, _ bool) {
		switch i + 1 {
		case t.place[0]:
			r.place[0] = field
		case t.place[1]:
			r.place[1] = field
		case t.player:
			r.player = mover(field)
		}
	})
	if t.isHeader() {
		return r, r.used > t.size || r.used > 0 && !t.placeLeads()
	}
	return r, r.used > 0 && t.fits(text, r.shape)
}

// move returns the move in r's fields.
func (r *record) move(n Notation) (Move, error) {
	t := r.table
	switch {
	case r.unclosed:
		return Move{}, syntaxError("found a quote that is still open, want a field to end on its line")
	case r.used > t.names.all, t.delim == byBlanks && r.all < t.names.all: // blanks do not show which field is missing
		return Move{}, fmt.Errorf("%w: found %s, want %d as in the header", ErrSyntax, plural(r.all, "field"), t.names.all)
	case r.isShiftedFrom(t.names, t.delim):
		return Move{}, syntaxError("found the fields shifted from under their names, as by padding; put one delimiter between columns")
	case t.doubt != nil && isMoveList(r.text, n):
		return Move{}, t.doubt
	}
	var numbers [2]int
	for i, field := range r.place[:t.size] {
		var ok bool
		if numbers[i], ok = parseWhole(field); !ok {
			return Move{}, n.syntaxError(fmt.Sprintf("%s in field %d", quote(string(field)), t.place[i]))
		}
	}
	c := n.cell(numbers[0], numbers[t.size-1])
	if !c.IsValid() {
		return Move{}, n.offBoardError()
	}
	return Move{r.player, c}, nil
}
