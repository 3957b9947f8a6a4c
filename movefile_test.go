package tictactoe_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

func TestReaderMessages(t *testing.T) {
	const (
		want     = ", want a row and a column, each 0, 1 or 2"
		inUse    = "; the Notation is PairsFrom0, and can be set to another"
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
			"0 1": `line 1: "0 1": invalid cell: rows and columns count from 1 to 3; the Notation is PairsFrom1, and can be set to another`,
			"1 ?": `line 1: "1 ?": invalid syntax: found "?", want a row and a column, each 1, 2 or 3`,
		},
		tictactoe.CellsFrom0: {
			"4 9": `line 1: "4 9": number 2, "9": invalid cell: cells count from 0 to 8; the Notation is CellsFrom0, and can be set to another`,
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
		{text: "moves = [\n(1, 1)]\n(0, 0)]", game: "X:5", title: "moves = [", err: tictactoe.ErrSyntax, line: 3},
		{text: "Final (a replay)\n1 1)", game: "X:", title: "Final (a replay)", err: tictactoe.ErrSyntax, line: 2},
		{text: "[[\"row\",\"col\"],\n[1,1],\n[0,0]]", game: "X:5,1"},
		{text: "Won :) twice\n1 1", game: "X:5", title: "Won :) twice"},
		{text: "Lost :(\n1 0 0\n2 1 1", game: "X:", title: "Lost :(", err: tictactoe.ErrSyntax, line: 2},
		{text: "[\n1,\n1,\n0\n]", game: "X:5", err: tictactoe.ErrSyntax, line: 5},
		{text: "[\n1,\n1 1\n", game: "X:5", err: tictactoe.ErrSyntax, line: 3},
		{text: "[1, [1,0], 2]", game: "X:", err: tictactoe.ErrSyntax, line: 1, says: "half a move before a bracket"},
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
		"1.", "1.e0", ".0", "+.0", "1.5", "1e-1", "1e", "1e+", "1.-0", "1.0.0", "0.x", "0x1", "1_0", "1e-400", "1.00000000000000000001")
}

func TestComments(t *testing.T) {
	for _, end := range []string{"\v", "\f", "\u0085", "\u2028", "\u2029"} {
		checkFiles(t, tictactoe.PairsFrom0, []file{{text: "1 1 # a" + end + "0 0 # b" + end + "2 2 # 0 1", game: "X:5,1,9"}})
	}
	checkFiles(t, tictactoe.PairsFrom0, []file{
		{text: "1 1 # well\x85 0 0", game: "X:5"}, // an ellipsis in Windows-1252
		{text: "\"# saved, by a spreadsheet\"\n\"1,1 # centre\"", game: "X:5"},
		{text: "\"1 1 # a # b\v0 0\" # c\v2 2", game: "X:5,1,9"},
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
			want, wantErr := testkit.ReadText("2 2\n " + line)
			g, err := testkit.ReadText("2 2\n" + line)
			require.Equal(t, want, g, "%q", line)
			require.Equal(t, wantErr, err, "%q", line)
		}
	}
}

func TestLineOfTooManyMoves(t *testing.T) {
	line := "0 0 0 1 0 2 1 1 1 0 2 0 1 2 2 2 2 1" + strings.Repeat(" 0 0", 100)
	g, err := testkit.ReadText(line)
	testkit.RequireParseError(t, err, tictactoe.ErrGameOver, 1)
	assert.ErrorContains(t, err, `"...: pair 10, "0 0": game is already over`)
	assert.Equal(t, tictactoe.Draw, g.GameState())

	g, err = testkit.ReadText(line + " 0 " + strings.Repeat("9", 500))
	testkit.RequireParseError(t, err, tictactoe.ErrInvalidCell, 1)
	assert.Zero(t, g)
}

