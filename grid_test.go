package tictactoe_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

type gridCase struct{ Name, Text, Board, Says string }

func TestParseGridCases(t *testing.T) {
	for _, c := range testkit.LoadCases[gridCase](t, "grids.jsonl") {
		t.Run(c.Name, func(t *testing.T) {
			b, err := tictactoe.ParseGrid(c.Text)
			if c.Board == "" {
				assert.ErrorIs(t, err, tictactoe.ErrInvalidBoard)
				assert.ErrorContains(t, err, c.Says)
				assert.Zero(t, b)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, c.Board, b.String())
		})
	}
}

func TestParseGridReadsBackEveryBoard(t *testing.T) {
	for _, want := range allBoards() {
		for _, text := range []string{want.Grid(), want.String()} {
			if b, err := tictactoe.ParseGrid(text); b != want || err != nil {
				t.Fatalf("ParseGrid(%q) = %v, %v", text, b, err)
			}
		}
	}
}

// Each of the 27 rows is drawn in each style, in each place.
func TestParseGridStyles(t *testing.T) {
	const visible, all = ".-_b", ".-_b "
	styles := map[string]string{ // a row, in which ? is a cell, and its open cells
		"???": all, "?,?,?": all, "?, ?, ?": all, "?|?|?": all, "? | ? | ?": all, " ? | ? | ? ": all,
		"|?|?|?|": all, "\t| ? | ? | ? | ": all, "? |? |? ": all, "?\u00a0|\u00a0?\u00a0|\u00a0?": all,
		"? ? ?": visible, "  ?   ?   ? ": visible, "?\t?\t?": visible, "|???|": visible, "| ? ? ? |": visible,
	}
	ends := []string{"\n", "\r", "\r\n", "/", "\n\n \n", "\n-----\n", "\n---------\n", "\n-+-+-\n", "\n|---|---|---|\n", "\n=====\n", "\n-+-\n"}
	for style, opens := range styles {
		for _, open := range opens {
			for i := range 27 {
				row := string([]byte{".XO"[i%3], ".XO"[i/3%3], ".XO"[i/9]})
				for place, end := range ends {
					want := strings.Repeat(".", place%3*3) + row + strings.Repeat(".", 6-place%3*3)
					text := strings.Repeat(style+end, 3)
					for _, mark := range strings.ReplaceAll(want, ".", string(open)) {
						text = strings.Replace(text, "?", string(mark), 1)
					}
					if b, err := tictactoe.ParseGrid(text); b.String() != want || err != nil {
						t.Fatalf("ParseGrid(%q) = %v, %v, want %s", text, b, err, want)
					}
				}
			}
		}
	}
}

// checkDrawings checks each rule's drawings against their boards.
func checkDrawings(t *testing.T, rules map[string]map[string]string) {
	for rule, boards := range rules {
		t.Run(rule, func(t *testing.T) {
			for text, want := range boards {
				b, err := tictactoe.ParseGrid(text)
				assert.NoError(t, err, "%q", text)
				assert.Equal(t, want, b.String(), "%q", text)
			}
		})
	}
}

// checkRefusedDrawings checks that each rule's drawings are refused with those words.
func checkRefusedDrawings(t *testing.T, says string, rules map[string][]string) {
	for rule, texts := range rules {
		t.Run(rule, func(t *testing.T) {
			for _, text := range texts {
				b, err := tictactoe.ParseGrid(text)
				assert.ErrorIs(t, err, tictactoe.ErrInvalidBoard, "%q", text)
				assert.ErrorContains(t, err, says, "%q", text)
				assert.Zero(t, b, "%q", text)
			}
		})
	}
}

