package tictactoe

import (
	"cmp"
	"errors"
	"fmt"

	"golang.org/x/exp/slices"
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
	captions := takeCaptions(lines)
	b, err := readDrawing(lines, captions)
	if len(captions) > 0 && errors.Is(err, errShape) {
		err = fmt.Errorf("%w; line %d is no row, since it has %s", err, captions[0].number, quoteMark(captions[0].stranger()))
	}
	return b, err
}

func readDrawing(lines, captions []*gridLine) (Board, error) {
	parts := gridParts(lines)
	if isList(parts) {
		rows, width, err := listRows(parts)
		if err != nil {
			return Board{}, err
		}
		return readRows(rows, width)
	}
	switch row := findOnlyRow(parts); {
	case row == nil:
	case row.isPadding() && len(captions) > 0: // "---------" may underline a caption
	default:
		return readRows([]*gridLine{row}, numCells)
	}
	return readAgreeing(pickRows(parts), lines)
}

// A reading is the board of one pick of rows, and the reason, if any, to doubt it.
type reading struct {
	board Board
	doubt error
}

// readAgreeing reads each pick of rows from the lines. If none is a board, the
// error is that of the first.
func readAgreeing(picks [][]*gridLine, lines []*gridLine) (Board, error) {
	var readings []reading
	var firstErr error
	for _, rows := range picks {
		p := pick{lines: lines, rows: rows, bare: dropRowLabels(rows)}
		b, err := readRows(p.bare, side)
		if err != nil {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		doubt := p.doubt()
		// Once a board is found under "1 2 3", a doubtful one does not make cells of them.
		if areLabels := len(readings) > 0 && rows[0].isLabels(); areLabels && doubt != nil {
			continue
		}
		readings = append(readings, reading{b, doubt})
	}
	if len(readings) == 0 {
		return Board{}, firstErr
	}
	return agree(readings)
}

// agree returns the board of the readings, if it is the same in all and one of them
// is beyond doubt.
func agree(readings []reading) (Board, error) {
	board := readings[0].board
	for _, r := range readings {
		if r.board != board {
			return Board{}, fmt.Errorf("%w: found lines that may be rows or not, so the board may be %v or %v", ErrInvalidBoard, board, r.board)
		}
	}
	if slices.ContainsFunc(readings, func(r reading) bool { return r.doubt == nil }) {
		return board, nil
	}
	return Board{}, readings[len(readings)-1].doubt
}
