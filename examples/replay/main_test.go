package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

const sample = "../../testdata/game.txt"

func replay(stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(args, strings.NewReader(stdin), &out, &errs)
	return status, out.String(), errs.String()
}

func TestSample(t *testing.T) {
	status, stdout, stderr := replay("", sample)
	assert.Zero(t, status)
	assert.Empty(t, stderr)
	assert.Equal(t, sample+`
-------------
| 1 | X | X |
-------------
| 4 | X | O |
-------------
| X | O | O |
-------------
X_WON
First mistake: move 4, O on cell 6 (1 2), turned a draw into a loss.
Best: cell 1 (0 0) or cell 3 (0 2).
`, stdout)
}

func TestGoesOnAfterAFault(t *testing.T) {
	bad, missing := filepath.Join(t.TempDir(), "bad.txt"), filepath.Join(t.TempDir(), "missing.txt")
	require.NoError(t, os.WriteFile(bad, []byte("0 0\n0 0\n"), 0o600))
	status, stdout, stderr := replay("", "-first", "O", bad, missing, sample)
	assert.Equal(t, 1, status)
	assert.Contains(t, stderr, bad+": line 2: \"0 0\": cell is already taken\n")
	assert.Contains(t, stderr, missing)
	assert.True(t, strings.HasPrefix(stdout, bad+"\n-------------\n| O | 2 | 3 |"), stdout)
	assert.Contains(t, stdout, "\nThis is the board before the fault.\n"+sample)
	assert.NotContains(t, stdout, missing)
	assert.Contains(t, stdout, "\nO_WON\n")
}

func TestNamesThatDoNotPrintAreQuoted(t *testing.T) {
	dir := t.TempDir()
	good, bad, folder := filepath.Join(dir, "good\x1b[2J"), filepath.Join(dir, "bad\x1b[2J"), filepath.Join(dir, "folder\x1b[2J")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Skip("this system allows no such name:", err)
	}
	require.NoError(t, os.WriteFile(good, []byte("0 0\n"), 0o600))
	require.NoError(t, os.WriteFile(bad, []byte("0 9\n"), 0o600))
	for _, name := range []string{good, bad, folder, "missing\x1b[2J", "-\x1b[2J"} {
		_, stdout, stderr := replay("", name)
		assert.Contains(t, stdout+stderr, `\x1b[2J"`)
		assert.NotContains(t, stdout+stderr, "\x1b")
	}
	assert.Equal(t, `"\x9b2J"`, printable("\x9b2J"))
	assert.Equal(t, `C:\Noël "1".txt`, printable(`C:\Noël "1".txt`))
}

func TestStandardInput(t *testing.T) {
	status, stdout, _ := replay("1 1\n")
	assert.Zero(t, status)
	assert.Contains(t, stdout, "| 4 | X | 6 |")
	assert.Contains(t, stdout, "\nUNFINISHED\nNo mistakes.\n")

	status, stdout, stderr := replay("center\n0 0\n1 9\n", sample, "-")
	assert.Equal(t, 1, status)
	assert.Contains(t, stdout, "\nstandard input\nTitle: \"center\"\n-------------\n| X | 2 | 3 |")
	assert.Equal(t, "standard input: line 3: \"1 9\": invalid cell: rows and columns count from 0 to 2; the Notation is PairsFrom0, and can be set to another on a Reader\n", stderr)
}

func TestNotations(t *testing.T) {
	for name, tt := range map[string]struct{ file, best string }{
		"PairsFrom0": {"0 0 0 1", "cell 5 (1 1)"},
		"pairsfrom1": {"1 1 1 2", "cell 5 (2 2)"},
		"CellsFrom0": {"0 1", "cell 5 (4)"},
		"CellsFrom1": {"1 2", "cell 5"},
	} {
		status, stdout, _ := replay(tt.file, "-notation", name)
		assert.Zero(t, status)
		assert.Contains(t, stdout, "| X | O | 3 |")
		assert.Contains(t, stdout, "Best: "+tt.best+".\n")
	}
}

func TestFlagAfterAFile(t *testing.T) {
	status, stdout, stderr := replay("", sample, "-first", "O")
	assert.Equal(t, 2, status)
	assert.Empty(t, stdout)
	assert.Equal(t, "replay: found the flag \"-first\" after a file name; put flags first\n", stderr)
}

func TestFlags(t *testing.T) {
	for arg, want := range map[string]int{"-h": 0, "-first=Z": 2, "-first=": 2, "-notation=rows": 2, "-last": 2} {
		status, stdout, stderr := replay("", arg)
		assert.Equal(t, want, status, arg)
		assert.Empty(t, stdout)
		assert.Contains(t, stderr, "usage: replay")
	}
}

func TestFailedWrite(t *testing.T) {
	_, closed := io.Pipe()
	require.NoError(t, closed.Close())
	var stderr strings.Builder
	assert.Equal(t, 1, run([]string{sample}, nil, closed, &stderr))
	assert.Contains(t, stderr.String(), "closed pipe")
}

func TestFirstMistake(t *testing.T) {
	for game, want := range map[string]string{
		"X:":                  "No mistakes.",
		"X:1,5,9,2,8,7,3,6,4": "No mistakes.",
		// O throws the win away on move 3, which is the second mistake.
		"O:1,2,3": "First mistake: move 2, X on cell 2 (0 1), turned a draw into a loss.\nBest: cell 5 (1 1).",
	} {
		g, err := tictactoe.ParseGame(game)
		require.NoError(t, err)
		assert.Equal(t, want, firstMistake(g, tictactoe.PairsFrom0), game)
	}
}
