package tictactoe

import (
	"errors"
	"fmt"
	"strings"
)

// The causes of this package's errors. Match them with [errors.Is]: [Board.With],
// [Game.Play], [Game.PlayMove] and [Game.SolveMove] return them unwrapped, to
// avoid allocating. All other calls add what they found and where.
var (
	// ErrCellTaken reports a move on a cell that holds a mark.
	ErrCellTaken = errors.New("cell is already taken")
	// ErrGameOver reports a move after a win or a draw.
	ErrGameOver = errors.New("game is already over")
	// ErrOutOfTurn reports a move by the wrong player, in [Game.PlayMove] or in a file.
	ErrOutOfTurn = errors.New("move is out of turn")
	// ErrInvalidCell reports a place that is off the board.
	ErrInvalidCell = errors.New("invalid cell")
	// ErrInvalidPlayer reports a player that is neither X nor O.
	ErrInvalidPlayer = errors.New("invalid player")
	// ErrInvalidBoard reports text or an index that names no board.
	ErrInvalidBoard = errors.New("invalid board")
	// ErrUnreachable reports a board that legal play, or one legal move, cannot produce.
	ErrUnreachable = errors.New("unreachable board")
	// ErrSyntax reports a malformed move file or stored value, or an unknown Notation.
	ErrSyntax = errors.New("invalid syntax")
	// ErrTooLarge reports a move file over 1 MiB or a grid over 4 KiB.
	ErrTooLarge = errors.New("input is too large")
)

// A ParseError is a fault in a move file, as a [Reader] reports it.
type ParseError struct {
	Line int   // counted from 1, blank lines included
	Err  error // the text and the cause; match it with errors.Is
}

// Error returns the line, the text and the cause, as in
//
//	line 4: "0 0": cell is already taken
func (e *ParseError) Error() string {
	return fmt.Sprintf("line %d: %v", e.Line, e.Err)
}

// Unwrap returns e.Err.
func (e *ParseError) Unwrap() error { return e.Err }

// unknownName reports a value that is none of an enum's names.
func unknownName(found string, names []string) error {
	return fmt.Errorf("%w: found %s, want one of %s", ErrSyntax, found, strings.Join(names, ", "))
}
