package tictactoe_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func TestReaderMessages(t *testing.T) {
	const (
		want     = ", want a row and a column, each 0, 1 or 2"
		offBoard = "invalid cell: rows and columns count from 0 to 2"
		notText  = "invalid syntax: not plain text; save the moves as UTF-8 text"
		comment  = "; # before a line makes it a comment"
		fits     = "; it fits the notation "
	)
	for n, cases := range map[tictactoe.Notation]map[string]string{
		tictactoe.PairsFrom0: {
			"0 0\n 0 0 # again":   `line 2: "0 0": cell is already taken`,
			"2 2\n1 3":            `line 2: "1 3": ` + offBoard + fits + "PairsFrom1",
			"0 -1":                `line 1: "0 -1": ` + offBoard,
			"5":                   `line 1: "5": invalid syntax: found 1 number` + want + fits + "CellsFrom0 or CellsFrom1",
			"[5,1,9]":             `line 1: "[5,1,9]": invalid syntax: found 3 numbers in a bracket` + want + fits + "CellsFrom1",
			"1 0 0":               `line 1: "1 0 0": invalid syntax: found 3 numbers` + want,
			"1) 0 0":              `line 1: "1) 0 0": invalid syntax: found ")" with no bracket open` + want,
			"O 0":                 `line 1: "O 0": invalid syntax: found "O" before 1 number` + want + fits + "CellsFrom0",
			"1 1 0 0 -":           `line 1: "1 1 0 0 -": invalid syntax: found "-"` + want,
			"X:1,2":               `line 1: "X:1,2": invalid syntax: found "X:1"` + want + "; this is a stored game, which ParseGame reads",
			"O 1 1":               `line 1: "O 1 1": move is out of turn: found O, want X, with X first`,
			"1 1\nrow,col":        `line 2: "row,col": invalid syntax: found "row"` + want + comment,
			"\nGame 2\nrow,col\n": `line 2: "Game 2": invalid syntax: found words and no move after them` + want + comment,
			"1 vs 2\n1 1":         `line 1: "1 vs 2": invalid syntax: found words that could hide a move, want a move or a title` + comment,
			"[\n1,\n\n":           `line 2: "1": invalid syntax: found half a move and then the end of the input` + want,
			"[\n1,\n3\n]":         `line 3: "3": pair 1, "1 3": ` + offBoard + fits + "PairsFrom1",
			"[[1,1],[0,3],[4,4]]": `line 1: "[[1,1],[0,3],[4,4]]": pair 2, "0 3": ` + offBoard,
			"X 1 1, O 1 1":        `line 1: "X 1 1, O 1 1": pair 2, "1 1": cell is already taken`,
			"n,row,col\n1,0,5":    `line 2: "1,0,5": ` + offBoard,
			"n,row,col\n1,0,":     `line 2: "1,0,": invalid syntax: found "" in field 3` + want,
			"n,row,col\n1,0,0,1":  `line 2: "1,0,0,1": invalid syntax: found 4 fields, want 3 as in the header`,
			"Title \x1b[2J\n1 1":  `line 1: "Title \x1b[2J": ` + notText,
			"# lost\x00\x00\n1 1": `line 1: "# lost\x00\x00": ` + notText,
		},
		tictactoe.PairsFrom1: {
			"0 1": `line 1: "0 1": invalid cell: rows and columns count from 1 to 3` + fits + "PairsFrom0",
			"1 ?": `line 1: "1 ?": invalid syntax: found "?", want a row and a column, each 1, 2 or 3`,
		},
		tictactoe.CellsFrom0: {
			"4 9": `line 1: "4 9": number 2, "9": invalid cell: cells count from 0 to 8` + fits + "CellsFrom1",
			"2 2": `line 1: "2 2": number 2, "2": cell is already taken` + fits + "PairsFrom0 or PairsFrom1",
		},
		tictactoe.CellsFrom1: {
			"1. 5": `line 1: "1. 5": invalid syntax: found "1.", want a cell from 1 to 9`,
		},
	} {
		for text, message := range cases {
			assert.EqualError(t, errorOf(newReader(strings.NewReader(text), tictactoe.X, n).ReadGame()), message)
		}
	}
}

