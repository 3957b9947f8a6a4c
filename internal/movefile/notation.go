package movefile

import "fmt"

const (
	side     = 3
	numCells = side * side
)

// A Notation is the way a file names a place.
type Notation struct {
	Name string // for messages
	Size int    // how many numbers make a move: 1 for a cell, 2 for a row and a column
	Base int    // the number that it counts from
}

// cell returns the place of a move that ends in these two numbers, from 1 to 9,
// and whether it is on the board.
func (n Notation) cell(previous, last int) (c int, ok bool) {
	if n.Size == 1 {
		i := last - n.Base
		return i + 1, 0 <= i && i < numCells
	}
	row, col := previous-n.Base, last-n.Base
	return row*side + col + 1, min(row, col) >= 0 && max(row, col) < side
}

// syntaxError reports what stands in place of a move.
func (n Notation) syntaxError(found string) error {
	b := n.Base
	if n.Size == 2 {
		return fmt.Errorf("found %s, want a row and a column, each %d, %d or %d", found, b, b+1, b+2)
	}
	return fmt.Errorf("found %s, want a cell from %d to %d", found, b, b+numCells-1)
}

// offBoardError reports a move whose place is off the board.
func (n Notation) offBoardError() error {
	what, places := "cells", numCells
	if n.Size == 2 {
		what, places = "rows and columns", side
	}
	return offBoardReason{n.hint(fmt.Errorf("%s count from %d to %d", what, n.Base, n.Base+places-1))}
}

// hint names n in an error that another notation might avoid.
func (n Notation) hint(err error) error {
	return fmt.Errorf("%w; the Notation is %s, and can be set to another on a Reader", err, n.Name)
}
