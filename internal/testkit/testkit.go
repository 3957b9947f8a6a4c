// Package testkit holds the helpers that the tests of the root and of the two
// readers share. Only tests import it.
package testkit

import (
	"bytes"
	"encoding/json"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

// LoadCases reads a file in testdata that has one JSON object a line.
func LoadCases[T any](t testing.TB, name string) []T {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	var cases []T
	for dec := json.NewDecoder(bytes.NewReader(data)); dec.More(); {
		var c T
		require.NoError(t, dec.Decode(&c))
		cases = append(cases, c)
	}
	require.NotEmpty(t, cases)
	return cases
}

// RandomGame returns a game of one move or more, which may be unfinished.
func RandomGame(t *testing.T, random *rand.Rand) tictactoe.Game {
	g, err := tictactoe.NewGame([]tictactoe.Player{tictactoe.X, tictactoe.O}[random.IntN(2)])
	require.NoError(t, err)
	for range 1 + random.IntN(12) {
		legal := g.LegalMoves()
		if legal == 0 {
			break
		}
		require.NoError(t, g.Play(legal.Nth(random.IntN(legal.Len()))))
	}
	return g
}

// Notations holds all four.
var Notations = []tictactoe.Notation{tictactoe.PairsFrom0, tictactoe.PairsFrom1, tictactoe.CellsFrom0, tictactoe.CellsFrom1}

// NewReader returns a Reader that is set to n.
func NewReader(src io.Reader, first tictactoe.Player, n tictactoe.Notation) *tictactoe.Reader {
	r := tictactoe.NewReader(src, first)
	r.Notation = n
	return r
}

// ReadText replays a move file in the default notation, with X first.
func ReadText(text string) (tictactoe.Game, error) {
	return tictactoe.NewReader(strings.NewReader(text), tictactoe.X).ReadGame()
}

// A ReaderFunc is an io.Reader that calls itself to read.
type ReaderFunc func(p []byte) (int, error)

func (f ReaderFunc) Read(p []byte) (int, error) { return f(p) }
