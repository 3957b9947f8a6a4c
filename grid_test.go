package tictactoe_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

type gridCase struct{ Name, Text, Board string }

func TestGrid(t *testing.T) {
	assert.Equal(t, `-------------
| X | O | 3 |
-------------
| 4 | X | 6 |
-------------
| 7 | 8 | O |
-------------`, tictactoe.MustParseBoard("XO..X...O").Grid())
}

func TestParseGridCases(t *testing.T) {
	for _, c := range loadCases[gridCase](t, "grids.jsonl") {
		t.Run(c.Name, func(t *testing.T) {
			b, err := tictactoe.ParseGrid(c.Text)
			if c.Board == "" {
				assert.ErrorIs(t, err, tictactoe.ErrInvalidBoard)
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
	ends := []string{"\n", "\r", "\r\n", "/", "\n\n \n", "\n-----\n", "\n---------\n", "\n-+-+-\n", "\n|---|---|---|\n", "\n=====\n"}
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

func TestParseGridEdges(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeffXO..X...O\r\n":               "XO..X...O",
		"\nXO..X...O\n   \n":                "XO..X...O",
		"XO34X678O":                         "XO..X...O",
		"X O . . X . . . O":                 "XO..X...O",
		" |O| | |X| | | | ":                 ".O..X....",
		"-----\n|X|O| | |X| | | |O|\n-----": "XO..X...O",
		"|XO  X   O|":                       "XO..X...O",
		",,,,,,,,":                          ".........",
		"         ":                         ".........",
		"---------\n \n":                    ".........",
		"   \n   \n   ":                     ".........",
		"X  \n   \n   ":                     "X........",
		"X O\nO X\n X ":                     "X.OO.X.X.",
		" X | O |\n   | X |\n   |   | O":    "XO..X...O",
		"X|O|\n|X|\n||O":                    "XO..X...O",
		"|X|O| |\n   | X |   \n. . O":       "XO..X...O",
		"---------\n| X O _ |\n|   X   |\n|       |": "XO..X....",
	} {
		b, err := tictactoe.ParseGrid(text)
		assert.NoError(t, err, "%q", text)
		assert.Equal(t, want, b.String(), "%q", text)
	}
}

func TestParseGridRefuses(t *testing.T) {
	const shape = ", want three rows of 3 cells or one row of 9"
	for _, tt := range []struct {
		text string
		line int
		row  string
		says string
	}{
		{"XO..X...", 1, "XO..X...", "found 8 cells" + shape},
		{"--------", 1, "--------", "found 8 cells" + shape},
		{"XO..X...O ", 1, "XO..X...O ", "found 10 cells" + shape},
		{"XO.\r\n\r\n.X\r\n..O", 3, ".X", "found 2 cells" + shape},
		{"XO./ .X./..O", 1, " .X.", "found 4 cells" + shape},
		{"X   O\n. . .\n. . .", 1, "X   O", "found 2 cells" + shape},
		{"X\tO\n...\n...", 1, "X\tO", "found 2 cells" + shape},
		{"X,O,X,\n,,\n,,", 1, "X,O,X,", "found 4 cells" + shape},
		{"| X | O |\n...\n...", 1, "| X | O |", "found 2 cells" + shape},
		{"XO.\n---\n.X.\n---\n..O", 4, "---", "found a fourth row" + shape},
		{"XO..X...O\n---------\n.........", 1, "XO..X...O", "found 9 cells" + shape},
		{"---------\nXO..X...O", 2, "XO..X...O", "found 9 cells" + shape},
		{"|X|O|3|\n|X|O\n|7|8|9|", 2, "|X|O", "found 2 bars, want 4 as in the other rows"},
		{"| X |\n| 4 | 5 | 6 |\n| 7 | 8 | 9 |", 1, "| X |", "found 2 bars, want 4 as in the other rows"},
		{"|X  |\n| O |\n|  X|", 1, "|X  |", `cannot tell which cell holds "X"; write "." for the open ones`},
		{"X0.\n...\n...", 1, "X0.", `found a zero in cell 2, want the letter O for a mark, or "." for an open cell`},
		{"789\n456\n123", 1, "789", `found "7" in cell 1, want X, O, or an open cell such as "." or "1"`},
		{",,\n,XO,\n,,", 2, ",XO,", `found "XO" in cell 5, want X, O, or an open cell such as "." or "5"`},
		{"........\u0425", 1, "........\u0425", `found "\u0425" in cell 9, want X, O, or an open cell such as "." or "9"`},
	} {
		b, err := tictactoe.ParseGrid(tt.text)
		assert.ErrorIs(t, err, tictactoe.ErrInvalidBoard)
		assert.EqualError(t, err, fmt.Sprintf("line %d: %q: invalid board: %s", tt.line, tt.row, tt.says))
		assert.Zero(t, b)
	}
	assert.EqualError(t, errorOf(tictactoe.ParseGrid("\n")), "invalid board: found 0 rows"+shape)
	assert.EqualError(t, errorOf(tictactoe.ParseGrid("X--\n----\n--O")), "invalid board: found 2 rows"+shape)
}

func TestGridSizeLimitIsExact(t *testing.T) {
	full := "XO..X...O" + strings.Repeat("\n", 4096-9)
	assert.NoError(t, errorOf(tictactoe.ParseGrid(full)))
	assert.ErrorIs(t, errorOf(tictactoe.ParseGrid(full+"\n")), tictactoe.ErrTooLarge)
}

func FuzzParseGrid(f *testing.F) {
	for _, c := range loadCases[gridCase](f, "grids.jsonl") {
		f.Add(c.Text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := tictactoe.ParseGrid(text)
		if err != nil {
			requireSafeError(t, err)
			return
		}
		for _, p := range players { // no mark is dropped or invented
			require.Equal(t, strings.Count(strings.ToUpper(text), marks[p]), b.Cells(p).Len())
		}
		again, err := tictactoe.ParseGrid(b.Grid())
		require.NoError(t, err)
		require.Equal(t, b, again)
	})
}
