package tictactoe_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func TestGameFromBoardAgreesWithSearch(t *testing.T) {
	for _, first := range players {
		reachable := map[slowBoard]bool{}
		for p := range slowSearch(first) {
			reachable[p.board] = true
		}
		require.Len(t, reachable, 5478)
		for slow, b := range allBoards() {
			g, err := tictactoe.GameFromBoard(b, first)
			if !reachable[slow] {
				if !errors.Is(err, tictactoe.ErrUnreachable) || g != (tictactoe.Game{}) {
					t.Fatalf("GameFromBoard(%v, %v) = %v, %v, want ErrUnreachable", b, first, g, err)
				}
				continue
			}
			require.NoError(t, err)
			require.Equal(t, first, g.First())
			p := position{".........", first}
			for _, m := range g.Moves() {
				state, _ := p.board.outcome()
				require.True(t, state == tictactoe.Unfinished && m.Player == p.turn, "%v is not legal", g)
				p = p.after(m.Cell)
			}
			require.Equal(t, slow, p.board)
		}
	}
}

func TestGameFromBoardKeepsItsOrder(t *testing.T) {
	for board, want := range map[string]string{
		".........": "X:",
		"XO..X...O": "X:1,2,5,9",
		"XXXOO.XO.": "X:2,4,3,5,7,8,1", // in cell order, X would win on the fifth move
		"XOXOXOXOX": "X:1,2,3,4,7,6,9,8,5",
	} {
		assert.Equal(t, want, reached(t, board, tictactoe.X).String())
	}
}

func TestGameFromBoardSaysWhy(t *testing.T) {
	for _, tt := range []struct {
		board  string
		first  tictactoe.Player
		reason string
	}{
		{"XX.......", tictactoe.X, "X has too many marks: 2 to O's 0, with X first"},
		{"OOX......", tictactoe.X, "O has too many marks: 2 to X's 1, with X first"},
		{"X........", tictactoe.O, "X has too many marks: 1 to O's 0, with O first"},
		{"O.OXXX.O.", tictactoe.X, "play went on after a win: O moved after X had won"},
		{"OOOXX.XX.", tictactoe.X, "play went on after a win: X moved after O had won"},
		{"XXXOOO...", tictactoe.O, "play went on after a win: both X and O have a line"},
	} {
		_, err := tictactoe.GameFromBoard(tictactoe.MustParseBoard(tt.board), tt.first)
		assert.EqualError(t, err, `"`+tt.board+`": unreachable board: `+tt.reason)
	}
	for _, p := range invalidPlayers {
		assert.ErrorIs(t, errorOf(tictactoe.GameFromBoard(tictactoe.Board{}, p)), tictactoe.ErrInvalidPlayer)
	}
}

func TestPositionsAgreeWithSearch(t *testing.T) {
	for _, first := range players {
		for _, cells := range [][]tictactoe.Cell{{}, {5}, {9, 1, 3, 6}, {1, 4, 2, 5, 3}} {
			start, p := played(t, first, cells...), position{".........", first}
			for _, c := range cells {
				p = p.after(c)
			}
			var want, got []string
			for p := range slowSearchFrom(p) {
				want = append(want, string(p.board))
			}
			positions := start.Positions()
			games := slices.Collect(positions)
			for i, g := range games {
				got = append(got, g.Board().String())
				require.True(t, strings.HasPrefix(g.String(), start.String()), g)
				require.LessOrEqual(t, len(games[max(i-1, 0)].Moves()), len(g.Moves()))
			}
			slices.Sort(want)
			slices.Sort(got)
			assert.Equal(t, want, got)
			for g := range positions { // it stops when asked, and starts afresh
				assert.Equal(t, start, g)
				break
			}
			assert.Equal(t, games, slices.Collect(positions))
		}
	}
}
