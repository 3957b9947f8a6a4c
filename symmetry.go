package tictactoe

// A Symmetry is one of the eight ways to turn or flip the board, none of which
// changes the outcome. An unknown value acts as [Identity]. It is stored as
// its number.
type Symmetry int

// The symmetries.
const (
	Identity         Symmetry = iota // moves nothing
	Rotate90                         // clockwise: 1 goes to 3
	Rotate180                        // 1 goes to 9
	Rotate270                        // 1 goes to 7
	FlipLeftRight                    // keeps 2 5 8
	FlipTopBottom                    // keeps 4 5 6
	FlipDiagonal                     // keeps 1 5 9
	FlipAntidiagonal                 // keeps 3 5 7
)

const numSymmetries = FlipAntidiagonal + 1

var symmetryNames = []string{
	"Identity", "Rotate90", "Rotate180", "Rotate270",
	"FlipLeftRight", "FlipTopBottom", "FlipDiagonal", "FlipAntidiagonal",
}

// Symmetries returns all eight, in the order of their constants.
func Symmetries() [8]Symmetry {
	var all [numSymmetries]Symmetry
	for s := range numSymmetries {
		all[s] = s
	}
	return all
}

// String returns the name of s's constant, such as "Rotate90".
// An unknown value prints like "Symmetry(8)".
func (s Symmetry) String() string { return enumName("Symmetry", symmetryNames, int(s)) }

// Apply returns the cell to which s moves c, or 0 if c is invalid.
func (s Symmetry) Apply(c Cell) Cell {
	const last = side - 1
	// An invalid cell's row and column are -1, and stay off the board.
	row, col := c.Row(), c.Col()
	switch s {
	case Rotate90:
		row, col = col, last-row
	case Rotate180:
		row, col = last-row, last-col
	case Rotate270:
		row, col = last-col, row
	case FlipLeftRight:
		col = last - col
	case FlipTopBottom:
		row = last - row
	case FlipDiagonal:
		row, col = col, row
	case FlipAntidiagonal:
		row, col = last-col, last-row
	}
	return CellAt(row, col)
}

// Inverse returns the symmetry that undoes s: [Identity] if s is unknown.
func (s Symmetry) Inverse() Symmetry {
	switch s {
	case Rotate90:
		return Rotate270
	case Rotate270:
		return Rotate90
	}
	return s.orIdentity()
}

func (s Symmetry) orIdentity() Symmetry {
	if s < 0 || s >= numSymmetries {
		return Identity
	}
	return s
}

// Transform returns b with the mark on each cell c moved to s.Apply(c).
func (b Board) Transform(s Symmetry) Board { return imageTable[s.orIdentity()].of(b) }

// Transform returns s with each cell c moved to y.Apply(c), so that a set of
// moves can follow its board through [Board.Transform].
func (s CellSet) Transform(y Symmetry) CellSet { return imageTable[y.orIdentity()][s&allCells] }

// Canonical returns the board with the lowest [Board.Index] among the turns and
// flips of b, so they all give the same one. It also returns the first s for which
// b.Transform(s) is that board.
//
// So s leads from b to the canonical board. A cell c of b is s.Apply(c) there,
// and a move c chosen on the canonical board is s.Inverse().Apply(c) on b.
func (b Board) Canonical() (Board, Symmetry) {
	lowest, first := b.Index(), Identity
	for s := Rotate90; s < numSymmetries; s++ {
		if index := imageTable[s].of(b).Index(); index < lowest {
			lowest, first = index, s
		}
	}
	return imageTable[first].of(b), first
}

// images holds what one symmetry makes of every set.
type images [numSets]CellSet

func (m *images) of(b Board) Board { return Board{m[b.x&allCells], m[b.o&allCells]} }

var imageTable = func() (table [numSymmetries]images) {
	for s := range numSymmetries {
		for c := range allCells.All() {
			// Add c to each set of lower cells, whose image is known.
			image := s.Apply(c).bit()
			for lower := range c.bit() {
				table[s][lower|c.bit()] = table[s][lower] | image
			}
		}
	}
	return table
}()
