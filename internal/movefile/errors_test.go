package movefile_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

func TestReaderMessages(t *testing.T) {
	const (
		want     = ", want a row and a column, each 0, 1 or 2"
		inUse    = "; the Notation is PairsFrom0, and can be set to another on a Reader"
		offBoard = "invalid cell: rows and columns count from 0 to 2" + inUse
		notText  = "invalid syntax: not plain text; save the moves as UTF-8 text"
		comment  = "; # before a line makes it a comment"
	)
	for n, cases := range map[tictactoe.Notation]map[string]string{
		tictactoe.PairsFrom0: {
			"0 0\n 0 0 # again":    `line 2: "0 0": cell is already taken`,
			"2 2\n1 3":             `line 2: "1 3": ` + offBoard,
			"0 -1":                 `line 1: "0 -1": ` + offBoard,
			"5":                    `line 1: "5": invalid syntax: found 1 number` + want + inUse,
			"[5,1,9]":              `line 1: "[5,1,9]": invalid syntax: found 3 numbers in a bracket` + want + inUse,
			"1 0 0":                `line 1: "1 0 0": invalid syntax: found 3 numbers` + want + inUse,
			"1) 0 0":               `line 1: "1) 0 0": invalid syntax: found ")" with no bracket open` + want,
			"O 0":                  `line 1: "O 0": invalid syntax: found "O" before 1 number` + want + inUse,
			"1 1 0 0 -":            `line 1: "1 1 0 0 -": invalid syntax: found "-"` + want,
			"X:1,2":                `line 1: "X:1,2": invalid syntax: found "X:1"` + want + "; this is a stored game, which ParseGame reads",
			"O 1 1":                `line 1: "O 1 1": move is out of turn: found O, want X, with X first`,
			"1 1\nrow,col":         `line 2: "row,col": invalid syntax: found "row"` + want + comment,
			"\nGame 2\nrow,col\n":  `line 2: "Game 2": invalid syntax: found words and no move after them` + want + comment,
			"1 vs 2\n1 1":          `line 1: "1 vs 2": invalid syntax: found words that could hide a move; in a header, name the columns row and col, or cell` + comment,
			"[\n1,\n\n":            `line 2: "1": invalid syntax: found half a move and then the end of the input` + want,
			"[\n1,\n# overwritten": `line 2: "1": invalid syntax: found half a move and then the end of the input` + want,
			"r,c,n\n[1\n0,0,a":     `line 2: "1": invalid syntax: found half a move and then a line of the table` + want,
			"[\n1,\n3\n]":          `line 3: "3": pair 1, "1 3": ` + offBoard,
			"[[1,1],[0,3],[4,4]]":  `line 1: "[[1,1],[0,3],[4,4]]": pair 2, "0 3": ` + offBoard,
			"X 1 1, O 1 1":         `line 1: "X 1 1, O 1 1": pair 2, "1 1": cell is already taken`,
			"n,row,col\n1,0,5":     `line 2: "1,0,5": ` + offBoard,
			"n,row,col\n1,0,":      `line 2: "1,0,": invalid syntax: found "" in field 3` + want,
			"n,row,col\n1,0,0,1":   `line 2: "1,0,0,1": invalid syntax: found 4 fields, want 3 as in the header`,
			"Title \x1b[2J\n1 1":   `line 1: "Title \x1b[2J": ` + notText,
			"# lost\x00\x00\n1 1":  `line 1: "# lost\x00\x00": ` + notText,
		},
		tictactoe.PairsFrom1: {
			"0 1": `line 1: "0 1": invalid cell: rows and columns count from 1 to 3; the Notation is PairsFrom1, and can be set to another on a Reader`,
			"1 ?": `line 1: "1 ?": invalid syntax: found "?", want a row and a column, each 1, 2 or 3`,
		},
		tictactoe.CellsFrom0: {
			"4 9": `line 1: "4 9": number 2, "9": invalid cell: cells count from 0 to 8; the Notation is CellsFrom0, and can be set to another on a Reader`,
			"2 2": `line 1: "2 2": number 2, "2": cell is already taken`,
		},
		tictactoe.CellsFrom1: {
			"1. 5": `line 1: "1. 5": invalid syntax: found "1.", want a cell from 1 to 9`,
		},
	} {
		for text, message := range cases {
			assert.EqualError(t, testkit.ErrorOf(testkit.NewReader(strings.NewReader(text), tictactoe.X, n).ReadGame()), message)
		}
	}
}
