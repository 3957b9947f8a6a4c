package tictactoe

import (
	"errors"
	"fmt"
	"io"
)

const (
	maxFileSize   = 1 << 20
	maxEmptyReads = 100 // in a row, as in package bufio
)

var (
	errFileTooLarge = fmt.Errorf("%w: a move file holds at most 1 MiB", ErrTooLarge)
	errNilReader    = errors.New("cannot read moves from a nil io.Reader")
	errBadCount     = errors.New("io.Reader returned an impossible count")
)

// A source hands out the bytes of an io.Reader, and ends the ones that never
// would. It does the job of a bufio.Reader, whose separate buffer would cost
// more than reading a whole game.
type source struct {
	r          io.Reader
	err        error // what follows the buffered bytes
	total      int   // bytes read from r
	start, end int   // buf[start:end] is still to be handed out
	buf        [128]byte
}

// next returns the next byte. It waits for r only when it has none.
func (s *source) next() (byte, error) {
	if s.start == s.end {
		if err := s.fill(); err != nil {
			return 0, err
		}
	}
	s.start++
	return s.buf[s.start-1], nil
}

// buffered returns the bytes that next can return without waiting.
func (s *source) buffered() []byte { return s.buf[s.start:s.end] }

// discard skips n of the buffered bytes.
func (s *source) discard(n int) { s.start += n }

// fill buffers at least one byte, or returns the reason that it cannot.
func (s *source) fill() error {
	if s.r == nil {
		return errNilReader
	}
	for tries := 0; s.err == nil; tries++ {
		if tries == maxEmptyReads {
			return io.ErrNoProgress
		}
		// One byte past the limit is enough to know.
		buf := s.buf[:min(len(s.buf), maxFileSize+1-s.total)]
		n, err := s.r.Read(buf)
		if n < 0 || n > len(buf) {
			return errBadCount
		}
		if s.total += n; s.total > maxFileSize {
			n, err = n-1, errFileTooLarge
		}
		s.start, s.end, s.err = 0, n, err
		if n > 0 {
			return nil
		}
	}
	return s.err
}
