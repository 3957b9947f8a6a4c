package tictactoe

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/exp/slices"
)

const (
	showOpenCells = `; write "." for the open cells`
	cannotPlace   = "cannot tell which cell holds the mark between the bars" + showOpenCells
)

var errShape = errors.New("want three rows of 3 cells or one row of 9")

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
	barred                   // "X|O|", "|X|O| |" or "|XO |"
	placed                   // "| X     |", in which only the frame gives a lone mark its place
)

// A gridRow is a row's cells, or the reason that it has none.
type gridRow struct {
	cells []string
	style rowStyle
	fault string
}

// cutGridRow cuts a row into cells. The width that it should have settles whether a
// blank, or a bar at the edge, stands for a cell.
func cutGridRow(row string, width int) gridRow {
	if inner, ok := cutFrame(row); ok {
		return cutFramed(inner, width)
	}
	if !strings.Contains(row, "|") {
		return cutPlain(row, width)
	}
	cells := strings.Split(row, "|")
	if last := len(cells) - 1; len(cells) != width && trimBlanks(cells[0]+cells[last]) == "" {
		cells = cells[1:last] // outer bars
	}
	if len(cells) > width && strings.Count(row, "||") >= width-1 && strings.Count(strings.Trim(trimBlanks(row), "|"), "|") == 2*(width-1) {
		return gridRow{style: barred, fault: "found doubled bars, want one bar between two cells"}
	}
	return gridRow{cells: cells, style: barred}
}

// cutFrame returns what stands between a bar or two at each end of the row, if
// it has no others.
func cutFrame(row string) (inner string, ok bool) {
	row = trimBlanks(row)
	for _, bars := range []string{"|", "||"} {
		inner, left := strings.CutPrefix(row, bars)
		if inner, right := strings.CutSuffix(inner, bars); left && right && !strings.Contains(inner, "|") {
			return inner, true
		}
	}
	return "", false
}

// cutFramed cuts what stands between two bars, which may frame the whole row or
// its middle cell.
func cutFramed(inner string, width int) gridRow {
	mark := trimBlanks(inner)
	if width == side && isOneChar(cellText(mark)) {
		before, after, _ := strings.Cut(inner, mark)
		switch skew := len(before) - len(after); {
		case mark == "" || -1 <= skew && skew <= 1:
			return gridRow{cells: []string{"", mark, ""}, style: barred}
		case inner == " "+mark+"     ":
			return gridRow{cells: []string{mark, "", ""}, style: placed}
		case inner == "     "+mark+" ":
			return gridRow{cells: []string{"", "", mark}, style: placed}
		}
		return gridRow{style: barred, fault: cannotPlace}
	}
	row := cutPlain(inner, width)
	if row.style == indented { // or else Markdown's rule "| --- |" would be a row
		row = gridRow{fault: "found blanks between the frame and cells that stand side by side, want none"}
	}
	if cells := cutByPlace(inner, width); cells != nil && len(row.cells) != width && !strings.Contains(inner, "\t") {
		row = gridRow{cells: cells}
	}
	row.style = barred
	return row
}

// cutByPlace returns cells that stand at even steps from one side of a frame to
// the other, with at most a space outside them, or nil if there are no such.
func cutByPlace(inner string, width int) []string {
	chars := strings.Split(inner, "")
	for pad := range 2 {
		span := len(chars) - 1 - 2*pad
		if span < width || span%(width-1) != 0 {
			continue
		}
		cells := make([]string, width)
		for i := range cells {
			cells[i] = chars[pad+i*span/(width-1)]
		}
		if slices.Equal(gridWords(strings.Join(cells, " ")), strings.Split(strings.Join(gridWords(inner), ""), "")) {
			return cells
		}
	}
	return nil
}

