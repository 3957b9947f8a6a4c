package tictactoe

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A gridRow is a line of a drawn board, or the part of one between slashes.
type gridRow struct {
	line int // from 1
	text string
}

// parse reads r as width cells, from first on, and returns its marks.
func (r gridRow) parse(first Cell, width int) (Board, error) {
	if !first.IsValid() {
		return Board{}, errors.New("found a fourth row, " + wantShape)
	}
	cells, err := splitCells(r.text, width)
	if err != nil {
		return Board{}, err
	}
	if len(cells) != width {
		return Board{}, fmt.Errorf("found %s, %s", count(len(cells), "cell"), wantShape)
	}
	var b Board
	for i, text := range cells {
		c := first + Cell(i)
		switch text = trimBlanks(text); text {
		case "X", "x":
			b.x |= c.bit()
		case "O", "o":
			b.o |= c.bit()
		case "", ".", "-", "_", "b", strconv.Itoa(int(c)):
		case "0":
			return Board{}, fmt.Errorf(`found a zero in cell %d, want the letter O for a mark, or "." for an open cell`, c)
		default:
			return Board{}, fmt.Errorf(`found %s in cell %d, want X, O, or an open cell such as "." or "%[2]d"`, quoteMark(text), c)
		}
	}
	return b, nil
}

// fits reports whether r reads as the first row of a board of that width.
func (r gridRow) fits(width int) bool {
	_, err := r.parse(1, width)
	return err == nil
}

// isRuleOrBlank reports whether r looks like what stands between rows.
func (r gridRow) isRuleOrBlank() bool {
	text := trimBlanks(r.text)
	if len(text) <= side || strings.Trim(text, "-=+|"+blanks) != "" {
		return text == ""
	}
	return strings.Contains(text, "+") || strings.Contains(text, "---") || strings.Contains(text, "===")
}

// checkFrame catches a row that was cut short in a drawing with outer bars.
// On its own, "| X | O" would read as a blank, an X and an O.
func (r gridRow) checkFrame(rows []gridRow) error {
	margin, _, _ := strings.Cut(r.text, "|")
	bars := strings.Count(r.text, "|")
	for _, other := range rows {
		want := strings.Count(other.text, "|")
		if bars > 0 && bars < want && trimBlanks(margin) == "" && strings.HasPrefix(other.text, margin+"|") {
			return fmt.Errorf("found %s, want %d as in the other rows", count(bars, "bar"), want)
		}
	}
	return nil
}

// splitCells cuts a row into its cells. The width that they should have
// settles whether a space, or a bar at the edge, stands for a cell.
func splitCells(row string, width int) ([]string, error) {
	if strings.Contains(row, "|") {
		return splitAtBars(row, width)
	}
	if strings.Contains(row, ",") {
		return strings.Split(row, ","), nil
	}
	chars := strings.Split(row, "")
	words := strings.FieldsFunc(row, func(r rune) bool { return strings.ContainsRune(blanks, r) })
	spaced := len(words) > 1 && utf8.RuneCountInString(strings.Join(words, "")) == len(words)
	if strings.Contains(row, "\t") || spaced && len(chars) != width {
		return words, nil
	}
	return chars, nil
}

func splitAtBars(row string, width int) ([]string, error) {
	cells := strings.Split(row, "|")
	last := len(cells) - 1
	switch {
	case last < 2 || trimBlanks(cells[0]+cells[last]) != "": // no outer bars
		return cells, nil
	case last > 2 && len(cells) == width: // the first and the last cell are blank
		return cells, nil
	case last > 2: // outer bars
		return cells[1:last], nil
	}
	// Two bars may frame a whole row or stand round its middle cell.
	inner := cells[1]
	mark := trimBlanks(inner)
	if width != side || utf8.RuneCountInString(mark) > 1 {
		return splitCells(inner, width)
	}
	before, after, _ := strings.Cut(inner, mark)
	if skew := len(before) - len(after); mark != "" && (skew < -1 || skew > 1) {
		return nil, fmt.Errorf(`cannot tell which cell holds %s; write "." for the open ones`, quoteMark(mark))
	}
	return cells, nil
}

const blanks = " \t"

func trimBlanks(s string) string { return strings.Trim(s, blanks) }
