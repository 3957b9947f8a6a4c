package movefile_test

import (
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe"
)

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