// The rules are those of docs/formats.md.
func TestGridRules(t *testing.T) {
	const board, empty = "XO..X...O", "........."
	checkDrawings(t, map[string]map[string]string{
		"a mark may be an emoji": {"⭕\ufe0f❌⬜\ufe0f\n...\n...": "OX......."},
		"an open cell may be its own number": {
			"XO34X678O":           board,
			"1 2 3\n4 X 6\n7 8 O": "....X...O",
		},
		"a cell or a row may be quoted": {
			`"XO  X   O"`:                    board,
			`  " O       "`:                  ".O.......",
			"X\t\t\n\t\"O\"\t\n\t\t":         "X...O....",
			"\"X\t\t\"\n\"\tO\t\"\n\"\t\t\"": "X...O....",
		},
		"a board may be one row of nine": {
			"\ufeffXO..X...O\r\n": board,
			"X O . . X . . . O":   board,
			" |O| | |X| | | | ":   ".O..X....",
			",,,,,,,,":            empty,
		},
		"commas may part the cells in a frame": {"| X , , |\n| , O , |\n| , , X |": "X...O...X"},
		"a slash ends a row":                   {"xo- / -x- / --o": board},
		"rows may have outer bars or none": {
			" X | O |\n   | X |\n   |   | O": board,
			"X|O|\n|X|\n||O":                 board,
			"|X|O| |\n   | X |   \n. . O":    board,
		},
		"a blank is a cell where cells stand side by side": {
			"|XO  X   O|":   board,
			"|       X |":   ".......X.",
			"         ":     empty,
			"   \n   \n   ": empty,
			"X  \n   \n   ": "X........",
			"X O\nO X\n X ": "X.OO.X.X.",
		},
		"a blank is a cell where a frame fixes the places": {
			"| X O     X       O |":                      board,
			"---------\n| X O _ |\n|   X   |\n|       |": "XO..X....",
		},
		"indentation and trailing blanks mean nothing": {
			"XO..X...O ":                        board,
			"\n\t\tXO.\n\t\t.X.\n\t\t..O\n\t\t": board,
			"XO..X...O\n\t\t\t\t\t\t\t\t":       board,
		},
		"a row may have its own bracket": {
			"[XO-]\n[-X-]\n[--O]": board,
			"[XO-] [-X-] [--O]":   board,
		},
		"a list's nine cells may be padded": {`[" X ", " O ", "   ", "", "X", "", "", "", "O"]`: board},
		"blank lines are skipped": {
			"\nXO..X...O\n   \n":              board,
			"---------\n \n":                  empty,
			"\nXO \n X \n  O\n\t\t":           board,
			"X\tO\t.\n.\tX\t.\n.\t.\tO\n\t\t": board,
			"X O .\n. X .\n. . O\n   ":        board,
			"X\t\t\n\t\t\n\t\tO\n   ":         "X.......O",
		},
		"code fences are skipped": {"~~~\nXO.\n.X.\n..O\n~~~": board},
		"rules are skipped": {
			" .........\n ---------":             empty,
			"-----\n|X|O| | |X| | | |O|\n-----":  board,
			"|XO.|\n| --- |\n|.X.|\n|..O|":       board,
			" ---------\n XO..X...O\n ---------": board,
			"╶───╴\nXO.\n.X.\n..O\n╼───╿":        board,
		},
		"a line that could be a row is a rule if it repeats": {"XO.\n---\n.X.\n---\n..O": board},
		"captions above and below are skipped": {
			"Round 1/2\nYou are X.\n\nXO./.X./..O\n\nWinner: None":           board,
			"Here:\n```\n[X,O,None,None,X,None,None,None,O]\n```\nX to move": board,
			"\nBoard\nXO..X...O\nYour turn\n\n":                              board,
		},
		"labels are dropped": {
			"|a|O|X|O|\n|b||||\n|c||X|O|":  "OXO....XO",
			"  abc\n1 XO \n2  X \n3   O":   board,
			"0 1 2\n0 1 2\n3 X 5\n6 7 O":   "....X...O",
			"  a b c\n1 XOX\n2  X \n3   O": "XOX.X...O",
		},
	})
}

func TestParseGridRefuses(t *testing.T) {
	const (
		shape    = ", want three rows of 3 cells or one row of 9"
		dots     = `; write "." for the open cells`
		blanks   = "found blanks that may be an indent, spacing or cells" + dots
		unplaced = "cannot tell which cell holds the mark between the bars" + dots
		stranger = `, want X, O, an open cell such as ".", or a separator such as "|"`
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
		{"XO.\nMy board\n.X.\n..O", 2, "My board", `found "M"` + stranger},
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
		"Board: XO..X...O\n---------":       "found 0 rows" + shape + `; line 1 is no row, since it has "a"`,
	} {
		assert.ErrorContains(t, testkit.ErrorOf(tictactoe.ParseGrid(text)), "invalid board: "+says, "%q", text)
	}
}