func TestWindows1252NoBreakSpace(t *testing.T) {
	g, err := testkit.ReadText("1\xa01\xa0\n")
	assert.NoError(t, err)
	assert.Equal(t, "X:5", g.String())
	checkFiles(t, tictactoe.PairsFrom0, []file{{text: "1\u00a01 # caf\xe9", game: "X:5"}}) // the comment has no say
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
		want := testkit.RandomGame(t, random)
		text := pick("", "Moves", "Game 1", "# notes") + end()
		for _, m := range want.Moves() {
			c := m.Cell
			text += pick("", "", m.Player.String()+" ", m.Player.String()+": ")
			text += fmt.Sprintf(pick("%s", "  %s", "(%s)", "[%s]"), number(c.Row())+gap()+number(c.Col()))
			text += pick(end(), end(), gap())
		}
		data := testkit.Savers[random.IntN(len(testkit.Savers))](text)
		g, err := tictactoe.NewReader(strings.NewReader(data), want.First()).ReadGame()
		require.NoError(t, err, "%q", data)
		require.Equal(t, want, g, "%q", data)
	}
}

func TestTitles(t *testing.T) {
	for _, title := range []string{
		"sep=;", "1st game", "Round 10, table 12", "Round 01 table 02", "Played 2024-01-02 10:05", "None of us won",
		"Игра 1", "井字棋", "खेल", "row by row and column", "The cell game", "Top row", "Left column", "col comes after row",
	} {
		checkFiles(t, tictactoe.PairsFrom0, []file{{text: title + "\n0 1", game: "X:2", title: title}})
	}
	checkFiles(t, tictactoe.PairsFrom0, []file{
		{text: "\ufeff\ufeff Game 1\t# 2 2\n\n# note\n\u00a0Final\r\n0 1", game: "X:2", title: "Game 1\nFinal"},
		{text: "No\xebl \x96 \x93rematch\x94\n0 1", game: "X:2", title: "Noël – “rematch”"},
		{text: "Prize \x80\n0 1", game: "X:2", title: "Prize €"},
		{text: "row and column\nGame 1\n0 1", game: "X:2", title: "row and column\nGame 1"},
		{text: "Final\n1 vs 2\n0 1", game: "X:", title: "Final", err: tictactoe.ErrSyntax, line: 2},
		{text: "Final\n1 vs 2\n2 vs 1\n0 1", game: "X:", title: "Final", err: tictactoe.ErrSyntax, line: 2},
		{text: "Final\n1 vs 2\n", game: "X:", title: "Final", err: tictactoe.ErrSyntax, line: 2},
	})
	checkFiles(t, tictactoe.CellsFrom1, []file{{text: "Game 12\n5", game: "X:5", title: "Game 12"}})
}

func TestDoubtfulTitlesNeedAHeader(t *testing.T) {
	for _, title := range []string{
		"ab 1", "X vs O", "0 1 first", "row=0 col=1", "row 0 col 1", "row0col1", "move 0-1", "Start 00 01", "Start 0 +01", "move ０ １",
	} {
		checkFiles(t, tictactoe.PairsFrom0, []file{
			{text: title + "\n1 1", game: "X:", err: tictactoe.ErrSyntax, line: 1, says: "# before a line"},
			{text: title + "\nrow,col\n1 1", game: "X:5", title: title},
			{text: title + "\nn row col\n7 1 1", game: "X:5", title: title},
		})
	}
	checkRefused(t, tictactoe.CellsFrom1, "Game 0\n5", "Start 05\n1")
	checkRefused(t, tictactoe.PairsFrom1, "Start 03 03\n1 1")
}

func TestNeverATitle(t *testing.T) {
	for _, line := range []string{"x", "a1b2c", "2024-01-02", "-----"} {
		checkRefused(t, tictactoe.PairsFrom0, line+"\n1 1", line+"\nrow,col\n1 1")
	}
	for _, start := range []string{`{\rtf1`, "%PDF-1.7", "<?xml", "<!DOCTYPE html>", "<!doctype html>", "<html>"} {
		checkFiles(t, tictactoe.PairsFrom0, []file{
			{text: start + "\nrow,col\n1 1", game: "X:", err: tictactoe.ErrSyntax, line: 1, says: "not plain text"},
		})
	}
}

