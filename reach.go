package tictactoe

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
)

// GameFromBoard returns a game that reaches b, so that a parsed board can be
// played on and solved. first is the player who began. The order of the moves is
// made up, but legal, and always the same for the same arguments.
//
// On error it returns the zero Game. If no legal play reaches b, the error
// matches [ErrUnreachable] and says why. If first is neither X nor O, it
// matches [ErrInvalidPlayer].
func GameFromBoard(b Board, first Player) (Game, error) {
	g, err := NewGame(first)
	if err != nil {
		return Game{}, err
	}
	last, reason := winningMove(b, first)
	if reason != nil {
		return Game{}, fmt.Errorf("%q: %w: %v", b, ErrUnreachable, reason)
	}
	// The other marks make no line, so they can go down in any order.
	for g.Board() != b {
		left := b.Cells(g.next()) &^ g.view.x // view is the mover's side: x is its marks, even for O
		if left != last {
			left &^= last
		}
		_ = g.Play(left.Nth(0)) // winningMove has ruled out every error
	}
	return g, nil
}

// MoveTo returns the legal move that turns g's board into b, without playing it.
// If there is none, the error says why. It matches [ErrGameOver] if g has ended,
// or else [ErrUnreachable].
func (g Game) MoveTo(b Board) (Cell, error) {
	if g.hasEnded() {
		return 0, fmt.Errorf("%q: %w", g.Board(), ErrGameOver)
	}
	from := g.Board()
	lost, added := from.x&^b.x|from.o&^b.o, (b.x|b.o)&g.LegalMoves()
	var reason string
	switch c := cmp.Or(lost, added).Nth(0); {
	case lost != 0 && b.At(c) == NoPlayer:
		reason = fmt.Sprintf("the %v in cell %d is gone", from.At(c), c)
	case lost != 0:
		reason = fmt.Sprintf("the %v in cell %d has changed to %v", from.At(c), c, b.At(c))
	case added == 0:
		reason = "found no new mark, want one"
	case added.Len() > 1:
		reason = fmt.Sprintf("found more than one new mark, in cells %v", added)
	case b.At(c) != g.next():
		reason = fmt.Sprintf("found a new %v in cell %d, but it is %v's turn", b.At(c), c, g.next())
	default:
		return c, nil
	}
	return 0, fmt.Errorf("%q to %q: %w: %s", from, b, ErrUnreachable, reason)
}

// Positions returns an iterator that gives one game for each board that play from
// g can reach: 5,478 from a new game. These include g itself and the finished
// games, and each begins with g's moves. Those with fewer marks come first, and
// the order is the same every time.
func (g Game) Positions() iter.Seq[Game] {
	return func(yield func(Game) bool) {
		var seen [NumBoards]bool
		for queue := []Game{g}; len(queue) > 0 && yield(queue[0]); queue = queue[1:] {
			for c := range queue[0].LegalMoves().All() {
				next := queue[0]
				_ = next.Play(c) // a legal move cannot fail
				if i := next.Board().Index(); !seen[i] {
					seen[i], queue = true, append(queue, next)
				}
			}
		}
	}
}

// winningMove returns, as a set of one, a move that can have won b, or the empty
// set if nobody has won. Its error is the reason that no play reaches b.
func winningMove(b Board, first Player) (CellSet, error) {
	second := first.Opponent()
	lead := b.Cells(first).Len() - b.Cells(second).Len()
	lastMover := second
	if lead > 0 {
		lastMover = first
	}
	if lead != 0 && lead != 1 {
		return 0, fmt.Errorf("%v has too many marks: %d to %v's %d, with %v first",
			lastMover, b.Cells(lastMover).Len(), lastMover.Opponent(), b.Cells(lastMover.Opponent()).Len(), first)
	}
	marks, others := b.Cells(lastMover), b.Cells(lastMover.Opponent())
	switch {
	case marks.inLines() != 0 && others.inLines() != 0:
		return 0, errors.New("play went on after a win: both X and O have a line")
	case others.inLines() != 0:
		return 0, fmt.Errorf("play went on after a win: %v moved after %v had won", lastMover, lastMover.Opponent())
	}
	// Five marks make two lines only if the lines cross, so a winner always
	// has a mark without which there is no line.
	for c := range marks.inLines().All() {
		if (marks &^ c.bit()).inLines() == 0 {
			return c.bit(), nil
		}
	}
	return 0, nil
}
