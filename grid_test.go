package tictactoe_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

func TestParseGridReadsBackEveryBoard(t *testing.T) {
	for _, want := range allBoards() {
		for _, text := range []string{want.Grid(), want.String()} {
			if b, err := tictactoe.ParseGrid(text); b != want || err != nil {
				t.Fatalf("ParseGrid(%q) = %v, %v", text, b, err)
			}
		}
	}
}

func TestGridSizeLimitIsExact(t *testing.T) {
	full := "XO..X...O" + strings.Repeat("\n", 4096-9)
	assert.NoError(t, testkit.ErrorOf(tictactoe.ParseGrid(full)))
	assert.ErrorIs(t, testkit.ErrorOf(tictactoe.ParseGrid(full+"\n")), tictactoe.ErrTooLarge)
}

func TestParseGridErrors(t *testing.T) {
	const shape = ", want three rows of 3 cells or one row of 9"
	for text, want := range map[string]string{
		"XO.\n.X\n..O": `line 2: ".X": invalid board: found 2 cells` + shape,
		"XO.\n.X.":     "invalid board: found 2 rows" + shape,
	} {
		b, err := tictactoe.ParseGrid(text)
		testkit.RequireSafeError(t, err)
		assert.ErrorIs(t, err, tictactoe.ErrInvalidBoard)
		assert.EqualError(t, err, want)
		assert.Zero(t, b)
	}
}