func TestASentenceStopsBeingAHeader(t *testing.T) {
	refused := func(text, game, title string) file {
		return file{text: text, game: game, title: title, err: tictactoe.ErrSyntax, line: 3}
	}
	checkFiles(t, tictactoe.PairsFrom0, []file{
		refused("n row col\nFinal\n1 0 0", "X:", "n row col\nFinal"), // words follow it
		refused("n row col\n1 1\n1 0 2", "X:5", "n row col"),         // a move came, and the place is not first
		refused("row note col\n1 1\n1 7 0", "X:5", "row note col"),   // or the column not second
		{text: "row col note\n1 1\n1 0 7", game: "X:5,4"},
	})
}

// Each table is the one move on cell 2. The rules are those of docs/formats.md.
func TestColumnsGoByName(t *testing.T) {
	check := func(n tictactoe.Notation, rules map[string][]string) {
		for rule, texts := range rules {
			t.Run(rule, func(t *testing.T) {
				for _, text := range texts {
					checkFiles(t, n, []file{{text: text, game: "X:2"}})
				}
			})
		}
	}
	check(tictactoe.PairsFrom0, map[string][]string{
		"the names are row or r, and col, column or c": {"r c\n0 1", "COLUMN;R\n1;0"},
		"x and y are the row and the column":           {"X,Y\n0,1", "(x, y)\n(0, 1)", "x y,\n0 1,", "( x y )\n0 1"},
		"an x or a y alone is another column":          {"x,row,col\n2,0,1", "y,row,col\n2,0,1"},
		"the names come in any order":                  {"col,row\n1 0", "\tcol row\n\t1 0", "col,\trow\n1,\t0"},
		"the place alone may be cut as moves are":      {"[col][row]\n[1][0]", "\"col,row\"\n\"1,0\""},
		"a line may stand in brackets":                 {"(n, row, col)\n(2, 0, 1)"},
		"a comment may end a line":                     {"col,row # a, b\n1,0", "n,row,col\n2,0,1 # a, b"},
		"the notation chooses a pair":                  {"cell,col,row\n9,1,0"},
		"other columns are ignored": {
			"row,col,0,1\n0,1,2,2", "n,row,col\nNo\xebl,0,\xa01", "n,row,col\n5\" board,0,1",
		},
		"columns with no name are ignored": {
			"col,row,,\n1,0,,", "row,col,\n0,1,2", "row,col,,\n0,1,2,22", "\trow\tcol\n2\t0\t1", "n,row,col\n2,0,1,,",
		},
		"semicolons take precedence over commas": {"a,b;col;row\n2,2;1;0"},
		"fields may be quoted as in CSV": {
			"\"a;b\",row,col\n2,0,1", "\"#\",row,col\n\"#2\",0,1", "n,row,col\n\"say \"\"2,2\"\"\",0,1",
			"\"my note\" row col\n\"a b\" 0 1", "\"\" row col\n\"\" 0 1",
		},
		"fields after the place may be left out": {"col,row,note\n1,0", "col,row,note\n1 0", "n,row,col,note\n2,0,1"},
		"only a player's X or O is checked":      {"player,row,col\nAda,0,1", "player,row,col\n\"x\",0,1"},
		"a line of empty fields is a blank line": {"n,row,col\n,,\n2,0,1", "n row col\n\"\" \"\" \"\"\n2 0 1"},
	})
	check(tictactoe.CellsFrom1, map[string][]string{
		"the name of a cell is cell":              {"cell\n2", "cell,note\n2", "n cell\n1 2", "n cell\t\n1 2"},
		"a cell's one neighbour may have no name": {",cell\n1,2", "\tcell\n1\t2", "cell;\n2;ok"},
		"the notation chooses a cell":             {"y,x,cell\n1,1,2"},
	})
}

func TestAmbiguousHeaders(t *testing.T) {
	checkRefused(t, tictactoe.PairsFrom0,
		"y,x\n0,1", "n,y,x\n1,0,1", "row,col,row,col\n0,1,2,1", "row,col,x,y\n0,1,2,1", "player,player,r,c\nX,O,0,1",
		"cell\n0 1", "n cell\n0 1", "row row col\n0 1 2")
	checkRefused(t, tictactoe.CellsFrom1, "cell,cell\n1,2", "x y\n1 2", "n row col\n1 2 3")
}

