package movefile

import (
	"bytes"
	"fmt"

	"github.com/tictactoe/tictactoe/internal/message"
)

// An Error is a fault in a file. The stages return only its reason, as a plain
// error, and fault adds the place.
type Error struct {
	Pos
	Kind   Kind
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Reason) }

// A Pos is a place in a file.
type Pos struct {
	Line  int    // from 1
	Where string // the quoted line, and the move in it if it has several; empty for TooLarge
}

// A Kind says what is wrong with a file.
type Kind uint8

// The kinds of fault.
const (
	Syntax   Kind = iota // a line is malformed, or could mean two things
	OffBoard             // a move names no cell
	TooLarge             // the file is over 1 MiB
)

// An offBoardReason is the reason for a fault of the kind OffBoard.
type offBoardReason struct{ error }

// kindOf returns the kind of fault that a line has, for that reason.
func kindOf(reason error) Kind {
	if _, ok := reason.(offBoardReason); ok {
		return OffBoard
	}
	return Syntax
}

func (p Pos) fault(reason error) error { return &Error{p, kindOf(reason), reason.Error()} }

func (l line) pos() Pos { return Pos{l.number, message.Quote(string(bytes.TrimSpace(l.text)))} }

// fault blames l for that reason, if it is not nil.
func (l line) fault(reason error) error {
	if reason == nil {
		return nil
	}
	return l.pos().fault(reason)
}
