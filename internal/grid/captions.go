package grid

import (
	"strings"

	"golang.org/x/exp/slices"
)

// takeCaptions returns the captions above and below the board, and leaves an empty
// line in the place of each.
func takeCaptions(lines []*line) (captions []*line) {
	isOutside := func(l *line) bool { return l.kind == blankLine || l.kind == captionLine }
	top, bottom := 0, len(lines)
	for top < bottom && isOutside(lines[top]) {
		top++
	}
	for top < bottom && isOutside(lines[bottom-1]) {
		bottom--
	}
	for i, l := range lines {
		if isInside := top <= i && i < bottom; l.kind == captionLine && !isInside {
			captions = append(captions, l)
			lines[i] = newLine(l.number, l.given, "")
		}
	}
	return captions
}

// A rowSearch says what a row would look like, if a caption held one.
type rowSearch struct {
	opens         string // the ways in which it may spell an open cell, as openCells gives them; empty for any
	indent        string // what stands before every line, and so is no cell
	needsMark     bool   // a row with no mark would change nothing
	skipsLoneMark bool   // one mark among blanks, as in "You: X   Computer: O", is too little
}

// allows reports whether the row may spell an open cell in that way.
func (s rowSearch) allows(open rune) bool {
	return s.opens == "" || strings.ContainsRune(s.opens, open)
}

// findIn returns the first caption that may hold such a row, or nil.
func (s rowSearch) findIn(captions []*line) *line {
	return find(captions, func(l *line) bool {
		text := dropBanner(strings.TrimPrefix(l.text, s.indent))
		return hasWordForOpenCells(l) || slices.ContainsFunc(besideWords(text), s.matches)
	})
}

// dropBanner drops the dashes of "--- Turn 3 ---". A row would stand on one side only.
func dropBanner(text string) string {
	if banner := trimBlanks(text); strings.HasPrefix(banner, "---") && strings.HasSuffix(banner, "---") {
		return strings.Trim(banner, "-")
	}
	return text
}

// hasWordForOpenCells reports whether l is three fields, each a mark or one and the
// same word, as in "NaN,X,NaN". "X has won!" has two different words.
func hasWordForOpenCells(l *line) bool {
	words := slices.DeleteFunc(slices.Clone(l.cells), isMark)
	return len(l.cells) == side && len(slices.Compact(words)) == 1
}

// besideWords returns the stretches of a caption that hold only cells and separators:
// " XO. " in "Board: XO. <- last move", among others.
func besideWords(text string) (stretches []string) {
	add := func(s string) {
		stretches = append(stretches, strings.FieldsFunc(dropChars(s, `()"'`), func(r rune) bool { return !isRowChar(r) })...)
	}
	text = nullsToDots.Replace(text)
	for _, word := range letterRuns(text) {
		if strings.ContainsFunc(word, func(r rune) bool { return !isRowChar(r) }) { // so the "Bo" of "Board" is no cells
			before, after, _ := strings.Cut(text, word)
			add(before)
			text = strings.TrimPrefix(after, "...") // as in "Thinking..."
		}
	}
	add(text)
	return stretches
}

// matches reports whether a stretch of cells and separators may hold the row.
func (s rowSearch) matches(stretch string) bool {
	cells := strings.Split(dropChars(stretch, "|,"+blanks), "")
	if s.needsMark && !slices.ContainsFunc(cells, isMark) {
		return false
	}
	if s.allows(' ') && s.mayHaveBlankCells(stretch, cells) {
		return true
	}
	for i := side; i <= len(cells); i++ {
		if s.isRow(cells[i-side : i]) {
			return true
		}
	}
	return false
}

// mayHaveBlankCells reports whether a stretch, which shows those cells, may be a row
// whose open cells are blanks. The " X, " of "Player X, your move" is too little.
func (s rowSearch) mayHaveBlankCells(stretch string, cells []string) bool {
	switch {
	case slices.ContainsFunc(cells, func(cell string) bool { return !isMark(cell) }): // "Moves: 5, 1, 9"
		return false
	case strings.Count(stretch, ",") >= side-1: // " , , "
		return true
	case len(cells) == 1: // "  X"
		return !s.skipsLoneMark && strings.Contains(strings.ReplaceAll(stretch, "\t", " "), "  ")
	}
	return len(cells) > 1 // "X O"
}

// isRow reports whether three cells are marks, and open cells that are spelled in one way.
func (s rowSearch) isRow(cells []string) bool {
	opens := slices.Compact([]rune(openCells(cells)))
	switch {
	case len(opens) == 0:
		return true
	case len(opens) > 1: // "Choose a cell (1-9):"
		return false
	case !s.allows(opens[0]): // "Board: ..." over rows with dashes
		return false
	}
	return opens[0] != '1' || hasOwnNumbers(cells)
}

// hasOwnNumbers reports whether the numbers among three cells are those of some row,
// counted from 0 or from 1. Those of "Played 2024" are not.
func hasOwnNumbers(cells []string) bool {
	return slices.ContainsFunc([]string{"012", "345", "678", "123", "456", "789"}, func(numbers string) bool {
		return slices.EqualFunc(cells, strings.Split(numbers, ""), func(cell, number string) bool { return cell == number || isMark(cell) })
	})
}