func TestALineOfATableIsOneMove(t *testing.T) {
	refused := func(text, title string) file {
		return file{text: text, game: "X:", title: title, err: tictactoe.ErrSyntax, line: 2}
	}
	checkFiles(t, tictactoe.PairsFrom0, []file{
		refused("row col\n1,0 2,0", ""),
		refused("row;col\n1,0;2,0;", ""),
		refused("row,col,n\n1 0 2 0", ""),
		refused("n,row,col\n1,1", ""),
		refused("n,player,row,col\n1 1 0 0", ""),
		refused("n player row col\n1,1,0,0", "n player row col"),
		refused(",Zug,Zeile,Spalte\n0,1,3,2", ",Zug,Zeile,Spalte"),
		refused("row,col\nrow,col\n1,1", ""),
		{text: "n row col\n1 1 1\n2 0", game: "X:5", err: tictactoe.ErrSyntax, line: 3},
		{text: "a row and column\n1 1\n0 0 2 2", game: "X:5", title: "a row and column", err: tictactoe.ErrSyntax, line: 3},
	})
	checkFiles(t, tictactoe.CellsFrom0, []file{
		refused(",action\n0,4", ",action"),
		refused("cell\n5,0", ""),
		{text: "cell col row\n1 2 1\n0 ok", game: "X:2", err: tictactoe.ErrSyntax, line: 3, says: "found 2 fields, want 3"},
	})
}

func TestOtherLinesMayHoldManyMoves(t *testing.T) {
	checkFiles(t, tictactoe.PairsFrom0, []file{
		{text: "row,col\n0,1,2,1", game: "X:2,8"},
		{text: "col,row\n[[1,0],[1,2]]", game: "X:2,8"},
		{text: "row col\n0 1 2 1", game: "X:2,8"},
		{text: "row col note\n0 1 edge\n2 1", game: "X:2,8"},
	})
	for title, moves := range map[string]string{
		"Moves": "0,1,2,1", "My game": "(0,1) (2,1)", "row and column pairs": "[[0, 1], [2, 1]]",
		"Round 10 table 12": "0 1 2 1", "Final,,,": "0,1,2,1", "My very first game": "0,1,2,1",
	} {
		checkFiles(t, tictactoe.PairsFrom0, []file{
			{text: title + "\n" + moves, game: "X:2,8", title: title},
			{text: "\t" + title + "\n\t" + moves, game: "X:2,8", title: title},
		})
	}
}

// A random game reads back as lines and as a table, and a damaged field of the
// table fails on its line.
func TestRandomTables(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 3000 {
		want, n := testkit.RandomGame(t, random), testkit.Notations[random.IntN(len(testkit.Notations))]
		moves, delimiter := want.Moves(), pick(",", ", ", ";", "\t", "  ")
		names := []string{pick("cell", "Cell")}
		if len(spell(1, n)) == 2 {
			names = []string{pick("row", "R"), pick("col", "Column", `"c"`)}
		}
		size := len(names)
		rows := [][]string{append(names, "player", "move", pick("note", `""`))}
		for i, m := range moves {
			note := pick("10", "ok", `""`, `"2, 2; #3"`, pick(missingValues...))
			rows = append(rows, append(spell(m.Cell, n), m.Player.String(), strconv.Itoa(i+1), note))
		}
		columns := slices.DeleteFunc(random.Perm(size+3), func(c int) bool { return c >= size && random.IntN(2) == 0 })
		read := func(rows [][]string, columns []int) (string, tictactoe.Game, error) {
			text := ""
			for _, row := range rows {
				var fields []string
				for _, c := range columns {
					fields = append(fields, row[c])
				}
				text += strings.Join(fields, delimiter) + pick("\n", "\r\n")
			}
			g, err := testkit.NewReader(strings.NewReader(testkit.Savers[random.IntN(len(testkit.Savers))](text)), want.First(), n).ReadGame()
			return text, g, err
		}

		text, g, err := read(rows[1:], []int{size, 0, 1}[random.IntN(2):1+size])
		require.NoError(t, err, "%q in %v", text, n)
		require.Equal(t, want, g, "%q in %v", text, n)

		text, g, err = read(rows, columns)
		require.NoError(t, err, "%q in %v", text, n)
		require.Equal(t, want, g, "%q in %v", text, n)

		damaged, damage := random.IntN(len(moves)), pick("", "one", pick(missingValues...))
		rows[1+damaged][random.IntN(size)] = damage
		if damage == "" && (delimiter == "  " || size == 1) {
			continue // between blanks an empty field leaves no trace, and a lone one may leave an empty line
		}
		text, g, err = read(rows, columns)
		require.Error(t, err, "%q in %v", text, n)
		testkit.RequireParseError(t, err, tictactoe.ErrSyntax, 2+damaged)
		require.Equal(t, moves[:damaged], g.Moves(), "%q in %v", text, n)
	}
}

