package movefile

import (
	"bytes"
	"errors"
)

var (
	errUnderHeader = errors.New("found more than one move, want one on each line of a table")
	errUnderNames  = errors.New("found a field for each name above, want one move; name the columns row and col, or cell, or put # before a title")
	errUnderWords  = errors.New("found several moves under a title, or one under a header; put # before a title, or commas between a table's fields")
	errUnnamed     = errors.New("found several moves, or one and columns with no name; name those columns, or put each move on its own line")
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
	kind    namesKind
	delim   delimiter
	names   shape
	doubled bool   // "||" stands around each name, as in "|| cell || move ||"
	size    int    // how many columns hold the place
	place   [2]int // the fields of the row and the column, or of the cell; from 1
	player  int    // likewise, or 0
	fault   string // why it cannot be read as a header
	doubt   error  // why a line that is also a list of moves cannot be a record

	colFieldFirst bool // unknown names put the column before the row, as "cols,rows" does
}

// newTable returns the table that text would head.
func newTable(text []byte, n Notation) table {
	if len(text) == 0 { // this only saves work
		return table{}
	}
	t := tableCutBy(delimiterOf(text), text, n)
	if t.hasPlace() {
		return t
	}
	if bytes.ContainsRune(text, '|') { // a name may hold a bar, or one between bars a comma
		for _, d := range [...]delimiter{'|', byBlanks} {
			if other := tableCutBy(d, text, n); other.hasPlace() {
				return other
			}
		}
	}
	// The likes of [row][col] and "row,col" name the place and nothing else.
	if bare := tableCutBy(bySeparators, text, n); bare.hasPlace() && !bare.isWide() {
		return bare
	}
	return t
}

// tableCutBy returns the table that text would head, with d between its names.
func tableCutBy(d delimiter, text []byte, n Notation) table {
	names := newColumnNames(text, d)
	t := table{kind: unknownNames, delim: d, names: names.shape, doubled: isBetweenDoubledBars(text)}
	if t.size, t.place = names.place(n); t.size == 0 {
		if names.used < 2 || names.hasNonName { // "Final,,," and "Round 10" are only titles
			return table{}
		}
		if d != byBlanks || names.all == 2 { // more words between blanks are a sentence
			t.colFieldFirst = hasColFieldFirst(text, d)
		}
		return t
	}
	t.kind, t.player, t.fault = header, names.at[playerRole], names.fault(t.size, n)
	if d == byBlanks && t.isWide() {
		t.kind = sentence
	}
	switch {
	case names.used == t.size: // "row,col,," over "1,1,0,2"
		t.doubt = errUnnamed
	case names.hasOddWord: // "Moves by cell" over "5 1 9"
		t.doubt = errUnderWords
	}
	return t
}

func (t *table) hasNames() bool { return t.kind != noNames }
func (t *table) hasPlace() bool { return t.kind == sentence || t.kind == header }
func (t *table) isHeader() bool { return t.kind == header }

// confirm settles that t is a header, and returns the reason if it cannot be.
func (t *table) confirm() error {
	if t.kind = header; t.fault != "" {
		return errors.New(t.fault)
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

// colFirst reports whether the pairs of a line that is no record are reversed.
func (t *table) colFirst() bool { return t.isHeader() && t.size == 2 && t.place[0] > t.place[1] }

// fitsLine is fits for a line that has not been cut yet.
func (t *table) fitsLine(text []byte) bool { return t.fits(text, t.delim.split(t.align(text), nil)) }

// align returns a line with its fields under their names, as Jira's are not:
// it writes "| 5 | 1 |" under "|| cell || move ||".
func (t *table) align(text []byte) []byte {
	if !t.doubled || isBetweenDoubledBars(text) {
		return text
	}
	return doubleBars(text, (t.names.all-1)/2)
}

// fits reports whether text, which has that shape, has a field for each name.
func (t *table) fits(text []byte, s shape) bool {
	switch {
	case s.all < t.names.all, s.used > t.names.all:
		return false
	case s.filled <= 1 && !t.hasPlace(): // under unknown names, the empty fields of "\t0 1 2 1" may be an indent
		return false
	}
	// The brackets of a list such as "(0,1) (2,1)" say what belongs together.
	return !bytes.ContainsFunc(bytes.TrimFunc(text, isSeparator), isCloser)
}

// crowdedError returns the error for a second move in a line that is no record,
// or nil if the line may hold many.
func (t *table) crowdedError(text []byte) error {
	switch t.kind {
	case header:
		if t.isWide() { // "1 0 2 0" under "row,col,n" may be a record with the wrong delimiter
			return errUnderHeader
		}
		if t.fitsLine(text) { // "1,0;2,0" under "row;col" has decimal commas
			return errUnderHeader
		}
	case sentence:
		if t.fits(text, delimiterOf(text).split(text, nil)) { // "1,1,0,0" under "row col n note"
			return errUnderNames
		}
	case unknownNames:
		if t.fitsLine(text) { // "1,5" under "Zug,Feld"
			return errUnderNames
		}
	}
	return nil
}
