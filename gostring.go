package tictactoe

import (
	"fmt"
	"strconv"
	"strings"
)

// These are what %#v prints, and so what a failed test shows. As with time.Time,
// each text is Go for an equal value.

var (
	playerConstants = []string{NoPlayer: "NoPlayer", X: "X", O: "O"}
	stateConstants  = []string{Unfinished: "Unfinished", XWon: "XWon", OWon: "OWon", Draw: "Draw"}
)

// GoString returns Go for b, such as tictactoe.MustParseBoard("XO..X....").
func (b Board) GoString() string { return fmt.Sprintf("tictactoe.MustParseBoard(%q)", b.String()) }

// GoString returns Go for g, such as tictactoe.MustParseGame("X:5,1").
func (g Game) GoString() string { return fmt.Sprintf("tictactoe.MustParseGame(%q)", g.String()) }

// GoString returns Go for s, such as tictactoe.CellSetOf(1, 3).
func (s CellSet) GoString() string {
	if s&^allCells != 0 { // no cell stands for these bits, but == sees them
		return fmt.Sprintf("tictactoe.CellSet(%#x)", uint16(s))
	}
	var cells []string
	for c := range s.All() {
		cells = append(cells, strconv.Itoa(int(c)))
	}
	return "tictactoe.CellSetOf(" + strings.Join(cells, ", ") + ")"
}

// GoString returns Go for p, such as tictactoe.X.
func (p Player) GoString() string { return "tictactoe." + enumName("Player", playerConstants, int(p)) }

// GoString returns Go for s, such as tictactoe.XWon.
func (s GameState) GoString() string {
	return "tictactoe." + enumName("GameState", stateConstants, int(s))
}
