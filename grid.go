package tictactoe

import (
	"fmt"
	"strings"

	"golang.org/x/exp/slices"
)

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
			mark = notation[p]
		}
		grid.Write([]byte{' ', mark, ' ', '|'})
		if c.Col() == side-1 {
			grid.WriteString("\n" + rule)
		}
	}
	return grid.String()
}

const (
	maxGridSize = 4 << 10
	wantShape   = "want three rows of 3 cells or one row of 9"
)

// ParseGrid reads a board as people draw it, which includes what [Board.Grid]
// and [Board.String] write. These are all the same board:
//
//	xo-/-x-/--o      X,O,      X O 3       X | O |
//	                 ,X,       4 X 6      ---+---+---
//	                 ,,O       7 8 O         | X |
//	                                      ---+---+---
//	                                         |   | O
//
// The rules are:
//
//   - A mark is X or O in either case. An open cell is '.', '-', '_', 'b',
//     a blank, or the cell's own number.
//   - There are three rows of three cells or one row of nine, ended by any line
//     end or '/'. Empty lines and rules such as "-----" are skipped.
//   - The cells of a row stand side by side, or are separated by spaces, commas
//     or bars, with or without outer bars. Where they stand side by side, a
//     space is a cell, so nothing is trimmed.
//
// A row is never padded or guessed: for anything else ParseGrid returns the
// empty board and an error that names the cause and matches [ErrInvalidBoard],
// or [ErrTooLarge] for text past 4 KiB. Like [ParseBoard], it accepts any
// position.
func ParseGrid(s string) (Board, error) {
	if len(s) > maxGridSize {
		return Board{}, fmt.Errorf("%w: found %d bytes, and a grid holds at most 4 KiB", ErrTooLarge, len(s))
	}
	rows, width := findRows(gridLines(s))
	var b Board
	next := Cell(1)
	for _, row := range rows {
		marks, err := row.parse(next, width)
		if err == nil {
			err = row.checkFrame(rows)
		}
		if err != nil {
			return Board{}, fmt.Errorf("line %d: %s: %w: %v", row.line, quote(row.text), ErrInvalidBoard, err)
		}
		b = Board{b.x | marks.x, b.o | marks.o}
		next += Cell(width)
	}
	if next.IsValid() {
		return Board{}, fmt.Errorf("%w: found %s, %s", ErrInvalidBoard, count(len(rows), "row"), wantShape)
	}
	return b, nil
}

// gridCleaner evens out what editors and web pages do to pasted text.
var gridCleaner = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ")

// gridLines cuts s at line ends and slashes, and drops the empty pieces.
func gridLines(s string) []gridRow {
	var rows []gridRow
	for i, line := range strings.Split(gridCleaner.Replace(strings.TrimPrefix(s, "\ufeff")), "\n") {
		for _, text := range strings.Split(line, "/") {
			if text != "" {
				rows = append(rows, gridRow{i + 1, text})
			}
		}
	}
	return rows
}

// findRows returns the lines that are rows, and how many cells each must have.
// Dashes and blanks are cells too, so a line that reads as a row is one.
func findRows(lines []gridRow) (rows []gridRow, width int) {
	rowsOf := func(width int) []gridRow {
		return slices.DeleteFunc(slices.Clone(lines), func(r gridRow) bool { return r.isRuleOrBlank() && !r.fits(width) })
	}
	if len(lines) == 1 {
		return lines, numCells
	}
	if rows := rowsOf(numCells); len(rows) == 1 && rows[0].fits(numCells) {
		return rows, numCells
	}
	return rowsOf(side), side
}
