package tictactoe

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

const maxFileSize = 1 << 20

var (
	errNilReader    = errors.New("cannot read moves from a nil io.Reader")
	errFileTooLarge = fmt.Errorf("%w: a move file holds at most 1 MiB", ErrTooLarge)
	errHalfUnit     = fmt.Errorf("%w: the UTF-16 text ends in the middle of a character", ErrSyntax)
)

var byteOrderMarks = []struct {
	mark  []byte
	order binary.ByteOrder
}{
	{[]byte("\xEF\xBB\xBF"), nil},
	{[]byte("\xFF\xFE"), binary.LittleEndian},
	{[]byte("\xFE\xFF"), binary.BigEndian},
}

// A line is one line of a move file.
type line struct {
	number int // from 1; 0 for no line
	text   []byte
}

// fault blames cause on l.
func (l line) fault(cause error) error {
	return &ParseError{l.number, fmt.Errorf("%s: %w", quote(string(bytes.TrimSpace(l.text))), cause)}
}

// A lineReader turns bytes into lines. It never waits to see a byte-order mark
// or the LF after a CR, so that it works on a terminal.
type lineReader struct {
	src        io.LimitedReader
	scanner    bufio.Scanner
	number     int              // of the current line, from 1
	order      binary.ByteOrder // of UTF-16; nil for UTF-8
	start, end int              // of the line so far, so that no byte is searched twice
	afterCR    bool             // the last line ended in a CR
	decoded    []byte           // the current line, if it was UTF-16
	buf        [128]byte        // the Scanner's own 4 KiB would cost more than reading a game
}

// next returns the next line without its end. The line is valid until the
// next call. A line that an error cut short is dropped.
func (l *lineReader) next() ([]byte, error) {
	if l.src.R == nil {
		return nil, errNilReader
	}
	if l.number++; l.number == 1 {
		l.src.N = maxFileSize + 1 // one byte past the limit is enough to know
		l.scanner = *bufio.NewScanner(&l.src)
		l.scanner.Buffer(l.buf[:], maxFileSize+1)
		l.scanner.Split(l.split)
	}
	if l.scanner.Scan() {
		return l.decode(l.scanner.Bytes()), nil
	}
	switch err := l.scanner.Err(); err {
	case nil:
		return nil, io.EOF
	case errFileTooLarge, errHalfUnit:
		return nil, &ParseError{l.number, err}
	default:
		return nil, err
	}
}

// split is the [bufio.SplitFunc]. It finds the end of the line.
func (l *lineReader) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	if l.src.N == 0 && len(data) > 0 {
		data, err = data[:len(data)-1], errFileTooLarge
	}
	if l.number == 1 && l.start == 0 {
		for _, bom := range byteOrderMarks {
			if bytes.HasPrefix(data, bom.mark) {
				l.order, l.start, l.end = bom.order, len(bom.mark), len(bom.mark)
			}
		}
	}
	for l.end < len(data) {
		unit, next := uint16(data[l.end]), l.end+1
		if l.order != nil {
			if next++; next > len(data) {
				break
			}
			unit = l.order.Uint16(data[l.end:])
		}
		if unit == '\n' && l.afterCR && l.end == 0 {
			l.start = next
		} else if unit == '\n' || unit == '\r' {
			token, l.start, l.end, l.afterCR = data[l.start:l.end], 0, 0, unit == '\r'
			return next, token, nil
		}
		l.end = next
	}
	switch {
	case err != nil || !atEOF || l.scanner.Err() != nil || l.start == len(data):
		return 0, nil, err
	case l.end < len(data):
		return 0, nil, errHalfUnit
	}
	return 0, data[l.start:], bufio.ErrFinalToken
}

// decode turns a line of UTF-16 into UTF-8, and leaves any other as it is.
func (l *lineReader) decode(data []byte) []byte {
	if l.order == nil {
		return data
	}
	l.decoded = l.decoded[:0]
	for ; len(data) > 0; data = data[2:] {
		r := rune(l.order.Uint16(data))
		if len(data) >= 4 {
			if pair := utf16.DecodeRune(r, rune(l.order.Uint16(data[2:]))); pair != utf8.RuneError {
				r, data = pair, data[2:]
			}
		}
		l.decoded = utf8.AppendRune(l.decoded, r)
	}
	return l.decoded
}
