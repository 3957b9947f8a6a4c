package tictactoe_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func TestPublishedCounts(t *testing.T) {
	type tally map[tictactoe.GameState]int
	for _, first := range players {
		var nodes [10]int
		games, boards := tally{}, tally{}
		seen := map[tictactoe.Board]bool{}
		visitTree(t, played(t, first), func(g tictactoe.Game) {
			nodes[9-g.Board().Cells(tictactoe.NoPlayer).Len()]++
			games[g.GameState()]++
			if g.GameState() != g.Board().GameState() {
				t.Fatalf("%v is %v, unlike its board", g, g.GameState())
			}
			if !seen[g.Board()] {
				seen[g.Board()] = true
				boards[g.GameState()]++
			}
		})
		won, lost := wins[first], wins[opponents[first]]
		assert.Equal(t, [10]int{1, 9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872}, nodes)
		assert.Equal(t, tally{won: 131184, lost: 77904, tictactoe.Draw: 46080, tictactoe.Unfinished: 549946 - 255168}, games)
		assert.Equal(t, tally{won: 626, lost: 316, tictactoe.Draw: 16, tictactoe.Unfinished: 5478 - 958}, boards)
	}
}

func TestNewGame(t *testing.T) {
	assert.Equal(t, tictactoe.Game{}, played(t, tictactoe.X))
	for _, p := range invalidPlayers {
		g, err := tictactoe.NewGame(p)
		assert.ErrorIs(t, err, tictactoe.ErrInvalidPlayer)
		assert.Zero(t, g)
	}
	assert.EqualError(t, errorOf(tictactoe.NewGame(tictactoe.NoPlayer)), "invalid player: found NoPlayer, want X or O")
	assert.EqualError(t, errorOf(tictactoe.NewGame(3)), "invalid player: found Player(3), want X or O")
}

func TestGameKeepsItsHistory(t *testing.T) {
	for _, first := range players {
		g, turn, moves := played(t, first), first, []tictactoe.Move{}
		assert.Equal(t, moves, g.Moves())
		assert.Equal(t, marks[first]+":", g.String())
		for _, c := range []tictactoe.Cell{1, 2, 3, 5, 4, 7, 6, 9, 8} {
			assert.Equal(t, first, g.First())
			assert.Equal(t, turn, g.Turn())
			require.NoError(t, g.Play(c))
			moves = append(moves, tictactoe.Move{Player: turn, Cell: c})
			assert.Equal(t, moves, g.Moves())
			turn = opponents[turn]
		}
		assert.Equal(t, first, g.First())
		assert.Equal(t, tictactoe.Draw, g.GameState())
		assert.Equal(t, marks[first]+":1,2,3,5,4,7,6,9,8", g.String())
	}
}

func TestPlayRefuses(t *testing.T) {
	begun := played(t, tictactoe.X, 5)
	won := played(t, tictactoe.X, 1, 4, 2, 5, 3)
	drawn := played(t, tictactoe.X, 1, 2, 3, 5, 4, 7, 6, 9, 8)
	refuses := func(before tictactoe.Game, c tictactoe.Cell, want error) {
		g := before
		assert.Same(t, want, g.Play(c), "%v, cell %d", g, c)
		assert.Equal(t, before, g)
	}
	refuses(begun, 5, tictactoe.ErrCellTaken)
	refuses(won, 6, tictactoe.ErrGameOver)
	refuses(won, 1, tictactoe.ErrGameOver)
	refuses(drawn, 1, tictactoe.ErrGameOver)
	for _, c := range invalidCells {
		refuses(begun, c, tictactoe.ErrInvalidCell)
		refuses(won, c, tictactoe.ErrInvalidCell)
	}
	assert.Equal(t, tictactoe.O, begun.Turn())
	for _, g := range []tictactoe.Game{won, drawn} {
		assert.Equal(t, tictactoe.NoPlayer, g.Turn())
		assert.Zero(t, g.LegalMoves())
	}
}

func TestUndoOnNewGame(t *testing.T) {
	for _, first := range players {
		g := played(t, first)
		assert.False(t, g.Undo())
		assert.Equal(t, played(t, first), g)
	}
}
