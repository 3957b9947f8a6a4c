package grid

import (
	"strings"
	"unicode/utf8"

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
	skipsLoneMark bool   // one mark among blanks, as in "X   to move", is too little
	skipsBoards   bool   // the nine cells of "Board: X........" are a board, and no row of it
}

// allows reports whether the row may spell an open cell in that way.
func (s rowSearch) allows(open rune) bool {
	return s.opens == "" || strings.ContainsRune(s.opens, open)
}

// findIn returns the first caption that may hold such a row, or nil.
func (s rowSearch) findIn(captions []*line) *line {
	return find(captions, func(l *line) bool {
		text := dropBanner(strings.TrimPrefix(l.text, s.indent))
		if s.skipsBoards {
			text = boardsToWords(text)
		}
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

// boardsToWords puts a word in the place of each nine cells that stand together.
func boardsToWords(text string) string {
	endsBoard := func(r rune) bool { return isBlankChar(r) || !isRowChar(r) }
	for _, run := range strings.FieldsFunc(text, endsBoard) {
		if utf8.RuneCountInString(dropChars(run, `,"'`)) == numCells {
			text = strings.Replace(text, run, "board", 1)
		}
	}
	return text
}

// hasWordForOpenCells reports whether l is three fields, each a mark or one and the
// same word, as in "NaN,X,NaN". "X has won!" has two different words.
func hasWordForOpenCells(l *line) bool {
	words := slices.DeleteFunc(slices.Clone(l.cells), isMark)
	return len(l.cells) == side && len(slices.Compact(words)) == 1
}

// A stretch is a part of a caption that holds only cells and separators.
type stretch struct {
	text           string
	isBetweenWords bool
}

// besideWords returns the stretches of a caption: " XO. " in "Board: XO. <- last move",
// among others.
func besideWords(text string) (stretches []stretch) {
	add := func(s string, isBetweenWords bool) {
		for _, part := range strings.FieldsFunc(dropChars(s, `()"'`), func(r rune) bool { return !isRowChar(r) }) {
			stretches = append(stretches, stretch{part, isBetweenWords})
		}
	}
	text = nullsToDots.Replace(text)
	isAfterWord := false
	for _, word := range letterRuns(text) {
		if strings.ContainsFunc(word, func(r rune) bool { return !isRowChar(r) }) { // so the "Bo" of "Board" is no cells
			before, after, _ := strings.Cut(text, word)
			add(before, isAfterWord)
			text, isAfterWord = strings.TrimPrefix(after, "..."), true // as in "Thinking..."
		}
	}
	add(text, false)
	return stretches
}

// matches reports whether a stretch may hold the row.
func (s rowSearch) matches(part stretch) bool {
	cells := strings.Split(dropChars(part.text, "|,"+blanks), "")
	if s.needsMark && !slices.ContainsFunc(cells, isMark) {
		return false
	}
	if s.allows(' ') && s.mayHaveBlankCells(part, cells) {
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
func (s rowSearch) mayHaveBlankCells(part stretch, cells []string) bool {
	switch {
	case slices.ContainsFunc(cells, func(cell string) bool { return !isMark(cell) }): // "Moves: 5, 1, 9"
		return false
	case strings.Count(part.text, ",") >= side-1: // " , , "
		return true
	case len(cells) == 1 && part.isBetweenWords: // "You: X   Computer: O"
		return false
	case len(cells) == 1: // "  X"
		return !s.skipsLoneMark && strings.Contains(strings.ReplaceAll(part.text, "\t", " "), "  ")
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
	case opens[0] != '1':
		return true
	case !slices.ContainsFunc(cells, isMark): // "Available moves: 1, 2, 3"
		return false
	}
	return hasOwnNumbers(cells)
}

// hasOwnNumbers reports whether the numbers among three cells are those of some row,
// counted from 0 or from 1. Those of "Score: X 7 1" are not.
func hasOwnNumbers(cells []string) bool {
	return slices.ContainsFunc([]string{"012", "345", "678", "123", "456", "789"}, func(numbers string) bool {
		return slices.EqualFunc(cells, strings.Split(numbers, ""), func(cell, number string) bool { return cell == number || isMark(cell) })
	})
}
