package movefile_test

import (
	"testing"

	"github.com/tictactoe/tictactoe"
)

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
