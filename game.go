package tictactoe

// A Move is one player's mark on one cell.
type Move struct {
	Player Player `json:"player"`
	Cell   Cell   `json:"cell"`
}

// A Game is a [Board] that legal play has reached, with the moves that led
// there. The players alternate, and play stops at a win or a full board.
//
// The zero Game is a new game with X first. A Game is a small value: a copy is an
// independent game, and many goroutines may read one at once. Two games are == if
// they have the same first player and the same moves in the same order. So a Game
// as a map key stands for one of the 549,946 histories of its first player. To key
// a map by position, use [Game.Board].
type Game struct {
	// A fifth field would slow every move: the compiler keeps a struct in
	// registers only up to four.
	history uint64  // a stack of the cells played, the latest in the lowest bits
	view    Board   // the board with the next player's marks as X, so that both sides move alike
	oIsNext bool    // false in the zero Game, so X begins
	closed  CellSet // where no move can go: the taken cells, or all once the game has ended
}

// Each cell in a history takes four bits. No cell is 0, so 0 is no moves.
const (
	historyBits = 4
	historyMask = 1<<historyBits - 1
)

// NewGame returns a new game. first is the player who begins; if it is neither X
// nor O, the error matches [ErrInvalidPlayer].
func NewGame(first Player) (Game, error) {
	return Game{oIsNext: first == O}, first.check()
}

// Play marks c for the player whose turn it is. On error it changes nothing
// and returns the first that applies of [ErrInvalidCell], [ErrGameOver] and
// [ErrCellTaken].
func (g *Game) Play(c Cell) error {
	// This only just inlines, which TestInlining checks.
	bit := c.bit()
	switch {
	case bit&allCells == 0:
		return ErrInvalidCell
	case g.closed == allCells:
		return ErrGameOver
	case g.closed&bit != 0:
		return ErrCellTaken
	}
	*g = Game{g.history<<historyBits | uint64(c), Board{g.view.o, g.view.x | bit}, !g.oIsNext, g.closed | closedBy[g.view.x|bit]}
	return nil
}

// PlayMove is like [Game.Play], but also checks that it is the turn of m.Player.
// On error it changes nothing and returns the first that applies of
// [ErrInvalidPlayer], [ErrInvalidCell], [ErrGameOver], [ErrOutOfTurn] and
// [ErrCellTaken]. [NoPlayer] is invalid.
func (g *Game) PlayMove(m Move) error {
	switch {
	case m.Player != X && m.Player != O:
		return ErrInvalidPlayer
	case !m.Cell.IsValid():
		return ErrInvalidCell
	case g.hasEnded():
		return ErrGameOver
	case m.Player != g.next():
		return ErrOutOfTurn
	}
	return g.Play(m.Cell)
}

// closedBy holds the cells that one player's marks close: their own, or all
// nine if they have a line.
var closedBy = func() (table [numSets]CellSet) {
	for marks := range allCells + 1 {
		if table[marks] = marks; marks.inLines() != 0 {
			table[marks] = allCells
		}
	}
	return table
}()

// Undo takes back the last move, even one that ended the game, and leaves g
// equal to what it was before that move. On a new game it returns false.
func (g *Game) Undo() bool {
	if g.history == 0 {
		return false
	}
	marks := g.view.o &^ Cell(g.history&historyMask).bit()
	*g = Game{g.history >> historyBits, Board{marks, g.view.x}, !g.oIsNext, marks | g.view.x}
	return true
}

// Board returns the current position.
func (g Game) Board() Board {
	if g.oIsNext {
		return g.view.Swap()
	}
	return g.view
}

// GameState returns the state of the current position.
func (g Game) GameState() GameState {
	switch {
	case !g.hasEnded():
		return Unfinished
	case g.view.o.inLines() == 0: // only the last mover can have a line
		return Draw
	case g.oIsNext:
		return XWon
	}
	return OWon
}

// IsZero reports whether g is a new game with X first. Encoders call it for
// omitzero and omitempty; see docs/storage.md.
func (g Game) IsZero() bool { return g == Game{} }

// First returns the player who made, or will make, the first move.
func (g Game) First() Player {
	if g.numMoves()%2 == 1 {
		return g.next().Opponent()
	}
	return g.next()
}

// Turn returns the player to move, or [NoPlayer] once the game has ended.
func (g Game) Turn() Player {
	if g.hasEnded() {
		return NoPlayer
	}
	return g.next()
}

// LegalMoves returns the cells that [Game.Play] accepts: the open ones, or
// none once the game has ended.
func (g Game) LegalMoves() CellSet {
	// Behind a branch, a playout's next move need not wait for Play's look-up.
	if g.hasEnded() {
		return 0
	}
	return g.view.Cells(NoPlayer)
}

// LastMove returns the move that [Game.Undo] would take back, or false for a new game.
func (g Game) LastMove() (Move, bool) {
	c := Cell(g.history & historyMask)
	return Move{g.Board().At(c), c}, g.history != 0
}

// Moves returns the moves so far, in order, in a new slice that is never nil.
func (g Game) Moves() []Move {
	moves := make([]Move, g.numMoves())
	for i, history := len(moves)-1, g.history; i >= 0; i, history = i-1, history>>historyBits {
		c := Cell(history & historyMask)
		moves[i] = Move{g.Board().At(c), c}
	}
	return moves
}

// String returns the first player and the cells played, as in "X:5,1,9".
// A new game is "X:" or "O:". [ParseGame] reads it back.
func (g Game) String() string {
	text := []byte(g.First().String() + ":")
	for i, m := range g.Moves() {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(text, '0'+byte(m.Cell))
	}
	return string(text)
}

// next returns the player who would move next if the game went on.
func (g Game) next() Player {
	if g.oIsNext {
		return O
	}
	return X
}

func (g Game) numMoves() int { return (g.view.x | g.view.o).Len() }

func (g Game) hasEnded() bool { return g.closed == allCells }
