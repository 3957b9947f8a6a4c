package tictactoe_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

var (
	// These would land on the board if they were wrapped or truncated.
	invalidCells  = []tictactoe.Cell{0, -1, 10, 17, 33, 65, 257, 65537, math.MinInt, math.MinInt + 1, math.MaxInt}
	invalidPlaces = [][2]int{{0, 5}, {0, 3}, {3, 0}, {-1, 0}, {1, -1}, {-1, 4}, {256, 0}, {math.MinInt, 0}, {math.MaxInt, 3}}

	invalidPlayers = []tictactoe.Player{tictactoe.NoPlayer, 3, 255}
)

// played returns the game after the given moves, which must be legal.
func played(t testing.TB, first tictactoe.Player, cells ...tictactoe.Cell) tictactoe.Game {
	t.Helper()
	g, err := tictactoe.NewGame(first)
	require.NoError(t, err)
	for _, c := range cells {
		require.NoError(t, g.Play(c))
	}
	return g
}

// reached returns a game that ends on board, which must be reachable.
func reached(t testing.TB, board string, first tictactoe.Player) tictactoe.Game {
	t.Helper()
	g, err := tictactoe.GameFromBoard(tictactoe.MustParseBoard(board), first)
	require.NoError(t, err)
	return g
}

// visitTree calls visit on g and on every game that can follow from it.
func visitTree(t *testing.T, g tictactoe.Game, visit func(tictactoe.Game)) {
	visit(g)
	before := g
	for c := range g.LegalMoves().All() {
		if err := g.Play(c); err != nil {
			t.Fatalf("%v: Play(%d): %v", g, c, err)
		}
		visitTree(t, g, visit)
		if !g.Undo() || g != before {
			t.Fatalf("%v: Play(%d) and Undo left %#v", before, c, g)
		}
	}
}

// A file is a move file with X first, and all that reading it must give.
type file struct {
	text, game, title string
	err               error
	line              int
	says              string
}

func checkFiles(t *testing.T, n tictactoe.Notation, files []file) {
	t.Helper()
	for _, f := range files {
		r := testkit.NewReader(strings.NewReader(f.text), tictactoe.X, n)
		g, err := r.ReadGame()
		assert.Equal(t, f.game, g.String(), "%q", f.text)
		assert.Equal(t, f.title, r.Title(), "%q", f.text)
		if f.err == nil {
			assert.NoError(t, err, "%q", f.text)
		} else if assert.ErrorContains(t, err, f.says, "%q", f.text) {
			testkit.RequireParseError(t, err, f.err, f.line)
		}
	}
}

// checkRefused checks that each text is malformed on its first line.
func checkRefused(t *testing.T, n tictactoe.Notation, texts ...string) {
	t.Helper()
	for _, text := range texts {
		checkFiles(t, n, []file{{text: text, game: "X:", err: tictactoe.ErrSyntax, line: 1}})
	}
}

var missingValues = []string{
	"NaN", "nan", "NULL", "null", "None", "inf", "-inf", "Infinity",
	"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!",
}

// spell returns the numbers that name c in n.
func spell(c tictactoe.Cell, n tictactoe.Notation) []string {
	row, col := int(c-1)/3, int(c-1)%3
	return strings.Fields(map[tictactoe.Notation]string{
		tictactoe.PairsFrom0: fmt.Sprint(row, col),
		tictactoe.PairsFrom1: fmt.Sprint(row+1, col+1),
		tictactoe.CellsFrom0: fmt.Sprint(c - 1),
		tictactoe.CellsFrom1: fmt.Sprint(c),
	}[n])
}
