package movefile_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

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

// Each table is the one move on cell 2. The rules are those of docs/move-files.md.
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
		{text: "cell,," + strings.Repeat("note,", 100) + "\n5,1", game: "X:", err: tictactoe.ErrSyntax, line: 2, says: "shifted"},
		{text: strings.Repeat(",", 100) + "cell,note\n" + strings.Repeat("0,", 100) + "5", game: "X:5"},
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
