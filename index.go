package tictactoe

import "fmt"

// NumBoards is the number of boards, reachable or not: 3 to the power of 9.
const NumBoards = 19683

// Index returns b's own number from 0 to [NumBoards]-1, to look it up in an
// array. It is the sum over the cells c of int(b.At(c)) * 3^(c-1), and it is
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
