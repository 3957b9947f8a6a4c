package tictactoe

import (
	"errors"
	"fmt"

	"github.com/tictactoe/tictactoe/internal/grid"
)

const maxGridSize = 4 << 10

// ParseGrid reads a board as people and programs draw it, and as [Board.Grid] and
// [Board.String] write it. These are all the same board:
//
//	xo-/-x-/--o    X,O,    X O 3     X | O |        a b c    [["X", "O", null],
//	               ,X,     4 X 6    ---+---+---   1 X O .     [null, "X", null],
//	               ,,O     7 8 O       | X |      2 . X .     [null, null, "O"]]
//	                                ---+---+---   3 . . O
//	                                   |   | O
//
// A mark is X or O in either case, and an open cell may be '.', '-', a blank or
// its own number. Code fences and captions are skipped. So are labels and the
// lines drawn between rows, unless the cells are in brackets.
//
// If the text is no board, or could be two different ones, ParseGrid returns the
// empty board and an error that says why. It matches [ErrInvalidBoard], or
// [ErrTooLarge] for text over 4 KiB. Any position is accepted.
//
// Do not trim a drawing that has blanks for open cells and no bars. It can become
// another board, since "X O" is X, open, O. The whole grammar and the full list of
// limits are in the module's docs/drawn-boards.md.
func ParseGrid(s string) (Board, error) {
	if len(s) > maxGridSize {
		return Board{}, fmt.Errorf("%w: found %d bytes, and a grid holds at most 4 KiB", ErrTooLarge, len(s))
	}
	cells, err := grid.Parse(s)
	if err != nil {
		return Board{}, gridError(err)
	}
	return ParseBoard(cells)
}

// gridError puts the cause into an error of [grid.Parse].
func gridError(err error) error {
	var fault *grid.LineError
	if errors.As(err, &fault) {
		return fmt.Errorf("%s: %w: %s", fault.Where, ErrInvalidBoard, fault.Reason)
	}
	return fmt.Errorf("%w: %v", ErrInvalidBoard, err)
}
