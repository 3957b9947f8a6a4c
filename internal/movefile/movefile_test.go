package movefile_test

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/movefile"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

type moveCase struct {
	Name, Text, Encoding, First string
	Notation, Game, Error, Says string
	Title                       *string
	Line                        int
}

func (c moveCase) reader(t *testing.T, src io.Reader) *tictactoe.Reader {
	first, err := tictactoe.ParsePlayer(c.First)
	require.NoError(t, err)
	name := cmp.Or(c.Notation, "PairsFrom0")
	return testkit.NewReader(src, first, testkit.Notations[slices.IndexFunc(testkit.Notations, func(n tictactoe.Notation) bool { return n.String() == name })])
}

// echo matches the start of a message, which only repeats the input.
var echo = regexp.MustCompile(`^line \d+: "(\\.|[^"])*"`)

func TestReaderCases(t *testing.T) {
	deliveries := map[string]func(io.Reader) io.Reader{
		"whole":             func(r io.Reader) io.Reader { return r },
		"a byte at a time":  iotest.OneByteReader,
		"EOF with the data": iotest.DataErrReader,
	}
	for _, c := range testkit.LoadCases[moveCase](t, "moves.jsonl") {
		for how, deliver := range deliveries {
			t.Run(c.Name+"/"+how, func(t *testing.T) {
				r := c.reader(t, deliver(strings.NewReader(testkit.Encode(c.Text, c.Encoding))))
				g, err := r.ReadGame()
				assert.Equal(t, c.Game, g.String())
				if c.Title != nil {
					assert.Equal(t, *c.Title, r.Title())
				}
				if c.Error == "" {
					assert.NoError(t, err)
					return
				}
				testkit.RequireParseError(t, err, testkit.Causes[c.Error], c.Line)
				assert.Contains(t, echo.ReplaceAllString(err.Error(), ""), c.Says)
			})
		}
	}
}

// With an I/O error, the lines that ended before it count, and no others.
func TestIOErrorAtEveryOffset(t *testing.T) {
	broken := errors.New("broken")
	for _, c := range testkit.LoadCases[moveCase](t, "moves.jsonl") {
		t.Run(c.Name, func(t *testing.T) {
			data := testkit.Encode(c.Text, c.Encoding)
			var want tictactoe.Game
			var wantErr error
			for offset := range len(data) + 1 {
				if offset == 0 || endsLine(data[:offset], c.Encoding) {
					// The answer is that of the whole lines, unless the Reader wants more.
					end := testkit.ReaderFunc(func([]byte) (int, error) { wantErr = broken; return 0, io.EOF })
					wantErr = nil
					g, err := c.reader(t, io.MultiReader(strings.NewReader(data[:offset]), end)).ReadGame()
					want, wantErr = g, cmp.Or(wantErr, err)
				}
				cut := func() io.Reader { return io.MultiReader(strings.NewReader(data[:offset]), iotest.ErrReader(broken)) }
				for _, src := range []io.Reader{cut(), iotest.DataErrReader(cut())} {
					g, err := c.reader(t, src).ReadGame()
					require.Equal(t, want, g, "offset %d", offset)
					require.Equal(t, wantErr, err, "offset %d", offset)
				}
			}
		})
	}
}

func endsLine(data, encoding string) bool {
	lf, cr := testkit.Encode("\n", encoding), testkit.Encode("\r", encoding)
	return len(data)%len(lf) == 0 && (strings.HasSuffix(data, lf) || strings.HasSuffix(data, cr))
}

func TestScannerLeavesTheRulesToItsCaller(t *testing.T) {
	pairs := movefile.Notation{Name: "PairsFrom0", Size: 2}
	s := movefile.NewScanner(strings.NewReader("Final\no 1 1, 1 1\n0 3\n"), pairs, func(string) bool { return false })
	for i, want := range []movefile.Move{{Player: 'O', Cell: 5}, {Cell: 5}} {
		move, err := s.Next()
		require.NoError(t, err)
		assert.Equal(t, want, move)
		assert.Equal(t, movefile.Pos{Line: 2, Where: fmt.Sprintf(`"o 1 1, 1 1": pair %d, "1 1"`, i+1)}, s.Pos())
	}
	assert.Equal(t, "Final", s.Title())

	var fault *movefile.Error
	require.ErrorAs(t, testkit.ErrorOf(s.Next()), &fault)
	assert.Equal(t, movefile.OffBoard, fault.Kind)
	assert.ErrorContains(t, fault, "line 3: rows and columns count from 0 to 2")
}
