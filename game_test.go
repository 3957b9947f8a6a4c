package tictactoe_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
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
	assert.EqualError(t, testkit.ErrorOf(tictactoe.NewGame(tictactoe.NoPlayer)), "invalid player: found NoPlayer, want X or O")
	assert.EqualError(t, testkit.ErrorOf(tictactoe.NewGame(3)), "invalid player: found Player(3), want X or O")
}

func TestGameKeepsItsHistory(t *testing.T) {
	for _, first := range players {
		g, turn, moves := played(t, first), first, []tictactoe.Move{}
		assert.Equal(t, moves, g.Moves())
		assert.Equal(t, marks[first]+":", g.String())
		last, ok := g.LastMove()
		assert.Zero(t, last)
		assert.False(t, ok)
		for _, c := range []tictactoe.Cell{1, 2, 3, 5, 4, 7, 6, 9, 8} {
			assert.Equal(t, first, g.First())
			assert.Equal(t, turn, g.Turn())
			require.NoError(t, g.Play(c))
			moves = append(moves, tictactoe.Move{Player: turn, Cell: c})
			assert.Equal(t, moves, g.Moves())
			last, ok = g.LastMove()
			assert.Equal(t, moves[len(moves)-1], last)
			assert.True(t, ok)
			turn = opponents[turn]
		}
		assert.Equal(t, first, g.First())
		assert.Equal(t, tictactoe.Draw, g.GameState())
		assert.Equal(t, marks[first]+":1,2,3,5,4,7,6,9,8", g.String())
	}
}

func TestPlayRefuses(t *testing.T) {
	begun := tictactoe.MustParseGame("X:5")
	won := tictactoe.MustParseGame("X:1,4,2,5,3")
	drawn := tictactoe.MustParseGame("X:1,2,3,5,4,7,6,9,8")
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

func TestPlayMoveAgreesWithOracle(t *testing.T) {
	movers := slices.Concat(players, invalidPlayers)
	cells := slices.Concat([]tictactoe.Cell{1, 2, 3, 4, 5, 6, 7, 8, 9}, invalidCells)
	for _, first := range players {
		for p := range slowSearch(first) {
			before := reached(t, string(p.board), first)
			for _, mover := range movers {
				for _, c := range cells {
					g, m := before, tictactoe.Move{Player: mover, Cell: c}
					err := g.PlayMove(m)
					if want := p.refusal(m); err != want {
						t.Fatalf("%v.PlayMove(%v) = %v, want %v", before, m, err, want)
					}
					if err == nil {
						require.Equal(t, string(p.after(c).board), g.Board().String())
						g.Undo()
					}
					if g != before {
						t.Fatalf("%v.PlayMove(%v) left %v", before, m, g)
					}
				}
			}
		}
	}
}

func TestUndoOnNewGame(t *testing.T) {
	for _, first := range players {
		g := played(t, first)
		assert.False(t, g.Undo())
		assert.Equal(t, played(t, first), g)
	}
}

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
		assert.ErrorIs(t, testkit.ErrorOf(tictactoe.GameFromBoard(tictactoe.Board{}, p)), tictactoe.ErrInvalidPlayer)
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

// Each position is given itself, and every board that differs in one cell or,
// with X first, in two.
func TestMoveTo(t *testing.T) {
	for _, first := range players {
		for g := range played(t, first).Positions() {
			from := slowBoard(g.Board().String())
			legal, fault := map[slowBoard]tictactoe.Cell{}, tictactoe.ErrGameOver
			if state, _ := from.outcome(); state == tictactoe.Unfinished {
				fault = tictactoe.ErrUnreachable
				for _, c := range from.cells(tictactoe.NoPlayer) {
					legal[from.with(c, g.Turn())] = c
				}
			}
			check := func(to slowBoard) {
				c, err := g.MoveTo(tictactoe.MustParseBoard(string(to)))
				if want := legal[to]; c != want || want != 0 && err != nil || want == 0 && !errors.Is(err, fault) {
					t.Fatalf("%v.MoveTo(%s) = %d, %v, want %d", g, to, c, err, want)
				}
			}
			check(from)
			for c := tictactoe.Cell(1); c <= 9; c++ {
				for _, once := range from.changes(c) {
					check(once)
					for d := c + 1; d <= 9 && first == tictactoe.X; d++ {
						for _, twice := range once.changes(d) {
							check(twice)
						}
					}
				}
			}
		}
	}
}

func TestMoveToSaysWhy(t *testing.T) {
	g := tictactoe.MustParseGame("X:1,2")
	for board, says := range map[string]string{
		"XO.......": "found no new mark, want one",
		"XO..X...O": "found more than one new mark, in cells [5 9]",
		"XO..O....": "found a new O in cell 5, but it is X's turn",
		"X.O.X....": "the O in cell 2 is gone",
		"OO..X....": "the X in cell 1 has changed to O",
	} {
		assert.EqualError(t, testkit.ErrorOf(g.MoveTo(tictactoe.MustParseBoard(board))), `"XO......." to "`+board+`": unreachable board: `+says)
	}
	gone := testkit.ErrorOf(tictactoe.MustParseGame("X:5").MoveTo(tictactoe.MustParseBoard("O........")))
	assert.ErrorContains(t, gone, "the X in cell 5 is gone", "the new mark comes first, and is not the fault")
	three := testkit.ErrorOf(tictactoe.MustParseGame("X:5").MoveTo(tictactoe.MustParseBoard("OOO.X....")))
	assert.ErrorIs(t, three, tictactoe.ErrUnreachable)
	assert.ErrorContains(t, three, "found more than one new mark, in cells [1 2 3]")
}
