package movefile_test

import (
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

func TestLinesAreCountedAndDecoded(t *testing.T) {
	for _, save := range testkit.Savers {
		// In UTF-16, U+0A0D has the bytes of CR and LF.
		g, err := testkit.ReadText(save("# \u0a0d 2 2\r\r\n\n\r1 1\r\n0 😀é\n"))
		testkit.RequireParseError(t, err, tictactoe.ErrSyntax, 6)
		assert.ErrorContains(t, err, `"0 😀é"`)
		assert.Equal(t, "X:5", g.String())

		g, err = testkit.ReadText(save(""))
		assert.NoError(t, err)
		assert.Zero(t, g)
	}
}

func TestDamagedEncodings(t *testing.T) {
	wide := func(text string) string { return testkit.Encode(text, "utf-16-le") }
	for _, tt := range []struct {
		name, data, game, says string
		line                   int
	}{
		{"half a unit", wide("\ufeff1 1\n0 0") + "1", "X:5", "found \"0\ufffd\"", 2},
		{"a lone surrogate keeps the line end", wide("\ufeff#") + "\x3d\xd8" + wide("\n1 1\n1"), "X:5", "1 number", 3},
		{"a lone surrogate in a move", wide("\ufeff1 1") + "\x00\xde", "X:", "\ufffd", 1},
		{"UTF-16 with no mark", wide("1 1\n"), "X:", "not plain text", 1},
		{"UTF-16 after UTF-8", "1 1\n" + wide("\ufeff0 0\n"), "X:5", "not plain text", 2},
		{"UTF-32", "\xff\xfe\x00\x001\x00\x00\x00", "X:", "not plain text", 1},
		{"half a mark", "\xff", "X:", "not plain text", 1},
	} {
		t.Run(tt.name, func(t *testing.T) {
			g, err := testkit.ReadText(tt.data)
			testkit.RequireParseError(t, err, tictactoe.ErrSyntax, tt.line)
			assert.ErrorContains(t, err, tt.says)
			assert.Equal(t, tt.game, g.String())
		})
	}
}

func TestLineNumberAfterMixedEnds(t *testing.T) {
	for _, save := range testkit.Savers {
		for text, line := range map[string]int{"1 1\r0 0\n\n0 0": 4, "1 1\r\n\n1 1": 3, "\r\r\n\n\r1 1\v\u2028\n1 1": 6} {
			testkit.RequireParseError(t, testkit.ErrorOf(testkit.ReadText(save(text))), tictactoe.ErrCellTaken, line)
			src := iotest.OneByteReader(strings.NewReader(save(text)))
			testkit.RequireParseError(t, testkit.ErrorOf(tictactoe.NewReader(src, tictactoe.X).ReadGame()), tictactoe.ErrCellTaken, line)
		}
	}
}

func TestWindows1252NoBreakSpace(t *testing.T) {
	g, err := testkit.ReadText("1\xa01\xa0\n")
	assert.NoError(t, err)
	assert.Equal(t, "X:5", g.String())
	checkFiles(t, tictactoe.PairsFrom0, []file{{text: "1\u00a01 # caf\xe9", game: "X:5"}}) // the comment has no say
}
