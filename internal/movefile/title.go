package movefile

import (
	"errors"
	"unicode"
	"unicode/utf8"

	"github.com/tictactoe/tictactoe/internal/decimal"
)

const minTitleWord = 3 // letters

var (
	errDoubtfulTitle = errors.New("found words that could hide a move; in a header, name the columns row and col, or cell; " + commentHint)
	errColumnFirst   = errors.New("found a title that puts the column first, as only a header may; write the header col,row with no quotes or other words, or put # before it if the row is first")
)

// A titleChecker finds the lines of words that are a title only above a header.
type titleChecker struct {
	underCol bool // the last line had only the name of the column, as in indented JSON
}

// doubt returns the reason, if any, that the next line cannot be a title above moves.
func (c *titleChecker) doubt(text []byte, n Notation) error {
	switch {
	case n.Size == 2 && c.putsColumnFirst(text):
		return errColumnFirst
	case mayHideMove(text, n):
		return errDoubtfulTitle
	}
	return nil
}

// putsColumnFirst reports whether the word after col is row, as in "Moves (col, row)".
func (c *titleChecker) putsColumnFirst(text []byte) bool {
	afterCol, words := c.underCol, 0
	for word := range runs(text, isLetter) {
		if afterCol && equalsAny(word, roleNames[rowRole]) {
			return true
		}
		afterCol = equalsAny(word, roleNames[colRole])
		words++
	}
	c.underCol = afterCol && words == 1 // but "Moves (row, col):" says nothing of the next line
	return false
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
