package tictactoe

import (
	"bytes"
	"fmt"
	"unicode"
	"unicode/utf8"
)

// maxLineMoves is how many moves of one line are worth keeping: a tenth
// always fails, which ends the reading.
const maxLineMoves = numCells + 1

// A moveLine is a line of a move file, and the moves on it.
type moveLine struct {
	text  []byte // without the comment
	n     int    // how many moves
	cells [maxLineMoves]Cell
}

var (
	errNotPlainText = fmt.Errorf("%w: not plain text; save the moves as UTF-8 text", ErrSyntax)
	errOffBoard     = fmt.Errorf("%w: rows and columns count from 0 to 2", ErrInvalidCell)

	// How documents start whose first line could pass for plain text.
	richTextStarts = []string{`{\rtf`, "%PDF-", "<?xml", "<!DOCTYPE", "<!doctype", "<html"}
)

// parse reads the whole of line. It holds moves, nothing, or where mayHead
// allows it a heading; anything else is an error.
func (m *moveLine) parse(line []byte, mayHead bool) (heading bool, err error) {
	if m.parsePlainMove(line) {
		return false, nil
	}
	text, comment, _ := bytes.Cut(line, []byte("#"))
	m.text, m.n = text, 0
	if !isPlainText(text) || bytes.IndexByte(comment, 0) >= 0 {
		return false, fmt.Errorf("%s: %w", quoteLine(line), errNotPlainText)
	}
	if mayHead && isHeading(text) {
		return true, nil
	}
	return false, m.parseMoves()
}

// parsePlainMove is the fast path, for a line just as [Game.WriteTo] writes it.
// It reports whether line was one.
func (m *moveLine) parsePlainMove(line []byte) bool {
	if len(line) != len("0 0") || line[1] != ' ' {
		return false
	}
	m.text, m.n, m.cells[0] = line, 1, CellAt(int(line[0])-'0', int(line[2])-'0')
	return m.cells[0].IsValid()
}

// parseMoves reads m.text as pairs of numbers. A malformed line is reported
// as such even if it also has a number off the board.
func (m *moveLine) parseMoves() error {
	numbers, row, offBoard := 0, 0, -1
	for field, rest := cutField(m.text); len(field) > 0; field, rest = cutField(rest) {
		n, ok := parseNumber(field)
		if !ok {
			return m.syntaxError(quote(string(field)))
		}
		if numbers++; numbers%2 == 1 {
			row = n
			continue
		}
		c := CellAt(row, n)
		if !c.IsValid() && offBoard < 0 {
			offBoard = m.n
		}
		if m.n < maxLineMoves {
			m.cells[m.n] = c
		}
		m.n++
	}
	if numbers%2 == 1 {
		return m.syntaxError(count(numbers, "number"))
	}
	if offBoard >= 0 {
		return m.moveError(offBoard, errOffBoard)
	}
	return nil
}

func (m *moveLine) syntaxError(found string) error {
	if !utf8.Valid(m.text) {
		return fmt.Errorf("%s: %w", quoteLine(m.text), errNotPlainText)
	}
	return fmt.Errorf("%s: %w: found %s, want a row and a column, each 0, 1 or 2", quoteLine(m.text), ErrSyntax, found)
}

// moveError blames cause on the line's move i, counted from 0.
func (m *moveLine) moveError(i int, cause error) error {
	if m.n == 1 {
		return fmt.Errorf("%s: %w", quoteLine(m.text), cause)
	}
	// The quotation of a long line may stop short of the move.
	var row, col []byte
	for rest, skip := m.text, i; skip >= 0; skip-- {
		row, rest = cutField(rest)
		col, rest = cutField(rest)
	}
	return fmt.Errorf("%s: pair %d, %s: %w", quoteLine(m.text), i+1, quote(string(row)+" "+string(col)), cause)
}

func quoteLine(line []byte) string { return quote(string(bytes.TrimSpace(line))) }

// isPlainText reports whether text is free of the signs of a document or a
// binary file.
func isPlainText(text []byte) bool {
	for _, b := range text {
		if b < ' ' && !unicode.IsSpace(rune(b)) {
			return false
		}
	}
	for _, start := range richTextStarts {
		if len(text) >= len(start) && string(text[:len(start)]) == start {
			return false
		}
	}
	return true
}

// cutField returns the first run of characters in text that are not
// separators, and what follows it. The field is empty if there is none.
func cutField(text []byte) (field, rest []byte) {
	start := 0
	for i := 0; i < len(text); {
		r, size := decodeRune(text[i:])
		if isSeparator(r) {
			if start < i {
				return text[start:i], text[i+size:]
			}
			start += size
		}
		i += size
	}
	return text[start:], nil
}

func isSeparator(r rune) bool {
	switch r {
	case ',', ';', '(', ')', '[', ']', '"':
		return true
	}
	return unicode.IsSpace(r)
}

// decodeRune is utf8.DecodeRune, but takes a stray byte for Latin-1, which
// has the accented letters and the no-break space of Windows-1252.
func decodeRune(text []byte) (r rune, size int) {
	r, size = utf8.DecodeRune(text)
	if size == 1 && text[0] >= 0xA0 {
		r = rune(text[0])
	}
	return r, size
}
