package tictactoe

// A GameState says whether a game has ended, and how.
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

// WinningCells returns the cells of the winner's lines. That is five cells if one
// move finished two lines. It is empty if nobody has won.
func (b Board) WinningCells() CellSet {
	if cells := b.x.inLines(); cells != 0 {
		return cells
	}
	return b.o.inLines()
}

// Threats returns the open cells on which p's mark would complete a line. Two or
// more are a fork. It ignores whose turn it is, and whether the game has ended. It
// is empty unless p is X or O.
func (b Board) Threats(p Player) CellSet {
	if p != X && p != O {
		return 0
	}
	var threats CellSet
	for _, line := range winningLines {
		if missing := line &^ b.Cells(p); missing.Len() == 1 {
			threats |= missing
		}
	}
	return threats & b.Cells(NoPlayer)
}

// Lines returns the eight lines that win: the rows from the top, the columns
// from the left, then 1 5 9 and 3 5 7.
func Lines() [8]CellSet { return winningLines }

var winningLines = func() (lines [8]CellSet) {
	line := func(start, step Cell) CellSet { return start.bit() | (start + step).bit() | (start + 2*step).bit() }
	for i := range side {
		lines[i], lines[side+i] = line(CellAt(i, 0), 1), line(CellAt(0, i), side)
	}
	lines[2*side], lines[2*side+1] = line(CellAt(0, 0), side+1), line(CellAt(0, 2), side-1)
	return lines
}()

// inLines returns the cells of s that are part of a whole line within s.
func (s CellSet) inLines() CellSet { return lineTable[s&allCells] }

// lineTable holds inLines for every set, so that a win takes one look-up.
var lineTable = func() (table [numSets]CellSet) {
	for _, line := range Lines() {
		for s := range table {
			if CellSet(s)&line == line {
				table[s] |= line
			}
		}
	}
	return table
}()
