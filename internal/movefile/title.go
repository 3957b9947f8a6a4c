package movefile

import (
	"errors"
	"unicode"
	"unicode/utf8"

	"golang.org/x/exp/slices"

	"github.com/tictactoe/tictactoe/internal/decimal"
)

const minTitleWord = 3 // letters

var (
	errDoubtfulTitle = errors.New("found words that could hide a move; in a header, name the columns row and col, or cell; " + commentHint)
	errColumnFirst   = errors.New("found a title that puts the column first, as only a header may; write the header col,row with no quotes or other words, or put # before it if the row is first")
)

// The words by which a title may name the row and the column.
var (
	rowWords = []string{"row", "rows"}
	colWords = []string{"col", "cols", "column", "columns"}
)

// A titleChecker finds the lines of words that are a title only above a header.
type titleChecker struct {
	underCol bool // the last line had only the name of the column, as in indented JSON
}

// doubt returns the reason, if any, that the next line, which has those names,
// cannot be a title above moves.
func (c *titleChecker) doubt(text []byte, names *lineNames, n Notation) error {
	switch {
	case n.Size == 2 && c.putsColumnFirst(text, names):
		return errColumnFirst
	case mayHideMove(text, n):
		return errDoubtfulTitle
	}
	return nil
}

// putsColumnFirst reports whether a title says that a pair starts with the column.
func (c *titleChecker) putsColumnFirst(text []byte, names *lineNames) bool {
	switch hasColThenRow := c.hasColThenRow(text); {
	case namesRowFirst(text): // "Format: row col (row first)"
		return false
	case hasColThenRow: // "Moves (col, row)"
		return true
	case names.plain.colFieldFirst: // "Column Index,Row Index"
		return true
	}
	return names.hashed.colFieldFirst // "Col #,Row #"
}

// namesRowFirst reports whether text names the row before it first names the column.
// An r counts only just before the column, since that of "R. Smith" is no row.
func namesRowFirst(text []byte) bool {
	hasRow, afterRow := false, false
	for word := range runs(text, isLetter) {
		if equalsAny(word, roleNames[colRole]) || equalsAny(word, colWords) {
			return hasRow || afterRow
		}
		hasRow = hasRow || equalsAny(word, []string{"row"})
		afterRow = equalsAny(word, roleNames[rowRole])
	}
	return false
}

// hasColFieldFirst reports whether a field that starts with a word for the column comes
// before the first that starts with a word for the row. In "X wins on a column, not a row"
// no field starts with either.
func hasColFieldFirst(text []byte, d delimiter) bool {
	var order []int
	d.split(text, func(_ int, field []byte, _ bool) {
		switch word, _ := firstRun(field, isLetter); {
		case equalsAny(word, rowWords):
			order = append(order, rowRole)
		case equalsAny(word, colWords):
			order = append(order, colRole)
		}
	})
	return slices.Index(order, rowRole) > 0
}

// hasColThenRow reports whether the word after col is row. It must see every line.
func (c *titleChecker) hasColThenRow(text []byte) (found bool) {
	afterCol, words := c.underCol, 0
	for word := range runs(text, isLetter) {
		if afterCol && equalsAny(word, roleNames[rowRole]) {
			found = true
		}
		afterCol = equalsAny(word, roleNames[colRole])
		words++
	}
	c.underCol = afterCol && words == 1 // but "Moves (row, col):" says nothing of the next line
	return found
}

// mayHideMove reports whether a line of words may be a move, such as "X vs O" or "0 1 first".
func mayHideMove(text []byte, n Notation) bool {
	return longestWord(text) < minTitleWord || hasDigitsOfMove(text, n) || spellsMove(text, n)
}

// hasDigitsOfMove reports whether text has as many single digits as a move,
// wherever they stand, as in "row=0 col=1".
func hasDigitsOfMove(text []byte, n Notation) bool {
	singles := 0
	for digits := range runs(text, unicode.IsDigit) {
		if utf8.RuneCount(digits) == 1 {
			singles++
		}
	}
	return singles >= n.Size
}

// spellsMove reports whether text has the numbers of a move together, as in "Start 00 01".
func spellsMove(text []byte, n Notation) bool {
	previous := -1
	for token := range runs(text, inToken) {
		number, ok := decimal.ParseInt(token)
		if !ok {
			number = -1
		} else if _, onBoard := n.cell(previous, number); onBoard {
			return true
		}
		previous = number
	}
	return false
}
