package tictactoe

import (
	"fmt"
	"strings"
)

// A Board holds the marks on a 3x3 grid. It knows nothing of turns: it allows any
// position, and takes a move on any open cell, even after a win. For the rules of
// play, use a [Game].
//
// The zero Board is empty. A Board is a small value: copy it freely, compare
// it with ==, and use it as a map key. Many goroutines may read one at once.
type Board struct {
	x, o CellSet // disjoint, and within allCells
}

// With returns a copy of b with p's mark on c. On error it returns b itself
// and the first that applies of [ErrInvalidCell], [ErrInvalidPlayer] and
// [ErrCellTaken].
func (b Board) With(c Cell, p Player) (Board, error) {
	// This only just inlines, which TestInlining checks.
	switch {
	case !c.IsValid():
		return b, ErrInvalidCell
	case p != X && p != O:
		return b, ErrInvalidPlayer
	case (b.x|b.o)&c.bit() != 0:
		return b, ErrCellTaken
	case p == X:
		b.x |= c.bit()
	default:
		b.o |= c.bit()
	}
	return b, nil
}

// Without returns a copy of b with c open, for editors and for variants in
// which marks move or vanish. It is b itself if c is open or invalid.
func (b Board) Without(c Cell) Board { return Board{b.x.Without(c), b.o.Without(c)} }

// MakeMove puts p's mark in the given row and column, both counted from 0. It
// returns false and changes nothing if the place is taken or off the board, or if
// p is neither X nor O. To learn the reason, use [Board.With].
func (b *Board) MakeMove(row, col int, p Player) bool {
	var err error
	*b, err = b.With(CellAt(row, col), p)
	return err == nil
}

// At returns the mark on c, or [NoPlayer] if c is open or invalid.
func (b Board) At(c Cell) Player {
	switch {
	case b.x.Has(c):
		return X
	case b.o.Has(c):
		return O
	}
	return NoPlayer
}

// Rows returns the marks, indexed by row and then column. Encode the Board instead
// of this array, on which encoding/xml and msgpack can panic.
func (b Board) Rows() [3][3]Player {
	var rows [side][side]Player
	for c := range allCells.All() {
		rows[c.Row()][c.Col()] = b.At(c)
	}
	return rows
}

// Cells returns the cells that hold p's mark. Cells(NoPlayer) returns the
// open cells, and an unknown player has none.
func (b Board) Cells(p Player) CellSet {
	switch p {
	case NoPlayer:
		return allCells &^ (b.x | b.o)
	case X:
		return b.x
	case O:
		return b.o
	}
	return 0
}

// Swap returns b with X and O exchanged. Swapping whenever O is to move lets
// one table or model serve both players.
func (b Board) Swap() Board { return Board{b.o, b.x} }

// IsZero reports whether b is empty. Encoders call it for omitzero and omitempty,
// even through a pointer; see docs/storage.md.
func (b Board) IsZero() bool { return b == Board{} }

// markChars has the character for each Player in a board's text.
const markChars = ".XO"

// String returns the nine cells in reading order, with a dot for an open
// one, as in "XO..X...O". [ParseBoard] reads it back.
func (b Board) String() string {
	var text [numCells]byte
	for c := range allCells.All() {
		text[c-1] = markChars[b.At(c)]
	}
	return string(text[:])
}

// Grid draws b in seven lines, without a final newline. An open cell shows
// its number. [ParseGrid] reads it back.
//
//	-------------
//	| X | O | 3 |
//	-------------
//	| 4 | X | 6 |
//	-------------
//	| 7 | 8 | O |
//	-------------
func (b Board) Grid() string {
	const rule = "-------------"
	var grid strings.Builder
	grid.WriteString(rule)
	for c := range allCells.All() {
		if c.Col() == 0 {
			grid.WriteString("\n|")
		}
		mark := '0' + byte(c)
		if p := b.At(c); p != NoPlayer {
			mark = markChars[p]
		}
		grid.Write([]byte{' ', mark, ' ', '|'})
		if c.Col() == side-1 {
			grid.WriteString("\n" + rule)
		}
	}
	return grid.String()
}

// NumBoards is the number of boards, reachable or not: 3 to the power of 9.
const NumBoards = 19683

// Index returns a number from 0 to [NumBoards]-1 that only b has, for use as an
// array index. It is the sum over the cells c of int(b.At(c)) * 3^(c-1), and it is
// the same in every release, so it is safe to store.
func (b Board) Index() int {
	return int(X)*int(base3[b.x&allCells]) + int(O)*int(base3[b.o&allCells])
}

// BoardFromIndex is the inverse of [Board.Index]. If i is outside 0 to
// [NumBoards]-1, it returns the empty board and an error that matches
// [ErrInvalidBoard].
func BoardFromIndex(i int) (Board, error) {
	if i < 0 || i >= NumBoards {
		return Board{}, fmt.Errorf("%w: found the index %d, want 0 to %d", ErrInvalidBoard, i, NumBoards-1)
	}
	var b Board
	for c := range allCells.All() {
		b, _ = b.With(c, Player(i%3)) // NoPlayer leaves b as it is
		i /= 3
	}
	return b, nil
}

// base3 holds the bits of every set, read as digits in base 3.
var base3 = func() (table [numSets]uint16) {
	for s := 1; s < numSets; s++ {
		table[s] = 3*table[s>>1] + uint16(s&1)
	}
	return table
}()
