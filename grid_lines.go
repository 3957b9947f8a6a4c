package tictactoe

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/exp/slices"
)

const gridBlanks = " \t"

var (
	lineEnds  = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	dropNulls = strings.NewReplacer("null", " ", "NULL", " ", "None", " ")
)

// A gridLine is a line of a drawn board, or a part of one.
type gridLine struct {
	number int    // from 1
	given  string // for messages
	text   string // with its glyphs translated
	isPart bool   // a slash cut it from a longer line
}

func newGridLine(number int, given, text string) gridLine {
	return gridLine{number: number, given: given, text: strings.Map(translateGlyph, text)}
}

func (l gridLine) isBlank() bool { return trimBlanks(l.text) == "" }

// errorf returns an ErrInvalidBoard that is blamed on l.
func (l gridLine) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s: %w: %s", l.number, quote(l.given), ErrInvalidBoard, fmt.Sprintf(format, args...))
}

// translateGlyph maps what drawings use to what the later stages know.
func translateGlyph(r rune) rune {
	switch {
	case r == ';':
		return ','
	case r < utf8.RuneSelf:
	case r == '\u00a0':
		return ' '
	case strings.ContainsRune("\ufeff\ufe0e\ufe0f", r): // a byte-order mark, and what picks an emoji's style
		return -1
	case strings.ContainsRune("│┃║╎╏┆┇┊┋", r):
		return '|'
	case strings.ContainsRune("─━═╌╍┄┅┈┉", r): // a rule, which unlike '-' is never a cell
		return '='
	case '┌' <= r && r <= '╰' || '╴' <= r && r <= '╿': // the rest of Box Drawing, but for its diagonals
		return '+'
	}
	return r
}

// gridLines cuts s at line ends, translates the glyphs, and drops code fences.
func gridLines(s string) (lines []gridLine) {
	for i, given := range strings.Split(strings.TrimSuffix(lineEnds.Replace(s), "\n"), "\n") {
		if start := strings.TrimLeft(given, "\ufeff"+gridBlanks); !strings.HasPrefix(start, "```") && !strings.HasPrefix(start, "~~~") {
			lines = append(lines, newGridLine(i+1, given, given))
		}
	}
	return lines
}

// isCaption reports whether l has a word that no row, labels or list would have.
func (l gridLine) isCaption() bool {
	words := strings.FieldsFunc(dropNulls.Replace(l.text), func(r rune) bool { return !unicode.IsLetter(r) })
	return !strings.ContainsAny(l.text, "[]{}|") && slices.ContainsFunc(words, func(word string) bool {
		return utf8.RuneCountInString(word) >= 3 && strings.Trim(word, "xoabcXOABC") != ""
	})
}

// clearCaptions empties the captions above and below the board, and returns one.
func clearCaptions(lines []gridLine) (caption gridLine) {
	for range 2 { // from the bottom, then from the top
		slices.Reverse(lines)
		for i := 0; i < len(lines) && (lines[i].isBlank() || lines[i].isCaption()); i++ {
			if !lines[i].isBlank() {
				caption, lines[i].text = lines[i], ""
			}
		}
	}
	return caption
}

// gridParts cuts the lines at slashes, and drops the empty pieces.
func gridParts(lines []gridLine) (parts []gridLine) {
	for _, l := range lines {
		for _, given := range strings.Split(l.given, "/") {
			if part := newGridLine(l.number, given, given); l.text != "" && part.text != "" {
				part.isPart = given != l.given
				parts = append(parts, part)
			}
		}
	}
	return parts
}

func trimBlanks(s string) string { return strings.Trim(s, gridBlanks) }

func isQuote(b byte) bool { return b == '"' || b == '\'' }

func stripQuotes(s string) string {
	if len(s) >= 2 && isQuote(s[0]) && s[len(s)-1] == s[0] {
		return s[1 : len(s)-1]
	}
	return s
}

// cellText returns a cell's text without the blanks and the quotes round it.
func cellText(s string) string { return trimBlanks(stripQuotes(trimBlanks(s))) }
