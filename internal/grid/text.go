package grid

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"
)

const blanks = " \t"

// translateGlyph maps what drawings use to what the later stages know.
func translateGlyph(r rune) rune {
	switch {
	case r == ';':
		return ','
	case r < utf8.RuneSelf: // this only saves work
	case r == '\u00a0':
		return ' '
	case strings.ContainsRune("\ufeff\ufe0e\ufe0f", r): // a byte-order mark, and what picks an emoji's style
		return -1
	case strings.ContainsRune("│┃║╎╏┆┇┊┋", r):
		return '|'
	case strings.ContainsRune("─━═╌╍┄┅┈┉", r): // a rule, which unlike '-' is never a cell
		return '='
	case '┌' <= r && r <= '╰': // corners and joints
		return '+'
	case '╴' <= r && r <= '╿': // the ends of rules
		return '+'
	}
	return r
}

// markOf returns the mark in a cell with that text, and whether the text is a way
// to spell a cell, apart from its number.
func markOf(cell string) (mark byte, ok bool) {
	switch cell {
	case "X", "x", "❌":
		return 'X', true
	case "O", "o", "⭕":
		return 'O', true
	case "", ".", "-", "_", "b", "B", "·", "⬜":
		return noMark, true
	}
	return noMark, false
}

func isMark(cell string) bool {
	mark, _ := markOf(cell)
	return mark != noMark
}

// isOpenCell reports whether a cell is open, and does not show its number.
func isOpenCell(cell string) bool {
	mark, ok := markOf(cell)
	return ok && mark == noMark
}

// openCells returns a character for each open one of the cells, with 1 for any number.
func openCells(cells []string) string {
	var opens []byte
	for _, cell := range cells {
		if mark, ok := markOf(cell); !ok {
			opens = append(opens, '1')
		} else if mark == noMark {
			opens = append(opens, cmp.Or(cell, " ")...)
		}
	}
	return string(opens)
}

// isRowChar reports whether r may be part of a cell or a separator.
func isRowChar(r rune) bool {
	_, isCell := markOf(string(r))
	return isCell || strings.ContainsRune(`0123456789|,"'`+blanks, r)
}

// isOneChar reports whether s has one character at most.
func isOneChar(s string) bool { return utf8.RuneCountInString(s) <= 1 }

func isBlankChar(r rune) bool         { return r == ' ' || r == '\t' }
func splitAtBlanks(s string) []string { return strings.FieldsFunc(s, isBlankChar) }
func trimBlanks(s string) string      { return strings.TrimFunc(s, isBlankChar) }

func letterRuns(s string) []string {
	return strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) })
}

// dropChars returns s without any of chars.
func dropChars(s, chars string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(chars, r) {
			return -1
		}
		return r
	}, s)
}

func isQuote(b byte) bool { return b == '"' || b == '\'' }

func stripQuotes(s string) string {
	if len(s) < 2 {
		return s
	}
	if isQuote(s[0]) && s[len(s)-1] == s[0] {
		return s[1 : len(s)-1]
	}
	return s
}

// cellText returns a cell's text without the blanks and the quotes around it.
func cellText(s string) string { return trimBlanks(stripQuotes(trimBlanks(s))) }
