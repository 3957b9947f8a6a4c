package movefile

import (
	"bufio"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	maxFileSize   = 1 << 20
	maxEmptyReads = 100 // as in bufio
	readSize      = 128 // bufio's own 4 KiB would cost more than reading a game
)

var errFileTooLarge = errors.New("a move file holds at most 1 MiB")

// A line is one line of a move file.
type line struct {
	number int // from 1
	text   []byte
}

// A limitedSource fails past the size limit, and on a source that is broken or
// stuck: bufio would panic on the one, and the decoder spin on the other.
type limitedSource struct {
	r    io.Reader
	size int // so far
}

func (s *limitedSource) Read(p []byte) (int, error) {
	if s.r == nil {
		return 0, errors.New("cannot read moves from a nil io.Reader")
	}
	p = p[:min(len(p), maxFileSize+1-s.size)] // one byte past the limit is enough to know
	for range maxEmptyReads {
		n, err := s.r.Read(p)
		switch s.size += n; {
		case n < 0 || n > len(p):
			return 0, bufio.ErrBadReadCount
		case s.size > maxFileSize:
			return n - 1, errFileTooLarge
		case n > 0 || err != nil:
			return n, err
		}
	}
	return 0, io.ErrNoProgress
}

// A lineReader turns bytes into lines. It never waits for the LF after a CR,
// so that it works on a terminal.
type lineReader struct {
	src     limitedSource
	in      *bufio.Reader
	err     error // of in, which reports it only once
	number  int   // of the current line, from 1
	afterCR bool
	buf     []byte
	short   [32]byte // the first buf, which spares a usual file an allocation
}

// next returns the next line without its end. The line is valid until the
// next call. A line that an error cut short is dropped.
func (l *lineReader) next() (line, error) {
	if l.number++; l.number == 1 {
		l.err = l.open()
	}
	text := l.buf[:0]
	for l.err == nil {
		switch b, err := l.in.ReadByte(); {
		case err != nil:
			l.err = err
		case b != '\n' && b != '\r':
			text = append(text, b)
		case b == '\n' && l.afterCR && len(text) == 0:
			l.afterCR = false
		default:
			l.buf, l.afterCR = text, b == '\r'
			return line{l.number, text}, nil
		}
	}
	switch {
	case l.err == io.EOF && len(text) > 0:
		return line{l.number, text}, nil
	case l.err == errFileTooLarge:
		return line{}, &Error{Pos{Line: l.number}, TooLarge, l.err.Error()}
	}
	return line{}, l.err
}

func (l *lineReader) open() error {
	l.in, l.buf = bufio.NewReaderSize(&l.src, readSize), l.short[:]
	first, err := l.in.Peek(1)
	if err != nil {
		return err
	}
	// The decoder waits for three bytes, and "5\n" on a terminal has two. So it
	// is used only if the first byte can start a byte-order mark.
	switch first[0] {
	case 0xEF, 0xFE, 0xFF:
		l.in = bufio.NewReaderSize(transform.NewReader(l.in, unicode.BOMOverride(transform.Nop)), readSize)
	}
	return nil
}

// toUTF8 decodes a line that is not UTF-8. Windows saves text in its code page
// with no mark, and such files are promised to open.
func toUTF8(text []byte) []byte {
	if !utf8.Valid(text) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // every byte decodes
	}
	return text
}
