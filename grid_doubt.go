package tictactoe

import (
	"cmp"
	"strings"

	"golang.org/x/exp/slices"
)

// doubtRows returns the reason, if any, not to trust three rows picked from the lines.
// A rule or the labels can stand in for an empty row that was skipped. So once
// a line that could be a row was skipped, a row that could be either needs
// evidence: the other rows spell their open cells as it does, or all are parted evenly.
func doubtRows(rows, lines []gridLine) error {
	labels, bare := slices.IndexFunc(lines, gridLine.isLabels), dropRowLabels(rows)
	if i := findStyle(bare, gapped); i >= 0 && labels >= 0 && len(gridWords(lines[labels].text)) > 1 && findStyle(bare, solid) < 0 {
		return bare[i].errorf("found a space for a cell, and spaces between the labels, as if trimmed%s", showOpenCells)
	}
	top := slices.IndexFunc(lines, func(l gridLine) bool { return !l.isPadding() || !l.isBlank() && l.isEmptyRow(side) })
	sure := without(rows, func(l gridLine) bool { return l.isPadding() || l.isLabels() && l.number == lines[top].number })
	opens := openCells(sure...)
	for i, row := range rows {
		if len(sure) == 0 || strings.Trim(openCells(row), opens) == "" {
			continue
		}
		rival := findRival(row, rows, lines, labels >= 0 && i == 0 && !rows[1].isCopyOf(row))
		// Even parting proves nothing for "  -", or for labels over a rule and an empty middle row.
		unproven := row.style() == gapped && !row.isBlank() || row.isLabels() && (opens != "" || !row.hasBars() && !rival.isBlank())
		if rival.number != 0 && (unproven || !partedEvenly(rows, lines)) {
			return row.errorf(`found a row that may be a rule or labels, while line %d may be a row; leave out rules and labels, and write "." for the open cells`, rival.number)
		}
	}
	return nil
}

func findStyle(rows []gridLine, style rowStyle) int {
	return slices.IndexFunc(rows, func(l gridLine) bool { return l.style() == style })
}

// openCells returns a character for each open cell of the rows, with 1 for any number.
func openCells(rows ...gridLine) (opens string) {
	for _, row := range rows {
		for _, cell := range cutGridRow(row.text, side).cells {
			if p, ok := gridMarks[cellText(cell)]; !ok {
				opens += "1"
			} else if p == NoPlayer {
				opens += cmp.Or(cellText(cell), " ")
			}
		}
	}
	return opens
}

// findRival returns a skipped line, if any, that could be an empty row in place
// of row. Editors leave blank lines round a drawing, so there one counts only if
// it is longer than the indent, or is empty and below a row that may be a header.
func findRival(row gridLine, rows, lines []gridLine, mayBeHeader bool) gridLine {
	indent := len(row.text) - len(strings.TrimLeft(row.text, gridBlanks))
	for _, l := range lines {
		skipped := !slices.ContainsFunc(rows, func(r gridLine) bool { return r.number == l.number })
		alike := strings.ContainsAny(l.text, "|,") || !strings.ContainsAny(row.text, "|,")
		inside := len(l.text) > indent || l.number > rows[0].number && (mayBeHeader && l.text == "" || l.number < rows[side-1].number)
		if skipped && alike && (l.isBlank() && inside && !row.isBlank() || !l.isBlank() && l.isEmptyRow(side)) {
			return l
		}
	}
	return gridLine{}
}

// partedEvenly reports whether the same lines stand above and below the middle row.
func partedEvenly(rows, lines []gridLine) bool {
	below := func(i int) []gridLine {
		return without(lines, func(l gridLine) bool { return l.number <= rows[i].number || l.number >= rows[i+1].number })
	}
	return len(below(0)) > 0 && slices.EqualFunc(below(0), below(1), gridLine.isCopyOf)
}
