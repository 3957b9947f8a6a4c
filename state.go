package tictactoe

// A GameState says whether a game has ended, and how.
// Package database/sql stores it as its number.
type GameState uint8

// The states of a game.
const (
	Unfinished GameState = iota // nobody has a line, and a cell is open
	XWon                        // X has three in a line
	OWon                        // O has three in a line
	Draw                        // nobody has a line, and the board is full
)

var stateNames = []string{Unfinished: "UNFINISHED", XWon: "X_WON", OWon: "O_WON", Draw: "DRAW"}

// Winner returns the player who has won, or [NoPlayer] if neither has.
func (s GameState) Winner() Player {
	switch s {
	case XWon:
		return X
	case OWon:
		return O
	}
	return NoPlayer
}

// Score returns +1 if p has won, -1 if p has lost, and otherwise 0:
// for a draw, an unfinished game, or a p that is neither X nor O.
func (s GameState) Score(p Player) int {
	switch winner := s.Winner(); {
	case winner == NoPlayer:
		return 0
	case p == winner:
		return +1
	case p == winner.Opponent():
		return -1
	}
	return 0
}

// String returns "UNFINISHED", "X_WON", "O_WON" or "DRAW".
// An unknown value prints like "GameState(7)".
func (s GameState) String() string { return enumName("GameState", stateNames, int(s)) }

// GameState returns the state of b. A line wins even on a full board, and a
// game is not drawn until the board is full. Where both players have a line,
// which legal play never produces, the state is [XWon].
func (b Board) GameState() GameState {
	switch {
	case b.x.inLines() != 0:
		return XWon
	case b.o.inLines() != 0:
		return OWon
	case b.x|b.o == allCells:
		return Draw
	}
	return Unfinished
}

// WinningCells returns every cell on a line of the winner's, so five cells
// where one move finished two lines. It is empty if nobody has won.
func (b Board) WinningCells() CellSet {
	if cells := b.x.inLines(); cells != 0 {
		return cells
	}
	return b.o.inLines()
}

// inLines returns the cells of s that are part of a whole line within s.
func (s CellSet) inLines() CellSet { return lineTable[s&allCells] }

// lineTable holds inLines for every set, so that a win takes one look-up.
var lineTable = func() (table [numSets]CellSet) {
	addLine := func(start, step Cell) {
		line := start.bit() | (start + step).bit() | (start + 2*step).bit()
		for s := range table {
			if CellSet(s)&line == line {
				table[s] |= line
			}
		}
	}
	for i := range side {
		addLine(CellAt(i, 0), 1)    // a row
		addLine(CellAt(0, i), side) // a column
	}
	addLine(CellAt(0, 0), side+1) // the diagonal
	addLine(CellAt(0, 2), side-1) // the antidiagonal
	return table
}()