func TestHashAsAColumnName(t *testing.T) {
	for _, names := range []string{
		"#,Cell", "Move #,Cell", "N #,cell", "No # ,cell", "#,cell # from 1", "#,cell\n\n# X begins", "Z\xfcge #,cell", "#,cell,#",
	} {
		extra := strings.Repeat(",0", strings.Count(names, ",")-1)
		for _, d := range []string{",", ";", "\t", "|", " | "} {
			text := strings.ReplaceAll(names+"\n1,5"+extra+"\n2,9"+extra, ",", d)
			checkFiles(t, tictactoe.CellsFrom1, []file{{text: text, game: "X:5,9"}, {text: "Game 1\n" + text, game: "X:5,9", title: "Game 1"}})
		}
	}
	checkFiles(t, tictactoe.CellsFrom1, []file{
		{text: "cell,#\n5,1\n9,2", game: "X:5,9"},
		{text: "Game #,Move #,cell\n1,1,5", game: "X:5"},
		{text: "#,cell\n1,five", game: "X:", err: tictactoe.ErrSyntax, line: 2, says: `found "five" in field 2`},
		{text: "#,row,col\n1,1,1", game: "X:", err: tictactoe.ErrSyntax, line: 1, says: "want cell"},
		{text: `"#",row,col` + "\n1,1,1", game: "X:", err: tictactoe.ErrSyntax, line: 1, says: `"\"#\",row,col"`},
		{text: "#,cell,cell\n1,5,\x00", game: "X:", err: tictactoe.ErrSyntax, line: 1, says: "same meaning"},
		{text: "Zug,\"#\",Feld\n1,1,5", game: "X:", title: `Zug,"`, err: tictactoe.ErrSyntax, line: 2},

		// These stay comments.
		{text: "#,cell", game: "X:"},
		{text: "#,cell\n5\n1,9", game: "X:5,1,9"},
		{text: "Move #,cell\n5", game: "X:5", title: "Move"},
		{text: "#,cell\nn,cell\n1,5", game: "X:5"},
		{text: "# move,cell\n5,1", game: "X:5,1"},
		{text: "5 #,cell\n1,9", game: "X:5,1,9"},
		{text: "5\n#,cell\n1,9", game: "X:5,1,9"},
		{text: "X 5 #,cell\n1,9", game: "X:5,1,9"},
		{text: "n cell\n1 5 #,cell\n2 9", game: "X:5,9"},
	})
	checkFiles(t, tictactoe.PairsFrom0, []file{{text: "#,row,col\n1 1\n0,0,2", game: "X:5", err: tictactoe.ErrSyntax, line: 3}})
}

func TestARecordThatIsAlsoMoves(t *testing.T) {
	refused := func(text, says string) file {
		return file{text: text, game: "X:", err: tictactoe.ErrSyntax, line: 2, says: says}
	}
	checkFiles(t, tictactoe.PairsFrom0, []file{
		refused("Moves as row col\n1 1 0 2", "put # before a title"),
		refused("Moves as row col\n3 3 1 1", "put # before a title"), // the notation is wrong too
		refused("row,col,,\n1,1,0,2", "name those columns"),
		{text: "row,col,,\n1,1,,\n0,2,0,0", game: "X:5", err: tictactoe.ErrSyntax, line: 3},
		{text: "Game No row col\n1 1 0 2", game: "X:3"},
		{text: "i j row col\n1 1 0 2", game: "X:3"},
		{text: `"Zug" "Zeit" row col` + "\n1 1 0 2", game: "X:3"},
		{text: "Zug Zeit row col\n1 15 0 2", game: "X:3"},
		{text: "Zug Wert row col\n1 -1 0 2", game: "X:3"},
		{text: "Zug Zeit Wert row col\n1 1 1 0 2", game: "X:3"},
		{text: ",,row,col\n1,1,0,2", game: "X:3"},
	})
	checkFiles(t, tictactoe.CellsFrom1, []file{
		refused("Moves by cell\n5 1 9", "put # before a title"),
		refused("My moves by cell\nX 5 O 1", "put # before a title"),
		refused("cell;\n2;1", "name those columns"),
		{text: "Zug Spieler cell\n1 X 5", game: "X:5"},
	})
}

