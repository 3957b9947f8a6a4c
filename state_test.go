package tictactoe_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func TestGameState(t *testing.T) {
	for _, tt := range []struct {
		state  tictactoe.GameState
		text   string
		winner tictactoe.Player
		xScore int
	}{
		{tictactoe.Unfinished, "UNFINISHED", tictactoe.NoPlayer, 0},
		{tictactoe.XWon, "X_WON", tictactoe.X, +1},
		{tictactoe.OWon, "O_WON", tictactoe.O, -1},
		{tictactoe.Draw, "DRAW", tictactoe.NoPlayer, 0},
		{7, "GameState(7)", tictactoe.NoPlayer, 0},
	} {
		assert.Equal(t, tt.text, tt.state.String())
		assert.Equal(t, tt.winner, tt.state.Winner(), tt.text)
		assert.Equal(t, tt.xScore, tt.state.Score(tictactoe.X), tt.text)
		assert.Equal(t, -tt.xScore, tt.state.Score(tictactoe.O), tt.text)
		assert.Zero(t, tt.state.Score(tictactoe.NoPlayer), tt.text)
		assert.Zero(t, tt.state.Score(7), tt.text)
	}
}

func TestStateMatchesOracle(t *testing.T) {
	for slow, b := range allBoards() {
		state, cells := slow.outcome()
		require.Equal(t, state, b.GameState(), slow)
		require.Equal(t, cells, b.WinningCells(), slow)
	}
}
