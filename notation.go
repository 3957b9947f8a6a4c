package tictactoe

import (
	"fmt"
	"strings"

	"github.com/tictactoe/tictactoe/internal/message"
)

// A Notation is the way a move file names a place. The caller must say which,
// since no file can: "2 2" is the centre if it counts from 1, and a corner if
// it counts from 0.
type Notation int

// The notations.
const (
	PairsFrom0 Notation = iota // a row and a column, 0 to 2, as Game.WriteTo writes them
	PairsFrom1                 // a row and a column, 1 to 3
	CellsFrom0                 // one number, 0 to 8 in reading order
	CellsFrom1                 // one number, 1 to 9: a Cell
)

var notationNames = []string{"PairsFrom0", "PairsFrom1", "CellsFrom0", "CellsFrom1"}

// ParseNotation reads a name that [Notation.String] gives, in any case.
// Anything else fails with [ErrSyntax].
func ParseNotation(s string) (Notation, error) {
	for n, name := range notationNames {
		if strings.EqualFold(s, name) {
			return Notation(n), nil
		}
	}
	return 0, unknownName(message.Quote(s), notationNames)
}

// String returns the name of n's constant, such as "CellsFrom1".
// An unknown value prints like "Notation(4)".
func (n Notation) String() string { return enumName("Notation", notationNames, int(n)) }

// size returns how many numbers make a move.
func (n Notation) size() int {
	if n == PairsFrom0 || n == PairsFrom1 {
		return 2
	}
	return 1
}

// base returns the number that n counts from.
func (n Notation) base() int { return int(n % 2) }

// cell returns the place of a move that ends in these two numbers. It is
// invalid if they are off the board.
func (n Notation) cell(previous, last int) Cell {
	if n.size() == 2 {
		return CellAt(previous-n.base(), last-n.base())
	}
	return Cell(last - n.base() + 1)
}

// syntaxError reports what stands in place of a move.
func (n Notation) syntaxError(found string) error {
	b := n.base()
	if n.size() == 2 {
		return fmt.Errorf("%w: found %s, want a row and a column, each %d, %d or %d", ErrSyntax, found, b, b+1, b+2)
	}
	return fmt.Errorf("%w: found %s, want a cell from %d to %d", ErrSyntax, found, b, b+numCells-1)
}

// offBoardError reports a move whose cell is invalid.
func (n Notation) offBoardError() error {
	what, places := "cells", numCells
	if n.size() == 2 {
		what, places = "rows and columns", side
	}
	return n.hint(fmt.Errorf("%w: %s count from %d to %d", ErrInvalidCell, what, n.base(), n.base()+places-1))
}

// hint names n in an error that another notation might avoid.
func (n Notation) hint(err error) error {
	return fmt.Errorf("%w; the Notation is %v, and can be set to another", err, n)
}
