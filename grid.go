package tictactoe

import (
	"fmt"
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
// For anything that it cannot read in just one way, ParseGrid returns the empty
// board and an error that names the cause and matches [ErrInvalidBoard], or
// [ErrTooLarge] for text past 4 KiB. Like [ParseBoard], it accepts any position.
//
// # Cells
//
// A mark is X or O in either case, ❌ or ⭕. An open cell is '.', '-', '_', 'b',
// 'B', ⬜, a blank, or the cell's own number. The numbers may count from 0 if all
// open cells have one, but a lone 0 may be an O, and is refused. So are numbers
// that stand for the players. A cell or a row may be quoted.
//
// # Rows
//
// There are three rows of three cells or one row of nine, ended by any line end
// or '/'. The cells of a row stand side by side, or are separated by spaces,
// tabs, commas, semicolons or bars, with or without outer bars. Box-drawing
// characters are bars and rules.
//
// A blank is a cell where the cells stand side by side, between separators other
// than spaces, and where a frame fixes the places:
//
//	X O    X, ,O    | X   O |
//
// Where every open cell is visible, indentation and trailing blanks mean nothing.
//
// A list, as JSON, Python and numpy print it, is nine cells, three lists of
// three, or three strings of three, on any number of lines. In it null and None
// are open cells too.
//
// # Other lines
//
// Empty lines, code fences and rules such as "---+---+---" and "|:-:|:-:|:-:|"
// are skipped. A line that could be an empty row, such as "-|-|-", is one, unless
// there are too many rows and it repeats, or lacks the bars or the blank cells
// of the others.
//
// The labels "a b c", "1 2 3" and "0 1 2" are dropped above the board, below it
// and before its rows, and there "3 2 1" too. The top row always comes first.
//
// # What no reader can tell
//
// With blanks for open cells and no bars, trimming can turn one board's drawing
// into another's: "X O" is X, open, O. A drawing is refused where that shows,
// because it has such a row beside one that is spaced or indented.
func ParseGrid(s string) (Board, error) {
	if len(s) > maxGridSize {
		return Board{}, fmt.Errorf("%w: found %d bytes, and a grid holds at most 4 KiB", ErrTooLarge, len(s))
	}
	lines := gridLines(s)
	if isList(lines) {
		rows, width, err := listRows(lines)
		if err != nil {
			return Board{}, err
		}
		return readRows(rows, width)
	}
	if rows, ok := findOnlyRow(lines); ok {
		return readRows(rows, numCells)
	}
	return readAgreeing(pickRows(lines))
}

// readAgreeing reads each choice of rows. Those that are boards must be the same
// one, and if none is, the error is that of the first.
func readAgreeing(ways [][]gridLine) (Board, error) {
	board, fault := readRows(dropRowLabels(ways[0]), side)
	for _, rows := range ways[1:] {
		switch b, err := readRows(dropRowLabels(rows), side); {
		case err != nil:
		case fault != nil:
			board, fault = b, nil
		case b != board:
			return Board{}, fmt.Errorf("%w: found lines that may be rows or not, so the board may be %v or %v", ErrInvalidBoard, board, b)
		}
	}
	return board, fault
}

func readRows(rows []gridLine, width int) (Board, error) {
	cells, err := cutGridRows(rows, width)
	if err != nil {
		return Board{}, err
	}
	return readCells(cells)
}
