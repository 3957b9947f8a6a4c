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
		{"brackets", "", "[\n", mebibyte/2 + 1},
		{"titles", "", "Game 12\n", mebibyte/8 + 1},
		{"doubtful titles", "", "1 vs. 2\n", mebibyte/8 + 1},
		{"sentences", "", "a row and a col\nrow and col too\n", mebibyte/16 + 1},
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

func TestReadDoesNotWaitPastTheLineEnd(t *testing.T) {
	wait := readerFunc(func([]byte) (int, error) {
		t.Error("Read waited for a byte after the end of its line")
		return 0, io.EOF
	})
	for _, save := range savers {
		for _, end := range []string{"\n", "\r", "\r\n"} {
			typed := strings.NewReader(save("1 1" + end))
			move, err := tictactoe.NewReader(io.MultiReader(typed, wait), tictactoe.X).Read()
			require.NoError(t, err)
			assert.Equal(t, tictactoe.Cell(5), move.Cell)
		}
	}
}

func TestLinesAreCountedAndDecoded(t *testing.T) {
	for _, save := range savers {
		// In UTF-16, U+0A0D has the bytes of CR and LF.
		g, err := readText(save("# \u0a0d 2 2\r\r\n\n\r1 1\r\n0 😀é\n"))
		requireParseError(t, err, tictactoe.ErrSyntax, 6)
		assert.ErrorContains(t, err, `"0 😀é"`)
		assert.Equal(t, "X:5", g.String())

		g, err = readText(save(""))
		assert.NoError(t, err)
		assert.Zero(t, g)
	}
}

func TestDamagedEncodings(t *testing.T) {
	wide := func(text string) string { return encode(text, "utf-16-le") }
	for _, tt := range []struct {
		name, data, game, says string
		line                   int
	}{
		{"half a unit", wide("\ufeff1 1\n0 0") + "1", "X:5", "middle of a character", 2},
		{"a lone surrogate keeps the line end", wide("\ufeff#") + "\x3d\xd8" + wide("\n1 1\n1"), "X:5", "1 number", 3},
		{"a lone surrogate in a move", wide("\ufeff1 1") + "\x00\xde", "X:", "\ufffd", 1},
		{"UTF-16 with no mark", wide("1 1\n"), "X:", "not plain text", 1},
		{"UTF-16 after UTF-8", "1 1\n" + wide("\ufeff0 0\n"), "X:5", "not plain text", 2},
		{"UTF-32", "\xff\xfe\x00\x001\x00\x00\x00", "X:", "not plain text", 1},
		{"half a mark", "\xff", "X:", "not plain text", 1},
	} {
		t.Run(tt.name, func(t *testing.T) {
			g, err := readText(tt.data)
			requireParseError(t, err, tictactoe.ErrSyntax, tt.line)
			assert.ErrorContains(t, err, tt.says)
			assert.Equal(t, tt.game, g.String())
		})
	}
}

func TestLineNumberAfterMixedEnds(t *testing.T) {
	for _, save := range savers {
		for text, line := range map[string]int{"1 1\r0 0\n\n0 0": 4, "1 1\r\n\n1 1": 3, "\r\r\n\n\r1 1\v\u2028\n1 1": 6} {
			requireParseError(t, errorOf(readText(save(text))), tictactoe.ErrCellTaken, line)
			src := iotest.OneByteReader(strings.NewReader(save(text)))
			requireParseError(t, errorOf(tictactoe.NewReader(src, tictactoe.X).ReadGame()), tictactoe.ErrCellTaken, line)
		}
	}
}
