package tictactoe_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
)

func TestHeadings(t *testing.T) {
	for _, heading := range []string{
		"X,Y", "(x, y)", "sep=;", "Game 1 # 2 2", "1st game", "Round 10, table 12", "Played 2024-01-02 10:05",
		"Игра 1", "井字棋", "खेल", "No\xebl", "Final \x96 \x93rematch\x94",
	} {
		g, err := readText(heading + "\n1 1")
		assert.NoError(t, err, heading)
		assert.Equal(t, "X:5", g.String(), heading)
	}
	for _, line := range []string{
		"x", "y x", "x y z", "x y 0", "r c", "ab 1", "a1b2c", "2024-01-02", "-----",
		"0 1 first", "row=0 col=1", "row0col1", "move 0-1", "Start 00 01", "Start 0 +01", "move ０ １",
	} {
		t.Run(line, func(t *testing.T) {
			g, err := readText(line + "\n1 1")
			requireParseError(t, err, tictactoe.ErrSyntax, 1)
			assert.Zero(t, g)
		})
	}
}
