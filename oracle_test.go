package tictactoe_test

import (
	"iter"
	"slices"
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
			return wins[p], tictactoe.CellSetOf(cells...)
		}
	}
	if strings.Contains(string(s), ".") {
		return tictactoe.Unfinished, 0
	}
	return tictactoe.Draw, 0
}

// A position is a board and the player whose turn it is, or would be.
type position struct {
	board slowBoard
	turn  tictactoe.Player
}

func (p position) after(c tictactoe.Cell) position {
	return position{p.board.with(c, p.turn), opponents[p.turn]}
}

// refusal returns the first reason, if any, that m cannot be played.
func (p position) refusal(m tictactoe.Move) error {
	switch {
	case !slices.Contains(players, m.Player):
		return tictactoe.ErrInvalidPlayer
	case m.Cell < 1 || m.Cell > 9:
		return tictactoe.ErrInvalidCell
	}
	switch state, _ := p.board.outcome(); {
	case state != tictactoe.Unfinished:
		return tictactoe.ErrGameOver
	case m.Player != p.turn:
		return tictactoe.ErrOutOfTurn
	case p.board.at(m.Cell) != ".":
		return tictactoe.ErrCellTaken
	}
	return nil
}

// A verdict is perfect play in one position.
type verdict struct {
	tictactoe.Evaluation
	best tictactoe.CellSet
}

// slowSearch returns every position that legal play reaches, with its verdict.
func slowSearch(first tictactoe.Player) map[position]verdict {
	return slowSearchFrom(position{".........", first})
}

func slowSearchFrom(start position) map[position]verdict {
	found := map[position]verdict{}
	var minimax func(position) verdict
	minimax = func(p position) verdict {
		if v, ok := found[p]; ok {
			return v
		}
		var v verdict
		if v.Result, _ = p.board.outcome(); v.Result == tictactoe.Unfinished {
			for _, c := range p.board.cells(tictactoe.NoPlayer) {
				e := minimax(p.after(c)).Evaluation
				e.Plies++
				if v.best == 0 || appeal(e, p.turn) > appeal(v.Evaluation, p.turn) {
					v = verdict{Evaluation: e}
				}
				if e == v.Evaluation {
					v.best |= tictactoe.CellSetOf(c)
				}
			}
		}
		found[p] = v
		return v
	}
	minimax(start)
	return found
}

// appeal ranks the ends of a game as p likes them.
func appeal(e tictactoe.Evaluation, p tictactoe.Player) int {
	switch e.Result {
	case wins[p]:
		return 100 - e.Plies
	case wins[opponents[p]]:
		return e.Plies - 100
	}
	return 0
}

// slowSymmetries show where each symmetry leaves the cells, in reading order.
var slowSymmetries = []struct{ name, cells string }{
	tictactoe.Identity:         {"Identity", "123" + "456" + "789"},
	tictactoe.Rotate90:         {"Rotate90", "741" + "852" + "963"},
	tictactoe.Rotate180:        {"Rotate180", "987" + "654" + "321"},
	tictactoe.Rotate270:        {"Rotate270", "369" + "258" + "147"},
	tictactoe.FlipLeftRight:    {"FlipLeftRight", "321" + "654" + "987"},
	tictactoe.FlipTopBottom:    {"FlipTopBottom", "789" + "456" + "123"},
	tictactoe.FlipDiagonal:     {"FlipDiagonal", "147" + "258" + "369"},
	tictactoe.FlipAntidiagonal: {"FlipAntidiagonal", "963" + "852" + "741"},
}

func (s slowBoard) transform(symmetry tictactoe.Symmetry) slowBoard {
	return slowBoard(strings.Map(func(from rune) rune { return rune(s[from-'1']) }, slowSymmetries[symmetry].cells))
}

// threats returns the open cells that stand in a line with two of p's marks.
func (s slowBoard) threats(p tictactoe.Player) tictactoe.CellSet {
	var cells []tictactoe.Cell
	for _, c := range s.cells(tictactoe.NoPlayer) {
		for _, line := range slowLines {
			if slices.Contains(line[:], c) && strings.Count(s.at(line[0])+s.at(line[1])+s.at(line[2]), marks[p]) == 2 {
				cells = append(cells, c)
			}
		}
	}
	return tictactoe.CellSetOf(cells...)
}

// changes returns the two boards that differ from s in c.
func (s slowBoard) changes(c tictactoe.Cell) []slowBoard {
	all := []slowBoard{s.with(c, tictactoe.NoPlayer), s.with(c, tictactoe.X), s.with(c, tictactoe.O)}
	return slices.DeleteFunc(all, func(other slowBoard) bool { return other == s })
}
