package tictactoe

import (
	"fmt"
	"strings"
)

const (
	gridBlanks = " \t"
	wantShape  = "want three rows of 3 cells or one row of 9"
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

// glyphs maps what drawings use to what the later stages know. The first match
// counts. A drawn rule becomes '=', which unlike '-' is never a cell.
var glyphs = []struct {
	from string
	to   rune // -1 for nothing
}{
	{"\u00a0", ' '},
	{"\ufeff\ufe0e\ufe0f", -1}, // a byte-order mark, and what picks an emoji's style
	{";", ','},
	{"│┃║╎╏┆┇┊┋", '|'},
	{"─━═╌╍┄┅┈┉", '='},
}

func translateGlyph(r rune) rune {
	for _, glyph := range glyphs {
		if strings.ContainsRune(glyph.from, r) {
			return glyph.to
		}
	}
	if '┌' <= r && r <= '╰' || '╴' <= r && r <= '╿' { // the rest of Box Drawing, but for its diagonals
		return '+'
	}
	return r
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// gridLines cuts s at line ends and slashes, and translates the glyphs. It
// drops code fences and the empty pieces.
func gridLines(s string) (lines []gridLine) {
	for i, whole := range strings.Split(lineEnds.Replace(s), "\n") {
		if start := strings.TrimLeft(whole, "\ufeff"+gridBlanks); strings.HasPrefix(start, "```") || strings.HasPrefix(start, "~~~") {
			continue
		}
		for _, given := range strings.Split(whole, "/") {
			if l := newGridLine(i+1, given, given); l.text != "" {
				l.isPart = given != whole
				lines = append(lines, l)
			}
		}
	}
	return lines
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
