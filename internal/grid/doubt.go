package grid

import (
	"cmp"
	"strings"

	"golang.org/x/exp/slices"
)

// A pick is three rows that make a board, and the drawing that they were picked from.
type pick struct {
	lines []*line // the whole drawing, with an empty line for each caption
	rows  []*line // as they are drawn
	bare  []*line // without their labels
}

// doubt returns the reason, if any, not to trust that these lines are the rows.
func (p pick) doubt() error { return cmp.Or(p.doubtTrimmed(), p.doubtStandIns()) }

// doubtTrimmed refuses "X O" under "1 2 3", where it may be what is left of "X O  ".
func (p pick) doubtTrimmed() error {
	row, labels := findStyle(p.bare, gapped), p.labels()
	switch {
	case row == nil, labels == nil:
		return nil
	case len(splitAtBlanks(labels.text)) == 1: // under "abc" the cells stand side by side
		return nil
	case findStyle(p.bare, solid) != nil: // and so they do beside "XOX"
		return nil
	}
	return row.errorf("found a space for a cell, and spaces between the labels, as if trimmed%s", showOpenCells)
}

// doubtStandIns refuses a rule or labels that may have been picked in place of an
// empty row that was skipped, as in "OXO", "   ", "XXO", "---".
func (p pick) doubtStandIns() error {
	certain := without(p.rows, p.mayBeStandIn)
	if len(certain) == 0 { // the board is empty, whichever lines are its rows
		return nil
	}
	opens := openCellsOf(certain...)
	for _, row := range p.rows {
		if strings.Trim(openCells(row.cells), opens) == "" { // "---" is a row beside "XO-"
			continue
		}
		if rival := p.findRival(row); rival != nil && !p.isProvedByParting(row, rival, opens) {
			return row.errorf(`found a row that may be a rule or labels, while line %d may be a row; leave out rules and labels, and write "." for the open cells`, rival.number)
		}
	}
	return nil
}

// mayBeStandIn reports whether a row could as well be padding, or labels at the top.
func (p pick) mayBeStandIn(row *line) bool {
	if !row.isLabels() {
		return row.isPadding()
	}
	// Labels come before all that could be a row, so under "- - -", "1 2 3" is cells.
	top := find(p.lines, func(l *line) bool { return !l.isPadding() || l.isDrawnEmptyRow() })
	return row.number == top.number
}

// findRival returns a skipped line, if any, that could be an empty row in place of row.
func (p pick) findRival(row *line) *line {
	for _, l := range p.lines {
		switch {
		case p.isPicked(l):
		case row.hasSeparators() && !l.hasSeparators(): // an empty row would have them too
		case l.isDrawnEmptyRow(): // "- - -"
			return l
		case row.isBlank(): // a blank line is no better a row than it is
		case l.isBlank() && p.mayBeBlankRow(l, row):
			return l
		}
	}
	return nil
}

// mayBeBlankRow reports whether a blank line could be a row in place of row, and is
// not just a margin that an editor left.
func (p pick) mayBeBlankRow(blank, row *line) bool {
	switch {
	case len(blank.text) > len(row.indent()): // its blanks may be cells
		return true
	case blank.number < p.rows[0].number:
		return false
	case blank.number < p.rows[side-1].number:
		return true
	}
	// If row is a header, the last row is still to come, and may be trimmed to nothing.
	return blank.text == "" && p.mayBeHeader(row)
}

// mayBeHeader reports whether a row could be labels, or the rule under them.
func (p pick) mayBeHeader(row *line) bool {
	if row != p.rows[0] || p.labels() == nil {
		return false
	}
	return !p.rows[1].isCopyOf(row) // a second "- - -" is a row, and so shows how they look
}

// isProvedByParting reports whether row is a row, for all its rival, since the same
// lines stand above and below the middle row. The other rows have those open cells.
func (p pick) isProvedByParting(row, rival *line, opens string) bool {
	above, below := p.linesUnder(0), p.linesUnder(1)
	switch {
	case len(above) == 0, !slices.EqualFunc(above, below, (*line).isCopyOf):
		return false
	case row.style == gapped && !row.isBlank(): // "  -" is as likely a rule, parted like the rest
		return false
	case !row.isLabels():
		return true
	case opens != "": // "1|2|3" over "X|-|-", whose open cells have no numbers
		return false
	}
	// In "1 2 3", "- - -", "X O X", "- - -", "O X O" the rules may be one rule and one row.
	return row.hasBars() || rival.isBlank()
}

// linesUnder returns the lines between row i and the next.
func (p pick) linesUnder(i int) []*line {
	return without(p.lines, func(l *line) bool { return l.number <= p.rows[i].number || l.number >= p.rows[i+1].number })
}

func (p pick) isPicked(l *line) bool {
	return slices.ContainsFunc(p.rows, func(row *line) bool { return row.number == l.number })
}

// labels returns the first line that could be the labels of the columns, or nil.
func (p pick) labels() *line { return find(p.lines, (*line).isLabels) }

func findStyle(rows []*line, style rowStyle) *line {
	return find(rows, func(l *line) bool { return l.style == style })
}

// openCellsOf is openCells for all the cells of the rows.
func openCellsOf(rows ...*line) (opens string) {
	for _, row := range rows {
		opens += openCells(row.cells)
	}
	return opens
}
