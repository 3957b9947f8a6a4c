package tictactoe_test

import (
	"bytes"
	"database/sql"
	"database/sql/driver"
	"encoding"
	"encoding/gob"
	"encoding/json"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

// A record is what a user might keep in a database.
type record struct {
	Game     tictactoe.Game
	Board    tictactoe.Board
	States   []tictactoe.GameState
	Players  []tictactoe.Player
	Cells    tictactoe.CellSet
	Moves    []tictactoe.Move
	Visits   map[tictactoe.Board]int
	Symmetry tictactoe.Symmetry
	Value    tictactoe.Evaluation
}

func sampleRecord(t *testing.T) record {
	g := tictactoe.MustParseGame("O:5,1,9")
	return record{
		Game:     g,
		Board:    g.Board(),
		States:   []tictactoe.GameState{tictactoe.Unfinished, tictactoe.XWon, tictactoe.OWon, tictactoe.Draw},
		Players:  []tictactoe.Player{tictactoe.NoPlayer, tictactoe.X, tictactoe.O},
		Cells:    tictactoe.CellSetOf(1, 3, 7, 9),
		Moves:    g.Moves()[:2],
		Visits:   map[tictactoe.Board]int{{}: 1, g.Board(): 2},
		Symmetry: tictactoe.FlipLeftRight,
		Value:    tictactoe.Evaluation{Result: tictactoe.Draw, Plies: 6},
	}
}

// The literals in these tests are stored by users. Never edit one.
func TestStoredJSON(t *testing.T) {
	for stored, want := range map[string]record{
		`{"Game":"O:5,1,9","Board":"X...O...O","States":["UNFINISHED","X_WON","O_WON","DRAW"],` +
			`"Players":["","X","O"],"Cells":[1,3,7,9],"Moves":[{"player":"O","cell":5},{"player":"X","cell":1}],` +
			`"Visits":{".........":1,"X...O...O":2},"Symmetry":4,"Value":{"result":"DRAW","plies":6}}`: sampleRecord(t),
		`{"Game":"X:","Board":".........","States":null,"Players":null,"Cells":[],"Moves":null,` +
			`"Visits":null,"Symmetry":0,"Value":{"result":"UNFINISHED","plies":0}}`: {},
	} {
		data, err := json.Marshal(want)
		require.NoError(t, err)
		assert.Equal(t, stored, string(data))

		got := record{Game: tictactoe.MustParseGame("O:2"), Board: tictactoe.MustParseBoard("XXXXXXXXX"), Cells: tictactoe.CellSetOf(2)}
		require.NoError(t, json.Unmarshal([]byte(stored), &got))
		assert.Equal(t, want, got)
	}
}

func TestStoredGob(t *testing.T) {
	decode := func(data []byte) (r record) {
		require.NoError(t, gob.NewDecoder(bytes.NewReader(data)).Decode(&r))
		return r
	}
	for _, want := range []record{sampleRecord(t), {}, {Game: played(t, tictactoe.O)}} {
		var data bytes.Buffer
		require.NoError(t, gob.NewEncoder(&data).Encode(want))
		assert.Equal(t, want, decode(data.Bytes()))
	}
	// Gob stores the enums and CellSet as numbers, so this file pins those too.
	stored, err := os.ReadFile("testdata/record.gob")
	require.NoError(t, err)
	assert.Equal(t, sampleRecord(t), decode(stored))
}

func TestStoredBinary(t *testing.T) {
	g := tictactoe.MustParseGame("X:5,1,9")
	for want, value := range map[string]encoding.BinaryMarshaler{"X:5,1,9": g, "O...X...X": g.Board()} {
		data, err := value.MarshalBinary()
		assert.NoError(t, err)
		assert.Equal(t, want, string(data))
	}
}

func TestUnknownValuesFailToMarshal(t *testing.T) {
	assert.ErrorIs(t, testkit.ErrorOf(json.Marshal(tictactoe.Player(3))), tictactoe.ErrInvalidPlayer)
	assert.EqualError(t, testkit.ErrorOf(tictactoe.GameState(4).MarshalText()),
		"invalid syntax: found GameState(4), want one of UNFINISHED, X_WON, O_WON, DRAW")
}

func TestFailedUnmarshalChangesNothing(t *testing.T) {
	for _, tt := range []struct {
		field string
		err   error
		says  string
	}{
		{`"Game":"X:5,5"`, tictactoe.ErrCellTaken, "move 2"},
		{`"Game":"X:1,4,2,5,3,6"`, tictactoe.ErrGameOver, "move 6"},
		{`"Game":""`, tictactoe.ErrSyntax, "no colon"},
		{`"Board":"XO"`, tictactoe.ErrInvalidBoard, "2 characters"},
		{`"Board":""`, tictactoe.ErrInvalidBoard, "0 characters"},
		{`"Value":{"result":"draw"}`, tictactoe.ErrSyntax, `found "draw", want one of`},
		{`"Value":{"result":""}`, tictactoe.ErrSyntax, `found ""`},
		{`"Cells":[2,10]`, tictactoe.ErrInvalidCell, `"[2,10]": item 2: invalid cell: found "10"`},
		{`"Cells":[257]`, tictactoe.ErrInvalidCell, "item 1"},
		{`"Cells":[2,null]`, tictactoe.ErrSyntax, `found "null"`},
		{`"Cells":[1.5]`, tictactoe.ErrSyntax, `found "1.5"`},
		{`"Cells":5`, tictactoe.ErrSyntax, `found "5", want an array`},
		{`"Cells":["` + strings.Repeat("語", 500) + `"]`, tictactoe.ErrSyntax, "item 1"},
	} {
		r := sampleRecord(t)
		err := json.Unmarshal([]byte("{"+tt.field+"}"), &r)
		testkit.RequireSafeError(t, err)
		assert.ErrorIs(t, err, tt.err)
		assert.ErrorContains(t, err, tt.says)
		assert.Equal(t, sampleRecord(t), r)
	}
	r := sampleRecord(t)
	assert.ErrorIs(t, r.Game.UnmarshalBinary([]byte("X:5,5")), tictactoe.ErrCellTaken)
	assert.ErrorIs(t, r.Board.UnmarshalBinary(nil), tictactoe.ErrInvalidBoard)
	assert.ErrorIs(t, json.Unmarshal([]byte(`"0"`), &r.Players[1]), tictactoe.ErrInvalidPlayer)
	assert.NoError(t, json.Unmarshal([]byte(`{"Game":null,"Board":null,"Cells":null}`), &r))
	assert.Equal(t, sampleRecord(t), r)
}

func TestCellSetJSON(t *testing.T) {
	for s := range tictactoe.CellSet(1024) {
		data, err := json.Marshal(s)
		require.NoError(t, err)
		var got tictactoe.CellSet
		require.NoError(t, json.Unmarshal(data, &got))
		require.Equal(t, s%512, got)
	}
	var got tictactoe.CellSet
	require.NoError(t, json.Unmarshal([]byte("[ 9,\n 1 , 9 ]"), &got))
	assert.Equal(t, tictactoe.CellSetOf(1, 9), got)
}

// Users have these values in their rows. Never edit one.
func TestStoredSQL(t *testing.T) {
	g := tictactoe.MustParseGame("O:5,1,9")
	for arg, want := range map[any]driver.Value{
		g: "O:5,1,9", &g: "O:5,1,9", g.Board(): "X...O...O", (*tictactoe.Game)(nil): nil,
		tictactoe.O: int64(2), tictactoe.Draw: int64(3),
	} {
		value, err := driver.DefaultParameterConverter.ConvertValue(arg)
		assert.NoError(t, err)
		assert.Equal(t, want, value)
	}
}

func checkScanIntoNull[T tictactoe.Board | tictactoe.Game | tictactoe.Player | tictactoe.GameState](t *testing.T, text string, want T, others ...driver.Value) {
	for _, src := range append(others, text, []byte(text), text+"   ", []byte(text+" ")) { // a CHAR column pads
		var got sql.Null[T]
		require.NoError(t, got.Scan(src))
		assert.Equal(t, sql.Null[T]{V: want, Valid: true}, got)
		require.NoError(t, got.Scan(nil))
		assert.Zero(t, got)
	}
}

func TestScanIntoNull(t *testing.T) {
	g := tictactoe.MustParseGame("O:5,1,9")
	checkScanIntoNull(t, "O:5,1,9", g)
	checkScanIntoNull(t, "X:", tictactoe.Game{})
	checkScanIntoNull(t, "X...O...O", g.Board())
}

// pgx stores an enum's name in a text column, and other drivers its number.
func TestScanEnums(t *testing.T) {
	numbers := func(i int) []driver.Value {
		text := strconv.Itoa(i)
		return []driver.Value{int64(i), float64(i), text, []byte(text), text + "  ", text + ".0", string(rune(i)), int32(i), uint64(i), float32(i)}
	}
	for i, name := range []string{"", "X", "O"} {
		checkScanIntoNull(t, name, tictactoe.Player(i), append(numbers(i), `"`+name+`"`)...)
	}
	for i, name := range []string{"UNFINISHED", "X_WON", "O_WON", "DRAW"} {
		checkScanIntoNull(t, name, tictactoe.GameState(i), append(numbers(i), []byte(`"`+name+`"`))...)
	}
}

// Native pgx hands Scan the text of a JSON column.
func TestScanFromJSON(t *testing.T) {
	played := tictactoe.MustParseGame("O:5,1,9")
	for text, want := range map[string]tictactoe.Game{"null": {}, ` "O:5,1,9" `: played, `"O:5,1,9  "`: played} {
		g := tictactoe.MustParseGame("X:2")
		assert.NoError(t, g.Scan(text), text)
		assert.Equal(t, want, g, text)
	}
	for text, want := range map[string]tictactoe.Board{"null": {}, `"X...O...O"`: played.Board()} {
		b := tictactoe.MustParseBoard("XXXXXXXXX")
		assert.NoError(t, b.Scan([]byte(text)), text)
		assert.Equal(t, want, b, text)
	}
	for text, want := range map[string]tictactoe.Player{"null": tictactoe.NoPlayer, " null\n": tictactoe.NoPlayer, "\t\"X\"\r\n": tictactoe.X, `"\u0058"`: tictactoe.X} {
		p := tictactoe.O
		assert.NoError(t, p.Scan([]byte(text)), text)
		assert.Equal(t, want, p, text)
	}
	for text, want := range map[string]tictactoe.GameState{"null": tictactoe.Unfinished, ` "X_WON" `: tictactoe.XWon} {
		s := tictactoe.Draw
		assert.NoError(t, s.Scan(text), text)
		assert.Equal(t, want, s, text)
	}
	for _, text := range []string{`"\x58"`, `["X"]`, `"X" "O"`, "true"} {
		assert.ErrorIs(t, new(tictactoe.Player).Scan(text), tictactoe.ErrInvalidPlayer, text)
	}
}

func TestScanRefusesUnknownEnums(t *testing.T) {
	p, s := tictactoe.O, tictactoe.Draw
	for _, src := range []driver.Value{int64(4), int64(-1), int64(257), 1.5, math.NaN(), math.Inf(1), "4", " 1", "X_won", []byte("Z"), "\x04", "`X`"} {
		assert.ErrorIs(t, p.Scan(src), tictactoe.ErrInvalidPlayer, src)
		assert.ErrorIs(t, s.Scan(src), tictactoe.ErrSyntax, src)
	}
	for _, src := range []driver.Value{nil, true, time.Time{}} {
		assert.ErrorIs(t, p.Scan(src), tictactoe.ErrSyntax, src)
		assert.ErrorIs(t, s.Scan(src), tictactoe.ErrSyntax, src)
	}
	assert.EqualError(t, p.Scan(int64(3)), `invalid player: found "3", want X or O`)
	assert.ErrorIs(t, p.Scan("\x03"), tictactoe.ErrInvalidPlayer)
	assert.ErrorIs(t, s.Scan(" "), tictactoe.ErrSyntax)
	assert.Equal(t, tictactoe.O, p)
	assert.Equal(t, tictactoe.Draw, s)
}

func TestYAMLOmitsOnlyZeroValues(t *testing.T) {
	type saved struct {
		Game  tictactoe.Game  `yaml:"game,omitempty"`
		Board tictactoe.Board `yaml:"board,omitempty"`
	}
	g := tictactoe.MustParseGame("X:5,1")
	for text, want := range map[string]saved{
		"{}\n":                            {},
		"game: 'O:'\n":                    {Game: played(t, tictactoe.O)},
		"game: X:5,1\nboard: O...X....\n": {g, g.Board()},
	} {
		data, err := yaml.Marshal(want)
		require.NoError(t, err)
		assert.Equal(t, text, string(data))
		var got saved
		require.NoError(t, yaml.Unmarshal(data, &got))
		assert.Equal(t, want, got)
	}
}

func TestFailedScanChangesNothing(t *testing.T) {
	before := tictactoe.MustParseGame("O:5")
	g, b := before, before.Board()
	for src, says := range map[driver.Value]string{nil: "found NULL", int64(5): "type int64", true: "type bool"} {
		for _, err := range []error{g.Scan(src), b.Scan(src)} {
			assert.ErrorIs(t, err, tictactoe.ErrSyntax)
			assert.ErrorContains(t, err, says)
		}
	}
	assert.ErrorIs(t, g.Scan("X:5,5"), tictactoe.ErrCellTaken)
	assert.ErrorIs(t, b.Scan([]byte("XO")), tictactoe.ErrInvalidBoard)
	assert.Equal(t, before, g)
	assert.Equal(t, before.Board(), b)
}

type writerFunc func(p []byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestWriteTo(t *testing.T) {
	g := tictactoe.MustParseGame("O:2,8,7")
	for want, g := range map[string]tictactoe.Game{"0 1\n2 1\n2 0\n": g, "": {}} {
		var file strings.Builder
		n, err := g.WriteTo(&file)
		assert.NoError(t, err)
		assert.Equal(t, want, file.String())
		assert.Equal(t, int64(len(want)), n)
	}
	for given, want := range map[error]error{io.ErrClosedPipe: io.ErrClosedPipe, nil: io.ErrShortWrite} {
		n, err := g.WriteTo(writerFunc(func([]byte) (int, error) { return 5, given }))
		assert.Same(t, want, err)
		assert.Equal(t, int64(5), n)
	}
	assert.ErrorContains(t, testkit.ErrorOf(g.WriteTo(nil)), "nil io.Writer")
}

func TestWriteToReadsBack(t *testing.T) {
	for _, first := range players {
		for want := range played(t, first).Positions() {
			var file bytes.Buffer
			require.NoError(t, testkit.ErrorOf(want.WriteTo(&file)))
			g, err := tictactoe.NewReader(&file, want.First()).ReadGame()
			require.NoError(t, err)
			require.Equal(t, want, g)
		}
	}
}
