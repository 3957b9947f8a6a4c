package movefile

import (
	"bytes"
	"math/bits"
	"unicode/utf8"
)

// A delimiter cuts a line of a table into fields. It is one of these.
type delimiter rune

const (
	delimiters             = "\t;,|" // in order of precedence
	byBlanks     delimiter = ' '
	bySeparators delimiter = -1 // as a line of moves is cut, with no quoting
)

// delimiterOf returns the first delimiter that gives text a second field.
func delimiterOf(text []byte) delimiter {
	trimmed := bytes.TrimFunc(text, isSpace)
	for _, d := range delimiters {
		if bytes.ContainsRune(text, d) && delimiter(d).split(trimmed, nil).used > 1 { // the first test only saves work
			return delimiter(d)
		}
	}
	if byBlanks.split(trimmed, nil).used > 1 {
		return byBlanks
	}
	if i := bytes.IndexAny(text, delimiters); i >= 0 { // an unnamed column beside the only name, as in "cell,"
		return delimiter(text[i])
	}
	return byBlanks
}

// A shape counts the fields of a line.
type shape struct {
	all      int
	used     int    // up to the last that is not empty
	filled   int    // those that are not empty
	columns  uint64 // a bit for each of those, among the first 64
	unclosed bool   // the line ends inside quotes
}

// split calls visit, if any, on each field without its quotes and brackets. Only
// between blanks does it matter whether a field was quoted.
func (d delimiter) split(text []byte, visit func(i int, field []byte, quoted bool)) (s shape) {
	start, mayQuote := 0, d != bySeparators
	endField := func(end int) {
		field := bytes.TrimFunc(text[start:end], isSeparator)
		quoted := d == byBlanks && isQuoted(text[start:end], field) // the first test only saves work
		if len(field) == 0 && !d.keepsEmptyField(quoted) {
			return
		}
		if visit != nil {
			visit(s.all, field, quoted)
		}
		if s.all++; len(field) > 0 {
			s.used, s.filled, s.columns = s.all, s.filled+1, s.columns|1<<(s.all-1)
		}
	}
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRune(text[i:])
		switch {
		case r == '"' && mayQuote:
			s.unclosed = !s.unclosed
		case s.unclosed:
		case d.cutsAt(r):
			endField(i)
			start, mayQuote = i+size, d != bySeparators
		case mayQuote:
			mayQuote = isSeparator(r) // the quote in 5" opens nothing
		}
		i += size
	}
	endField(len(text))
	return s
}

// isQuoted reports whether a quote was trimmed from whole to leave field.
func isQuoted(whole, field []byte) bool {
	return bytes.Count(whole, []byte(`"`)) > bytes.Count(field, []byte(`"`))
}

func (d delimiter) cutsAt(r rune) bool {
	switch d {
	case byBlanks:
		return isSpace(r)
	case bySeparators:
		return isSeparator(r)
	}
	return r == rune(d)
}

// keepsEmptyField reports whether there is a field between two of d with nothing in it.
func (d delimiter) keepsEmptyField(quoted bool) bool {
	switch d {
	case byBlanks: // only "" is one
		return quoted
	case bySeparators:
		return false
	}
	return true
}

// firstFields returns the bits that the first n fields have in a shape's columns.
func firstFields(n int) uint64 { return 1<<n - 1 }

// firstFilled returns the first field, from 0, that is not empty.
func (s shape) firstFilled() int { return bits.TrailingZeros64(s.columns) }

// isBetweenDoubledBars reports whether text is like "|| cell || move ||".
func isBetweenDoubledBars(text []byte) bool {
	if !bytes.HasPrefix(bytes.TrimFunc(text, isSpace), []byte("||")) { // "name||cell" has a column with no name
		return false
	}
	return bytes.Count(text, []byte("|")) == 2*bytes.Count(text, []byte("||"))
}

// doubleBars returns text with its bars doubled, if that many of them part its
// fields, or else text itself.
func doubleBars(text []byte, want int) []byte {
	if bytes.Count(text, []byte("|")) == want {
		return bytes.ReplaceAll(text, []byte("|"), []byte("||"))
	}
	// In "| 5 | x|o |" only the bars between blanks part fields.
	var doubled []byte
	for word := range runs(text, func(r rune) bool { return !isSpace(r) }) {
		if string(word) == "|" {
			doubled, want = append(doubled, "||"...), want-1
		} else {
			doubled = append(append(doubled, ' '), bytes.ReplaceAll(word, []byte("|"), []byte("¦"))...)
		}
	}
	if want != 0 {
		return text
	}
	return doubled
}
