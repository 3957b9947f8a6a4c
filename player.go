package tictactoe

import (
	"cmp"
	"fmt"
)

// A Player is one of the two sides, and the mark that it makes.
type Player uint8

// The players.
const (
	NoPlayer Player = iota // an open cell, no winner, or nobody's turn
	X
	O
)

var playerNames = []string{NoPlayer: "", X: "X", O: "O"}

// Opponent returns O for X, X for O, and [NoPlayer] for anything else.
func (p Player) Opponent() Player {
	switch p {
	case X:
		return O
	case O:
		return X
	}
	return NoPlayer
}

// String returns "X", "O", or the empty string for [NoPlayer].
// An unknown value prints like "Player(7)".
func (p Player) String() string { return enumName("Player", playerNames, int(p)) }

// check returns an error unless p is X or O.
func (p Player) check() error {
	if p == X || p == O {
		return nil
	}
	return fmt.Errorf("%w: found %s, want X or O", ErrInvalidPlayer, cmp.Or(p.String(), "NoPlayer"))
}

// enumName returns the name of value i of an enum, or the likes of "Player(7)".
func enumName(typeName string, names []string, i int) string {
	if i < 0 || i >= len(names) {
		return fmt.Sprintf("%s(%d)", typeName, i)
	}
	return names[i]
}
