package tictactoe

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/exp/slices"

	"github.com/tictactoe/tictactoe/internal/message"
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

// A gridLine is a line of a drawn board, or a part of one, with all that can be
// told from it alone. The later stages only choose among lines.
type gridLine struct {
	number  int    // from 1
	given   string // for messages
	text    string // with its glyphs translated
	isPart  bool   // a slash cut it from a longer line
	kind    lineKind
	gridRow // what it is as a row of three
}

// newGridLine looks at text, whose glyphs are translated.
func newGridLine(number int, given, text string) *gridLine {
	return &gridLine{number: number, given: given, text: text, kind: kindOf(text), gridRow: cutGridRow(text, side)}
}

func kindOf(text string) lineKind {
	switch {
	case trimBlanks(text) == "":
		return blankLine
	case strings.Trim(text, "-_=+:|"+gridBlanks) == "":
		return ruleLine
	case slices.Contains(columnLabels, strings.ToLower(dropChars(text, `|,"`+gridBlanks))):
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

func (l *gridLine) isBlank() bool       { return l.kind == blankLine }
func (l *gridLine) isLabels() bool      { return l.kind == labelsLine }
func (l *gridLine) hasBars() bool       { return strings.Contains(l.text, "|") }
func (l *gridLine) hasSeparators() bool { return strings.ContainsAny(l.text, "|,") }

// isPadding reports whether l is blank or a rule.
func (l *gridLine) isPadding() bool { return l.kind == blankLine || l.kind == ruleLine }

// isDrawnEmptyRow reports whether l could be three open cells, and shows it, as "- - -" does.
func (l *gridLine) isDrawnEmptyRow() bool { return !l.isBlank() && l.isEmpty(side) }

func (l *gridLine) isCopyOf(other *gridLine) bool {
	return trimBlanks(l.text) == trimBlanks(other.text)
}

func (l *gridLine) indent() string {
	return strings.TrimSuffix(l.text, strings.TrimLeft(l.text, gridBlanks))
}

// asWholeBoard returns l cut as a row of nine.
func (l *gridLine) asWholeBoard() *gridLine {
	whole := *l
	whole.gridRow = cutGridRow(l.text, numCells)
	return &whole
}

// stranger returns the first character of l that no cell or separator has, as given.
func (l *gridLine) stranger() string {
	for _, r := range l.text {
		if !isRowChar(r) {
			rest := strings.TrimLeftFunc(l.given, func(given rune) bool { return translateGlyph(given) != r })
			_, size := utf8.DecodeRuneInString(rest)
			return rest[:size]
		}
	}
	return ""
}

// errorf returns an ErrInvalidBoard that is blamed on l.
func (l *gridLine) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s: %w: %s", l.number, message.Quote(l.given), ErrInvalidBoard, fmt.Sprintf(format, args...))
}

// find returns the first line that matches, or nil.
func find(lines []*gridLine, matches func(*gridLine) bool) *gridLine {
	if i := slices.IndexFunc(lines, matches); i >= 0 {
		return lines[i]
	}
	return nil
}

// without returns the lines that are not dropped.
func without(lines []*gridLine, drop func(*gridLine) bool) []*gridLine {
	return slices.DeleteFunc(slices.Clone(lines), drop)
}

// gridLines cuts s at line ends. It returns the code fences apart, each with
// what follows it for its text.
func gridLines(s string) (lines, fences []*gridLine) {
	texts := strings.Split(strings.TrimSuffix(lineEnds.Replace(s), "\n"), "\n")
	lines = make([]*gridLine, 0, len(texts))
	for i, given := range texts {
		if text := strings.Map(translateGlyph, given); isFence(given) {
			fences = append(fences, newGridLine(i+1, given, strings.Trim(trimBlanks(text), "`~")))
		} else {
			lines = append(lines, newGridLine(i+1, given, text))
		}
	}
	return lines, fences
}

func isFence(line string) bool {
	line = strings.TrimLeft(line, "\ufeff"+gridBlanks)
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
}

// gridParts cuts the lines at slashes, and drops those that have no text at all.
func gridParts(lines []*gridLine) []*gridLine {
	parts := make([]*gridLine, 0, len(lines))
	for _, l := range lines {
		if !strings.Contains(l.text, "/") {
			parts = append(parts, l)
			continue
		}
		given := strings.Split(l.given, "/")
		for i, text := range strings.Split(l.text, "/") {
			part := newGridLine(l.number, given[i], text)
			part.isPart = true
			parts = append(parts, part)
		}
	}
	return slices.DeleteFunc(parts, func(l *gridLine) bool { return l.text == "" })
}
