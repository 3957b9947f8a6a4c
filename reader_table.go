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
		if d.split(bytes.TrimFunc(text, isBlank), nil).used > 1 {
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
		case r == rune(d), d == byBlanks && isBlank(r), d == bySeparators && isSeparator(r):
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
	errWantPairs  = fmt.Errorf("%w: found a column for cells, want row and col; it fits the notation CellsFrom0 or CellsFrom1", ErrSyntax)
	errWantCells  = fmt.Errorf("%w: found columns for row and col, want cell; it fits the notation PairsFrom0 or PairsFrom1", ErrSyntax)
	errNamedTwice = fmt.Errorf("%w: found two columns with the same meaning, want one; rename the other", ErrSyntax)
	errYBeforeX   = fmt.Errorf("%w: found y before x, so either may be the row; name them row and col", ErrSyntax)

	errUnderHeader = fmt.Errorf("%w: found more than one move, want one on each line of a table", ErrSyntax)
	errUnderNames  = fmt.Errorf("%w: found a field for each name above, want one move; "+
		"name the columns row and col, or cell, or make a title a comment with #", ErrSyntax)
)

// A namesKind says how much a line of names tells about the lines below it.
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

// readNames returns the table that text would head.
func readNames(text []byte, n Notation) table {
	t := findColumns(text, delimiterOf(text), n)
	if t.kind < sentence {
		// The likes of [row][col] and "row,col" name the place and nothing else.
		if bare := findColumns(text, bySeparators, n); bare.kind == header && !bare.isWide() {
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

// isWide reports whether t has further columns than those of the place.
func (t *table) isWide() bool { return t.names.all > t.size }

// placeLeads reports whether the further columns all follow the place.
func (t *table) placeLeads() bool { return max(t.place[0], t.place[1]) == t.size }

// colFirst reports whether the pairs of a line that is no record are reversed.
func (t *table) colFirst() bool { return t.kind == header && t.size == 2 && t.place[0] > t.place[1] }

// fits reports whether text, cut by d, has a field for each name. A list such
// as "(0,1) (2,1)" never does: its brackets say what belongs together. Nor does
// one field under unknown names, where the empty ones may be an indent.
func (t *table) fits(text []byte, d delimiter) bool {
	s := d.split(text, nil)
	return s.used <= t.names.all && t.names.all <= s.all && (s.filled > 1 || t.kind != unknownNames) &&
		!bytes.ContainsFunc(bytes.TrimFunc(text, isSeparator), isCloser)
}

// isRecord reports whether the move in text must be picked from its columns.
// A line that is empty, or stops after a leading place, is read like any other.
func (t *table) isRecord(text []byte) bool {
	if t.kind < sentence || !t.isWide() {
		return false
	}
	used := t.delim.split(text, nil).used
	if t.kind == sentence {
		return used > 0 && t.fits(text, t.delim)
	}
	return used > t.size || used > 0 && !t.placeLeads()
}

// limit returns the error for a second move in text, or nil if it may have many.
func (t *table) limit(text []byte) error {
	switch {
	case t.kind == noNames:
	case t.kind == header && (t.isWide() || t.fits(text, t.delim)):
		return errUnderHeader
	case t.kind != header && t.fits(text, t.delim), t.kind == sentence && t.fits(text, delimiterOf(text)):
		return errUnderNames
	}
	return nil
}

// pick appends the move of a record to buf, as a line such as "X 0 1".
func (t *table) pick(buf, record []byte, n Notation) ([]byte, error) {
	var place [2][]byte
	s := t.delim.split(record, func(i int, field []byte) {
		switch i + 1 {
		case t.place[0]:
			place[0] = field
		case t.place[1]:
			place[1] = field
		case t.player:
			if playerOf(field) != NoPlayer {
				buf = append(buf, field...)
			}
		}
	})
	switch {
	case s.unclosed:
		return nil, fmt.Errorf("%w: found a quote that is still open, want a field to end on its line", ErrSyntax)
	case s.used > t.names.all, t.delim == byBlanks && s.all < t.names.all: // blanks do not show which field is missing
		return nil, fmt.Errorf("%w: found %s, want %d as in the header", ErrSyntax, plural(s.all, "field"), t.names.all)
	}
	for i, field := range place[:t.size] {
		if _, ok := parseWhole(field); !ok {
			return nil, n.syntaxError(fmt.Sprintf("%s in field %d", quote(string(field)), t.place[i]))
		}
		buf = append(append(buf, ' '), field...)
	}
	return buf, nil
}
