package grid

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/exp/slices"
)

// The checks in this file have no say in which board is read: they can only refuse it.
// Most look for a sign that a true row was skipped, and another line took its place.

const keepOnlyRows = `; keep only the cells, and write "." for the open ones`

// check returns the reason, if any, to refuse the board of p. The asides are the
// captions, and what follows the code fences.
func (p pick) check(asides []*line) error { return cmp.Or(p.checkRows(asides), p.checkQuotes()) }

// checkRows returns the sign, if any, that one of the rows is none.
func (p pick) checkRows(asides []*line) error {
	marked := without(p.bare, func(l *line) bool { return !l.hasMark() })
	if len(marked) == 0 { // checkEmptyBoard sees to it
		return nil
	}
	for _, row := range p.rows { // not bare, since a label before a row shows that it is one
		if !mayBeNoRow(row) {
			continue
		}
		if err := cmp.Or(checkAsides(row, marked, asides), checkStyle(row, marked)); err != nil {
			return err
		}
	}
	return p.checkParting(marked[0])
}

// mayBeNoRow reports whether a row could as well be a margin, a rule, labels or an ellipsis.
func mayBeNoRow(row *line) bool {
	if row.isPadding() || row.isLabels() {
		return true
	}
	return trimBlanks(row.text) == "..." || dropChars(row.text, `,"`+blanks) == "---" // "-,-,-" may underline labels
}

// checkAsides refuses a row that may stand in for one with words in it, as "---" does
// in "Board: XO.", ".X.", "..O", "---". The marked rows show what that one would be like.
func checkAsides(row *line, marked, asides []*line) error {
	if slices.ContainsFunc(marked, (*line).hasBars) { // it would have bars too, and then it is no caption
		return nil
	}
	search := rowSearch{opens: openCellsOf(marked...), indent: row.indent(), skipsBoards: true}
	if aside := search.findIn(asides); aside != nil {
		return aside.errorf("found words that may hold a row, while line %d may be a rule, labels or a margin%s", row.number, keepOnlyRows)
	}
	return nil
}

// checkStyle refuses a row that is drawn unlike the marked ones, as "---" is under "X O X".
func checkStyle(row *line, marked []*line) error {
	if slices.ContainsFunc(marked, func(l *line) bool { return l.separator() == row.separator() }) {
		return nil
	}
	return row.errorf("found a line that may be no row, since it is drawn unlike the rows with marks; leave out rules and labels, and draw all rows alike")
}

// checkParting refuses rows that may be of two boards, whose empty rows were taken
// for rules. True rules stand alike above and below the middle row.
func (p pick) checkParting(marked *line) error {
	isNoRow := func(l *line) bool {
		if l.isBlank() && l.separator() != marked.separator() { // "   " is no row beside "X O ."
			return true
		}
		return !l.isEmpty(side)
	}
	above, below := without(p.linesUnder(0), isNoRow), without(p.linesUnder(1), isNoRow)
	if len(above) == len(below) {
		return nil
	}
	return append(above, below...)[0].errorf("found a line that may be a rule or a row, and parts the rows unevenly; give one board, with a rule between all its rows or none")
}

// checkQuotes refuses "| 'O  ' |", whose quotes may be around a padded cell or a whole row.
func (p pick) checkQuotes() error {
	for _, row := range p.bare {
		quoted := strings.Trim(row.text, "|"+blanks)
		inner := stripQuotes(quoted)
		switch {
		case inner == quoted:
		case utf8.RuneCountInString(inner) != side: // "| 'O' |" is too short for a row
		case slices.Equal(cutRow(inner, side).cells, row.cells): // "| ' O ' |" is the same either way
		default:
			return row.errorf("found quotes that may be around one cell or a whole row%s", showOpenCells)
		}
	}
	return nil
}

// checkEmptyBoard refuses an empty board beside words that may hold marks, since it
// may be only rules, or a key of the cells' numbers under "Position: XO..X...O".
func checkEmptyBoard(rows, lines, asides []*line) error {
	hasBlankCells := slices.ContainsFunc(lines, func(l *line) bool { return l.isBlank() && l.isEmpty(side) })
	search := rowSearch{indent: rows[0].indent(), needsMark: true, skipsLoneMark: !hasBlankCells}
	if aside := search.findIn(asides); aside != nil {
		return aside.errorf("found words that may hold a row, while the empty board from line %d may be a key or rules%s", rows[0].number, keepOnlyRows)
	}
	return nil
}

// checkLetterB refuses b or B beside another spelling of an open cell. In "......X.B"
// the dots are the open cells, so the B may be a player.
func checkLetterB(rows []*line) error {
	isB := func(cell string) bool { return strings.EqualFold(cell, "b") }
	row := find(rows, func(l *line) bool { return slices.ContainsFunc(l.cells, isB) })
	if row == nil {
		return nil
	}
	letter := row.cells[slices.IndexFunc(row.cells, isB)]
	if strings.Trim(openCellsOf(rows...), letter) == "" { // "x,o,b,b,x,b,b,b,o"
		return nil
	}
	return row.errorf("found %q, which may be a player, since other open cells are written in another way; write X and O for the players, and all open cells alike", letter)
}

// checkOnlyRow refuses a board on one line with blanks for cells, beside a caption.
// It may be the one row of "O   X NaN", "X NaN   O", "X   O   X" that has no word.
func checkOnlyRow(row *line, captions []*line) error {
	if row.style != gapped || len(captions) == 0 {
		return nil
	}
	return row.errorf("found a line that may be one row or a whole board, since line %d may be a row with a word in it or a caption%s", captions[0].number, showOpenCells)
}

// checkFences refuses cells on the line of a code fence, where only a language may stand.
func checkFences(fences []*line) error {
	for _, fence := range fences {
		if fence.isBlank() {
			continue
		}
		if fence.stranger() == "" || isList([]*line{fence}) {
			return fence.errorf("found cells after a code fence, want the fence on a line of its own")
		}
	}
	return nil
}
