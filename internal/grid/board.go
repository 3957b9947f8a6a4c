package grid

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/exp/slices"

	"github.com/tictactoe/tictactoe/internal/message"
)

const (
	side     = 3
	numCells = side * side
	noMark   = 0
)

// A board has 'X', 'O' or noMark in each cell, in reading order.
type board [numCells]byte

func (b board) isEmpty() bool { return b == board{} }

func (b board) numOpen() int { return bytes.Count(b[:], []byte{noMark}) }

// String returns the cells with a dot for an open one.
func (b board) String() string {
	for i, mark := range b {
		b[i] = cmp.Or(mark, '.')
	}
	return string(b[:])
}

const wantShape = "want three rows of 3 cells or one row of 9"

// errTooFewRows ends the one error that a row among the captions could explain.
var errTooFewRows = errors.New(wantShape)

// readRows returns the board of rows that should have that width.
func readRows(rows []*line, width int) (board, error) {
	if err := checkChars(rows); err != nil { // first, since a wrong count may only follow from it
		return board{}, err
	}
	cells := make([]string, 0, numCells)
	for _, row := range rows {
		switch {
		case len(cells) == numCells:
			return board{}, row.errorf("found a fourth row, %s", wantShape)
		case row.fault != "":
			return board{}, row.errorf("%s", row.fault)
		case len(row.cells) != width:
			return board{}, row.errorf("found %s, %s", message.Plural(len(row.cells), "cell"), wantShape)
		}
		for _, other := range rows {
			if reason := clash(row, other); reason != "" {
				return board{}, row.errorf("%s", reason)
			}
		}
		cells = append(cells, row.cells...)
	}
	if len(cells) < numCells {
		return board{}, fmt.Errorf("found %s, %w", message.Plural(len(rows), "row"), errTooFewRows)
	}
	return readCells(cells, rows)
}

// clash returns the reason, if any, that another row casts doubt on a row which
// would be clear on its own.
func clash(row, other *line) string {
	switch {
	case row.style == gapped && other.style == spaced:
		return "found a space for a cell, and spaces between the cells of another row, as if trimmed" + showOpenCells
	case row.style == gapped && other.style == indented:
		return "found a space for a cell, and an indent or trailing blanks on another row" + showOpenCells
	case row.style == tabGaps && !other.isBetweenTabs():
		return "found tabs that may be an indent or cells" + showOpenCells
	case row.style == placed && !other.hasFrame():
		return cannotPlace
	case isCutShort(row.text, other.text):
		return fmt.Sprintf("found %s, want %d as in the other rows", message.Plural(strings.Count(row.text, "|"), "bar"), strings.Count(other.text, "|"))
	}
	return ""
}

// isCutShort reports whether a row starts with the outer bar of another, and has
// fewer bars. So "| X | O" under "| X | O | X |" is not a blank, an X and an O.
func isCutShort(row, other string) bool {
	margin, _, _ := strings.Cut(row, "|")
	if trimBlanks(margin) != "" {
		return false
	}
	return strings.HasPrefix(other, margin+"|") && strings.Count(row, "|") < strings.Count(other, "|")
}

// readCells turns the nine cells of the rows into a board.
func readCells(cells []string, rows []*line) (board, error) {
	var b board
	numbered := make([]int, 0, numCells)
	rowOf := func(i int) *line { return rows[i*len(rows)/numCells] }
	for i, cell := range cells {
		switch mark, ok := markOf(cell); {
		case ok:
			b[i] = mark
		case strings.ContainsAny(cell, "0123456789"):
			numbered = append(numbered, i)
		default:
			return board{}, rowOf(i).errorf(`found %s in cell %d, want X, O, or an open cell such as "." or "%[2]d"`, message.QuoteMark(cell), i+1)
		}
	}
	i := findBadNumber(cells, b, numbered)
	switch {
	case i < 0:
		return b, nil
	case b.isEmpty():
		return board{}, rowOf(i).errorf("found the number %s in cell %d, want X and O for the players; a number does not say who is X", message.Quote(cells[i]), i+1)
	case cells[i] == "0":
		return board{}, rowOf(i).errorf(`found a zero in cell %d, want the letter O for a mark, or "." for an open cell`, i+1)
	}
	return board{}, rowOf(i).errorf("found the number %s in cell %d, want its own number; only if all open cells have one may they count from 0", message.Quote(cells[i]), i+1)
}

// findBadNumber returns the index of the first numbered cell of b that shows another
// number than its own or could mean something else, or -1 if there is none.
func findBadNumber(cells []string, b board, numbered []int) int {
	firstWrong := func(base int) int {
		for _, i := range numbered {
			if cells[i] != strconv.Itoa(i+base) {
				return i
			}
		}
		return -1
	}
	switch {
	case len(numbered) == 0:
		return -1
	case b.isEmpty() && slices.Max(numbered) < 2: // in "12......." they may be the players
		return numbered[0]
	case slices.Equal(numbered, []int{0}): // in "0OXXOXOXO" a zero may be an O
	case len(numbered) == b.numOpen() && firstWrong(0) < 0: // "0OXXO567X" counts from 0
		return -1
	}
	return firstWrong(1)
}
