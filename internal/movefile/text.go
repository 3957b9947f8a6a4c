package movefile

import (
	"bytes"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/exp/slices"
)

const (
	minWord     = 2 // letters; a single one may be a player, or stand for a digit
	commentHint = "# before a line makes it a comment"
)

var (
	// What programs and spreadsheets write in place of a number.
	missingValues     = []string{"NaN", "null", "None", "inf", "Infinity"}
	spreadsheetErrors = []string{"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!"}

	// How documents start whose first line could pass for plain text.
	richTextStarts = []string{`{\rtf`, "%PDF-", "<?xml", "<!DOCTYPE", "<!doctype", "<html"}
)

func hasAnyPrefix(text []byte, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return len(text) >= len(p) && string(text[:len(p)]) == p })
}

// equalsAny reports whether text is one of the words, in any case.
func equalsAny(text []byte, words []string) bool {
	return slices.ContainsFunc(words, func(w string) bool {
		return len(text) == len(w) && bytes.EqualFold(text, []byte(w)) // the lengths only save work
	})
}

// isPlainText reports whether text is free of the signs of a document or a binary file.
func isPlainText(text []byte) bool {
	isControl := func(b byte) bool { return b < ' ' && !isSpace(rune(b)) }
	return !slices.ContainsFunc(text, isControl) && !hasAnyPrefix(text, richTextStarts)
}

// dropComments returns a raw line without its comments, in UTF-8. In a table, a #
// between double quotes starts none.
func dropComments(raw []byte, inTable bool) []byte {
	if bytes.IndexByte(raw, '#') < 0 { // this only saves work
		return toUTF8(raw)
	}
	var text []byte
	for quoted := false; len(raw) > 0; {
		if !quoted && startsComment(raw) {
			raw = bytes.TrimLeftFunc(raw, inComment)
			continue
		}
		if inTable && raw[0] == '"' {
			quoted = !quoted
		}
		text, raw = append(text, raw[0]), raw[1:]
	}
	return toUTF8(text)
}

func startsComment(text []byte) bool { return text[0] == '#' && !hasAnyPrefix(text, spreadsheetErrors) }

// inComment reports whether r is anything but white space that editors show as a line end.
func inComment(r rune) bool {
	switch r {
	case '\v', '\f', '\u0085', '\u2028', '\u2029':
		return false
	}
	return true
}

func isSpace(r rune) bool  { return unicode.IsSpace(r) || r == '\ufeff' }
func isOpener(r rune) bool { return r == '(' || r == '[' }
func isCloser(r rune) bool { return r == ')' || r == ']' }
func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }
func inToken(r rune) bool  { return !isSeparator(r) }

// isSeparator reports whether r may stand between two numbers.
func isSeparator(r rune) bool {
	switch r {
	case ',', ';', '|', '`', '"', '(', ')', '[', ']':
		return true
	}
	return isSpace(r)
}

// hasToken reports whether text is more than a blank line.
func hasToken(text []byte) bool { return bytes.ContainsFunc(text, inToken) }

// firstRun returns the first run of characters that are in, and what follows it.
// The run is empty if there is none.
func firstRun(text []byte, in func(rune) bool) (run, rest []byte) {
	text = bytes.TrimLeftFunc(text, func(r rune) bool { return !in(r) })
	rest = bytes.TrimLeftFunc(text, in)
	return text[:len(text)-len(rest)], rest
}

// runs yields each run of characters that are in.
func runs(text []byte, in func(rune) bool) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for run, rest := firstRun(text, in); len(run) > 0 && yield(run); {
			run, rest = firstRun(rest, in)
		}
	}
}

// longestWord returns the most letters that stand together in text, apart from
// those of missing values.
func longestWord(text []byte) (letters int) {
	// Once the comments are gone, a # starts a spreadsheet's error.
	for word := range runs(text, func(r rune) bool { return isLetter(r) || r == '#' }) {
		word, _, _ = bytes.Cut(word, []byte("#"))
		if !equalsAny(word, missingValues) {
			letters = max(letters, utf8.RuneCount(word))
		}
	}
	return letters
}

// mover returns the player that token names before a move, or noPlayer.
func mover(token []byte) byte {
	switch strings.TrimSuffix(string(token), ":") {
	case "X", "x":
		return 'X'
	case "O", "o":
		return 'O'
	}
	return noPlayer
}
