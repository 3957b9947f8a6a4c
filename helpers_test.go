package tictactoe_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

var (
	// These would land on the board if they were wrapped or truncated.
	invalidCells  = []tictactoe.Cell{0, -1, 10, 17, 33, 65, 257, 65537, math.MinInt, math.MinInt + 1, math.MaxInt}
	invalidPlaces = [][2]int{{0, 5}, {0, 3}, {3, 0}, {-1, 0}, {1, -1}, {-1, 4}, {256, 0}, {math.MinInt, 0}, {math.MaxInt, 3}}

	invalidPlayers = []tictactoe.Player{tictactoe.NoPlayer, 3, 255}
)

func errorOf[T any](_ T, err error) error { return err }

// played returns the game after the given moves, which must be legal.
func played(t testing.TB, first tictactoe.Player, cells ...tictactoe.Cell) tictactoe.Game {
	t.Helper()
	g, err := tictactoe.NewGame(first)
	require.NoError(t, err)
	for _, c := range cells {
		require.NoError(t, g.Play(c))
	}
	return g
}

// reached returns a game that ends on board, which must be reachable.
func reached(t testing.TB, board string, first tictactoe.Player) tictactoe.Game {
	t.Helper()
	g, err := tictactoe.GameFromBoard(tictactoe.MustParseBoard(board), first)
	require.NoError(t, err)
	return g
}

// randomGame returns a game of one move or more, which may be unfinished.
func randomGame(t *testing.T, random *rand.Rand) tictactoe.Game {
	g := played(t, players[random.IntN(2)])
	for left := 1 + random.IntN(12); left > 0 && g.LegalMoves() != 0; left-- {
		legal := g.LegalMoves()
		require.NoError(t, g.Play(legal.Nth(random.IntN(legal.Len()))))
	}
	return g
}

// visitTree calls visit on g and on every game that can follow from it.
func visitTree(t *testing.T, g tictactoe.Game, visit func(tictactoe.Game)) {
	visit(g)
	before := g
	for c := range g.LegalMoves().All() {
		if err := g.Play(c); err != nil {
			t.Fatalf("%v: Play(%d): %v", g, c, err)
		}
		visitTree(t, g, visit)
		if !g.Undo() || g != before {
			t.Fatalf("%v: Play(%d) and Undo left %#v", before, c, g)
		}
	}
}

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

var causes = map[string]error{
	"ErrCellTaken":     tictactoe.ErrCellTaken,
	"ErrGameOver":      tictactoe.ErrGameOver,
	"ErrOutOfTurn":     tictactoe.ErrOutOfTurn,
	"ErrInvalidCell":   tictactoe.ErrInvalidCell,
	"ErrInvalidPlayer": tictactoe.ErrInvalidPlayer,
	"ErrInvalidBoard":  tictactoe.ErrInvalidBoard,
	"ErrUnreachable":   tictactoe.ErrUnreachable,
	"ErrSyntax":        tictactoe.ErrSyntax,
	"ErrTooLarge":      tictactoe.ErrTooLarge,
}

// requireSafeError checks that err has one cause and a short, printable message.
func requireSafeError(t *testing.T, err error) {
	t.Helper()
	require.Error(t, err)
	message, matches := err.Error(), 0
	for _, cause := range causes {
		if errors.Is(err, cause) {
			matches++
		}
	}
	require.Equal(t, 1, matches, "%q", message)
	require.Less(t, len(message), 300, "%q", message)
	require.True(t, utf8.ValidString(message), "%q", message)
	require.False(t, strings.ContainsFunc(message, func(r rune) bool { return !strconv.IsPrint(r) }), "%q", message)
}

func requireParseError(t *testing.T, err, cause error, line int) {
	t.Helper()
	requireSafeError(t, err)
	require.ErrorIs(t, err, cause)
	var parseErr *tictactoe.ParseError
	require.ErrorAs(t, err, &parseErr)
	require.Equal(t, line, parseErr.Line, err)
}

var notations = []tictactoe.Notation{tictactoe.PairsFrom0, tictactoe.PairsFrom1, tictactoe.CellsFrom0, tictactoe.CellsFrom1}

func newReader(src io.Reader, first tictactoe.Player, n tictactoe.Notation) *tictactoe.Reader {
	r := tictactoe.NewReader(src, first)
	r.Notation = n
	return r
}

func readText(text string) (tictactoe.Game, error) {
	return tictactoe.NewReader(strings.NewReader(text), tictactoe.X).ReadGame()
}

// A file is a move file with X first, and all that reading it must give.
type file struct {
	text, game, title string
	err               error
	line              int
	says              string
}

func checkFiles(t *testing.T, n tictactoe.Notation, files []file) {
	t.Helper()
	for _, f := range files {
		r := newReader(strings.NewReader(f.text), tictactoe.X, n)
		g, err := r.ReadGame()
		assert.Equal(t, f.game, g.String(), "%q", f.text)
		assert.Equal(t, f.title, r.Title(), "%q", f.text)
		if f.err == nil {
			assert.NoError(t, err, "%q", f.text)
		} else if assert.ErrorContains(t, err, f.says, "%q", f.text) {
			requireParseError(t, err, f.err, f.line)
		}
	}
}

// checkRefused checks that each text is malformed on its first line.
func checkRefused(t *testing.T, n tictactoe.Notation, texts ...string) {
	t.Helper()
	for _, text := range texts {
		checkFiles(t, n, []file{{text: text, game: "X:", err: tictactoe.ErrSyntax, line: 1}})
	}
}

var missingValues = []string{
	"NaN", "nan", "NULL", "null", "None", "inf", "-inf", "Infinity",
	"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!",
}

// spell returns the numbers that name c in n.
func spell(c tictactoe.Cell, n tictactoe.Notation) []string {
	row, col := int(c-1)/3, int(c-1)%3
	return strings.Fields(map[tictactoe.Notation]string{
		tictactoe.PairsFrom0: fmt.Sprint(row, col),
		tictactoe.PairsFrom1: fmt.Sprint(row+1, col+1),
		tictactoe.CellsFrom0: fmt.Sprint(c - 1),
		tictactoe.CellsFrom1: fmt.Sprint(c),
	}[n])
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

// savers turn a text into the bytes of a file, in every accepted encoding.
var savers = []func(text string) string{
	func(text string) string { return text },
	func(text string) string { return "\ufeff" + text },
	func(text string) string { return encode("\ufeff"+text, "utf-16-le") },
	func(text string) string { return encode("\ufeff"+text, "utf-16-be") },
}

type readerFunc func(p []byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }
