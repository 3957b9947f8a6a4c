package tictactoe

import (
	"strconv"
	"strings"
)

// A gridCell is what stands in a cell, and the line that it stands on.
type gridCell struct {
	text string
	line gridLine
}

// gridMarks holds each way to spell a cell, apart from its number.
var gridMarks = map[string]Player{
	"X": X, "x": X, "❌": X,
	"O": O, "o": O, "⭕": O,
	"": NoPlayer, ".": NoPlayer, "-": NoPlayer, "_": NoPlayer, "b": NoPlayer, "B": NoPlayer, "⬜": NoPlayer,
}

// readCells turns nine cells into a board.
func readCells(cells []gridCell) (Board, error) {
	var b Board
	var numbered CellSet
	for c := range allCells.All() {
		cell := cells[c-1]
		switch p, ok := gridMarks[cell.text]; {
		case p != NoPlayer:
			b, _ = b.With(c, p)
		case !ok && strings.ContainsAny(cell.text, "0123456789"):
			numbered |= c.bit()
		case !ok:
			return Board{}, cell.line.errorf(`found %s in cell %d, want X, O, or an open cell such as "." or "%[2]d"`, quoteMark(cell.text), c)
		}
	}
	if err := checkNumbers(cells, b, numbered); err != nil {
		return Board{}, err
	}
	return b, nil
}

// checkNumbers makes sure that the numbered cells of b show their own numbers,
// and that nothing else can be meant.
func checkNumbers(cells []gridCell, b Board, numbered CellSet) error {
	// firstWrong returns the first cell whose number is not its own, or 0.
	firstWrong := func(base int) Cell {
		for c := range numbered.All() {
			if cells[c-1].text != strconv.Itoa(int(c)-1+base) {
				return c
			}
		}
		return 0
	}
	first, second := Cell(1).bit(), Cell(2).bit()
	if numbered == b.Cells(NoPlayer) && numbered != first && firstWrong(0) == 0 {
		return nil
	}
	c, hasMarks := firstWrong(1), b != Board{}
	if !hasMarks && numbered != 0 && numbered&^(first|second) == 0 {
		c = numbered.Nth(0) // in "12.......", 1 and 2 may be the players
	}
	if c == 0 {
		return nil
	}
	switch cell := cells[c-1]; {
	case !hasMarks:
		return cell.line.errorf("found the number %s in cell %d, want X and O for the players; a number does not say who is X", quote(cell.text), c)
	case cell.text == "0":
		return cell.line.errorf(`found a zero in cell %d, want the letter O for a mark, or "." for an open cell`, c)
	default:
		return cell.line.errorf("found the number %s in cell %d, want its own number; only if all open cells have one may they count from 0", quote(cell.text), c)
	}
}
