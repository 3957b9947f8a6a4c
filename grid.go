package tictactoe

import (
	"errors"
	"fmt"

	"github.com/tictactoe/tictactoe/internal/grid"
)

const maxGridSize = 4 << 10

// ParseGrid reads a board as people and programs draw it, which includes what
// [Board.Grid] and [Board.String] write. These are all the same board:
//
//	xo-/-x-/--o    X,O,    X O 3     X | O |        a b c    [["X", "O", null],
//	               ,X,     4 X 6    ---+---+---   1 X O .     [null, "X", null],
//	               ,,O     7 8 O       | X |      2 . X .     [null, null, "O"]]
//	                                ---+---+---   3 . . O
//	                                   |   | O
//
// A mark is X or O in either case, and an open cell the likes of '.', '-', a blank
// or its own number. Code fences and captions are skipped, and so are rules and
// labels, except round brackets.
//
// For anything that it cannot read in just one way, ParseGrid returns the empty
// board and an error that names the cause and matches [ErrInvalidBoard], or
// [ErrTooLarge] for text past 4 KiB. Like [ParseBoard], it accepts any position.
//
// One thing no reader can tell: with blanks for open cells and no bars, trimming
// can turn one board's drawing into another's, since "X O" is X, open, O. The whole
// grammar and the full list of limits are in the module's docs/drawn-boards.md.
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
