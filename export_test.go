package tictactoe

import "sync"

// ForgetSolutions makes the next Solve a first one, for a benchmark to time.
func ForgetSolutions() { solutions = sync.OnceValue(solveAll) }