// cutPlain cuts a row that has no bars.
func cutPlain(row string, width int) gridRow {
	isLong := func(s string) bool { return !isOneChar(s) && cellText(s) == trimBlanks(s) }
	chars, words, fields := strings.Split(row, ""), gridWords(row), strings.Split(row, "\t")
	bare, quoted := trimBlanks(row), stripQuotes(trimBlanks(row))
	switch isRange := len(fields) > 1 && !slices.ContainsFunc(fields, isLong); {
	case strings.Contains(row, ","):
		return gridRow{cells: strings.Split(row, ","), style: commas}
	case quoted != bare && !strings.ContainsAny(quoted, `"'`) && (bare == row || !isOneChar(trimBlanks(quoted)) || len(fields) != width):
		return cutPlain(quoted, width) // but one quoted mark between tabs is a cell
	case isRange && len(words) < width && (len(fields) <= width || fields[0] != ""):
		return gridRow{cells: fields, style: tabGaps}
	case isRange && len(fields) == width:
		return gridRow{cells: fields, style: tabbed}
	case !strings.ContainsAny(row, gridBlanks):
		return gridRow{cells: chars, style: solid}
	case len(fields) == 1 && len(chars) == width:
		return gridRow{cells: chars, style: gapped}
	case len(words) == 1 && utf8.RuneCountInString(words[0]) >= width:
		return gridRow{cells: strings.Split(words[0], ""), style: indented}
	case len(words) >= width:
		return gridRow{cells: words, style: spaced}
	case len(words) == side && utf8.RuneCountInString(strings.Join(words, "")) == width:
		return gridRow{style: gapped, fault: `found blanks between groups of cells, want a line end or "/" after each row`}
	}
	return gridRow{style: gapped, fault: "found blanks that may be an indent, spacing or cells" + showOpenCells}
}

// isOneChar reports whether s has one character at most.
func isOneChar(s string) bool { return utf8.RuneCountInString(s) <= 1 }

func gridWords(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(gridBlanks, r) })
}

// readGridRows cuts rows of that width into cells, and returns their board.
func readGridRows(rows []gridLine, width int) (Board, error) {
	cuts, cells := make([]gridRow, len(rows)), make([]string, 0, numCells)
	for i, row := range rows {
		if stranger := row.stranger(); stranger != "" { // first, since a wrong count may only follow from it
			return Board{}, row.errorf(`found %s, want X, O, an open cell such as ".", or a separator such as "|"`, quoteMark(stranger))
		}
		cuts[i] = cutGridRow(row.text, width)
	}
	for i, row := range rows {
		switch c := cuts[i]; {
		case len(cells) == numCells:
			return Board{}, row.errorf("found a fourth row, %v", errShape)
		case c.fault != "":
			return Board{}, row.errorf("%s", c.fault)
		case len(c.cells) != width:
			return Board{}, row.errorf("found %s, %v", plural(len(c.cells), "cell"), errShape)
		}
		for j, other := range rows {
			if reason := clash(row.text, other.text, cuts[i].style, cuts[j].style); reason != "" {
				return Board{}, row.errorf("%s", reason)
			}
		}
		for _, text := range cuts[i].cells {
			cells = append(cells, cellText(text))
		}
	}
	if len(cells) < numCells {
		return Board{}, fmt.Errorf("%w: found %s, %w", ErrInvalidBoard, plural(len(rows), "row"), errShape)
	}
	return readCells(cells, rows)
}

// stranger returns the first character of l that no cell or separator has, as given.
func (l gridLine) stranger() string {
	for _, r := range l.text {
		if _, ok := gridMarks[string(r)]; !ok && !strings.ContainsRune(`0123456789|,"'`+gridBlanks, r) {
			rest := strings.TrimLeftFunc(l.given, func(given rune) bool { return translateGlyph(given) != r })
			_, size := utf8.DecodeRuneInString(rest)
			return rest[:size]
		}
	}
	return ""
}

// clash returns the reason, if any, that another row casts doubt on a row which
// would be clear on its own.
func clash(row, other string, style, otherStyle rowStyle) string {
	margin, _, _ := strings.Cut(row, "|")
	bars, otherBars := strings.Count(row, "|"), strings.Count(other, "|")
	_, otherIsFramed := cutFrame(other)
	switch {
	case style == gapped && otherStyle == spaced:
		return "found a space for a cell, and spaces between the cells of another row, as if trimmed" + showOpenCells
	case style == gapped && otherStyle == indented:
		return "found a space for a cell, and an indent or trailing blanks on another row" + showOpenCells
	case style == tabGaps && otherStyle != tabGaps && otherStyle != tabbed:
		return "found tabs that may be an indent or cells" + showOpenCells
	case style == placed && !otherIsFramed:
		return cannotPlace
	case 0 < bars && bars < otherBars && trimBlanks(margin) == "" && strings.HasPrefix(other, margin+"|"):
		// "| X | O" was cut short, and is not a blank, an X and an O.
		return fmt.Sprintf("found %s, want %d as in the other rows", plural(bars, "bar"), otherBars)
	}
	return ""
}
