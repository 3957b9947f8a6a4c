package grid_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/grid"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

func TestParseGridRefuses(t *testing.T) {
	const (
		shape    = ", want three rows of 3 cells or one row of 9"
		dots     = `; write "." for the open cells`
		blanks   = "found blanks that may be an indent, spacing or cells" + dots
		unplaced = "cannot tell which cell holds the mark between the bars" + dots
		stranger = `, want X, O, an open cell such as ".", or a separator such as "|"`
		outside  = ", which is no cell; words may stand only above or below one board and its rules"
		numbers  = ", want X and O for the players; a number does not say who is X"
	)
	for _, tt := range []struct {
		text string
		line int
		row  string
		says string
	}{
		{"XO..X...", 1, "XO..X...", "found 8 cells" + shape},
		{"--------", 1, "--------", "found 8 cells" + shape},
		{"XO.\r\n\r\n.X\r\n..O", 3, ".X", "found 2 cells" + shape},
		{"❌⭕\n...\n...", 1, "❌⭕", "found 2 cells" + shape},
		{"X\tO\n...\n...", 1, "X\tO", "found 2 cells" + shape},
		{"X,O,X,\n,,\n,,", 1, "X,O,X,", "found 4 cells" + shape},
		{"│ X │ O │\n...\n...", 1, "│ X │ O │", "found 2 cells" + shape},
		{"XO-\n---\n-X-\n--O", 4, "--O", "found a fourth row" + shape},
		{"X  \n   \n  O\nX  ", 4, "X  ", "found a fourth row" + shape},
		{"X\t\t\n\t\t\n\t\tO\nX\t\t", 4, "X\t\t", "found a fourth row" + shape},
		{"XO..X...O\n---------\n.........", 1, "XO..X...O", "found 9 cells" + shape},
		{"---------\nXO..X...O", 2, "XO..X...O", "found 9 cells" + shape},
		{"|X|O|3|\n|X|O\n|7|8|9|", 2, "|X|O", "found 2 bars, want 4 as in the other rows"},
		{"X|O|X\nX|O|X|O\nX|O|X", 2, "X|O|X|O", "found 4 cells" + shape},
		{"1 X|O|.|\n2 .|X|.|\n3 .|.|O|", 1, "1 X|O|.|", "found 4 cells" + shape},
		{"X\n...\n...", 1, "X", "found 1 cell" + shape},
		{" \n", 1, " ", blanks},
		{". . . . . . . . .\n .........", 1, ". . . . . . . . .", "found 9 cells" + shape},
		{"O\nX|O|\n|X|\n||O", 1, "O", "found 1 cell" + shape},
		{"XO..X...O\n-\t-\t-", 1, "XO..X...O", "found 9 cells" + shape},
		{"\"XO.X\n...\n...", 1, "\"XO.X", "found 5 cells" + shape},
		{"[X,O,X]\n[X,O,X]\n[X,O,X]\n[O]", 4, "[O]", "found a fourth row" + shape},
		{"[[X,O,X],[X,O,X],[X,O,X],[X,O,X]]", 1, "[X,O,X]", "found a fourth row" + shape},
		{"|X    O|\n|. . .|\n|. . .|", 1, "|X    O|", blanks},
		{"XO\t\n...\n...", 1, "XO\t", blanks},
		{"X OX\n...\n...", 1, "X OX", blanks},
		{"123\n123\n123", 2, "123", `found the number "1" in cell 4` + numbers},
		{"[X, [X,O,X], [X,O,X], [X,O,X]]", 1, "[X, [X,O,X], [X,O,X], [X,O,X]]", `found "[", want nothing but lists of cells`},
		{"[X|O|X]", 1, "[X|O|X]", `found "|", want nothing but lists of cells`},
		{"| X |\n| 4 | 5 | 6 |\n| 7 | 8 | 9 |", 1, "| X |", "found 2 bars, want 4 as in the other rows"},
		{"||/X||/---/||X", 1, "||X", "found a fourth row" + shape},
		{"|X\t\t\tO|\n|...|\n|...|", 1, "|X\t\t\tO|", "found 4 cells" + shape},
		{"|X  |\n| O |\n|   |", 1, "|X  |", unplaced},
		{"|   |\n| O |\n|  X|", 3, "|  X|", unplaced},
		{"| X     |\n X | O | X\n O | X | O", 1, "| X     |", unplaced},
		{"| XO- |\n| -X- |\n| --O |", 1, "| XO- |", "found blanks between the frame and cells that stand side by side, want none"},
		{"  XO  X   O", 1, "  XO  X   O", blanks},
		{"\tX\t\tO\n\tX\t\t\n\t\t\t", 1, "\tX\t\tO", blanks},
		{"X   O\n. . .\n. . .", 1, "X   O", blanks},
		{"\t\tX  \n\t\t O \n\t\t  X", 1, "\t\tX  ", blanks},
		{"O X\n  O\nX X O", 1, "O X", "found a space for a cell, and spaces between the cells of another row, as if trimmed" + dots},
		{" XO\n XOX\n OX", 1, " XO", "found a space for a cell, and an indent or trailing blanks on another row" + dots},
		{"\tX\tO\n\tX\tO\tX\n\tO\tX", 1, "\tX\tO", "found tabs that may be an indent or cells" + dots},
		{"X0.\n...\n...", 1, "X0.", `found a zero in cell 2, want the letter O for a mark, or "." for an open cell`},
		{"789\n456\n123", 1, "789", `found the number "7" in cell 1` + numbers},
		{"12.\n...\n...", 1, "12.", `found the number "1" in cell 1` + numbers},
		{"[null,1,null]\n[null,null,null]\n[null,null,null]", 1, "[null,1,null]", `found the number "1" in cell 2` + numbers},
		{"X12\n3.5\n678", 1, "X12", `found the number "1" in cell 2, want its own number; only if all open cells have one may they count from 0`},
		{",,\n,XO,\n,,", 2, ",XO,", `found "XO" in cell 5, want X, O, or an open cell such as "." or "5"`},
		{"........\u0425", 1, "........\u0425", `found "\u0425"` + stranger},
		{"X ┼ O ┼ .\n...\n...", 1, "X ┼ O ┼ .", `found "\u253c"` + stranger},
		{"XO.\nMy board\n.X.\n..O", 2, "My board", `found the word "board"` + outside},
		{"1 2 3\nO X O\nX O X\nO X None", 4, "O X None", `found "N"` + stranger},
		{"| X || O || . |\n|.|.|.|\n|.|.|.|", 1, "| X || O || . |", "found doubled bars, want one bar between two cells"},
		{"X||O|X\n.|.|.\n.|.|.", 1, "X||O|X", "found 4 cells" + shape},
		{"XOX OXX OOX", 1, "XOX OXX OOX", `found blanks between groups of cells, want a line end or "/" after each row`},
		{"X     \n      \n      ", 1, "X     ", blanks},
		{"[X][O]\n[ ][X][O][ ]\n[ ][ ][ ]", 1, "[X][O]", "found 2 cells" + shape},
		{"  1 2 3\n1 X O\n2   X\n3   O", 2, "1 X O", "found a space for a cell, and spaces between the labels, as if trimmed" + dots},
		{`[["X","O"],["","X",""],["","","O"]]`, 1, `["X","O"]`, "found 2 cells" + shape},
		{"[X,,O,X]\n[X,O,X]\n[X,O,X]", 1, "[X,,O,X]", `found a comma with no cell before it; write "" for an open one`},
		{"[[X,O,X],\nX,O,X,[X,O,X]]", 2, "X,O,X,[X,O,X]]", `found "X", want nothing but lists of cells`},
		{"[X,O,X]]", 1, "[X,O,X]]", `found "]", want nothing but lists of cells`},
		{"[[X,O,X],\n[X,O", 2, "[X,O", "found the end of the text, want a closing bracket"},
	} {
		b, err := tictactoe.ParseGrid(tt.text)
		assert.ErrorIs(t, err, tictactoe.ErrInvalidBoard)
		assert.EqualError(t, err, fmt.Sprintf("line %d: %q: invalid board: %s", tt.line, tt.row, tt.says))
		assert.Zero(t, b)
	}
	for text, says := range map[string]string{
		"\n":                                "found 0 rows" + shape,
		"X O .":                             "found 1 row" + shape,
		"1 X":                               "found 1 row" + shape,
		"012\n\nXOX\n\nOXO\n\n   ":          "found lines that may be rows or not, so the board may be XOXOXO... or ...XOXOXO",
		"X--\n----\n--O":                    "found 2 rows" + shape,
		"a b c\n1 X O .\n2 . X .":           "found 2 rows" + shape,
		"\t\tX|O|X\n\t\tX|O|X\n\t\t":        "found 2 rows" + shape,
		"-|-|-\nX| | \n | | \n | | \n-|-|-": "found lines that may be rows or not, so the board may be X........ or ...X.....",
		"XOQ\n.X.\n..O":                     "found 2 rows" + shape + `; line 1 is no row, since it has "Q"`,
		"Board: XO..X...O\n---------":       "found 0 rows" + shape + "; line 1 has cells beside words",
	} {
		assert.ErrorContains(t, testkit.ErrorOf(tictactoe.ParseGrid(text)), "invalid board: "+says, "%q", text)
	}
}

