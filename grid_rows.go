package tictactoe

import (
	"strings"

	"golang.org/x/exp/slices"
)

var columnLabels, rowLabels = []string{"abc", "123", "012"}, []string{"abc", "123", "012", "321"}

// without returns the lines that are not dropped.
func without(lines []gridLine, drop func(gridLine) bool) []gridLine {
	return slices.DeleteFunc(slices.Clone(lines), drop)
}

// isPadding reports whether l has only what rules and blank lines are made of.
func (l gridLine) isPadding() bool { return strings.Trim(l.text, "-_=+:|"+gridBlanks) == "" }

func (l gridLine) isCopyOf(other gridLine) bool { return trimBlanks(l.text) == trimBlanks(other.text) }
func (l gridLine) hasBars() bool                { return strings.Contains(l.text, "|") }
func (l gridLine) style() rowStyle              { return cutGridRow(l.text, side).style }

// isEmptyRow reports whether l could be that many open cells.
func (l gridLine) isEmptyRow(width int) bool {
	cells := cutGridRow(l.text, width).cells
	return len(cells) == width && !slices.ContainsFunc(cells, func(text string) bool {
		p, ok := gridMarks[cellText(text)]
		return p != NoPlayer || !ok
	})
}

// findOnlyRow returns the row of a drawing that has all its cells on one line.
func findOnlyRow(lines []gridLine) (rows []gridLine, ok bool) {
	if rows = lines; len(rows) > 1 {
		rows = without(rows, func(l gridLine) bool {
			return l.isPadding() && !l.isEmptyRow(numCells) && (l.isBlank() || !l.isEmptyRow(side))
		})
	}
	if len(rows) > 1 { // beside another line, " ---------" is a rule and tabs alone are an indent
		rows = without(rows, func(l gridLine) bool {
			style := cutGridRow(l.text, numCells).style
			return l.isPadding() && l.isEmptyRow(numCells) && (style == indented || style == tabGaps)
		})
	}
	if len(rows) != 1 {
		return nil, false
	}
	short := cutGridRow(rows[0].text, side).cells
	isShort := len(short) == side && !slices.ContainsFunc(short, func(cell string) bool { return !isOneChar(cellText(cell)) })
	return rows, !isShort || len(cutGridRow(rows[0].text, numCells).cells) == numCells
}

// pickRows returns each way to leave three rows by dropping what may be no row.
// If there is none, it returns the likeliest rows, so that their fault is found.
func pickRows(lines []gridLine) (ways [][]gridLine) {
	lines = dropRules(lines)
	if len(lines) > side && lines[len(lines)-1].isLabels() {
		lines = lines[:len(lines)-1]
	}
	starts := [][]gridLine{lines}
	if len(lines) > 0 && lines[0].isLabels() {
		if starts[0] = lines[1:]; strings.Contains(lines[0].text, "1") { // or open cells that show their numbers
			starts = append(starts, lines)
		}
	}
	for _, start := range starts {
		for _, rows := range [][]gridLine{start, dropBlanks(start, gapped), dropBlanks(start, tabGaps)} {
			ways = append(append(ways, rows), dropRepeats(rows)...)
		}
	}
	if ways = slices.DeleteFunc(ways, func(rows []gridLine) bool { return len(rows) != side }); len(ways) == 0 {
		return starts[:1]
	}
	return slices.CompactFunc(ways, slices.Equal) // where nothing was dropped
}

// dropRules drops the padding that is no row. Tabs alone are one only in a
// spreadsheet's range, and a line without bars gives way to three with them.
func dropRules(lines []gridLine) []gridLine {
	lines = without(lines, func(l gridLine) bool { return l.isPadding() && !l.isEmptyRow(side) })
	if slices.ContainsFunc(lines, func(l gridLine) bool { return !l.isBlank() && l.style() != tabbed && l.style() != tabGaps }) {
		lines = without(lines, func(l gridLine) bool { return l.isPadding() && l.style() == tabGaps })
	}
	if withBars := len(lines) - len(without(lines, gridLine.hasBars)); withBars >= side {
		lines = without(lines, func(l gridLine) bool { return l.isPadding() && !l.hasBars() && !l.isPart })
	}
	return lines
}

// dropBlanks drops the blank lines of a style that no other row has.
func dropBlanks(lines []gridLine, style rowStyle) []gridLine {
	if slices.ContainsFunc(lines, func(l gridLine) bool { return l.style() == style && !l.isBlank() }) {
		return lines
	}
	return without(lines, func(l gridLine) bool { return l.style() == style })
}

// dropRepeats returns the three rows that are left without all copies of a line
// that repeats and could be an empty row, for each such line.
func dropRepeats(lines []gridLine) (ways [][]gridLine) {
	copies := map[string]int{}
	for _, l := range lines {
		if !l.isPart {
			copies[trimBlanks(l.text)]++
		}
	}
	for _, l := range lines {
		if text := trimBlanks(l.text); copies[text] > 1 && copies[text] == len(lines)-side && l.isEmptyRow(side) {
			copies[text] = 0
			ways = append(ways, without(lines, l.isCopyOf))
		}
	}
	return ways
}

// isLabels reports whether l has the labels of the columns, and nothing else.
func (l gridLine) isLabels() bool {
	labels := strings.FieldsFunc(l.text, func(r rune) bool { return strings.ContainsRune(`|,"`+gridBlanks, r) })
	return slices.Contains(columnLabels, strings.ToLower(strings.Join(labels, "")))
}

// dropRowLabels returns the rows without the labels before them, if they have any.
func dropRowLabels(rows []gridLine) []gridLine {
	bare, labels, leadingBar := slices.Clone(rows), "", true
	for i, row := range rows[:min(len(rows), side)] {
		text := strings.TrimLeft(row.text, "|"+gridBlanks)
		end := strings.IndexAny(text, "|,"+gridBlanks)
		if end < 0 || len(cellText(text[:end])) != 1 {
			return rows
		}
		labels, text = labels+cellText(text[:end]), text[end:]
		if strings.Count(row.text, "|") == 2 && strings.Count(text, "|") == 1 { // as in "| 1 X O . |"
			text = "|" + text
		} else if text[0] != '|' {
			text = text[1:]
		}
		bare[i].text = text
		leadingBar = leadingBar && strings.HasPrefix(text, "|") && strings.Count(text, "|") == side
	}
	labels = strings.ToLower(labels)
	if len(labels) < 2 || !slices.ContainsFunc(rowLabels, func(all string) bool { return strings.HasPrefix(all, labels) }) {
		return rows
	}
	for i := 0; leadingBar && i < len(labels); i++ { // as in "1 | X | O | X", where it only sets the label apart
		bare[i].text = bare[i].text[1:]
	}
	return bare
}
