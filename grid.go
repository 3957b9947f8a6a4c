package tictactoe

import (
	"errors"
	"fmt"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
// or its own number. Rules, labels, code fences and a caption are skipped.
//
// For anything that it cannot read in just one way, ParseGrid returns the empty
// board and an error that names the cause and matches [ErrInvalidBoard], or
// [ErrTooLarge] for text past 4 KiB. Like [ParseBoard], it accepts any position.
//
// One thing no reader can tell: with blanks for open cells and no bars, trimming
// can turn one board's drawing into another's, since "X O" is X, open, O. The whole
// grammar and the full list of limits are in the module's docs/formats.md.
func ParseGrid(s string) (Board, error) {
	if len(s) > maxGridSize {
		return Board{}, fmt.Errorf("%w: found %d bytes, and a grid holds at most 4 KiB", ErrTooLarge, len(s))
	}
	s, _, _ = transform.String(unicode.BOMOverride(transform.Nop), s) // a bad unit becomes U+FFFD
	lines := gridLines(s)
	caption := clearCaptions(lines)
	b, err := readDrawing(lines, caption.number != 0)
	if caption.number != 0 && errors.Is(err, errShape) {
		err = fmt.Errorf("%w; line %d is no row, since it has %s", err, caption.number, quoteMark(caption.stranger()))
	}
	return b, err
}

func readDrawing(lines []gridLine, hasCaption bool) (Board, error) {
	parts := gridParts(lines)
	if isList(parts) {
		return readList(parts)
	}
	if rows, ok := findOnlyRow(parts); ok && !(hasCaption && rows[0].isPadding()) { // or else it may underline the caption
		return readGridRows(rows, numCells)
	}
	return readAgreeing(pickRows(parts), lines)
}

// readAgreeing reads each choice of rows from the lines. Those that are boards
// must be the same one, and one of them beyond doubt. If none is a board, the
// error is that of the first.
func readAgreeing(ways [][]gridLine, lines []gridLine) (board Board, fault error) {
	found := false
	for i, rows := range ways {
		switch b, err := readGridRows(dropRowLabels(rows), side); {
		case err != nil && i == 0:
			fault = err
		case err != nil, found && rows[0].isLabels() && doubtRows(rows, lines) != nil: // they are labels after all
		case found && b != board:
			return Board{}, fmt.Errorf("%w: found lines that may be rows or not, so the board may be %v or %v", ErrInvalidBoard, board, b)
		case !found || fault != nil:
			board, fault, found = b, doubtRows(rows, lines), true
		}
	}
	if fault != nil {
		return Board{}, fault
	}
	return board, nil
}
