package tictactoe_test

import (
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func TestSolveAgreesWithMinimax(t *testing.T) {
	for _, first := range players {
		for p, want := range slowSearch(first) {
			g := reached(t, string(p.board), first)
			require.Equal(t, want, verdict{g.Solve(), g.BestMoves()}, g)
		}
	}
}

func TestSolveMoveAgreesWithMinimax(t *testing.T) {
	for _, first := range players {
		verdicts, moves := slowSearch(first), 0
		for p, v := range verdicts {
			g := reached(t, string(p.board), first)
			for c := range tictactoe.Cell(11) {
				e, err := g.SolveMove(c)
				if next := g; !g.LegalMoves().Has(c) {
					require.Same(t, next.Play(c), err)
					require.Zero(t, e)
					continue
				}
				moves++
				want := verdicts[p.after(c)].Evaluation
				want.Plies++
				require.NoError(t, err)
				require.Equal(t, want, e, "%v, cell %d", g, c)
				require.Equal(t, v.best.Has(c), e == g.Solve(), "%v, cell %d", g, c)
			}
		}
		assert.Equal(t, 16167, moves)
	}
}

func TestSolveKnownPositions(t *testing.T) {
	for _, tt := range []struct {
		board  string
		result tictactoe.GameState
		plies  int
		best   tictactoe.CellSet
	}{
		{".........", tictactoe.Draw, 9, tictactoe.CellSetOf(1, 2, 3, 4, 5, 6, 7, 8, 9)},
		{"X........", tictactoe.Draw, 8, tictactoe.CellSetOf(5)},
		{"XXOOX.O..", tictactoe.XWon, 1, tictactoe.CellSetOf(8, 9)}, // 6 also wins, but later
		{".X..O.OXX", tictactoe.OWon, 1, tictactoe.CellSetOf(3)},
		{"XO..X....", tictactoe.XWon, 4, tictactoe.CellSetOf(9)}, // the loser delays
		{"XOXOXOXOX", tictactoe.XWon, 0, 0},
	} {
		g := reached(t, tt.board, tictactoe.X)
		assert.Equal(t, tictactoe.Evaluation{Result: tt.result, Plies: tt.plies}, g.Solve(), tt.board)
		assert.Equal(t, tt.best, g.BestMoves(), tt.board)
	}
}

// The test runs again in a process of its own, where nothing is solved yet.
func TestFirstUseFromManyGoroutines(t *testing.T) {
	const inChild = "TICTACTOE_TEST_FIRST_USE"
	if os.Getenv(inChild) == "" {
		t.Setenv(inChild, "1")
		out, err := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$").CombinedOutput()
		require.NoError(t, err, "%s", out)
		return
	}
	g, start := tictactoe.MustParseGame("X:9"), make(chan struct{})
	var group sync.WaitGroup
	for range 32 {
		group.Add(1)
		go func() {
			defer group.Done()
			<-start
			best, value := g.BestMoves(), g.Solve()
			assert.Equal(t, tictactoe.CellSetOf(5), best)
			assert.Equal(t, tictactoe.Draw, value.Result)
		}()
	}
	close(start)
	group.Wait()
}
