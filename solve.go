package tictactoe

import "sync"

// An Evaluation says how a game ends if both sides play perfectly from here on.
// [Game.Solve] never gives the Result [Unfinished].
type Evaluation struct {
	Result GameState `json:"result"` // XWon, OWon or Draw
	Plies  int       `json:"plies"`  // moves left, of both players; the winner hurries, the loser delays
}

// Solve returns how g ends under perfect play. For a finished game, that is
// its state in 0 plies.
//
// The first call of Solve, [Game.SolveMove] or [Game.BestMoves] solves every
// position. Later calls are look-ups, which neither allocate nor take a lock.
func (g Game) Solve() Evaluation {
	if g.hasEnded() {
		return Evaluation{Result: g.GameState()}
	}
	value := solutions()[g.view.Index()].value
	if value == 0 {
		return Evaluation{Draw, numCells - g.numMoves()}
	}
	result := XWon
	if moverWins := value > 0; moverWins == g.oIsNext {
		result = OWon
	}
	return Evaluation{result, winValue(g.numMoves()) - int(max(value, -value))}
}

// SolveMove returns how g ends under perfect play after the move c, with Plies
// counted from g. If the answer equals g.Solve(), c is one of [Game.BestMoves]. If
// its Result differs from that of g.Solve(), c is a blunder. The errors are those
// of [Game.Play].
func (g Game) SolveMove(c Cell) (Evaluation, error) {
	if err := g.Play(c); err != nil {
		return Evaluation{}, err
	}
	e := g.Solve()
	e.Plies++
	return e, nil
}

// BestMoves returns the moves of perfect play: the fastest wins if there are
// any, or else the draws, or else the slowest losses. It is empty only once
// the game has ended.
func (g Game) BestMoves() CellSet {
	if g.hasEnded() {
		return 0
	}
	return solutions()[g.view.Index()].best
}

// A solution is perfect play in one position.
type solution struct {
	value int8    // to the mover: a winValue, 0 for a draw, or a winValue negated
	best  CellSet // the moves that keep that value; empty until solved
}

// winValue is the worth of a win with that many marks on the board: positive,
// and the more the sooner.
func winValue(marks int) int { return numCells + 1 - marks }

// A solutionTable is indexed by a Game's view, in which X is to move, so it
// serves both players, whoever was first.
type solutionTable [NumBoards]solution

var solutions = sync.OnceValue(solveAll)

func solveAll() *solutionTable {
	table := new(solutionTable)
	table.solve(Board{})
	return table
}

// solve returns the value of b to X, who is to move. It fills in the solution
// of b and of every unfinished board that can follow.
func (t *solutionTable) solve(b Board) int8 {
	switch b.GameState() {
	case OWon:
		return -int8(winValue((b.x | b.o).Len()))
	case Draw:
		return 0
	}
	s := &t[b.Index()]
	if s.best != 0 {
		return s.value
	}
	for c := range b.Cells(NoPlayer).All() {
		switch value := -t.solve(Board{b.x | c.bit(), b.o}.Swap()); {
		case s.best == 0 || value > s.value:
			*s = solution{value, c.bit()}
		case value == s.value:
			s.best |= c.bit()
		}
	}
	return s.value
}
