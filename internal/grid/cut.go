package grid

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/exp/slices"
)

const (
	showOpenCells = `; write "." for the open cells`
	cannotPlace   = "cannot tell which cell holds the mark between the bars" + showOpenCells
)

// A rowStyle is the way that a row keeps its cells apart.
type rowStyle int

const (
	solid    rowStyle = iota // "XO."
	gapped                   // "X O", in which a space is a cell
	indented                 // "  XO.", or with blanks after it
	spaced                   // "X O ."
	tabbed                   // "X\tO\t."
	tabGaps                  // "X\t\tO"
	commas                   // "X,O,"
	barred                   // "X|O|" or "|X|O| |"
	framed                   // "|XO |", with bars only at its ends
	placed                   // "| X     |", in which only the frame gives a lone mark its place
)

// A cut is a row's cells, or the reason that it has none.
type cut struct {
	cells []string // without their blanks and quotes
	style rowStyle
	fault string
}

func (c cut) isBetweenTabs() bool { return c.style == tabbed || c.style == tabGaps }
func (c cut) hasFrame() bool      { return c.style == framed || c.style == placed }
func (c cut) hasMark() bool       { return slices.ContainsFunc(c.cells, isMark) }

// separator returns what stands between c's cells, or 0 if they stand side by side.
func (c cut) separator() rune {
	switch c.style {
	case spaced:
		return ' '
	case tabbed, tabGaps:
		return '\t'
	case commas:
		return ','
	case barred, framed, placed:
		return '|'
	}
	return 0
}

// isEmpty reports whether c is that many open cells, none of them numbered.
func (c cut) isEmpty(width int) bool {
	return len(c.cells) == width && !slices.ContainsFunc(c.cells, func(cell string) bool { return !isOpenCell(cell) })
}

// isThreeCells reports whether c is three cells of one character, or none.
func (c cut) isThreeCells() bool {
	return len(c.cells) == side && !slices.ContainsFunc(c.cells, func(cell string) bool { return !isOneChar(cell) })
}

// cutRow cuts text into cells. The width that it should have settles whether a
// blank, or a bar at the edge, stands for a cell.
func cutRow(text string, width int) (row cut) {
	if inner, ok := cutFrame(text); ok {
		row = cutFramed(inner, width)
	} else if strings.Contains(text, "|") {
		row = cutAtBars(text, width)
	} else {
		row = cutPlain(text, width)
	}
	for i, cell := range row.cells {
		row.cells[i] = cellText(cell)
	}
	return row
}

// cutAtBars cuts a row that has bars between its cells.
func cutAtBars(text string, width int) cut {
	cells := strings.Split(text, "|")
	if len(cells) == width { // in "|X|" the blank ends are cells
		return cut{cells: cells, style: barred}
	}
	if last := len(cells) - 1; trimBlanks(cells[0]+cells[last]) == "" { // in "|X|O|.|" they are not
		cells = cells[1:last]
	}
	if hasDoubledBars(text, width) {
		return cut{style: barred, fault: "found doubled bars, want one bar between two cells"}
	}
	return cut{cells: cells, style: barred}
}

// hasDoubledBars reports whether "||" parts text into that many cells, as in "| X || O || . |".
func hasDoubledBars(text string, width int) bool {
	return strings.Count(strings.Trim(text, "|"+blanks), "||") == width-1
}

// cutFrame returns what stands between a bar or two at each end of the text, if
// it has no others.
func cutFrame(text string) (inner string, ok bool) {
	text = trimBlanks(text)
	for _, bars := range []string{"|", "||"} {
		rest, hasLeft := strings.CutPrefix(text, bars)
		inner, hasRight := strings.CutSuffix(rest, bars)
		if hasLeft && hasRight && !strings.Contains(inner, "|") {
			return inner, true
		}
	}
	return "", false
}

// cutFramed cuts what stands between two bars, which may frame the whole row or
// its middle cell.
func cutFramed(inner string, width int) cut {
	if width == side && isOneChar(cellText(inner)) {
		return placeLoneCell(inner)
	}
	if cells := cutByPlace(inner, width); cells != nil {
		return cut{cells: cells, style: framed}
	}
	row := cutPlain(inner, width)
	if row.style == indented { // or else Markdown's rule "| --- |" would be a row
		return cut{style: framed, fault: "found blanks between the frame and cells that stand side by side, want none"}
	}
	row.style = framed
	return row
}

