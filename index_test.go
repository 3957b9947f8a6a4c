package tictactoe_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func TestIndex(t *testing.T) {
	index := 0
	for slow, b := range allBoards() {
		require.Equal(t, index, b.Index(), slow)
		back, err := tictactoe.BoardFromIndex(index)
		require.NoError(t, err)
		require.Equal(t, b, back)
		index++
	}
	assert.Equal(t, tictactoe.NumBoards, index)
	assert.Equal(t, 1+2*3+81+2*6561, tictactoe.MustParseBoard("XO..X...O").Index())
}

func TestBoardFromIndexRefuses(t *testing.T) {
	for _, i := range []int{-1, tictactoe.NumBoards, 65536, math.MinInt, math.MaxInt} {
		b, err := tictactoe.BoardFromIndex(i)
		assert.ErrorIs(t, err, tictactoe.ErrInvalidBoard)
		assert.EqualError(t, err, fmt.Sprintf("invalid board: found the index %d, want 0 to 19682", i))
		assert.Zero(t, b)
	}
}