func TestShiftedFields(t *testing.T) {
	for _, text := range []string{
		"name\t\tcell\tmove\nAlexandra\t5\t1",
		"name,,cell,move\nAlexandra,5,1",
		"name\t\tcell\tmove_number\tscore\nAlexandra\t5\t1\t\t3",
		"move_number\tplayer\tcell\t\n1\t\t1\t5\t",
	} {
		g, err := testkit.NewReader(strings.NewReader(text), tictactoe.X, tictactoe.CellsFrom1).ReadGame()
		testkit.RequireParseError(t, err, tictactoe.ErrSyntax, 2)
		assert.Zero(t, g)
	}
	checkFiles(t, tictactoe.CellsFrom1, []file{
		{text: "name\t\tcell\tmove\nAda\t\t5\t1\nAlexandra\t1\t2", game: "X:5", err: tictactoe.ErrSyntax, line: 3, says: "shifted"},
		{text: "name\t\tcell\nAda\tgood\t5", game: "X:5"},
		{text: "\tcell\tnote\n0\t5\t", game: "X:5"},
		{text: "cell,note,,score\n5,,2,1", game: "X:5"},
		{text: "cell,,,\n5,good", game: "X:5"},
	})
}

func TestBarsAndFences(t *testing.T) {
	for _, text := range []string{
		"|1|1|\n|0|2|", "| col | row |\n| 1 | 1 |\n| 2 | 0 |", "n|row|col|round(t, 2)\n1|1|1|7\n2|0|2|8", "X|O row col\n1 1 1\n2 0 2",
		"`1 1`\n`0 2`", "```\nn,row,col\n1,1,1\n2,0,2\n```",
	} {
		checkFiles(t, tictactoe.PairsFrom0, []file{{text: text, game: "X:5,3"}})
	}
	checkFiles(t, tictactoe.PairsFrom0, []file{
		{text: "```json\n[[1,1],[0,2]]\n```", game: "X:5,3", title: "```json"},
		{text: "|row|col|\n|---|---|\n|1|1|", game: "X:", err: tictactoe.ErrSyntax, line: 2},
		{text: "Zug|Spieler|Zeile|Spalte\n1|1|0|0", game: "X:", title: "Zug|Spieler|Zeile|Spalte", err: tictactoe.ErrSyntax, line: 2},
	})
}

// The manual makes these claims.
func TestWhatPassesForText(t *testing.T) {
	checkFiles(t, tictactoe.PairsFrom0, []file{
		{text: "<HTML>\n<svg>\n1 1", game: "X:5", title: "<HTML>\n<svg>"},
		{text: "row,col,note # \x1b\n1,1,\x07", game: "X:5"},
		{text: "row,col,note\n1,1,\x00", game: "X:", err: tictactoe.ErrSyntax, line: 2, says: "not plain text"},
		{text: "[[1 1]\n [0 2]]", game: "X:5,3"},
	})
	checkRefused(t, tictactoe.PairsFrom0, "array([[1, 1],\n       [0, 2]])")
}

// checkRules checks each rule's files under its name.
func checkRules(t *testing.T, n tictactoe.Notation, rules map[string][]file) {
	for rule, files := range rules {
		t.Run(rule, func(t *testing.T) { checkFiles(t, n, files) })
	}
}

