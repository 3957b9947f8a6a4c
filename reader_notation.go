package tictactoe

import (
	"fmt"
	"strings"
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
	return fmt.Errorf("%w: %s count from %d to %d", ErrInvalidCell, what, n.base(), n.base()+places-1)
}

// explains reports whether the numbers are whole moves on different cells.
func (n Notation) explains(numbers []int) bool {
	var seen CellSet
	for ; len(numbers) >= n.size(); numbers = numbers[n.size():] {
		c := n.cell(numbers[0], numbers[n.size()-1])
		if !c.IsValid() || seen.Has(c) {
			return false
		}
		seen |= c.bit()
	}
	return len(numbers) == 0
}

// suggest adds to err the notations that explain the numbers, if n does not.
// It prefers the one of n's own size, and a header leaves no other.
func (n Notation) suggest(err error, numbers []int, hasHeader bool) error {
	if n.explains(numbers) {
		return err
	}
	var fitting []string
	for other := range Notation(len(notationNames)) {
		if !other.explains(numbers) {
			continue
		}
		if other.size() == n.size() {
			fitting = []string{other.String()}
			break
		}
		if !hasHeader {
			fitting = append(fitting, other.String())
		}
	}
	if fitting == nil {
		return err
	}
	return fmt.Errorf("%w; it fits the notation %s", err, strings.Join(fitting, " or "))
}
