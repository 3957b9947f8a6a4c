package tictactoe_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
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
