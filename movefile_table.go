package tictactoe

import (
	"bytes"
	"fmt"
	"unicode/utf8"
)

// A delimiter cuts a line of a table into fields: a tab, a semicolon, a comma,
// or one of these.
type delimiter rune

const (
	byBlanks     delimiter = ' '
	bySeparators delimiter = -1 // as a line of moves is cut, with no quoting
)

// delimiterOf returns the first delimiter that gives text a second field.
func delimiterOf(text []byte) delimiter {
	for _, d := range [...]delimiter{'\t', ';', ',', byBlanks} {
		if (d == byBlanks || bytes.ContainsRune(text, rune(d))) && d.split(bytes.TrimFunc(text, isSpace), nil).used > 1 {
			return d
		}
	}
	if i := bytes.IndexAny(text, "\t;,"); i >= 0 { // an unnamed column beside the only name
		return delimiter(text[i])
	}
	return byBlanks
}

// A shape counts the fields of a line.
type shape struct {
	all      int
	used     int  // up to the last that is not empty
	filled   int  // those that are not empty
	unclosed bool // the line ends inside quotes
}

// split calls visit, if any, on each field without its quotes and brackets.
func (d delimiter) split(text []byte, visit func(i int, field []byte)) (s shape) {
	start, mayQuote := 0, d != bySeparators
	endField := func(end int) {
		field := bytes.TrimFunc(text[start:end], isSeparator)
		if len(field) == 0 && (d == bySeparators || d == byBlanks && bytes.IndexByte(text[start:end], '"') < 0) {
			return // between blanks, only "" is an empty field
		}
		if visit != nil {
			visit(s.all, field)
		}
		if s.all++; len(field) > 0 {
			s.used, s.filled = s.all, s.filled+1
		}
	}
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		switch {
		case r == '"' && mayQuote:
			s.unclosed = !s.unclosed
		case s.unclosed:
		case r == rune(d), d == byBlanks && isSpace(r), d == bySeparators && isSeparator(r):
			endField(i)
			start, mayQuote = i+size, d != bySeparators
		case mayQuote:
			mayQuote = isSeparator(r) // the quote in 5" opens nothing
		}
		i += size
	}
	endField(len(text))
	return s
}

// A role is what a column holds.
type role int

const (
	rowRole role = iota
	colRole
	cellRole
	playerRole
	xRole
	yRole
	numRoles
)

var roleNames = [numRoles][]string{{"row", "r"}, {"col", "column", "c"}, {"cell"}, {"player"}, {"x"}, {"y"}}

var (
	errWantPairs  = fmt.Errorf("%w: found a column for cells, want row and col; or set the Notation to CellsFrom0 or CellsFrom1", ErrSyntax)
	errWantCells  = fmt.Errorf("%w: found columns for row and col, want cell; or set the Notation to PairsFrom0 or PairsFrom1", ErrSyntax)
	errNamedTwice = fmt.Errorf("%w: found two columns with the same meaning, want one; rename the other", ErrSyntax)
	errYBeforeX   = fmt.Errorf("%w: found y before x, so either may be the row; name them row and col", ErrSyntax)

	errUnderHeader = fmt.Errorf("%w: found more than one move, want one on each line of a table", ErrSyntax)
	errUnderNames  = fmt.Errorf("%w: found a field for each name above, want one move; "+
		"name the columns row and col, or cell, or make a title a comment with #", ErrSyntax)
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
	fault  error  // why it cannot be read as a header
}

// newTable returns the table that text would head.
func newTable(text []byte, n Notation) table {
	t := findColumns(text, delimiterOf(text), n)
	if !t.hasPlace() {
		// The likes of [row][col] and "row,col" name the place and nothing else.
		if bare := findColumns(text, bySeparators, n); bare.hasPlace() && !bare.isWide() {
			return bare
		}
	}
	return t
}

func findColumns(text []byte, d delimiter, n Notation) table {
	var at, times [numRoles]int
	hasNumber := false
	t := table{kind: header, delim: d}
	t.names = d.split(text, func(i int, field []byte) {
		_, isNumber := parseNumber(field)
		hasNumber = hasNumber || isNumber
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
	case t.names.used > 1 && !hasNumber:
		return table{kind: unknownNames, delim: d, names: t.names}
	default:
		return table{}
	}
	switch t.player = at[playerRole]; {
	case t.size < n.size():
		t.fault = errWantPairs
	case t.size > n.size():
		t.fault = errWantCells
	case times[playerRole] > 1, t.size == 1 && times[cellRole] > 1, t.size == 2 && times[rowRole]+times[colRole] > 2:
		t.fault = errNamedTwice
	case t.size == 2 && hasXY && t.place[0] > t.place[1]:
		t.fault = errYBeforeX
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
	t.kind = header
	return t.fault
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

// fits reports whether text, which has that shape, has a field for each name. A
// list such as "(0,1) (2,1)" never does: its brackets say what belongs together.
// Nor does one field under unknown names, where the empty ones may be an indent.
func (t *table) fits(text []byte, s shape) bool {
	return s.used <= t.names.all && t.names.all <= s.all && (s.filled > 1 || t.hasPlace()) &&
		!bytes.ContainsFunc(bytes.TrimFunc(text, isSeparator), isCloser)
}

// limit returns the error for a second move in text, or nil if it may have many.
func (t *table) limit(text []byte) error {
	fitsBy := func(d delimiter) bool { return t.fits(text, d.split(text, nil)) }
	switch {
	case t.isHeader() && (t.isWide() || fitsBy(t.delim)):
		return errUnderHeader
	case t.kind == unknownNames && fitsBy(t.delim), t.kind == sentence && (fitsBy(t.delim) || fitsBy(delimiterOf(text))):
		return errUnderNames
	}
	return nil
}

// A record is a line of a table, of which only some fields hold the move.
type record struct {
	shape
	table  *table
	place  [2][]byte
	player Player
}

// record cuts text into fields, and reports whether it is a record. A line that
// is empty, or stops after a leading place, is read like any other.
func (t *table) record(text []byte) (r record, ok bool) {
	if !t.hasPlace() || !t.isWide() {
		return r, false
	}
	r.table = t
	r.shape = t.delim.split(text, func(i int, field []byte) {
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
		return Move{}, fmt.Errorf("%w: found a quote that is still open, want a field to end on its line", ErrSyntax)
	case r.used > t.names.all, t.delim == byBlanks && r.all < t.names.all: // blanks do not show which field is missing
		return Move{}, fmt.Errorf("%w: found %s, want %d as in the header", ErrSyntax, plural(r.all, "field"), t.names.all)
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
