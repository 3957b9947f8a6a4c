package main

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

// The cases hold what argparse answered under Python 3.8.
func TestRecordedAnswers(t *testing.T) {
	data, err := os.ReadFile("testdata/cases.jsonl")
	require.NoError(t, err)
	for _, line := range bytes.Split(bytes.TrimSpace(data), []byte("\n")) {
		var want struct {
			Args           []string
			Status         int
			Stdout, Stderr string
		}
		require.NoError(t, json.Unmarshal(line, &want))
		t.Run(strings.Join(want.Args, " "), func(t *testing.T) {
			var stdout, stderr strings.Builder
			assert.Equal(t, want.Status, run("tictactoe.py", want.Args, &stdout, &stderr))
			assert.Equal(t, want.Stdout, stdout.String())
			assert.Equal(t, want.Stderr, stderr.String())
		})
	}
}

func TestParseGridReadsTheOutput(t *testing.T) {
	for _, board := range []string{".........", "XXX....OO", "OOO.XX.X.", "...XOXOXO"} {
		var stdout strings.Builder
		require.Zero(t, run("tictactoe", []string{"-b", board}, &stdout, io.Discard))
		b, err := tictactoe.ParseGrid(stdout.String())
		assert.NoError(t, err)
		assert.Equal(t, board, b.String())
	}
}

func TestReadmeShowsTheOutput(t *testing.T) {
	readme, err := os.ReadFile("../../README.md")
	require.NoError(t, err)
	_, session, found := strings.Cut(string(readme), "$ go run ./cmd/tictactoe ")
	require.True(t, found)
	session, _, _ = strings.Cut(session, "```")
	args, want, _ := strings.Cut(session, "\n")

	var stdout strings.Builder
	assert.Zero(t, run("tictactoe", strings.Fields(args), &stdout, io.Discard))
	assert.Equal(t, want, stdout.String())
}

func TestProgramName(t *testing.T) {
	var stderr strings.Builder
	assert.Equal(t, 2, run(filepath.Join("bin", "100%.exe"), []string{"-x"}, io.Discard, &stderr))
	assert.Equal(t, "usage: 100% [-h] [-b str] [-p str] [-c int]\n100%: error: unrecognized arguments: -x\n", stderr.String())
}

func TestFailedWrite(t *testing.T) {
	_, closed := io.Pipe()
	require.NoError(t, closed.Close())
	for _, args := range [][]string{nil, {"-h"}} {
		var stderr strings.Builder
		assert.Equal(t, 1, run("tictactoe", args, closed, &stderr))
		assert.Equal(t, "tictactoe: error: "+io.ErrClosedPipe.Error()+"\n", stderr.String())
	}
}