func TestPlayersBeforeMoves(t *testing.T) {
	checkFiles(t, tictactoe.PairsFrom0, []file{
		{text: "X: 1,1; o(0,2) x:[0][0]", game: "X:5,3,1"},
		{text: `[["X", 1, 1],` + "\n" + `["O",` + "\n0,\n0]]", game: "X:5,1"},
		{text: "X 1 1\n0 0\nX 2 2", game: "X:5,1,9"},
		{text: "X 1 1 X 0 0", game: "X:5", err: tictactoe.ErrOutOfTurn, line: 1},
		{text: "O 3 3", game: "X:", err: tictactoe.ErrInvalidCell, line: 1},
		{text: "0 0 1 0 0 1 1 1 0 2\nX 2 2", game: "X:1,4,2,5,3", err: tictactoe.ErrGameOver, line: 2},
	})
	checkRefused(t, tictactoe.PairsFrom0, "X:", "1 1 X", "1 X 1", "X X 1 1", "1 X 0 0", "X1 1", "X:: 1 1", "[X\n")
}

func TestBrackets(t *testing.T) {
	checkFiles(t, tictactoe.PairsFrom0, []file{
		{text: "[1, # the row\n\n1, 0,\n0]", game: "X:5,1"},
		{text: "[[1,1],\n(0,0],", game: "X:5,1"},
		{text: "moves = [\n(1, 1),\n(0, 0),\n]", game: "X:5,1", title: "moves = ["},
		{text: "[[\"row\",\"col\"],\n[1,1],\n[0,0]]", game: "X:5,1"},
		{text: "Won :) twice\n1 1", game: "X:5", title: "Won :) twice"},
		{text: "Lost :(\n1 0 0\n2 1 1", game: "X:", title: "Lost :(", err: tictactoe.ErrSyntax, line: 2},
		{text: "[\n1,\n1,\n0\n]", game: "X:5", err: tictactoe.ErrSyntax, line: 5},
		{text: "[\n1,\n1 1\n", game: "X:5", err: tictactoe.ErrSyntax, line: 3},
		{text: "[1,1]\n]", game: "X:5", err: tictactoe.ErrSyntax, line: 2},
	})
	checkRefused(t, tictactoe.PairsFrom0,
		"[1]\n[1]", "1 (0,0) 2 (1,1)", "[0 0 0 1 0] 2", "[0 0 0 1 0 2 1] 1", "[[0][0][0]] [1]", "1 1)")
}

func TestFloats(t *testing.T) {
	for _, one := range []string{"1.0", "+1.000", "1e0", "1.0E+00", "0.1e1", "10e-1", "001.0", "1" + strings.Repeat("0", 400) + "e-400"} {
		checkFiles(t, tictactoe.PairsFrom0, []file{{text: "-0.0 " + one, game: "X:2"}})
	}
	for _, far := range []string{"3.0", "1e1", "-1.0", "10.0", "1e400"} {
		checkFiles(t, tictactoe.PairsFrom0, []file{{text: "0 " + far, game: "X:", err: tictactoe.ErrInvalidCell, line: 1}})
	}
	checkRefused(t, tictactoe.CellsFrom0,
		"1.", "1.e0", ".0", "+.0", "1.5", "1e-1", "1e", "1e+", "1.-0", "1.0.0", "0x1", "1_0", "1e-400", "1.00000000000000000001")
}

