package tictactoe

import "strings"

// Grid draws b in seven lines, without a final newline. An open cell shows
// its number. [ParseGrid] reads it back.
//
//	-------------
//	| X | O | 3 |
//	-------------
//	| 4 | X | 6 |
//	-------------
//	| 7 | 8 | O |
//	-------------
func (b Board) Grid() string {
	const rule = "-------------"
	var grid strings.Builder
	grid.WriteString(rule)
	for c := range allCells.All() {
		if c.Col() == 0 {
			grid.WriteString("\n|")
		}
		mark := '0' + byte(c)
		if p := b.At(c); p != NoPlayer {
			mark = markChars[p]
		}
		grid.Write([]byte{' ', mark, ' ', '|'})
		if c.Col() == side-1 {
			grid.WriteString("\n" + rule)
		}
	}
	return grid.String()
}
