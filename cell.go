package tictactoe

import (
	"fmt"
	"iter"
	"math/bits"
)

const (
	side     = 3
	numCells = side * side
)

// A Cell is a place on the board, numbered in reading order:
//
//	1 2 3
//	4 5 6
//	7 8 9
//
// Every other value is invalid, the zero Cell included.
type Cell int

// CellAt returns the cell in the given row and column, both counted from 0.
// If either is outside 0 to 2, it returns the invalid Cell 0.
func CellAt(row, col int) Cell {
	if row < 0 || row >= side || col < 0 || col >= side {
		return 0
	}
	return Cell(row*side + col + 1)
}

// IsValid reports whether c is one of 1 to 9.
func (c Cell) IsValid() bool { return uint(c-1) < numCells }

// Row returns c's row, 0 to 2 from the top, or -1 if c is invalid.
func (c Cell) Row() int {
	if !c.IsValid() {
		return -1
	}
	return int(c-1) / side
}

// Col returns c's column, 0 to 2 from the left, or -1 if c is invalid.
func (c Cell) Col() int {
	if !c.IsValid() {
		return -1
	}
	return int(c-1) % side
}

// bit returns the set of c alone. An invalid cell gives no bit within allCells.
func (c Cell) bit() CellSet { return 1 << uint(c-1) }

// A CellSet is a set of cells, in which cell c is bit c-1. The zero CellSet is
// empty, and the methods ignore all bits above the ninth.
//
// The operators |, & and &^ give the union, intersection and difference of two
// sets. To add or remove one cell, use [CellSet.With] and [CellSet.Without]:
// s &^ 5 compiles, but removes cells 1 and 3.
//
// Range over [CellSet.All], in a template too: {{range .LegalMoves.All}}. Ranging
// over the set itself counts up to its number. testify's Contains, and a template
// in Go 1.23, need [CellSet.Slice].
type CellSet uint16

const (
	numSets          = 1 << numCells
	allCells CellSet = numSets - 1
)

// CellSetOf returns the set of the given cells. An invalid one adds nothing.
func CellSetOf(cells ...Cell) CellSet {
	var s CellSet
	for _, c := range cells {
		s = s.With(c)
	}
	return s
}

// Has reports whether c is in s. An invalid cell is in no set.
func (s CellSet) Has(c Cell) bool { return c.IsValid() && s&c.bit() != 0 }

// With returns s with c in it, or s itself if c is invalid.
func (s CellSet) With(c Cell) CellSet {
	if !c.IsValid() {
		return s
	}
	return s | c.bit()
}

// Without returns s with c taken out, or s itself if c is invalid.
func (s CellSet) Without(c Cell) CellSet { return s &^ CellSet(0).With(c) }

// Len returns the number of cells in s.
func (s CellSet) Len() int { return bits.OnesCount16(uint16(s & allCells)) }

// All returns an iterator over the cells of s in ascending order.
// Ranging over it does not allocate.
func (s CellSet) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		// rest &= rest-1 clears the lowest bit.
		for rest := uint(s & allCells); rest != 0; rest &= rest - 1 {
			if !yield(Cell(bits.TrailingZeros(rest) + 1)) {
				return
			}
		}
	}
}

// Nth returns s.Slice()[i] without allocating, or the invalid Cell 0 if i is out
// of range. So s.Nth(rand.IntN(s.Len())) is a random cell.
func (s CellSet) Nth(i int) Cell {
	if uint(i) >= numCells {
		return 0
	}
	return Cell(memberTable[s&allCells][i])
}

// memberTable holds the cells of every set in ascending order, and then zeros
// up to 16, so that a shift finds the row.
var memberTable = func() (table [numSets][16]uint8) {
	for s := 1; s < numSets; s++ {
		// s&(s-1) is s without its lowest cell.
		table[s][0] = uint8(bits.TrailingZeros(uint(s)) + 1)
		copy(table[s][1:], table[s&(s-1)][:])
	}
	return table
}()

// Slice returns the cells of s in ascending order. It is never nil.
func (s CellSet) Slice() []Cell {
	cells := make([]Cell, 0, s.Len())
	for c := range s.All() {
		cells = append(cells, c)
	}
	return cells
}

// String returns the cells of s in ascending order, as in "[1 3 7 9]".
func (s CellSet) String() string { return fmt.Sprint(s.Slice()) }
