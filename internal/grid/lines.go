package grid

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/exp/slices"
)

const notInCaption = "[]{}|"

var (
	lineEnds     = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	nullsToDots  = strings.NewReplacer("null", ".", "NULL", ".", "None", ".")
	columnLabels = []string{"abc", "123", "012"}
)

// A lineKind is what a line looks like on its own. All but a caption may yet be
// rows: "   " and "- - -" are also open cells, and "1 2 3" their numbers.
type lineKind int

const (
	cellsLine   lineKind = iota // none of the others, so a row or a fault
	blankLine                   // nothing, or only blanks
	ruleLine                    // "---+---+---"
	labelsLine                  // "a b c"
	captionLine                 // "X has won!"
)

// A line is a line of a drawn board, or a part of one, with all that can be
// told from it alone. It is cut as a row of three. The later stages cut a text again
// only to try it as a row of nine, without its label, or without its quotes.
type line struct {
	number int    // from 1
	given  string // for messages
	text   string // with its glyphs translated
	isPart bool   // a slash cut it from a longer line
	kind   lineKind
	cut    // what it is as a row of three
}

// newLine looks at text, whose glyphs are translated.
func newLine(number int, given, text string) *line {
	return &line{number: number, given: given, text: text, kind: kindOf(text), cut: cutRow(text, side)}
}

func kindOf(text string) lineKind {
	switch {
	case trimBlanks(text) == "":
		return blankLine
	case strings.Trim(text, "-_=+:|"+blanks) == "":
		return ruleLine
	case slices.Contains(columnLabels, strings.ToLower(dropChars(text, `|,"`+blanks))):
		return labelsLine
	case strings.ContainsAny(text, notInCaption): // "X | O | NaN" is a row, whatever its words
		return cellsLine
	case captionWord(text) != "":
		return captionLine
	}
	return cellsLine
}

// captionWord returns the first word of text that no row, labels or list would have, if any.
func captionWord(text string) string {
	for _, word := range letterRuns(nullsToDots.Replace(text)) {
		if utf8.RuneCountInString(word) >= 3 && strings.Trim(word, "xoabcXOABC") != "" {
			return word
		}
	}
	return ""
}

func (l *line) isBlank() bool       { return l.kind == blankLine }
func (l *line) isLabels() bool      { return l.kind == labelsLine }
func (l *line) hasBars() bool       { return strings.Contains(l.text, "|") }
func (l *line) hasSeparators() bool { return strings.ContainsAny(l.text, "|,") }

// isPadding reports whether l is blank or a rule.
func (l *line) isPadding() bool { return l.kind == blankLine || l.kind == ruleLine }

// isDrawnEmptyRow reports whether l could be three open cells, and shows it, as "- - -" does.
func (l *line) isDrawnEmptyRow() bool { return !l.isBlank() && l.isEmpty(side) }

func (l *line) isCopyOf(other *line) bool {
	return trimBlanks(l.text) == trimBlanks(other.text)
}

func (l *line) indent() string {
	return strings.TrimSuffix(l.text, strings.TrimLeft(l.text, blanks))
}

// asWholeBoard returns l cut as a row of nine.
func (l *line) asWholeBoard() *line {
	whole := *l
	whole.cut = cutRow(l.text, numCells)
	return &whole
}

// stranger returns the first character of l that no cell or separator has, as given.
func (l *line) stranger() string {
	for _, r := range l.text {
		if !isRowChar(r) {
			rest := strings.TrimLeftFunc(l.given, func(given rune) bool { return translateGlyph(given) != r })
			_, size := utf8.DecodeRuneInString(rest)
			return rest[:size]
		}
	}
	return ""
}

// find returns the first line that matches, or nil.
func find(lines []*line, matches func(*line) bool) *line {
	if i := slices.IndexFunc(lines, matches); i >= 0 {
		return lines[i]
	}
	return nil
}

// count returns how many lines match.
func count(lines []*line, matches func(*line) bool) (n int) {
	for _, l := range lines {
		if matches(l) {
			n++
		}
	}
	return n
}

// without returns the lines that are not dropped.
func without(lines []*line, drop func(*line) bool) []*line {
	return slices.DeleteFunc(slices.Clone(lines), drop)
}

// splitLines cuts s at line ends. It returns the code fences apart, each with
// what follows it for its text.
func splitLines(s string) (lines, fences []*line) {
	texts := strings.Split(strings.TrimSuffix(lineEnds.Replace(s), "\n"), "\n")
	lines = make([]*line, 0, len(texts))
	for i, given := range texts {
		if text := strings.Map(translateGlyph, given); isFence(given) {
			fences = append(fences, newLine(i+1, given, strings.Trim(trimBlanks(text), "`~")))
		} else {
			lines = append(lines, newLine(i+1, given, text))
		}
	}
	return lines, fences
}

func isFence(text string) bool {
	text = strings.TrimLeft(text, "\ufeff"+blanks)
	return strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")
}

// splitAtSlashes cuts the lines at slashes, and drops those that have no text at all.
func splitAtSlashes(lines []*line) []*line {
	parts := make([]*line, 0, len(lines))
	for _, l := range lines {
		if !strings.Contains(l.text, "/") || captionWord(l.text) != "" { // "Again? [y/n]" is blamed as a whole
			parts = append(parts, l)
			continue
		}
		given := strings.Split(l.given, "/")
		for i, text := range strings.Split(l.text, "/") {
			part := newLine(l.number, given[i], text)
			part.isPart = true
			parts = append(parts, part)
		}
	}
	return slices.DeleteFunc(parts, func(l *line) bool { return l.text == "" })
}