// placeLoneCell makes a row of three from at most one cell between two bars.
func placeLoneCell(inner string) cut {
	cell := trimBlanks(inner)
	before, after, _ := strings.Cut(inner, cell)
	skew := len(before) - len(after)
	isCentred := -1 <= skew && skew <= 1
	switch {
	case cell == "", isCentred: // "|   |" and "| X |", whichever the bars frame
		return cut{cells: []string{"", cell, ""}, style: framed}
	case inner == " "+cell+"     ":
		return cut{cells: []string{cell, "", ""}, style: placed}
	case inner == "     "+cell+" ":
		return cut{cells: []string{"", "", cell}, style: placed}
	}
	return cut{style: framed, fault: cannotPlace}
}

// cutByPlace returns cells that stand at even steps from one side of a frame to
// the other, with at most a space outside them, as in "| X   O |". It returns nil
// if there are no such.
func cutByPlace(inner string, width int) []string {
	if strings.ContainsAny(inner, "\t,") { // a tab has no fixed width, and in "| X , , |" the commas part the cells
		return nil
	}
	chars := strings.Split(inner, "")
	for margin := range 2 {
		span := len(chars) - 1 - 2*margin
		if span < width || span%(width-1) != 0 {
			continue
		}
		cells := make([]string, width)
		for i := range cells {
			cells[i] = chars[margin+i*span/(width-1)]
		}
		if dropChars(strings.Join(cells, ""), " ") == dropChars(inner, " ") { // nothing stands between the places
			return cells
		}
	}
	return nil
}

// cutPlain cuts a row that has no bars.
func cutPlain(text string, width int) cut {
	if strings.Contains(text, ",") {
		return cut{cells: strings.Split(text, ","), style: commas}
	}
	if inner, ok := cutRowQuotes(text, width); ok {
		return cutPlain(inner, width)
	}
	if row, ok := cutAtTabs(text, width); ok {
		return row
	}
	return cutAtBlanks(text, width)
}

// cutRowQuotes returns what stands between quotes that are around a whole row, as in `"XO_"`.
func cutRowQuotes(text string, width int) (inner string, ok bool) {
	quoted := trimBlanks(text)
	inner = stripQuotes(quoted)
	switch {
	case inner == quoted:
		return "", false
	case strings.ContainsAny(inner, `"'`): // in `"X" "O" "."` each cell has its own
		return "", false
	case quoted == text: // nothing stands outside them
		return inner, true
	case isOneChar(trimBlanks(inner)) && strings.Count(text, "\t") == width-1: // in "\t'O'\t" they are one cell's
		return "", false
	}
	return inner, true
}

// cutAtTabs cuts a row of a spreadsheet's range, if text is one.
func cutAtTabs(text string, width int) (row cut, ok bool) {
	if !strings.Contains(text, "\t") {
		return cut{}, false
	}
	fields := strings.Split(text, "\t")
	switch {
	case slices.ContainsFunc(fields, holdsSeveralCells): // in "\t\tXO." the tabs are an indent
		return cut{}, false
	case len(fields) > width && fields[0] == "": // and so they may be in "\tX\t\tO"
		return cut{}, false
	case len(splitAtBlanks(text)) < width:
		return cut{cells: fields, style: tabGaps}, true
	}
	return cut{cells: fields, style: tabbed}, len(fields) == width
}

// holdsSeveralCells reports whether a field between tabs is too long for a cell.
func holdsSeveralCells(field string) bool {
	isQuoted := cellText(field) != trimBlanks(field)
	return !isQuoted && !isOneChar(field)
}

// cutAtBlanks cuts a row in which a blank may be a cell, spacing or an indent.
func cutAtBlanks(text string, width int) cut {
	if !strings.ContainsAny(text, blanks) {
		return cut{cells: strings.Split(text, ""), style: solid}
	}
	if utf8.RuneCountInString(text) == width && !strings.Contains(text, "\t") {
		return cut{cells: strings.Split(text, ""), style: gapped}
	}
	words := splitAtBlanks(text)
	shown := utf8.RuneCountInString(strings.Join(words, ""))
	switch {
	case len(words) == 1 && shown >= width:
		return cut{cells: strings.Split(words[0], ""), style: indented}
	case len(words) >= width:
		return cut{cells: words, style: spaced}
	case len(words) == side && shown == width: // "XO. .X. ..O"
		return cut{style: gapped, fault: `found blanks between groups of cells, want a line end or "/" after each row`}
	}
	return cut{style: gapped, fault: "found blanks that may be an indent, spacing or cells" + showOpenCells}
}
