package tictactoe_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func TestReaderMessages(t *testing.T) {
	const (
		want     = ", want a row and a column, each 0, 1 or 2"
		offBoard = "invalid cell: rows and columns count from 0 to 2"
		notText  = "invalid syntax: not plain text; save the moves as UTF-8 text"
	)
	for _, tt := range []struct{ text, game, message string }{
		{"0 0\n 0 0 # again", "X:1", `line 2: "0 0": cell is already taken`},
		{"2 2\n1 3", "X:9", `line 2: "1 3": ` + offBoard},
		{"5", "X:", `line 1: "5": invalid syntax: found 1 number` + want},
		{"0 5 1", "X:", `line 1: "0 5 1": invalid syntax: found 3 numbers` + want},
		{"O 1", "X:", `line 1: "O 1": invalid syntax: found "O"` + want},
		{"1 1 0 0 -", "X:", `line 1: "1 1 0 0 -": invalid syntax: found "-"` + want},
		{"1 1\nrow,col", "X:5", `line 2: "row,col": invalid syntax: found "row"` + want},
		{"\nrow,col\nGame 2\n,\n", "X:", `line 2: "row,col": invalid syntax: found words and no move after them` + want},
		{"No\xebl\n", "X:", `line 1: "No\xebl": ` + notText},
		{"[[1,1],[0,3],[4,4]]", "X:", `line 1: "[[1,1],[0,3],[4,4]]": pair 2, "0 3": ` + offBoard},
		{"[[1,1],[1,1],[0,0]]", "X:5", `line 1: "[[1,1],[1,1],[0,0]]": pair 2, "1 1": cell is already taken`},
		{"Title \x1b[2J\n1 1", "X:", `line 1: "Title \x1b[2J": ` + notText},
		{"# lost\x00\x00\n1 1", "X:", `line 1: "# lost\x00\x00": ` + notText},
		{"%PDF-1.7\n1 1", "X:", `line 1: "%PDF-1.7": ` + notText},
		{"<html>\n1 1", "X:", `line 1: "<html>": ` + notText},
	} {
		g, err := readText(tt.text)
		assert.EqualError(t, err, tt.message)
		assert.Equal(t, tt.game, g.String(), tt.text)
	}
}

// A leading space keeps a line off the fast path for "0 0".
func TestFastPathAgreesWithTheRules(t *testing.T) {
	const chars = "/01239:+-,#x \x00\xb0"
	for _, row := range []byte(chars) {
		for _, col := range []byte(chars) {
			line := string([]byte{row, ' ', col})
			want, wantErr := readText("2 2\n " + line)
			g, err := readText("2 2\n" + line)
			require.Equal(t, want, g, "%q", line)
			require.Equal(t, wantErr, err, "%q", line)
		}
	}
}

func TestLineOfTooManyMoves(t *testing.T) {
	line := "0 0 0 1 0 2 1 1 1 0 2 0 1 2 2 2 2 1" + strings.Repeat(" 0 0", 100)
	g, err := readText(line)
	requireParseError(t, err, tictactoe.ErrGameOver, 1)
	assert.ErrorContains(t, err, `"...: pair 10, "0 0": game is already over`)
	assert.Equal(t, tictactoe.Draw, g.GameState())

	g, err = readText(line + " 0 " + strings.Repeat("9", 500))
	requireParseError(t, err, tictactoe.ErrInvalidCell, 1)
	assert.Zero(t, g)
}

func TestWindows1252NoBreakSpace(t *testing.T) {
	g, err := readText("1\xa01\xa0\n")
	assert.NoError(t, err)
	assert.Equal(t, "X:5", g.String())
}

func TestAnyMixOfFormsReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	gap := func() string { return pick(" ", "\t", ",", "; ", "\u00a0", "\u3000", " , ") }
	end := func() string {
		return pick("", " ", ",", " # 1 1", "#😀") + pick("\n", "\r", "\r\n", "\n\n", "\r\n,,\r\n")
	}
	number := func(n int) string { return fmt.Sprintf(pick("%d", "%d", "%+d", "%02d", `"%d"`), n) }

	for range 3000 {
		want := played(t, players[random.IntN(2)])
		text := pick("", "x y", "row,col", "Game 1", "# notes") + end()
		for left := 1 + random.IntN(12); left > 0 && want.LegalMoves() != 0; left-- {
			legal := want.LegalMoves().Slice()
			c := legal[random.IntN(len(legal))]
			require.NoError(t, want.Play(c))
			text += fmt.Sprintf(pick("%s", "  %s", "(%s)", "[%s]"), number(c.Row())+gap()+number(c.Col()))
			text += pick(end(), end(), gap())
		}
		data := savers[random.IntN(len(savers))](text)
		g, err := tictactoe.NewReader(strings.NewReader(data), want.First()).ReadGame()
		require.NoError(t, err, "%q", data)
		require.Equal(t, want, g, "%q", data)
	}
}
