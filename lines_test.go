package tictactoe_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

// savers turn a text into the bytes of a file, in every accepted encoding.
var savers = []func(text string) string{
	func(text string) string { return text },
	func(text string) string { return "\ufeff" + text },
	func(text string) string { return encode("\ufeff"+text, "utf-16-le") },
	func(text string) string { return encode("\ufeff"+text, "utf-16-be") },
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
