package tictactoe_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func TestLookUpsMatchOracle(t *testing.T) {
	for slow, b := range allBoards() {
		require.Equal(t, string(slow), b.String())
		for p := range marks {
			require.Equal(t, slow.cells(p), b.Cells(p).Slice(), slow)
		}
		var byCell, byRow string
		for c := tictactoe.Cell(1); c <= 9; c++ {
			byCell += marks[b.At(c)]
		}
		for _, row := range b.Rows() {
			byRow += marks[row[0]] + marks[row[1]] + marks[row[2]]
		}
		require.Equal(t, string(slow), byCell)
		require.Equal(t, string(slow), byRow)
	}
}

func TestMovesMatchOracle(t *testing.T) {
	for slow, b := range allBoards() {
		for c := tictactoe.Cell(1); c <= 9; c++ {
			for _, p := range players {
				want, wantErr := slow, tictactoe.ErrCellTaken
				if slow.at(c) == "." {
					want, wantErr = slow.with(c, p), nil
				}
				if got, err := b.With(c, p); got.String() != string(want) || err != wantErr {
					t.Fatalf("%v.With(%d, %v) = %v, %v; want %v, %v", b, c, p, got, err, want, wantErr)
				}
				got := b
				if ok := got.MakeMove(c.Row(), c.Col(), p); got.String() != string(want) || ok != (wantErr == nil) {
					t.Fatalf("%v.MakeMove on cell %d for %v = %v, leaving %v; want %v", b, c, p, ok, got, want)
				}
			}
		}
	}
}

func TestBoardRefusesBadArguments(t *testing.T) {
	before := tictactoe.MustParseBoard("X.......O")
	b := before
	for _, c := range invalidCells {
		for p := range marks {
			got, err := b.With(c, p)
			assert.Same(t, tictactoe.ErrInvalidCell, err, c)
			assert.Equal(t, before, got)
		}
		assert.Equal(t, tictactoe.NoPlayer, b.At(c))
	}
	for _, p := range invalidPlayers {
		for _, c := range []tictactoe.Cell{1, 5} {
			got, err := b.With(c, p)
			assert.Same(t, tictactoe.ErrInvalidPlayer, err)
			assert.Equal(t, before, got)
		}
		assert.False(t, b.MakeMove(1, 1, p))
	}
	for _, place := range invalidPlaces {
		assert.False(t, b.MakeMove(place[0], place[1], tictactoe.X), place)
	}
	assert.Equal(t, before, b)
	assert.Zero(t, b.Cells(7))
}

func TestSwap(t *testing.T) {
	swapper := strings.NewReplacer("X", "O", "O", "X")
	for slow, b := range allBoards() {
		require.Equal(t, swapper.Replace(string(slow)), b.Swap().String())
	}
}
