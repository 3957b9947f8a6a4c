package tictactoe_test

import (
	"fmt"
	"math"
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

func TestWithoutMatchesOracle(t *testing.T) {
	for slow, b := range allBoards() {
		for c := tictactoe.Cell(1); c <= 9; c++ {
			if got, want := b.Without(c), slow.with(c, tictactoe.NoPlayer); got != tictactoe.MustParseBoard(string(want)) {
				t.Fatalf("%v.Without(%d) = %v, want %v", b, c, got, want)
			}
		}
		for _, c := range invalidCells {
			if got := b.Without(c); got != b {
				t.Fatalf("%v.Without(%d) = %v, want it unchanged", b, c, got)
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

func TestGrid(t *testing.T) {
	assert.Equal(t, `-------------
| X | O | 3 |
-------------
| 4 | X | 6 |
-------------
| 7 | 8 | O |
-------------`, tictactoe.MustParseBoard("XO..X...O").Grid())
}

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

func TestLines(t *testing.T) {
	lines := tictactoe.Lines()
	for i, line := range slowLines {
		assert.Equal(t, tictactoe.CellSetOf(line[:]...), lines[i])
	}
}

func TestThreatsMatchOracle(t *testing.T) {
	for slow, b := range allBoards() {
		for _, p := range players {
			require.Equal(t, slow.threats(p), b.Threats(p), slow)
		}
		for _, p := range invalidPlayers {
			require.Zero(t, b.Threats(p), slow)
		}
	}
}
