package tictactoe_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

func TestParsePlayer(t *testing.T) {
	for text, want := range map[string]tictactoe.Player{"X": tictactoe.X, "x": tictactoe.X, "O": tictactoe.O, "o": tictactoe.O} {
		p, err := tictactoe.ParsePlayer(text)
		assert.NoError(t, err)
		assert.Equal(t, want, p)
	}
	for _, text := range []string{"", "0", "XO", " X", "."} {
		p, err := tictactoe.ParsePlayer(text)
		assert.ErrorIs(t, err, tictactoe.ErrInvalidPlayer)
		assert.EqualError(t, err, `invalid player: found "`+text+`", want X or O`)
		assert.Zero(t, p)
	}
}

var badBoards = map[string]string{
	"":               `"": invalid board: found 0 characters, want 9`,
	"X":              `"X": invalid board: found 1 character, want 9`,
	"XO..X...O\n":    `"XO..X...O\n": invalid board: found 10 characters, want 9`,
	"Xo.......":      `"Xo.......": invalid board: found "o" in cell 2, want ".", "X" or "O"`,
	"........\xff":   `"........\xff": invalid board: found "\xff" in cell 9, want ".", "X" or "O"`,
	"..\u0425......": `"..Х......": invalid board: found "\u0425" in cell 3, want ".", "X" or "O"`,
}

func TestParseBoardRefuses(t *testing.T) {
	for text, message := range badBoards {
		b, err := tictactoe.ParseBoard(text)
		assert.ErrorIs(t, err, tictactoe.ErrInvalidBoard)
		assert.EqualError(t, err, message)
		assert.Zero(t, b)
		assert.PanicsWithError(t, message, func() { tictactoe.MustParseBoard(text) })
	}
}

func TestParseGameReadsEveryEnding(t *testing.T) {
	for _, first := range players {
		visitTree(t, played(t, first, 5, 1), func(want tictactoe.Game) {
			g, err := tictactoe.ParseGame(want.String())
			require.NoError(t, err)
			require.Equal(t, want, g)
		})
	}
}

var badGames = []struct {
	text string
	err  error
	says string
}{
	{"", tictactoe.ErrSyntax, "found no colon"},
	{"5,1", tictactoe.ErrSyntax, "found no colon"},
	{":5", tictactoe.ErrInvalidPlayer, `found "" before the colon, want X or O`},
	{"x:5", tictactoe.ErrInvalidPlayer, `found "x"`},
	{"X:5,", tictactoe.ErrSyntax, `move 2: invalid syntax: found "", want one digit from 1 to 9`},
	{"X:,5", tictactoe.ErrSyntax, "move 1"},
	{"X:5, 1", tictactoe.ErrSyntax, `found " 1"`},
	{"X:05", tictactoe.ErrSyntax, `found "05"`},
	{"X:+5", tictactoe.ErrSyntax, `found "+5"`},
	{"X:-", tictactoe.ErrSyntax, `found "-"`},
	{"X:0", tictactoe.ErrInvalidCell, `move 1: invalid cell: found "0"`},
	{"X:5,10", tictactoe.ErrInvalidCell, `move 2: invalid cell: found "10"`},
	{"X:-1", tictactoe.ErrInvalidCell, `found "-1"`},
	{"X:18446744073709551617", tictactoe.ErrInvalidCell, "move 1"},
	{"X:5,5", tictactoe.ErrCellTaken, `"X:5,5": move 2: cell is already taken`},
	{"O:1,4,2,5,3,6", tictactoe.ErrGameOver, "move 6: game is already over"},
}

func TestParseGameRefuses(t *testing.T) {
	for _, tt := range badGames {
		g, err := tictactoe.ParseGame(tt.text)
		assert.ErrorIs(t, err, tt.err, tt.text)
		assert.ErrorContains(t, err, tt.says)
		assert.Zero(t, g)
		assert.PanicsWithError(t, err.Error(), func() { tictactoe.MustParseGame(tt.text) })
	}
}

func FuzzParseBoard(f *testing.F) {
	f.Add("XO..X...O")
	for text := range badBoards {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		b, err := tictactoe.ParseBoard(text)
		if err != nil {
			testkit.RequireSafeError(t, err)
			return
		}
		require.Equal(t, text, b.String())
	})
}

func FuzzParseGame(f *testing.F) {
	f.Add("X:")
	f.Add("O:1,2,3,5,4,7,6,9,8")
	for _, tt := range badGames {
		f.Add(tt.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := tictactoe.ParseGame(text)
		if err != nil {
			testkit.RequireSafeError(t, err)
			return
		}
		require.Equal(t, text, g.String())
	})
}

func TestMessagesAreShortAndPrintable(t *testing.T) {
	for _, unit := range []string{"z", "99", "\x1b[2J", "\xff", "\u202e", "\U000e0001", "語", `\`} {
		for _, repeats := range []int{2, 16, 63, 1000} {
			text := strings.Repeat(unit, repeats)
			for _, err := range []error{
				testkit.ErrorOf(tictactoe.ParsePlayer(text)),
				testkit.ErrorOf(tictactoe.ParseNotation(text)),
				testkit.ErrorOf(tictactoe.ParseBoard(text)),
				testkit.ErrorOf(tictactoe.ParseGrid(text)),
				testkit.ErrorOf(tictactoe.ParseGrid("X,O," + text + "\n,,\n,,")),
				testkit.ErrorOf(testkit.ReadText("1 1\n0 " + text)),
				testkit.ErrorOf(tictactoe.ParseGame(text)),
				testkit.ErrorOf(tictactoe.ParseGame(text + ":")),
				testkit.ErrorOf(tictactoe.ParseGame("X:" + text)),
			} {
				testkit.RequireSafeError(t, err)
			}
		}
	}
}

func TestLongInputIsCutBetweenCharacters(t *testing.T) {
	_, err := tictactoe.ParsePlayer(strings.Repeat("語", 100))
	assert.EqualError(t, err, `invalid player: found "`+strings.Repeat("語", 20)+`"..., want X or O`)
}

func TestParseNotation(t *testing.T) {
	for _, want := range testkit.Notations {
		for _, name := range []string{want.String(), strings.ToLower(want.String()), strings.ToUpper(want.String())} {
			n, err := tictactoe.ParseNotation(name)
			assert.NoError(t, err)
			assert.Equal(t, want, n)
		}
	}
	for _, name := range []string{"", "1", "Pairs", " CellsFrom1", "Notation(4)"} {
		n, err := tictactoe.ParseNotation(name)
		assert.ErrorIs(t, err, tictactoe.ErrSyntax)
		assert.ErrorContains(t, err, `found "`+name+`", want one of PairsFrom0, PairsFrom1, CellsFrom0, CellsFrom1`)
		assert.Zero(t, n)
	}
}