func TestNoRuleOrLabelsStandInForARow(t *testing.T) {
	checkRefusedDrawings(t, "found a row that may be a rule or labels, while line ", map[string][]string{
		"a skipped line of dashes may be a row": {"1  2  3\n-  -  -\nX  -  -\n-  O  -\n-  -  -"},
		"a skipped line of blanks may be a row": {
			"0 1 2\nX O X\n     \nO X O", "OXO\n   \nXXO\n---", "   \nOXO\nXXO\n---", "1 2 3\nX O X\nO X O\n     \n",
		},
		"an empty line between the rows may be a row": {"-  -  -\nX  X  O\n\n\n-  -  -", "  -\n  X\n\n\n  -"},
		"under labels, so may an empty line or a caption at the end": {
			"1 2 3\nX O X\nO X O\n\n", "a b c\n- - -\nX O X\nO X O\n\n", "1 2 3\nX O X\nO X O\nX O undefined",
		},
		"uneven parting shows nothing":                            {"1 2 3\n-----\nX O X\n\nO X O"},
		"even parting may be a rule under labels, and then a row": {"1 2 3\n- - -\nX O X\n- - -\nO X O", "1|2|3\n-|-|-\nX|-|-\n-|-|-\n-|O|-"},
		"even parting does not make a row of a lone dash":         {"  -\n\n  X\n\n  -"},
	})
	const board = "...XOXOXO"
	checkDrawings(t, map[string]map[string]string{
		"only the top row can be a header": {"0 1 2\nO X O\nX O X\n- - -\nX to move": "OXOXOX..."},
		"a margin is no row": {
			"1 2 3\nX O X\nO X O\n":                    board,
			"\n\t\tabc\n\t\t---\n\t\tXOX\n\t\tOXO\n\t": board,
			"\n---\nXOX\nOXO\n\nX to move\n":           board,
			"a b c\n- - -\n- - -\nX O X\n\nX to move":  "......XOX",
		},
		"a line without the row's bars is no row":        {"-|-|-\nX|O|X\n\nO|X|O": board},
		"a blank row need not give way to another":       {"XOX\n   \nOXO\n    ": "XOX...OXO"},
		"an empty board is empty whichever its rows are": {"---\n\n\n---\n---": "........."},
		"the other rows spell their open cells alike":    {"1 2 3\n4 X 6\n\n7 8 O": "....X...O", "---\nXO-\n\n--X": "...XO...X"},
		"the rows are parted evenly": {
			"1 2 3\n\nX O X\n\nO X O":           board,
			"1|2|3\n-|-|-\nX|O|X\n-|-|-\nO|X|O": board,
			"OXO\n___\n   \n___\nOXO":           "OXO...OXO",
		},
		"labels stand at the top": {"- - -\n1 2 3\nX O X\nO X O\n- - -": board},
	})
}

func TestGridEncodings(t *testing.T) {
	for _, save := range testkit.Savers {
		b, err := tictactoe.ParseGrid(save("❌│O│·\r\n·│X│·\r\n·│·│O\r\n"))
		assert.NoError(t, err)
		assert.Equal(t, "XO..X...O", b.String())
	}
}

func TestGridSizeLimitIsExact(t *testing.T) {
	full := "XO..X...O" + strings.Repeat("\n", 4096-9)
	assert.NoError(t, testkit.ErrorOf(tictactoe.ParseGrid(full)))
	assert.ErrorIs(t, testkit.ErrorOf(tictactoe.ParseGrid(full+"\n")), tictactoe.ErrTooLarge)
}

var (
	fence = regexp.MustCompile("(```|~~~)[^\r\n]*")
	words = regexp.MustCompile(`[^\r\n]*[^\PLXOabcABC][^\r\n]*`) // a line with a letter that is no cell or label
)

func FuzzParseGrid(f *testing.F) {
	for _, c := range testkit.LoadCases[gridCase](f, "grids.jsonl") {
		f.Add(c.Text)
	}
	for _, s := range readStyles(f) {
		f.Add(s.draw(tictactoe.MustParseBoard("XO..X...O")))
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := tictactoe.ParseGrid(text)
		if err != nil {
			testkit.RequireSafeError(t, err)
			return
		}
		text, _, _ = transform.String(unicode.BOMOverride(transform.Nop), text)
		drawn := strings.NewReplacer("None", "", "null", "", "x", "X", "❌", "X", "o", "O", "⭕", "O").Replace(fence.ReplaceAllString(text, ""))
		uncaptioned := words.ReplaceAllString(drawn, "")
		for _, p := range players { // no mark is invented, and none dropped but in a caption
			require.LessOrEqual(t, b.Cells(p).Len(), strings.Count(drawn, marks[p]))
			require.GreaterOrEqual(t, b.Cells(p).Len(), strings.Count(uncaptioned, marks[p]))
		}
		again, err := tictactoe.ParseGrid(b.Grid())
		require.NoError(t, err)
		require.Equal(t, b, again)
	})
}

func TestQuotesRoundACellOrARow(t *testing.T) {
	checkRefusedDrawings(t, "round one cell or a whole row", map[string][]string{
		"in a frame":    {"| 'O  ' |\n| 'XOX' |\n| '  X' |", "|'XOX'|\n|'XOX'|\n|'  X'|"},
		"beside tabs":   {"\t\t'X  '\n\t\t' X '\n\t\t'  O'", "\t'X  '\t\n\t' X '\t\n\t'  O'\t"},
		"after a label": {"| a 'O  ' |\n| b 'XOX' |\n| c '  X' |"},
	})
	checkDrawings(t, map[string]map[string]string{
		"one character is a cell":        {"|'O'|\n'X'|'O'|'X'\n||'X'": ".O.XOX..X"},
		"a centred mark is the same":     {"| ' O ' |\n| 'XOX' |\n| '   ' |": ".O.XOX..."},
		"nothing else could be its cell": {"'O  '\n'XOX'\n'  X'": "O..XOX..X"},
		"only quotes raise the doubt":    {"|X|O\nX|O|\n|O|": ".XOXO..O.", "X\t.\t\n\tX\tO\n\t\tO": "X...XO..O"},
	})
}
