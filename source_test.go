package tictactoe_test

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

const mebibyte = 1 << 20

type readerFunc func(p []byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestEndlessSources(t *testing.T) {
	for _, tt := range []struct {
		name, start, unit string
		line              int
	}{
		{"one line", "", "0", 1},
		{"one line of moves", "", "0 1 ", 1},
		{"one comment", "1 1\n#", "x", 2},
		{"one line of UTF-16", "\xff\xfe", encode("語", "utf-16-le"), 1},
		{"blank lines", "", "\n", mebibyte + 1},
		{"comments", "", "# x\n", mebibyte/4 + 1},
		{"headings", "", "Game 12\n", mebibyte/8 + 1},
	} {
		t.Run(tt.name, func(t *testing.T) {
			taken := 0
			endless := io.MultiReader(strings.NewReader(tt.start), readerFunc(func(p []byte) (int, error) {
				for i := range p {
					p[i] = tt.unit[taken%len(tt.unit)]
					taken++
				}
				return len(p), nil
			}))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := tictactoe.NewReader(endless, tictactoe.X).ReadGame()
			runtime.ReadMemStats(&after)

			requireParseError(t, err, tictactoe.ErrTooLarge, tt.line)
			assert.Equal(t, mebibyte+1, len(tt.start)+taken)
			assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(5*mebibyte))
		})
	}
}

func TestSizeLimitIsExact(t *testing.T) {
	full := strings.Repeat(" ", mebibyte-4) + "1 1\n"
	g, err := readText(full)
	assert.NoError(t, err)
	assert.Equal(t, "X:5", g.String())

	g, err = readText(full + "\n")
	assert.EqualError(t, err, "line 2: input is too large: a move file holds at most 1 MiB")
	assert.Equal(t, "X:5", g.String())

	g, err = readText(" " + full)
	requireParseError(t, err, tictactoe.ErrTooLarge, 1)
	assert.Equal(t, "X:", g.String())
}

func TestBrokenSources(t *testing.T) {
	read := func(r io.Reader) error { return errorOf(tictactoe.NewReader(r, tictactoe.X).ReadGame()) }
	returning := func(n int) io.Reader { return readerFunc(func([]byte) (int, error) { return n, nil }) }

	assert.Same(t, io.ErrNoProgress, read(returning(0)))
	assert.ErrorContains(t, read(returning(-1)), "impossible count")
	assert.ErrorContains(t, read(returning(2*mebibyte)), "impossible count")
	assert.ErrorContains(t, read(nil), "nil io.Reader")
	assert.ErrorContains(t, errorOf(new(tictactoe.Reader).Read()), "nil io.Reader")
	for _, err := range []error{io.ErrUnexpectedEOF, fmt.Errorf("connection lost: %w", io.EOF)} {
		assert.Same(t, err, read(iotest.ErrReader(err)))
	}
}

func TestSlowSourceIsNotStuck(t *testing.T) {
	text, calls := iotest.OneByteReader(strings.NewReader("1 1\n0 0\n")), 0
	g, err := tictactoe.NewReader(readerFunc(func(p []byte) (int, error) {
		if calls++; calls%50 != 0 {
			return 0, nil
		}
		return text.Read(p)
	}), tictactoe.X).ReadGame()
	require.NoError(t, err)
	assert.Equal(t, "X:5,1", g.String())
	assert.Equal(t, 50*9, calls, "a terminal would wait again if it were read past its EOF")
}
