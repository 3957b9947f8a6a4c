package tictactoe_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func TestCell(t *testing.T) {
	for row, cells := range [][]tictactoe.Cell{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}} {
		for col, c := range cells {
			assert.Equal(t, c, tictactoe.CellAt(row, col))
			assert.Equal(t, row, c.Row())
			assert.Equal(t, col, c.Col())
			assert.True(t, c.IsValid())
		}
	}
}

func TestInvalidCell(t *testing.T) {
	for _, c := range invalidCells {
		assert.False(t, c.IsValid(), c)
		assert.Equal(t, -1, c.Row(), c)
		assert.Equal(t, -1, c.Col(), c)
		assert.False(t, tictactoe.CellSet(0xFFFF).Has(c), c)
	}
	for _, place := range invalidPlaces {
		assert.Zero(t, tictactoe.CellAt(place[0], place[1]), place)
	}
}

func TestCellSet(t *testing.T) {
	for _, tt := range []struct {
		set   tictactoe.CellSet
		cells []tictactoe.Cell
		text  string
	}{
		{0, []tictactoe.Cell{}, "[]"},
		{0b101_000_101, []tictactoe.Cell{1, 3, 7, 9}, "[1 3 7 9]"},
		{0xFE00, []tictactoe.Cell{}, "[]"},
		{0xFFFF, []tictactoe.Cell{1, 2, 3, 4, 5, 6, 7, 8, 9}, "[1 2 3 4 5 6 7 8 9]"},
	} {
		assert.Equal(t, tt.cells, tt.set.Slice())
		assert.Equal(t, len(tt.cells), tt.set.Len())
		assert.Equal(t, tt.text, tt.set.String())
		has := []tictactoe.Cell{}
		for c := range tictactoe.Cell(17) {
			if tt.set.Has(c) {
				has = append(has, c)
			}
		}
		assert.Equal(t, tt.cells, has)
	}
}

// The oracle builds its sets with CellSetOf, so this holds it to the bits.
func TestCellSetOf(t *testing.T) {
	for c := tictactoe.Cell(1); c <= 9; c++ {
		assert.Equal(t, tictactoe.CellSet(1)<<(c-1), tictactoe.CellSetOf(c))
	}
	assert.Equal(t, tictactoe.CellSet(0b101_000_101), tictactoe.CellSetOf(9, 1, 7, 3, 1))
	assert.Zero(t, tictactoe.CellSetOf())
	assert.Zero(t, tictactoe.CellSetOf(invalidCells...))
}

func TestCellSetAllStopsAndRestarts(t *testing.T) {
	all := tictactoe.CellSetOf(2, 5, 8).All()
	var seen []tictactoe.Cell
	for range 2 {
		for c := range all {
			seen = append(seen, c)
			if c == 5 {
				break
			}
		}
	}
	assert.Equal(t, []tictactoe.Cell{2, 5, 2, 5}, seen)
}

func TestNth(t *testing.T) {
	for s := range tictactoe.CellSet(1024) {
		cells := s.Slice()
		for i, c := range cells {
			require.Equal(t, c, s.Nth(i), s)
		}
		for _, i := range []int{len(cells), 9, 15, 16, 256, -1, math.MinInt, math.MaxInt} {
			require.Zero(t, s.Nth(i), "%v, %d", s, i)
		}
	}
}

func TestWithAndWithout(t *testing.T) {
	for s := range tictactoe.CellSet(1024) {
		for c := tictactoe.Cell(1); c <= 9; c++ {
			require.Equal(t, s|tictactoe.CellSetOf(c), s.With(c))
			require.Equal(t, s&^tictactoe.CellSetOf(c), s.Without(c))
		}
		for _, c := range invalidCells {
			require.Equal(t, s, s.With(c))
			require.Equal(t, s, s.Without(c))
		}
	}
}

func TestOddsOfRandomPlay(t *testing.T) {
	const whole = 9 * 8 * 7 * 6 * 5 * 4 * 3 * 2 // so that every share is a whole number
	shares := map[tictactoe.GameState]int{}
	var play func(g tictactoe.Game, share int)
	play = func(g tictactoe.Game, share int) {
		legal := g.LegalMoves()
		if legal == 0 {
			shares[g.GameState()] += share
		}
		for i := range legal.Len() {
			next := g
			require.NoError(t, next.Play(legal.Nth(i)))
			play(next, share/legal.Len())
		}
	}
	play(tictactoe.Game{}, whole)
	assert.Equal(t, map[tictactoe.GameState]int{
		tictactoe.XWon: whole / 1260 * 737, tictactoe.OWon: whole / 420 * 121, tictactoe.Draw: whole / 63 * 8,
	}, shares)
}
