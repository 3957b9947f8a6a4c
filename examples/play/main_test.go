package main

import (
	"cmp"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func lowest(int) int    { return 0 }
func highest(n int) int { return n - 1 }

// script plays the input and returns the output, each grid as one line.
func script(t *testing.T, input string, pick func(int) int, args ...string) string {
	var stdout, stderr strings.Builder
	require.Zero(t, run(args, strings.NewReader(input), &stdout, &stderr, pick))
	require.Empty(t, stderr.String())
	text, greeted := strings.CutPrefix(stdout.String(), "You are X. "+keys+"\n")
	require.True(t, greeted, text)
	size := len(tictactoe.Board{}.Grid())
	for i := strings.Index(text, "---"); i >= 0; i = strings.Index(text, "---") {
		b, err := tictactoe.ParseGrid(text[i : i+size])
		require.NoError(t, err)
		text = text[:i] + b.String() + text[i+size:]
	}
	return text
}

func TestLoss(t *testing.T) {
	assert.Equal(t, `.........
Your move: The computer plays 5.
X...O....
Your move: The computer plays 3.
XXO.O....
Your move: The computer plays 7.
XXOXO.O..
The computer wins.
`, script(t, "1\n2\n4\n9\n", lowest))
}

func TestDraw(t *testing.T) {
	output := script(t, "1\r\n 2 \r\n7\r\n6\r\n9", lowest)
	assert.True(t, strings.HasSuffix(output, "Your move: XXOOOXXOX\nA draw.\n"), output)
}

func TestHintUndoAndQuit(t *testing.T) {
	assert.Equal(t, `The computer plays 9.
........O
Your move: You have no move to take back.
Your move: Best moves: [5]. With perfect play: A draw.
Your move: The computer plays 8.
....X..OO
Your move: ........O
Your move: Goodbye.
`, script(t, "u\nH\n5\nu\nq\n5\n", highest, "-first", "computer"))
}

func TestCommandsSpelledOut(t *testing.T) {
	assert.Equal(t, script(t, "h\n5\nu\nq\n5\n", lowest), script(t, "Hint\n5\nundo\nQUIT\n5\n", lowest))
	assert.Equal(t, ".........\nYour move: "+keys+"\nYour move: Goodbye.\n", script(t, "help\n", lowest))
}

func TestBadInputAsksAgain(t *testing.T) {
	assert.Equal(t, `The computer plays 1.
O........
Your move: Cannot play 1: cell is already taken. Open cells: [2 3 4 5 6 7 8 9].
Your move: Cannot play 0: invalid cell. Open cells: [2 3 4 5 6 7 8 9].
Your move: "" is not a cell or a command. `+keys+`
Your move: "\x1b[a" is not a cell or a command. `+keys+`
Your move: "zzzzzzzzzzzzzzzzzzzz" is not a cell or a command. `+keys+`
Your move: Goodbye.
`, script(t, "1\n0\n\n\x1b[A\n"+strings.Repeat("z", 100_000)+"\n", lowest, "-first=computer"))
}

func TestLowerLevelsCanBeBeaten(t *testing.T) {
	for level, input := range map[string]string{"easy": "4\n5\n6\n", "medium": "1\n5\n4\n7\n"} {
		output := script(t, input, lowest, "-level", level)
		assert.True(t, strings.HasSuffix(output, "You win.\n"), output)
	}
}

func TestMediumNeverMissesAWinOrABlock(t *testing.T) {
	// winning returns the moves that win at once, by trying each.
	winning := func(g tictactoe.Game) (wins tictactoe.CellSet) {
		for c := range g.LegalMoves().All() {
			if next := g; next.Play(c) == nil && next.GameState().Winner() != tictactoe.NoPlayer {
				wins = wins.With(c)
			}
		}
		return wins
	}
	for _, first := range []tictactoe.Player{person, computer} {
		start, err := tictactoe.NewGame(first)
		require.NoError(t, err)
		for g := range start.Positions() {
			var safe tictactoe.CellSet
			for c := range g.LegalMoves().All() {
				if next := g; next.Play(c) == nil && winning(next) == 0 {
					safe = safe.With(c)
				}
			}
			require.Equal(t, cmp.Or(winning(g), safe, g.LegalMoves()), mediumMoves(g), g)
		}
	}
}

func TestOverlongLine(t *testing.T) {
	var stderr strings.Builder
	input := strings.NewReader(strings.Repeat("\x00", 2*maxLine))
	assert.Equal(t, 1, run(nil, input, io.Discard, &stderr, lowest))
	assert.Contains(t, stderr.String(), "no line end")
	assert.NotZero(t, input.Len())
}

func TestFailures(t *testing.T) {
	_, closed := io.Pipe()
	require.NoError(t, closed.Close())
	for _, tt := range []struct {
		args   []string
		stdout io.Writer
		status int
		says   string
	}{
		{[]string{"-h"}, io.Discard, 0, "who begins"},
		{[]string{"-last"}, io.Discard, 2, "-last"},
		{[]string{"-first", "X"}, io.Discard, 2, `found "-first X", want -first person or -first computer`},
		{[]string{"-level", "hard"}, io.Discard, 2, `found -level "hard", want easy, medium or perfect`},
		{[]string{"computer"}, io.Discard, 2, `found "computer"`},
		{nil, io.Discard, 1, "play: timeout"},
		{nil, closed, 1, "closed pipe"},
	} {
		var stderr strings.Builder
		assert.Equal(t, tt.status, run(tt.args, iotest.ErrReader(iotest.ErrTimeout), tt.stdout, &stderr, lowest), tt.args)
		assert.Contains(t, stderr.String(), tt.says)
	}
}
