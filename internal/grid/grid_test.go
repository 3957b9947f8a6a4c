package grid_test

import (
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
					requireRead(t, text, tictactoe.MustParseBoard(want))
				}
			}
		}
	}
}

// The rules are those of docs/drawn-boards.md.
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

func TestGridEncodings(t *testing.T) {
	for _, save := range testkit.Savers {
		b, err := tictactoe.ParseGrid(save("❌│O│·\r\n·│X│·\r\n·│·│O\r\n"))
		assert.NoError(t, err)
		assert.Equal(t, "XO..X...O", b.String())
	}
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
		for _, p := range []tictactoe.Player{tictactoe.X, tictactoe.O} { // no mark is invented, and none dropped but in a caption
			require.LessOrEqual(t, b.Cells(p).Len(), strings.Count(drawn, p.String()))
			require.GreaterOrEqual(t, b.Cells(p).Len(), strings.Count(uncaptioned, p.String()))
		}
		again, err := tictactoe.ParseGrid(b.Grid())
		require.NoError(t, err)
		require.Equal(t, b, again)
	})
}