func TestATitleThatPutsTheColumnFirst(t *testing.T) {
	refused := func(text, title string, line int) []file {
		return []file{{text: text, game: "X:", title: title, err: tictactoe.ErrSyntax, line: line, says: "puts the column first"}}
	}
	checkRules(t, tictactoe.PairsFrom0, map[string][]file{
		"as pprint writes it":    refused("[['col', 'row'],\n [1, 1],\n [2, 0]]", "", 1),
		"in single quotes":       refused("Final\n'Column','Row'\n1,1\n2,0", "Final", 2),
		"in a sentence":          refused("Moves (col, row)\n1 1\n2 0", "", 1),
		"by initials":            refused("Moves (c, r)\n1 1\n2 0", "", 1),
		"in bold":                refused("| **col** | **row** |\n| 1 | 1 |\n| 2 | 0 |", "", 1),
		"in indented JSON":       refused("[\n [\n  \"col\",\n  \"row\"\n ],\n [\n  2,\n  0\n ]\n]", `"col",`, 4),
		"over a blank column":    refused("note col row\n     2   0", "", 1),
		"a header settles it":    {{text: "Moves (col, row)\ncol,row\n2,0", game: "X:3", title: "Moves (col, row)"}},
		"a comment has no say":   {{text: "# Moves (col, row)\n2 0", game: "X:7"}},
		"the row is first":       {{text: "Moves (row, col):\nrow_idx,col_idx\n2,0", game: "X:7", title: "Moves (row, col):\nrow_idx,col_idx"}},
		"the names are on lines": {{text: "Final\nrow\ncol\n2 0", game: "X:7", title: "Final\nrow\ncol"}},
	})
	checkRules(t, tictactoe.CellsFrom1, map[string][]file{
		"cells have no order": {{text: "Not by (col, row)\n5", game: "X:5", title: "Not by (col, row)"}},
	})
}

func TestNamesWithAHashHoldOneMove(t *testing.T) {
	refused := func(text, game, title string, line int) []file {
		return []file{{text: text, game: game, title: title, err: tictactoe.ErrSyntax, line: line, says: "each name in the # line above"}}
	}
	checkRules(t, tictactoe.CellsFrom1, map[string][]file{
		"the # is first":                 refused("#,square\n1,5\n2,9", "X:", "", 2),
		"between bars":                   refused("| # | Square |\n| 1 | 5 |\n| 2 | 9 |", "X:", "", 2),
		"the # ends a name":              refused("Move #;Square\n1;5", "X:", "Move", 2),
		"the # is last, between blanks":  refused("cell #\n5 1\n9 2", "X:", "", 2),
		"on a later line":                refused("#,square\n1\n2,9", "X:1", "", 3),
		"the first record has no place":  refused("#,cell\n1,\n2,9", "X:1", "", 3),
		"a line with more fields":        {{text: "#,square\n5,1,9", game: "X:5,1,9"}},
		"one move a line":                {{text: "#,square\n5\n9", game: "X:5,9"}},
		"a header has the last word":     {{text: "#\tsquare\ncell\n5\t1", game: "X:5,1"}},
		"a comment after a move is none": {{text: "X 5 #,note\n1,9", game: "X:5,1,9"}},
	})
}

func TestAHashLineIsAHeaderOnlyOverAPlace(t *testing.T) {
	checkRules(t, tictactoe.PairsFrom0, map[string][]file{
		"the column's field is empty": {{text: "#\trow\tcol\n1\t1\t# centre\n0\t2", game: "X:5,3"}},
		"the row's field is empty":    {{text: "#,col,row\n1,1,\n0,2,", game: "X:5,3"}},
		"both are filled":             {{text: "#\trow\tcol\n1\t1\t1\t# centre\n2\t0\t2", game: "X:5,3"}},
	})
}

