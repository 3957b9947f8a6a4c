package movefile_test

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

var (
	bareNumbers = regexp.MustCompile(`^[0-9 \t,\r\n]*$`)
	lineEnd     = regexp.MustCompile(`\r\n|\r|\n`)
	number      = regexp.MustCompile(`[0-9]+`)
)

// slowRead is the Reader's plain twin, for a file of bare numbers with X first.
func slowRead(text string, n tictactoe.Notation) (g tictactoe.Game, line int, cause error) {
	places := map[string]tictactoe.Cell{}
	for c := tictactoe.Cell(1); c <= 9; c++ {
		places[strings.Join(spell(c, n), " ")] = c
	}
	size := len(spell(1, n))
	for i, text := range lineEnd.Split(text, -1) {
		numbers := number.FindAllString(text, -1)
		if len(numbers)%size != 0 {
			return g, i + 1, tictactoe.ErrSyntax
		}
		for j := range numbers {
			numbers[j] = cmp.Or(strings.TrimLeft(numbers[j], "0"), "0")
		}
		var cells []tictactoe.Cell
		for move := range slices.Chunk(numbers, size) {
			cells = append(cells, places[strings.Join(move, " ")])
		}
		if slices.Contains(cells, 0) {
			return g, i + 1, tictactoe.ErrInvalidCell
		}
		for _, c := range cells {
			if err := g.Play(c); err != nil {
				return g, i + 1, err
			}
		}
	}
	return g, 0, nil
}

func FuzzReader(f *testing.F) {
	for _, c := range testkit.LoadCases[moveCase](f, "moves.jsonl") {
		f.Add(testkit.Encode(c.Text, c.Encoding))
	}
	f.Fuzz(func(t *testing.T, data string) {
		// Few inputs are bare numbers, so each also gives one that is.
		const alphabet = "0011223459  \t,\n\n\r"
		bare := []byte(data)
		for i, b := range bare {
			bare[i] = alphabet[int(b)%len(alphabet)]
		}
		for _, n := range testkit.Notations {
			checkAnyFile(t, data, n)
			checkAnyFile(t, string(bare), n)
		}
	})
}

func checkAnyFile(t *testing.T, data string, n tictactoe.Notation) {
	r := testkit.NewReader(strings.NewReader(data), tictactoe.X, n)
	g, err := r.ReadGame()
	if err != nil {
		testkit.RequireSafeError(t, err)
	}
	require.True(t, utf8.ValidString(r.Title()))

	dripped := testkit.NewReader(iotest.OneByteReader(strings.NewReader(data)), tictactoe.X, n)
	require.Equal(t, err, testkit.ErrorOf(dripped.ReadGame()))
	require.Equal(t, g, dripped.Game())
	require.Equal(t, r.Title(), dripped.Title())

	if bareNumbers.MatchString(data) {
		want, line, cause := slowRead(data, n)
		require.Equal(t, want, g, "%q in %v", data, n)
		require.ErrorIs(t, err, cause, "%q in %v", data, n)
		if cause != nil {
			testkit.RequireParseError(t, err, cause, line)
		}
	}

	var written strings.Builder
	require.NoError(t, testkit.ErrorOf(g.WriteTo(&written)))
	again, err := testkit.ReadText(written.String())
	require.NoError(t, err)
	require.Equal(t, g, again)
}
