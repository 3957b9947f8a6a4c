package movefile_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

func TestPlayersBeforeMoves(t *testing.T) {
	checkFiles(t, tictactoe.PairsFrom0, []file{
		{text: "X: 1,1; o(0,2) x:[0][0]", game: "X:5,3,1"},
		{text: `[["X", 1, 1],` + "\n" + `["O",` + "\n0,\n0]]", game: "X:5,1"},
		{text: "X 1 1\n0 0\nX 2 2", game: "X:5,1,9"},
		{text: "X 1 1 X 0 0", game: "X:5", err: tictactoe.ErrOutOfTurn, line: 1},
		{text: "O 3 3", game: "X:", err: tictactoe.ErrInvalidCell, line: 1},
		{text: "0 0 1 0 0 1 1 1 0 2\nX 2 2", game: "X:1,4,2,5,3", err: tictactoe.ErrGameOver, line: 2},
	})
	checkRefused(t, tictactoe.PairsFrom0, "X:", "1 1 X", "1 X 1", "X X 1 1", "1 X 0 0", "X1 1", "X:: 1 1", "[X\n")
}

func TestBrackets(t *testing.T) {
	checkFiles(t, tictactoe.PairsFrom0, []file{
		{text: "[1, # the row\n\n1, 0,\n0]", game: "X:5,1"},
		{text: "[[1,1],\n(0,0],", game: "X:5,1"},
		{text: "moves = [\n(1, 1),\n(0, 0),\n]", game: "X:5,1", title: "moves = ["},
		{text: "moves = [\n(1, 1)]\n(0, 0)]", game: "X:5", title: "moves = [", err: tictactoe.ErrSyntax, line: 3},
		{text: "Final (a replay)\n1 1)", game: "X:", title: "Final (a replay)", err: tictactoe.ErrSyntax, line: 2},
		{text: "[[\"row\",\"col\"],\n[1,1],\n[0,0]]", game: "X:5,1"},
		{text: "Won :) twice\n1 1", game: "X:5", title: "Won :) twice"},
		{text: "Lost :(\n1 0 0\n2 1 1", game: "X:", title: "Lost :(", err: tictactoe.ErrSyntax, line: 2},
		{text: "[\n1,\n1,\n0\n]", game: "X:5", err: tictactoe.ErrSyntax, line: 5},
		{text: "[\n1,\n1 1\n", game: "X:5", err: tictactoe.ErrSyntax, line: 3},
		{text: "[1, [1,0], 2]", game: "X:", err: tictactoe.ErrSyntax, line: 1, says: "half a move before a bracket"},
		{text: "[1,1]\n]", game: "X:5", err: tictactoe.ErrSyntax, line: 2},
	})
	checkRefused(t, tictactoe.PairsFrom0,
		"[1]\n[1]", "1 (0,0) 2 (1,1)", "[0 0 0 1 0] 2", "[0 0 0 1 0 2 1] 1", "[[0][0][0]] [1]", "1 1)")
}

func TestFloats(t *testing.T) {
	for _, one := range []string{"1.0", "+1.000", "1e0", "1.0E+00", "0.1e1", "10e-1", "001.0", "1" + strings.Repeat("0", 400) + "e-400"} {
		checkFiles(t, tictactoe.PairsFrom0, []file{{text: "-0.0 " + one, game: "X:2"}})
	}
	for _, far := range []string{"3.0", "1e1", "-1.0", "10.0", "1e400"} {
		checkFiles(t, tictactoe.PairsFrom0, []file{{text: "0 " + far, game: "X:", err: tictactoe.ErrInvalidCell, line: 1}})
	}
	checkRefused(t, tictactoe.CellsFrom0,
		"1.", "1.e0", ".0", "+.0", "1.5", "1e-1", "1e", "1e+", "1.-0", "1.0.0", "0.x", "0x1", "1_0", "1e-400", "1.00000000000000000001")
}

// A leading space keeps a line off the fast path for "0 0".
func TestFastPathAgreesWithTheRules(t *testing.T) {
	const chars = "/01239:+-,#x \x00\xb0"
	for _, row := range []byte(chars) {
		for _, col := range []byte(chars) {
			line := string([]byte{row, ' ', col})
			for _, n := range []tictactoe.Notation{tictactoe.PairsFrom0, tictactoe.PairsFrom1} {
				want, wantErr := testkit.NewReader(strings.NewReader("2 2\n "+line), tictactoe.X, n).ReadGame()
				g, err := testkit.NewReader(strings.NewReader("2 2\n"+line), tictactoe.X, n).ReadGame()
				require.Equal(t, want, g, "%q in %v", line, n)
				require.Equal(t, wantErr, err, "%q in %v", line, n)
			}
		}
	}
}

func TestLineOfTooManyMoves(t *testing.T) {
	line := "0 0 0 1 0 2 1 1 1 0 2 0 1 2 2 2 2 1" + strings.Repeat(" 0 0", 100)
	g, err := testkit.ReadText(line)
	testkit.RequireParseError(t, err, tictactoe.ErrGameOver, 1)
	assert.ErrorContains(t, err, `"...: pair 10, "0 0": game is already over`)
	assert.Equal(t, tictactoe.Draw, g.GameState())

	g, err = testkit.ReadText(line + " 0 " + strings.Repeat("9", 500))
	testkit.RequireParseError(t, err, tictactoe.ErrInvalidCell, 1)
	assert.Zero(t, g)
}
