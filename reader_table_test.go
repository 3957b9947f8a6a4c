package tictactoe_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func TestColumnsGoByName(t *testing.T) {
	for _, text := range []string{
		"X,Y\n0,1", "(x, y)\n(0, 1)", "x y,\n0 1,", "( x y )\n0 1", "r c\n0 1", "col,row\n1 0", "COLUMN;R\n1;0", "\tcol row\n\t1 0",
		"[col][row]\n[1][0]", "\"col,row\"\n\"1,0\"", "col,row,,\n1,0,,", "col,row # a, b\n1,0", "col,\trow\n1,\t0",
		"row,col,\n0,1,2", "row,col,,\n0,1,2,2", "\trow\tcol\n2\t0\t1", "x,row,col\n2,0,1", "cell,col,row\n9,1,0",
		"\"a;b\",row,col\n2,0,1", "\"#\",row,col\n\"#2\",0,1", "\"my note\" row col\n\"a b\" 0 1", "\"\" row col\n\"\" 0 1",
		"n,row,col\n\"say \"\"2,2\"\"\",0,1", "n,row,col\n5\" board,0,1", "n,row,col\nNo\xebl,0,\xa01", "n,row,col\n2,0,1 # a, b",
		"col,row,note\n1,0", "col,row,note\n1 0", "n,row,col,note\n2,0,1", "n,row,col\n2,0,1,,", "(n, row, col)\n(2, 0, 1)",
		"player,row,col\nAda,0,1", "player,row,col\n\"x\",0,1", "row,col,0,1\n0,1,2,2",
	} {
		checkFiles(t, tictactoe.PairsFrom0, []file{{text: text, game: "X:2"}})
	}
	for _, text := range []string{"cell\n2", ",cell\n1,2", "\tcell\n1\t2", "y,x,cell\n1,1,2", "cell,note\n2", "cell;\n2;1", "n cell\n1 2"} {
		checkFiles(t, tictactoe.CellsFrom1, []file{{text: text, game: "X:2"}})
	}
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
	checkFiles(t, tictactoe.CellsFrom0, []file{refused(",action\n0,4", ",action"), refused("cell\n5,0", "")})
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
		want, n := randomGame(t, random), notations[random.IntN(len(notations))]
		moves, delimiter := want.Moves(), pick(",", ", ", ";", "\t", "  ")
		names := []string{pick("cell", "Cell")}
		if len(spell(1, n)) == 2 {
			names = []string{pick("row", "R"), pick("col", "Column", `"c"`)}
		}
		size := len(names)
		rows := [][]string{append(names, "player", "move", pick("note", `""`))}
		for i, m := range moves {
			note := pick("1", "ok", `""`, `"2, 2; #3"`, pick(missingValues...))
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
			g, err := newReader(strings.NewReader(savers[random.IntN(len(savers))](text)), want.First(), n).ReadGame()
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
		requireParseError(t, err, tictactoe.ErrSyntax, 2+damaged)
		require.Equal(t, moves[:damaged], g.Moves(), "%q in %v", text, n)
	}
}
