package tictactoe

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe/internal/message"
)

const bracketsStandAlone = "; cells in brackets take no rules or labels"

var errShape = errors.New("want three rows of 3 cells or one row of 9")

// readRows returns the board of rows that should have that width.
func readRows(rows []*gridLine, width int) (Board, error) {
	for _, row := range rows {
		if err := checkChars(row); err != nil { // first, since a wrong count may only follow from it
			return Board{}, err
		}
	}
	cells := make([]string, 0, numCells)
	for _, row := range rows {
		switch {
		case len(cells) == numCells:
			return Board{}, row.errorf("found a fourth row, %v", errShape)
		case row.fault != "":
			return Board{}, row.errorf("%s", row.fault)
		case len(row.cells) != width:
			return Board{}, row.errorf("found %s, %v", message.Plural(len(row.cells), "cell"), errShape)
		}
		for _, other := range rows {
			if reason := clash(row, other); reason != "" {
				return Board{}, row.errorf("%s", reason)
			}
		}
		cells = append(cells, row.cells...)
	}
	if len(cells) < numCells {
		return Board{}, fmt.Errorf("%w: found %s, %w", ErrInvalidBoard, message.Plural(len(rows), "row"), errShape)
	}
	return readCells(cells, rows)
}

// checkChars refuses a row with a character that no cell or separator has.
func checkChars(row *gridLine) error {
	stranger := row.stranger()
	if stranger == "" {
		return nil
	}
	if err := checkWords(row); err != nil {
		return err
	}
	var hint string
	if strings.Contains("[(", stranger) {
		hint = bracketsStandAlone
	}
	return row.errorf(`found %s, want X, O, an open cell such as ".", or a separator such as "|"%s`, message.QuoteMark(stranger), hint)
}

// checkWords refuses a line that would be a caption, but for a bracket or a bar.
func checkWords(l *gridLine) error {
	if word := captionWord(l.text); word != "" && l.kind != captionLine {
		return l.errorf("found the word %s, which is no cell, and a caption may have no bracket, brace or bar", message.Quote(word))
	}
	return nil
}

// clash returns the reason, if any, that another row casts doubt on a row which
// would be clear on its own.
func clash(row, other *gridLine) string {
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
func readCells(cells []string, rows []*gridLine) (Board, error) {
	var b Board
	var numbered CellSet
	rowOf := func(c Cell) *gridLine { return rows[int(c-1)*len(rows)/numCells] }
	for c := range allCells.All() {
		switch p, ok := markOf(cells[c-1]); {
		case ok:
			b, _ = b.With(c, p) // NoPlayer leaves b as it is
		case strings.ContainsAny(cells[c-1], "0123456789"):
			numbered |= c.bit()
		default:
			return Board{}, rowOf(c).errorf(`found %s in cell %d, want X, O, or an open cell such as "." or "%[2]d"`, message.QuoteMark(cells[c-1]), c)
		}
	}
	c := findBadNumber(cells, b, numbered)
	switch {
	case !c.IsValid():
		return b, nil
	case b.IsZero():
		return Board{}, rowOf(c).errorf("found the number %s in cell %d, want X and O for the players; a number does not say who is X", message.Quote(cells[c-1]), c)
	case cells[c-1] == "0":
		return Board{}, rowOf(c).errorf(`found a zero in cell %d, want the letter O for a mark, or "." for an open cell`, c)
	}
	return Board{}, rowOf(c).errorf("found the number %s in cell %d, want its own number; only if all open cells have one may they count from 0", message.Quote(cells[c-1]), c)
}

// findBadNumber returns the first numbered cell of b that shows another number than
// its own or could mean something else, or an invalid cell if there is none.
func findBadNumber(cells []string, b Board, numbered CellSet) Cell {
	misnumbered := func(base int) (wrong CellSet) {
		for c := range numbered.All() {
			if cells[c-1] != strconv.Itoa(int(c)-1+base) {
				wrong |= c.bit()
			}
		}
		return wrong
	}
	first, second := Cell(1).bit(), Cell(2).bit()
	switch {
	case b.IsZero() && numbered&^(first|second) == 0: // in "12......." they may be the players
		return numbered.Nth(0)
	case numbered == first: // in "0OXXOXOXO" a zero may be an O
	case numbered == b.Cells(NoPlayer) && misnumbered(0) == 0: // "0OXXO567X" counts from 0
		return 0
	}
	return misnumbered(1).Nth(0)
}