func TestGridErrorsNameTheTrueCause(t *testing.T) {
	const (
		shape    = "invalid board: found 2 rows, want three rows of 3 cells or one row of 9"
		noCell   = ", which is no cell, and a caption may have no bracket, brace or bar"
		outside  = ", which is no cell; words may stand only above or below one board and its rules"
		escape   = "invalid board: found a terminal's escape, want plain text with no colours or screen controls"
		brackets = "; cells in brackets take no rules or labels"
		stranger = `, want X, O, an open cell such as ".", or a separator such as "|"`
	)
	for _, tt := range []struct{ name, text, message string }{
		{"the caption that may be a row is blamed", "Board:\nX O X\nO X O\nO false O", shape + `; line 4 is no row, since it has "f" in "false"`},
		{"or none is", "Board:\nX O X\nO X O\nYour turn", shape},
		{"nor is one blamed for another fault", "Board: X O X\nX O X\nX ? X\nO X O", `line 3: "X ? X": invalid board: found "?"` + stranger},
		{"a caption has a bracket", "XO.\n.X.\n..O\nEnter your move [1-9]:", `line 4: "Enter your move [1-9]:": invalid board: found the word "Enter"` + noCell},
		{"it stands under a good one", "XO.\n.X.\n..O\nX has won!\nAgain? [y/n]", `line 5: "Again? [y/n]": invalid board: found the word "Again"` + noCell},
		{"its slash comes before the bracket", "XO.\n.X.\n..O\nAgain? y/n [y]", `line 4: "Again? y/n [y]": invalid board: found the word "Again"` + noCell},
		{"a prompt with no word stands under a caption", "XO.\n.X.\n..O\nYour turn\n>", `line 5: ">": invalid board: found ">"` + stranger},
		{"words stand between two boards", "X..\n...\n...\nAfter:\nX..\n.O.\n...", `line 4: "After:": invalid board: found the word "After"` + outside},
		{"or between two lists", "[X,O,X]\nAfter:\n[X,O,X]", `line 2: "After:": invalid board: found the word "After"` + outside},
		{"or above the last rule", "XO.\n.X.\n..O\nYour turn\n=====", `line 4: "Your turn": invalid board: found the word "Your"` + outside},
		{"the board is on a caption's line", "Board: XO..X...O", strings.Replace(shape, "2", "0", 1) + "; line 1 has cells beside words, and the cells need a line of their own"},
		{"an escape clears the screen", "\x1b[2JXO.\n.X.\n..O", `line 1: "\x1b[2JXO.": ` + escape},
		{"an escape colours a mark", "XO.\n.\x1b[1mX\x1b[0m.\n..O", `line 2: ".\x1b[1mX\x1b[0m.": ` + escape},
		{"an escape follows a list", "[X,O,X,O,X,O,X,O,X]\n\x1b[0m", `line 2: "\x1b[0m": ` + escape},
		{"it starts with one", "[Game 1]\nXO.\n.X.\n..O", `line 1: "[Game 1]": invalid board: found the word "Game"` + noCell},
		{"under a list too", "[X,O,X,O,X,O,X,O,X]\nMove [1-9]:", `line 2: "Move [1-9]:": invalid board: found the word "Move"` + noCell},
		{"a row with bars has a word", "1|2|3\nO|X|O\nX|O|X\nnan|X|O", `line 4: "nan|X|O": invalid board: found the word "nan"` + noCell},
		{"rules stand around brackets", "-----\n[X][O][ ]\n[ ][X][ ]\n[ ][ ][O]", `line 2: "[X][O][ ]": invalid board: found "["` + stranger + brackets},
		{"rules stand between them", "[X][O][ ]\n-----\n[ ][X][ ]", `line 2: "-----": invalid board: found "-----", want nothing but lists of cells` + brackets},
		{"labels stand under them", "[X][O][ ]\n1 2 3", `line 2: "1 2 3": invalid board: found "1", want nothing but lists of cells` + brackets},
	} {
		t.Run(tt.name, func(t *testing.T) { assert.EqualError(t, testkit.ErrorOf(tictactoe.ParseGrid(tt.text)), tt.message) })
	}
}

func TestLineError(t *testing.T) {
	_, err := grid.Parse("XO.\n.X\n..O")
	assert.EqualError(t, err, `line 2: ".X": found 2 cells, want three rows of 3 cells or one row of 9`)
}