func TestComments(t *testing.T) {
	for _, end := range []string{"\v", "\f", "\u0085", "\u2028", "\u2029"} {
		checkFiles(t, tictactoe.PairsFrom0, []file{{text: "1 1 # a" + end + "0 0 # b" + end + "2 2 # 0 1", game: "X:5,1,9"}})
	}
	checkFiles(t, tictactoe.PairsFrom0, []file{
		{text: "1 1 # well\x85 0 0", game: "X:5"}, // an ellipsis in Windows-1252
		{text: "\"# saved, by a spreadsheet\"\n\"1,1 # centre\"", game: "X:5"},
		{text: "1 1 # was #N/A\n#NOTE\n#1 0 0", game: "X:5"},
	})
}

func TestMissingValuesHideNoMove(t *testing.T) {
	for _, v := range missingValues {
		checkRefused(t, tictactoe.PairsFrom0, v+",1\n0,0", v+","+v+"\n0,0", "[1, "+v+"]\nrow,col\n0,0")
		checkRefused(t, tictactoe.CellsFrom1, v+"\n5")
		checkFiles(t, tictactoe.PairsFrom0, []file{
			{text: "1,1\n" + v + "," + v + "\n0,0", game: "X:5", err: tictactoe.ErrSyntax, line: 2},
			{text: "secs,player,row,col\n" + v + "," + v + ",1,1", game: "X:5"},
			{text: "Score " + v + "\n1 1", game: "X:5", title: "Score " + v},
		})
	}
}

// A leading space keeps a line off the fast path for "0 0".
func TestFastPathAgreesWithTheRules(t *testing.T) {
	const chars = "/01239:+-,#x \x00\xb0"
	for _, row := range []byte(chars) {
		for _, col := range []byte(chars) {
			line := string([]byte{row, ' ', col})
			want, wantErr := readText("2 2\n " + line)
			g, err := readText("2 2\n" + line)
			require.Equal(t, want, g, "%q", line)
			require.Equal(t, wantErr, err, "%q", line)
		}
	}
}

func TestLineOfTooManyMoves(t *testing.T) {
	line := "0 0 0 1 0 2 1 1 1 0 2 0 1 2 2 2 2 1" + strings.Repeat(" 0 0", 100)
	g, err := readText(line)
	requireParseError(t, err, tictactoe.ErrGameOver, 1)
	assert.ErrorContains(t, err, `"...: pair 10, "0 0": game is already over`)
	assert.Equal(t, tictactoe.Draw, g.GameState())

	g, err = readText(line + " 0 " + strings.Repeat("9", 500))
	requireParseError(t, err, tictactoe.ErrInvalidCell, 1)
	assert.Zero(t, g)
}

func TestWindows1252NoBreakSpace(t *testing.T) {
	g, err := readText("1\xa01\xa0\n")
	assert.NoError(t, err)
	assert.Equal(t, "X:5", g.String())
}

func TestAnyMixOfFormsReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	gap := func() string { return pick(" ", "\t", ",", "; ", "\u00a0", "\u3000", " , ") }
	end := func() string {
		return pick("", " ", ",", " # 1 1", "#😀") + pick("\n", "\r", "\r\n", "\n\n", "\r\n,,\r\n")
	}
	number := func(n int) string { return fmt.Sprintf(pick("%d", "%d", "%+d", "%02d", `"%d"`, "%d.0"), n) }

	for range 3000 {
		want := randomGame(t, random)
		text := pick("", "Moves", "Game 1", "# notes") + end()
		for _, m := range want.Moves() {
			c := m.Cell
			text += pick("", "", m.Player.String()+" ", m.Player.String()+": ")
			text += fmt.Sprintf(pick("%s", "  %s", "(%s)", "[%s]"), number(c.Row())+gap()+number(c.Col()))
			text += pick(end(), end(), gap())
		}
		data := savers[random.IntN(len(savers))](text)
		g, err := tictactoe.NewReader(strings.NewReader(data), want.First()).ReadGame()
		require.NoError(t, err, "%q", data)
		require.Equal(t, want, g, "%q", data)
	}
}
