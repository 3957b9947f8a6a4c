package tictactoe_test

import (
	"iter"
	"strings"

	"github.com/tictactoe/tictactoe"
)

// A slowBoard is the oracle: the rules on nine characters, with no tricks and
// nothing shared with the package.
type slowBoard string

var (
	players   = []tictactoe.Player{tictactoe.X, tictactoe.O}
	marks     = map[tictactoe.Player]string{tictactoe.NoPlayer: ".", tictactoe.X: "X", tictactoe.O: "O"}
	opponents = map[tictactoe.Player]tictactoe.Player{tictactoe.X: tictactoe.O, tictactoe.O: tictactoe.X}
	wins      = map[tictactoe.Player]tictactoe.GameState{tictactoe.X: tictactoe.XWon, tictactoe.O: tictactoe.OWon}
	slowLines = [][3]tictactoe.Cell{
		{1, 2, 3}, {4, 5, 6}, {7, 8, 9},
		{1, 4, 7}, {2, 5, 8}, {3, 6, 9},
		{1, 5, 9}, {3, 5, 7},
	}
)

// allBoards yields the 19,683 boards, counting in base 3 with cell 1 lowest.
func allBoards() iter.Seq2[slowBoard, tictactoe.Board] {
	return func(yield func(slowBoard, tictactoe.Board) bool) {
		for i := range 19683 {
			text := ""
			for n := i; len(text) < 9; n /= 3 {
				text += string(".XO"[n%3])
			}
			if !yield(slowBoard(text), tictactoe.MustParseBoard(text)) {
				return
			}
		}
	}
}

func (s slowBoard) at(c tictactoe.Cell) string { return string(s[c-1 : c]) }

func (s slowBoard) with(c tictactoe.Cell, p tictactoe.Player) slowBoard {
	return s[:c-1] + slowBoard(marks[p]) + s[c:]
}

func (s slowBoard) cells(p tictactoe.Player) []tictactoe.Cell {
	cells := []tictactoe.Cell{}
	for c := tictactoe.Cell(1); c <= 9; c++ {
		if s.at(c) == marks[p] {
			cells = append(cells, c)
		}
	}
	return cells
}

// outcome returns the state and the cells on the winner's lines.
func (s slowBoard) outcome() (tictactoe.GameState, tictactoe.CellSet) {
	for _, p := range players {
		var cells []tictactoe.Cell
		for _, line := range slowLines {
			if s.at(line[0])+s.at(line[1])+s.at(line[2]) == strings.Repeat(marks[p], 3) {
				cells = append(cells, line[:]...)
			}
		}
		if cells != nil {
			return wins[p], setOf(cells...)
		}
	}
	if strings.Contains(string(s), ".") {
		return tictactoe.Unfinished, 0
	}
	return tictactoe.Draw, 0
}

func setOf(cells ...tictactoe.Cell) tictactoe.CellSet {
	var s tictactoe.CellSet
	for _, c := range cells {
		s |= 1 << (c - 1)
	}
	return s
}
