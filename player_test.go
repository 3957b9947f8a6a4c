package tictactoe_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
)

func TestPlayer(t *testing.T) {
	for _, tt := range []struct {
		player, opponent tictactoe.Player
		text             string
	}{
		{tictactoe.NoPlayer, tictactoe.NoPlayer, ""},
		{tictactoe.X, tictactoe.O, "X"},
		{tictactoe.O, tictactoe.X, "O"},
		{3, tictactoe.NoPlayer, "Player(3)"},
		{255, tictactoe.NoPlayer, "Player(255)"},
	} {
		assert.Equal(t, tt.text, tt.player.String())
		assert.Equal(t, tt.opponent, tt.player.Opponent(), tt.text)
	}
}
