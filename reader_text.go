package tictactoe

import (
	"bytes"
	"iter"
	"strconv"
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

	// Windows-1252 from 0x80 to 0x9F. The rest of it is Latin-1.
	windows1252 = []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")
)

func hasAnyPrefix(text []byte, prefixes []string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return len(text) >= len(p) && string(text[:len(p)]) == p })
}

// equalsAny reports whether text is one of the words, in any case.
func equalsAny(text []byte, words []string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return len(text) == len(w) && bytes.EqualFold(text, []byte(w)) })
}

// isPlainText reports whether text is free of the signs of a document or a
// binary file.
func isPlainText(text []byte) bool {
	isControl := func(b byte) bool { return b < ' ' && !isBlank(rune(b)) }
	return !slices.ContainsFunc(text, isControl) && !hasAnyPrefix(text, richTextStarts)
}

// appendUTF8 appends text to buf, taking any stray byte for Windows-1252.
func appendUTF8(buf, text []byte) []byte {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		if size == 1 {
			if r = rune(text[0]); r >= 0x80 && r < 0xA0 {
				r = windows1252[r-0x80]
			}
		}
		buf, text = utf8.AppendRune(buf, r), text[size:]
	}
	return buf
}

// dropComments removes the comments from line, in place. With keepQuoted, as
// for a table, a # between double quotes starts none.
func dropComments(line []byte, keepQuoted bool) []byte {
	text, quoted := line[:0], false
	for len(line) > 0 {
		if line[0] == '#' && !quoted && !hasAnyPrefix(line, spreadsheetErrors) {
			end := bytes.IndexFunc(line, endsComment)
			if end < 0 {
				break
			}
			line = line[end:]
		}
		quoted = quoted != (keepQuoted && line[0] == '"')
		text, line = append(text, line[0]), line[1:]
	}
	return text
}

// endsComment reports whether r is white space that editors show as a line end.
func endsComment(r rune) bool {
	return r == '\v' || r == '\f' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

func isBlank(r rune) bool  { return unicode.IsSpace(r) || r == '\ufeff' }
func isOpener(r rune) bool { return r == '(' || r == '[' }
func isCloser(r rune) bool { return r == ')' || r == ']' }
func isSeparator(r rune) bool {
	return r == ',' || r == ';' || r == '"' || isOpener(r) || isCloser(r) || isBlank(r)
}
func isLetter(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) }

// cutRun returns the first run of characters that are in, and what follows it.
// The run is empty if there is none.
func cutRun(text []byte, in func(rune) bool) (run, rest []byte) {
	start := bytes.IndexFunc(text, in)
	if start < 0 {
		return nil, nil
	}
	rest = bytes.TrimLeftFunc(text[start:], in)
	return text[start : len(text)-len(rest)], rest
}

// runs yields each run of characters that are in.
func runs(text []byte, in func(rune) bool) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for run, rest := cutRun(text, in); len(run) > 0 && yield(run); {
			run, rest = cutRun(rest, in)
		}
	}
}

// inToken reports whether r is part of what stands between separators.
func inToken(r rune) bool { return !isSeparator(r) }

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

// playerOf returns the player that token names, or NoPlayer.
func playerOf(token []byte) Player {
	switch string(token) {
	case "X", "x", "X:", "x:":
		return X
	case "O", "o", "O:", "o:":
		return O
	}
	return NoPlayer
}

// parseWhole is parseNumber, but also reads a whole number that is written as
// a float. It works on the digits, so that nothing is rounded to a move.
func parseWhole(token []byte) (n int, ok bool) {
	if n, ok := parseNumber(token); ok {
		return n, true
	}
	mantissa, exponent, hasExponent := strings.Cut(strings.ToLower(string(token)), "e")
	whole, fraction, hasPoint := strings.Cut(mantissa, ".")
	shift, err := strconv.ParseInt(exponent, 10, 24)
	_, hasWhole := parseNumber([]byte(whole))
	if !hasWhole || hasPoint && fraction == "" || hasExponent && err != nil {
		return 0, false
	}
	if n, ok := parseNumber([]byte(whole + fraction)); !ok || n == 0 {
		return 0, ok
	}
	digits := strings.TrimRight(whole+fraction, "0")
	switch zeros := len(whole) + int(shift) - len(digits); {
	case zeros < 0: // a fraction is left
		return 0, false
	case zeros > 0: // one is enough to be off the board
		digits += "0"
	}
	return parseNumber([]byte(digits))
}
