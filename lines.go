package tictactoe

import (
	"fmt"
	"io"
	"math/bits"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/exp/slices"
)

// An encoding is known by the byte-order mark that a file starts with.
type encoding uint8

const (
	unmarked encoding = iota // UTF-8, or a code page that agrees with it on ASCII
	markedUTF8
	utf16LittleEndian
	utf16BigEndian
)

var byteOrderMarks = []string{markedUTF8: "\xEF\xBB\xBF", utf16LittleEndian: "\xFF\xFE", utf16BigEndian: "\xFE\xFF"}

var errHalfUnit = fmt.Errorf("%w: the UTF-16 text ends in the middle of a character", ErrSyntax)

// A lineReader turns bytes into lines of UTF-8. It never looks ahead, for a
// byte-order mark or for the LF after a CR, so that it works on a terminal.
type lineReader struct {
	src      source
	line     []byte
	number   int  // of the current line, from 1
	last     rune // the previous byte or UTF-16 unit
	encoding encoding
}

// next returns the next line without its end. The line is valid until the
// next call. A line that an error cut short is dropped.
func (l *lineReader) next() ([]byte, error) {
	l.number++
	l.line = l.line[:0]
	for {
		if l.encoding < utf16LittleEndian && l.takeASCII() {
			return l.line, nil
		}
		unit, err := l.nextUnit()
		switch {
		case err == nil:
		case err == io.EOF && len(l.line) > 0:
			return l.line, nil
		case err == errFileTooLarge || err == errHalfUnit:
			return nil, &ParseError{l.number, err}
		default:
			return nil, err
		}
		last := l.last
		l.last = unit
		switch {
		case unit == '\n' && last == '\r': // the line has ended already
		case unit == '\n' || unit == '\r':
			return l.line, nil
		default:
			l.add(last, unit)
		}
	}
}

// takeASCII is the fast path. It moves the buffered bytes that need no decoding
// to the line, and reports whether an LF followed them.
func (l *lineReader) takeASCII() (ended bool) {
	buf := l.src.buffered()
	n := 0
	for n < len(buf) && buf[n] >= ' ' && buf[n] < utf8.RuneSelf {
		n++
	}
	if n == 0 {
		return false
	}
	l.grow(n)
	l.line = append(l.line, buf[:n]...)
	if ended = n < len(buf) && buf[n] == '\n'; ended {
		n++
	}
	l.last = rune(buf[n-1])
	l.src.discard(n)
	return ended
}

// nextUnit returns the next byte, or the next two of UTF-16.
func (l *lineReader) nextUnit() (rune, error) {
	first, err := l.src.next()
	if err != nil || l.encoding < utf16LittleEndian {
		return rune(first), err
	}
	second, err := l.src.next()
	if err == io.EOF {
		err = errHalfUnit
	}
	if l.encoding == utf16LittleEndian {
		first, second = second, first
	}
	return rune(first)<<8 | rune(second), err
}

// add puts unit, which follows last, on the line.
func (l *lineReader) add(last, unit rune) {
	l.grow(utf8.UTFMax)
	if l.encoding >= utf16LittleEndian {
		// Half a surrogate pair goes in as U+FFFD, until its other half comes.
		if pair := utf16.DecodeRune(last, unit); pair != utf8.RuneError {
			l.line, unit = l.line[:len(l.line)-len("\uFFFD")], pair
		}
		l.line = utf8.AppendRune(l.line, unit)
		return
	}
	l.line = append(l.line, byte(unit))
	if unit >= utf8.RuneSelf && l.number == 1 && len(l.line) <= 3 {
		if i := slices.Index(byteOrderMarks, string(l.line)); i > 0 {
			l.encoding, l.line = encoding(i), l.line[:0]
		}
	}
}

// grow makes room on the line for n more bytes. Doubling leaves less garbage
// behind an endless line than append does.
func (l *lineReader) grow(n int) {
	if need := len(l.line) + n; need > cap(l.line) {
		l.line = append(make([]byte, 0, max(16, 1<<bits.Len(uint(need-1)))), l.line...)
	}
}
