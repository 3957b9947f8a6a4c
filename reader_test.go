package tictactoe_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

// loadCases reads a file in testdata that has one JSON object a line.
func loadCases[T any](t testing.TB, name string) []T {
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

type moveCase struct {
	Name, Text, Encoding, First string
	Game, Error, Says           string
	Line                        int
}

// encode returns text in the encoding of that Python name.
func encode(text, encoding string) string {
	var data []byte
	switch encoding {
	case "utf-8":
		return text
	case "cp1252": // the cases keep to where it agrees with Latin-1
		for _, r := range text {
			data = append(data, byte(r))
		}
	default:
		order := map[string]binary.AppendByteOrder{"utf-16-le": binary.LittleEndian, "utf-16-be": binary.BigEndian}[encoding]
		for _, unit := range utf16.Encode([]rune(text)) {
			data = order.AppendUint16(data, unit)
		}
	}
	return string(data)
}

func (c moveCase) read(t *testing.T, r io.Reader) (tictactoe.Game, error) {
	first, err := tictactoe.ParsePlayer(c.First)
	require.NoError(t, err)
	return tictactoe.NewReader(r, first).ReadGame()
}

func readText(text string) (tictactoe.Game, error) {
	return tictactoe.NewReader(strings.NewReader(text), tictactoe.X).ReadGame()
}

func requireParseError(t *testing.T, err, cause error, line int) {
	t.Helper()
	requireSafeError(t, err)
	require.ErrorIs(t, err, cause)
	var parseErr *tictactoe.ParseError
	require.ErrorAs(t, err, &parseErr)
	require.Equal(t, line, parseErr.Line, err)
}

func TestReaderCases(t *testing.T) {
	deliveries := map[string]func(io.Reader) io.Reader{
		"whole":             func(r io.Reader) io.Reader { return r },
		"a byte at a time":  iotest.OneByteReader,
		"EOF with the data": iotest.DataErrReader,
	}
	for _, c := range loadCases[moveCase](t, "moves.jsonl") {
		for how, deliver := range deliveries {
			t.Run(c.Name+"/"+how, func(t *testing.T) {
				g, err := c.read(t, deliver(strings.NewReader(encode(c.Text, c.Encoding))))
				assert.Equal(t, c.Game, g.String())
				if c.Error == "" {
					assert.NoError(t, err)
					return
				}
				requireParseError(t, err, causes[c.Error], c.Line)
				assert.ErrorContains(t, err, c.Says)
			})
		}
	}
}

// With an I/O error, the lines that ended before it count, and no others.
func TestIOErrorAtEveryOffset(t *testing.T) {
	broken := errors.New("broken")
	for _, c := range loadCases[moveCase](t, "moves.jsonl") {
		t.Run(c.Name, func(t *testing.T) {
			data := encode(c.Text, c.Encoding)
			for offset := range len(data) + 1 {
				ended, lines := "", 0
				for i, r := range c.Text {
					if r != '\n' && r != '\r' {
						continue
					}
					if upTo := encode(c.Text[:i+1], c.Encoding); len(upTo) <= offset {
						ended, lines = upTo, strings.Count(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(c.Text[:i+1]), "\n")
					}
				}
				want, _ := c.read(t, strings.NewReader(ended))
				// Only the end of the input shows that no move follows a heading.
				faultFirst := c.Error != "" && c.Line <= lines && c.Name != "prose"

				cut := func() io.Reader { return io.MultiReader(strings.NewReader(data[:offset]), iotest.ErrReader(broken)) }
				for _, r := range []io.Reader{cut(), iotest.DataErrReader(cut())} {
					g, err := c.read(t, r)
					require.Equal(t, want, g, "offset %d", offset)
					if faultFirst {
						requireParseError(t, err, causes[c.Error], c.Line)
					} else {
						require.Same(t, broken, err, "offset %d", offset)
					}
				}
			}
		})
	}
}

func TestReadMoveByMove(t *testing.T) {
	r := tictactoe.NewReader(strings.NewReader("1 1 0 0\n2 2"), tictactoe.O)
	want := []tictactoe.Move{{Player: tictactoe.O, Cell: 5}, {Player: tictactoe.X, Cell: 1}, {Player: tictactoe.O, Cell: 9}}
	for i := range want {
		move, err := r.Read()
		require.NoError(t, err)
		assert.Equal(t, want[i], move)
		assert.Equal(t, want[:i+1], r.Game().Moves())
	}
	for range 2 {
		move, err := r.Read()
		assert.Same(t, io.EOF, err)
		assert.Zero(t, move)
	}
	g, err := r.ReadGame()
	assert.NoError(t, err)
	assert.Equal(t, want, g.Moves())
}

func TestFirstErrorStays(t *testing.T) {
	for _, text := range []string{"1 1\n1 1\n0 0\n", "1 1 1 1 0 0\n", "1 1\n0 0 oops\n0 0\n"} {
		r := tictactoe.NewReader(strings.NewReader(text), tictactoe.X)
		_, first := r.ReadGame()
		require.Error(t, first)
		assert.Same(t, first, errorOf(r.Read()))
		assert.Same(t, first, errorOf(r.ReadGame()))
		assert.Equal(t, "X:5", r.Game().String())
	}
}

func TestReaderRefusesBadPlayer(t *testing.T) {
	for _, p := range invalidPlayers {
		assert.ErrorIs(t, errorOf(tictactoe.NewReader(strings.NewReader(""), p).Read()), tictactoe.ErrInvalidPlayer)
		assert.ErrorIs(t, errorOf(tictactoe.ReadGameFile("testdata/game.txt", p)), tictactoe.ErrInvalidPlayer)
	}
}

func TestReadGameFile(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "game.txt")

	g, err := tictactoe.ReadGameFile(name, tictactoe.O)
	assert.ErrorIs(t, err, fs.ErrNotExist)
	assert.ErrorContains(t, err, name)
	assert.Equal(t, "O:", g.String())

	require.NoError(t, os.WriteFile(name, []byte("0 0\n1 1\n\n0 0\n"), 0o600))
	g, err = tictactoe.ReadGameFile(name, tictactoe.O)
	assert.EqualError(t, err, name+`: line 4: "0 0": cell is already taken`)
	assert.ErrorIs(t, err, tictactoe.ErrCellTaken)
	assert.Equal(t, "O:1,5", g.String())

	_, err = tictactoe.ReadGameFile(dir, tictactoe.X)
	require.Error(t, err)
	assert.Equal(t, 1, strings.Count(err.Error(), dir), err)
}

func FuzzReader(f *testing.F) {
	for _, c := range loadCases[moveCase](f, "moves.jsonl") {
		f.Add(encode(c.Text, c.Encoding))
	}
	f.Fuzz(func(t *testing.T, data string) {
		g, err := readText(data)
		if err != nil {
			requireSafeError(t, err)
		}
		slow, slowErr := tictactoe.NewReader(iotest.OneByteReader(strings.NewReader(data)), tictactoe.X).ReadGame()
		require.Equal(t, g, slow)
		require.Equal(t, err, slowErr)

		var file strings.Builder
		require.NoError(t, errorOf(g.WriteTo(&file)))
		again, err := readText(file.String())
		require.NoError(t, err)
		require.Equal(t, g, again)
	})
}
