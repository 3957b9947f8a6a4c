package tictactoe

import (
	"fmt"
	"strconv"
	"strings"
)

// gridMarks holds each way to spell a cell, apart from its number.
var gridMarks = map[string]Player{
	"X": X, "x": X, "❌": X,
	"O": O, "o": O, "⭕": O,
	"": NoPlayer, ".": NoPlayer, "-": NoPlayer, "_": NoPlayer, "b": NoPlayer, "B": NoPlayer, "·": NoPlayer, "⬜": NoPlayer,
}

// readCells turns the nine cells of the rows into a board.
func readCells(cells []string, rows []gridLine) (Board, error) {
	var b Board
	var numbered CellSet
	rowOf := func(c Cell) gridLine { return rows[int(c-1)*len(rows)/numCells] }
	for c := range allCells.All() {
		switch p, ok := gridMarks[cells[c-1]]; {
		case p != NoPlayer:
			b, _ = b.With(c, p)
		case !ok && strings.ContainsAny(cells[c-1], "0123456789"):
			numbered |= c.bit()
		case !ok:
			return Board{}, rowOf(c).errorf(`found %s in cell %d, want X, O, or an open cell such as "." or "%[2]d"`, quoteMark(cells[c-1]), c)
		}
	}
	if c, reason := checkNumbers(cells, b, numbered); c != 0 {
		return Board{}, rowOf(c).errorf("%s", reason)
	}
	return b, nil
}

// checkNumbers returns the first numbered cell of b, if any, that shows another
// number than its own or could mean something else, and the reason.
func checkNumbers(cells []string, b Board, numbered CellSet) (Cell, string) {
	// firstWrong returns the first cell whose number is not its own, or 0.
	firstWrong := func(base int) Cell {
		for c := range numbered.All() {
			if cells[c-1] != strconv.Itoa(int(c)-1+base) {
				return c
			}
		}
		return 0
	}
	first, second := Cell(1).bit(), Cell(2).bit()
	if numbered == b.Cells(NoPlayer) && numbered != first && firstWrong(0) == 0 {
		return 0, ""
	}
	c, hasMarks := firstWrong(1), !b.IsZero()
	if !hasMarks && numbered != 0 && numbered&^(first|second) == 0 {
		c = numbered.Nth(0) // in "12.......", 1 and 2 may be the players
	}
	switch {
	case c == 0:
		return 0, ""
	case !hasMarks:
		return c, fmt.Sprintf("found the number %s in cell %d, want X and O for the players; a number does not say who is X", quote(cells[c-1]), c)
	case cells[c-1] == "0":
		return c, fmt.Sprintf(`found a zero in cell %d, want the letter O for a mark, or "." for an open cell`, c)
	default:
		return c, fmt.Sprintf("found the number %s in cell %d, want its own number; only if all open cells have one may they count from 0", quote(cells[c-1]), c)
	}
}
