package tictactoe

import (
	"bytes"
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
	for _, d := range delimiters + string(byBlanks) {
		if d := delimiter(d); (d == byBlanks || bytes.ContainsRune(text, rune(d))) && d.split(bytes.TrimFunc(text, isSpace), nil).used > 1 {
			return d
		}
	}
	if i := bytes.IndexAny(text, delimiters); i >= 0 { // an unnamed column beside the only name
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

// split calls visit, if any, on each field without its quotes and brackets.
func (d delimiter) split(text []byte, visit func(i int, field []byte, quoted bool)) (s shape) {
	start, mayQuote := 0, d != bySeparators
	endField := func(end int) {
		field := bytes.TrimFunc(text[start:end], isSeparator)
		quoted := len(field) < end-start && bytes.IndexByte(text[start:end], '"') >= 0
		if len(field) == 0 && (d == bySeparators || d == byBlanks && !quoted) {
			return // between blanks, only "" is an empty field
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
		case r == rune(d), d == byBlanks && isSpace(r), d == bySeparators && isSeparator(r):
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

// isShiftedFrom reports whether padding has moved s's fields from under the names,
// as when tabs line a table up and so make empty fields in some lines only.
func (s shape) isShiftedFrom(names shape, d delimiter) bool {
	unnamed := s.columns &^ names.columns & -names.columns // -x has no bit below the lowest of x
	amidNames := unnamed&(1<<names.used-1) != 0
	return amidNames && s.all < names.all || unnamed != 0 && d == '\t' && s.filled == names.filled
}
