package tictactoe

import (
	"strings"

	"github.com/tictactoe/tictactoe/internal/message"
	"github.com/tictactoe/tictactoe/internal/movefile"
)

// A Notation is the way a move file names a place. The caller must choose it,
// since a file cannot show it: "2 2" is the centre if it counts from 1, and a
// corner if it counts from 0.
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

// forScanner returns what the scanner of move files needs to know of n.
func (n Notation) forScanner() movefile.Notation {
	size := 1
	if n == PairsFrom0 || n == PairsFrom1 {
		size = 2
	}
	return movefile.Notation{Name: n.String(), Size: size, Base: int(n % 2)}
}
