package tictactoe

import (
	"bytes"
	"unicode"
)

// isHeading reports whether text is the pair "x y", or has a word of three
// letters or more and nothing that could be a move.
func isHeading(text []byte) bool {
	x, rest := cutField(text)
	y, rest := cutField(rest)
	if more, _ := cutField(rest); len(more) == 0 && bytes.EqualFold(x, []byte("x")) && bytes.EqualFold(y, []byte("y")) {
		return true
	}
	hasWord, letters := false, 0
	loneDigits, digits := 0, 0 // wherever they stand, as in "row=0 col=1"
	for rest := text; len(rest) > 0; {
		r, size := decodeRune(rest)
		rest = rest[size:]
		letters = runLength(letters, unicode.IsLetter(r) || unicode.IsMark(r))
		hasWord = hasWord || letters == 3
		switch digits = runLength(digits, unicode.IsDigit(r)); digits {
		case 1:
			loneDigits++
		case 2:
			loneDigits--
		}
	}
	return hasWord && loneDigits <= 1 && !holdsMove(text)
}

// runLength returns the length of a run of n after one more character.
func runLength(n int, continues bool) int {
	if continues {
		return n + 1
	}
	return 0
}

// holdsMove reports whether two fields in a row spell a move. It catches
// "Start 00 01", which has no lone digit.
func holdsMove(text []byte) bool {
	row := -1
	for field, rest := cutField(text); len(field) > 0; field, rest = cutField(rest) {
		col, ok := parseNumber(field)
		if !ok {
			col = -1
		}
		if CellAt(row, col).IsValid() {
			return true
		}
		row = col
	}
	return false
}