func TestARecordIsNotDroppedAsAComment(t *testing.T) {
	refused := func(text, game string, line int) []file {
		return []file{{text: text, game: game, err: tictactoe.ErrSyntax, line: line, says: "found a record or a comment"}}
	}
	read := func(comment string) []file {
		return []file{{text: "note,game,cell\na,1,5\n" + comment + "\nb,1,1", game: "X:5,1"}}
	}
	checkRules(t, tictactoe.CellsFrom1, map[string][]file{
		"after an empty field":           refused("note,game,cell\na,1,5\n,#2,9\nb,1,1", "X:5", 3),
		"after a bar":                    refused("| note | cell |\n| ok | 5 |\n| #2 best | 9 |", "X:5", 3),
		"after a tab":                    refused("note\tgame\tcell\n\t#2\t9", "X:", 2),
		"after a bracket":                refused("(game,cell)\n(#2,9)", "X:", 2),
		"with a true comment":            refused("note,game,cell\n,#2,9 # a corner", "X:", 2),
		"as the first under a # header":  refused("#,game,cell\n,#2,9\n2,1,1", "X:", 2),
		"a record that is commented out": read("#a,2,9"),
		"and indented":                   append(read("  #a,2,9"), read("\t#a,2,9")...),
		"indented between tabs":          {{text: "game\tcell\n1\t5\n  #2\t9", game: "X:5"}},
		"a comment with no move":         append(read(",# half time,"), read(",#2,99")...),
		"a line of empty fields":         read(",,"),
		"a comment under no header":      {{text: "5\n,#2,9\n1", game: "X:5,1"}},
		"a quoted value":                 {{text: "note,game,cell\n,\"#2\",9", game: "X:9"}},
	})
}

func TestAHeaderBetweenDoubledBars(t *testing.T) {
	read := func(text string) []file { return []file{{text: text, game: "X:5,9"}} }
	refused := func(text, title, says string) []file {
		return []file{{text: text, game: "X:", title: title, err: tictactoe.ErrSyntax, line: 2, says: says}}
	}
	checkRules(t, tictactoe.CellsFrom1, map[string][]file{
		"as Jira writes it":            read("|| cell || move ||\n| 5 | 1 |\n| 9 | 2 |"),
		"with no blanks":               read("||move||cell||\n|1|5|\n|2|9|"),
		"with a # for a name":          read("|| # || cell ||\n| 1 | 5 |\n| 2 | 9 |"),
		"with a bar in a note":         read("|| note || cell ||\n| x|o | 5 |\n|  | 9 |"),
		"over doubled bars":            read("|| cell || a || b ||\n|| 5 || 1 || 1 ||\n|| 9 ||"),
		"an unnamed column is no such": append(read("||cell|note\na|b|5\na|b|9"), refused("note||cell\nok|5", "", "shifted")...),
		"a record that is cut short":   refused("|| cell || move ||\n| 5 | 1", "", "shifted"),
		"a record with no cell":        refused("||cell||move||\n||1|", "", `found "" in field`),
		"unknown names":                refused("|| Zug || Feld ||\n| 1 | 5 |", "|| Zug || Feld ||", "a field for each name"),
	})
	checkRules(t, tictactoe.PairsFrom0, map[string][]file{
		"a row and a column": read("|| col || row ||\n| 1 | 1 |\n| 2 | 2 |"),
	})
}

func TestGamesFromRealWriters(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 400 {
		want, n := testkit.RandomGame(t, random), testkit.Notations[random.IntN(len(testkit.Notations))]
		counter, place := pick("move", "#", "Move #", "move_number"), []string{"Cell"}
		if len(spell(1, n)) == 2 {
			place = []string{"Row", "Col"}
		}
		rows := [][]string{append([]string{counter, "player", "name"}, place...)}
		for i, m := range want.Moves() {
			rows = append(rows, append([]string{strconv.Itoa(i + 1), m.Player.String(), pick("Al", "Alexandra")}, spell(m.Cell, n)...))
		}
		columns := slices.DeleteFunc(random.Perm(len(rows[0])), func(c int) bool { return c < 3 && random.IntN(2) == 0 })
		for i, row := range rows {
			rows[i] = nil
			for _, c := range columns {
				rows[i] = append(rows[i], row[c])
			}
		}
		hashed := strings.Contains(strings.Join(rows[0], ""), "#")
		for _, w := range testkit.TableWriters() {
			if hashed && !w.Exact {
				continue // between blanks and among padding, # starts a comment
			}
			text := w.Text(t, rows)
			g, err := testkit.NewReader(strings.NewReader(text), want.First(), n).ReadGame()
			if ordinary := w.Exact || !strings.Contains(text, "\t") && !slices.Contains(rows[0], "move_number"); err == nil || ordinary {
				require.NoError(t, err, "%s: %q in %v", w.Name, text, n)
				require.Equal(t, want, g, "%s: %q in %v", w.Name, text, n)
			}
		}
	}
}
