package grid

import (
	"strings"

	"golang.org/x/exp/slices"
)

// findOnlyRow returns the row of a drawing that has all its cells on one line,
// cut as nine. It returns nil for any other drawing.
func findOnlyRow(lines []*line) *line {
	if len(lines)-count(lines, (*line).isPadding) > 1 { // this only saves work
		return nil
	}
	if len(lines) > 1 {
		lines = without(lines, holdsNoCells)
	}
	if len(lines) > 1 {
		lines = without(lines, isIndentedPadding)
	}
	if len(lines) != 1 {
		return nil
	}
	whole := lines[0].asWholeBoard()
	if lines[0].isThreeCells() && len(whole.cells) != numCells { // "X O ." lacks rows, not cells
		return nil
	}
	return whole
}

// holdsNoCells reports whether l is padding, and neither an empty row nor an empty board.
func holdsNoCells(l *line) bool {
	if !l.isPadding() || l.isDrawnEmptyRow() {
		return false
	}
	return !l.asWholeBoard().isEmpty(numCells)
}

// isIndentedPadding reports whether l is an empty board only if it stands alone. Beside
// another line " ---------" is a rule, and tabs alone are an indent.
func isIndentedPadding(l *line) bool {
	whole := l.asWholeBoard()
	if !l.isPadding() || !whole.isEmpty(numCells) {
		return false
	}
	return whole.style == indented || whole.style == tabGaps
}

// candidateRows returns each way to leave three rows by dropping what may be no row.
// If there is none, it returns the likeliest rows, so that their fault is found.
func candidateRows(lines []*line) (candidates [][]*line) {
	add := func(rows []*line) {
		isKnown := slices.ContainsFunc(candidates, func(known []*line) bool { return slices.Equal(known, rows) })
		if len(rows) == side && !isKnown { // the second test only saves work
			candidates = append(candidates, rows)
		}
	}
	bodies := dropColumnLabels(dropRules(lines))
	for _, body := range bodies {
		for _, rows := range [][]*line{body, dropBlanks(body, gapped), dropBlanks(body, tabGaps)} {
			add(rows)
			for _, fewer := range dropRepeats(rows) {
				add(fewer)
			}
		}
	}
	if len(candidates) == 0 {
		return bodies[:1]
	}
	return candidates
}

// dropRules drops the padding that is no row.
func dropRules(lines []*line) []*line {
	lines = without(lines, func(l *line) bool { return l.isPadding() && !l.isEmpty(side) })

	// Tabs alone are a row only in a spreadsheet's range, and otherwise an indent.
	if slices.ContainsFunc(lines, func(l *line) bool { return !l.isBlank() && !l.isBetweenTabs() }) {
		lines = without(lines, func(l *line) bool { return l.isPadding() && l.style == tabGaps })
	}

	// "- - -" gives way to three lines with bars, but nobody draws a rule between slashes.
	if count(lines, (*line).hasBars) >= side {
		lines = without(lines, func(l *line) bool { return l.isPadding() && !l.hasBars() && !l.isPart })
	}
	return lines
}

// dropColumnLabels returns the lines without labels above and below them. If those
// above may be open cells that show their numbers, it also returns the lines with them.
func dropColumnLabels(lines []*line) (bodies [][]*line) {
	if len(lines) > side && lines[len(lines)-1].isLabels() {
		lines = lines[:len(lines)-1]
	}
	switch {
	case len(lines) == 0, !lines[0].isLabels():
		return [][]*line{lines}
	case strings.Contains(lines[0].text, "1"):
		return [][]*line{lines[1:], lines}
	}
	return [][]*line{lines[1:]}
}

// dropBlanks drops the blank lines of a style that no other row has.
func dropBlanks(lines []*line, style rowStyle) []*line {
	if slices.ContainsFunc(lines, func(l *line) bool { return l.style == style && !l.isBlank() }) {
		return lines
	}
	return without(lines, func(l *line) bool { return l.style == style })
}

// dropRepeats finds each line that repeats and could be an empty row, such as "-|-|-".
// It returns the rows that are left without its copies, wherever those are three.
func dropRepeats(lines []*line) (candidates [][]*line) {
	surplus := len(lines) - side
	if surplus < 2 { // a line that stands once is a row
		return nil
	}
	copies := map[string]int{}
	for _, l := range lines {
		if !l.isPart {
			copies[trimBlanks(l.text)]++
		}
	}
	for _, l := range lines {
		if text := trimBlanks(l.text); copies[text] == surplus && l.isEmpty(side) {
			delete(copies, text)
			candidates = append(candidates, without(lines, l.isCopyOf))
		}
	}
	return candidates
}
