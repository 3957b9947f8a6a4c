package movefile

import (
	"bytes"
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
)

// columnNames is what the fields of a line say, if they are taken for names.
type columnNames struct {
	shape
	at, times  [numRoles]int // the last field that has each role, from 1, and how many have it
	hasXY      bool          // x and y stand for the row and the column
	hasNonName bool          // as "Played 2024-01-02" has
	hasOddWord bool          // as "Moves by cell" has, which may be a sentence
}

func newColumnNames(text []byte, d delimiter) (c columnNames) {
	c.shape = d.split(text, func(i int, field []byte, quoted bool) {
		if !isName(field) {
			c.hasNonName = true
		}
		if d == byBlanks && !quoted && !isUsualName(field) {
			c.hasOddWord = true
		}
		for role, names := range &roleNames {
			if equalsAny(field, names) {
				c.at[role], c.times[role] = i+1, c.times[role]+1
			}
		}
	})
	if c.hasXY = c.has(xRole) && c.has(yRole); c.hasXY { // alone, an x is a player and a y a result
		c.at[rowRole], c.times[rowRole] = c.at[xRole], c.times[rowRole]+c.times[xRole]
		c.at[colRole], c.times[colRole] = c.at[yRole], c.times[colRole]+c.times[yRole]
	}
	return c
}

// isName reports whether a field could head a column. One that is empty can.
func isName(field []byte) bool {
	return len(field) == 0 || string(field) == "#" || bytes.ContainsFunc(field, isLetter)
}

// isUsualName reports whether a word is likelier a column's name than part of a sentence.
func isUsualName(word []byte) bool {
	if utf8.RuneCount(word) == 1 {
		return bytes.ContainsFunc(word, isLetter)
	}
	return equalsAny(word, usualNames)
}

func (c *columnNames) has(role int) bool { return c.times[role] > 0 }

// place returns how many columns hold the place, which is 0 if none is named, and
// their fields. If both a pair and a cell are named, the notation chooses.
func (c *columnNames) place(n Notation) (size int, fields [2]int) {
	hasPair := c.has(rowRole) && c.has(colRole)
	switch {
	case hasPair && n.Size == 2:
	case c.has(cellRole):
		return 1, [2]int{c.at[cellRole]}
	case !hasPair:
		return 0, fields
	}
	return 2, [2]int{c.at[rowRole], c.at[colRole]}
}

// fault returns the reason, if any, that names with a place of that size cannot be
// read as a header.
func (c *columnNames) fault(size int, n Notation) string {
	placeNames := c.times[cellRole]
	if size == 2 {
		placeNames = c.times[rowRole] + c.times[colRole]
	}
	switch {
	case size < n.Size:
		return "found a column for cells, want row and col; or set a Reader's Notation to CellsFrom0 or CellsFrom1"
	case size > n.Size:
		return "found columns for row and col, want cell; or set a Reader's Notation to PairsFrom0 or PairsFrom1"
	case placeNames > size, c.times[playerRole] > 1: // "row,col,x,y"
		return "found two columns with the same meaning, want one; rename the other"
	case size == 1:
		return ""
	case c.hasXY && c.at[yRole] < c.at[xRole]:
		return "found y before x, so either may be the row; name them row and col"
	}
	return ""
}
