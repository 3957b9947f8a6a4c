package tictactoe_test

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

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

func TestReaderCauses(t *testing.T) {
	const won = "0 0\n1 0\n0 1\n1 1\n0 2\n"
	for _, tt := range []struct {
		name, text, game string
		cause            error
		line             int
		says             string
	}{
		{"malformed, and off the board too", "1 1\n0 3 ?", "X:5", tictactoe.ErrSyntax, 2, `"0 3 ?": invalid syntax: found "?"`},
		{"a stored game", "X:5,1", "X:", tictactoe.ErrSyntax, 1, "which ParseGame reads"},
		{"off the board, and after the end too", won + "3 3", "X:1,4,2,5,3", tictactoe.ErrInvalidCell, 6, `"3 3": invalid cell: rows`},
		{"after the end, and out of turn too", won + "X 2 2", "X:1,4,2,5,3", tictactoe.ErrGameOver, 6, `"X 2 2": game is already over`},
		{"after the end, with no player", won + "2 2", "X:1,4,2,5,3", tictactoe.ErrGameOver, 6, `"2 2": game is already over`},
		{"out of turn, and taken too", "1 1\nX 1 1", "X:5", tictactoe.ErrOutOfTurn, 2, `"X 1 1": move is out of turn: found X, want O, with X first`},
		{"taken", "\n1 1 1 1", "X:5", tictactoe.ErrCellTaken, 2, `"1 1 1 1": pair 2, "1 1": cell is already taken`},
	} {
		t.Run(tt.name, func(t *testing.T) {
			g, err := testkit.ReadText(tt.text)
			testkit.RequireParseError(t, err, tt.cause, tt.line)
			assert.ErrorContains(t, err, tt.says)
			assert.Equal(t, tt.game, g.String())
		})
	}
}

func TestFirstErrorStays(t *testing.T) {
	for _, text := range []string{"1 1\n1 1\n0 0\n", "1 1 1 1 0 0\n", "1 1\n0 0 oops\n0 0\n"} {
		r := tictactoe.NewReader(strings.NewReader(text), tictactoe.X)
		_, first := r.ReadGame()
		require.Error(t, first)
		assert.Same(t, first, testkit.ErrorOf(r.Read()))
		assert.Same(t, first, testkit.ErrorOf(r.ReadGame()))
		assert.Equal(t, "X:5", r.Game().String())
	}
}

func TestReaderRefusesBadPlayer(t *testing.T) {
	for _, p := range invalidPlayers {
		assert.ErrorIs(t, testkit.ErrorOf(tictactoe.NewReader(strings.NewReader(""), p).Read()), tictactoe.ErrInvalidPlayer)
		assert.ErrorIs(t, testkit.ErrorOf(tictactoe.ReadGameFile("testdata/game.txt", p)), tictactoe.ErrInvalidPlayer)
	}
}

func TestUnknownNotation(t *testing.T) {
	for _, n := range []tictactoe.Notation{-1, 4, 256} {
		for _, text := range []string{"", "1 1"} {
			r := testkit.NewReader(strings.NewReader(text), tictactoe.X, n)
			_, err := r.Read()
			assert.ErrorIs(t, err, tictactoe.ErrSyntax)
			assert.ErrorContains(t, err, fmt.Sprintf("found Notation(%d), want one of PairsFrom0, PairsFrom1, CellsFrom0, CellsFrom1", n))
			assert.Same(t, err, testkit.ErrorOf(r.ReadGame()))
		}
	}
}

func TestALaterReadRefusesAnUnknownNotation(t *testing.T) {
	r := tictactoe.NewReader(strings.NewReader("2 2\n1 1\n"), tictactoe.X)
	require.NoError(t, testkit.ErrorOf(r.Read()))
	r.Notation = 4
	assert.ErrorIs(t, testkit.ErrorOf(r.Read()), tictactoe.ErrSyntax)
}

func TestOnlyTheFirstReadChoosesTheNotation(t *testing.T) {
	r := testkit.NewReader(strings.NewReader("2 2\n1 1\n"), tictactoe.X, tictactoe.PairsFrom1)
	require.NoError(t, testkit.ErrorOf(r.Read()))
	r.Notation = tictactoe.PairsFrom0
	g, err := r.ReadGame()
	assert.NoError(t, err)
	assert.Equal(t, "X:5,1", g.String())
}

func TestReadGameFileClosesItsFile(t *testing.T) {
	defer debug.SetGCPercent(debug.SetGCPercent(-1)) // a finalizer would close a lost file
	// Unix gives out the lowest free descriptor.
	nextDescriptor := func() uintptr {
		f, err := os.Open("go.mod")
		require.NoError(t, err)
		defer f.Close()
		return f.Fd()
	}
	if runtime.GOOS == "windows" {
		t.Skip("handles come in no fixed order")
	}
	before := nextDescriptor()
	assert.NoError(t, testkit.ErrorOf(tictactoe.ReadGameFile("testdata/game.txt", tictactoe.X)))
	assert.Error(t, testkit.ErrorOf(tictactoe.ReadGameFile("testdata/record.gob", tictactoe.X)))
	assert.LessOrEqual(t, nextDescriptor(), before)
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

	for _, text := range []string{"5\n", "3 3\n", "cell\n5\n"} { // the hint says where another Notation is set
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
		assert.ErrorContains(t, testkit.ErrorOf(tictactoe.ReadGameFile(name, tictactoe.X)), "a Reader")
	}

	_, err = tictactoe.ReadGameFile(dir, tictactoe.X)
	require.Error(t, err)
	assert.Equal(t, 1, strings.Count(err.Error(), dir), err)
}

const mebibyte = 1 << 20

func TestEndlessSources(t *testing.T) {
	for _, tt := range []struct {
		name, start, unit string
		line              int
	}{
		{"one line", "", "0", 1},
		{"one line of moves", "", "0 1 ", 1},
		{"one comment", "1 1\n#", "x", 2},
		{"one line of UTF-16", "\xff\xfe", testkit.Encode("語", "utf-16-le"), 1},
		{"blank lines", "", "\n", mebibyte + 1},
		{"comments", "", "# x\n", mebibyte/4 + 1},
		{"brackets", "", "[\n", mebibyte/2 + 1},
		{"titles", "", "Game 12\n", mebibyte/8 + 1},
		{"doubtful titles", "", "1 vs. 2\n", mebibyte/8 + 1},
		{"sentences", "", "a row and a col\nrow and col too\n", mebibyte/16 + 1},
	} {
		t.Run(tt.name, func(t *testing.T) {
			taken := 0
			endless := io.MultiReader(strings.NewReader(tt.start), testkit.ReaderFunc(func(p []byte) (int, error) {
				for i := range p {
					p[i] = tt.unit[taken%len(tt.unit)]
					taken++
				}
				return len(p), nil
			}))
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := tictactoe.NewReader(endless, tictactoe.X).ReadGame()
			runtime.ReadMemStats(&after)

			testkit.RequireParseError(t, err, tictactoe.ErrTooLarge, tt.line)
			assert.Equal(t, mebibyte+1, len(tt.start)+taken)
			assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(10*mebibyte))
		})
	}
}

func TestSizeLimitIsExact(t *testing.T) {
	full := strings.Repeat(" ", mebibyte-4) + "1 1\n"
	g, err := testkit.ReadText(full)
	assert.NoError(t, err)
	assert.Equal(t, "X:5", g.String())

	g, err = testkit.ReadText(full + "\n")
	assert.EqualError(t, err, "line 2: input is too large: a move file holds at most 1 MiB")
	assert.Equal(t, "X:5", g.String())

	g, err = testkit.ReadText(" " + full)
	testkit.RequireParseError(t, err, tictactoe.ErrTooLarge, 1)
	assert.Equal(t, "X:", g.String())
}

func TestBrokenSources(t *testing.T) {
	read := func(r io.Reader) error { return testkit.ErrorOf(tictactoe.NewReader(r, tictactoe.X).ReadGame()) }
	returning := func(n int) io.Reader { return testkit.ReaderFunc(func([]byte) (int, error) { return n, nil }) }

	assert.Same(t, io.ErrNoProgress, read(returning(0)))
	for _, save := range testkit.Savers {
		assert.Same(t, io.ErrNoProgress, read(io.MultiReader(strings.NewReader(save("")), returning(0))))
	}
	assert.ErrorContains(t, read(returning(-1)), "impossible count")
	assert.ErrorContains(t, read(returning(2*mebibyte)), "impossible count")
	assert.ErrorContains(t, read(nil), "nil io.Reader")
	assert.ErrorContains(t, testkit.ErrorOf(new(tictactoe.Reader).Read()), "nil io.Reader")
	for _, err := range []error{io.ErrUnexpectedEOF, fmt.Errorf("connection lost: %w", io.EOF)} {
		assert.Same(t, err, read(iotest.ErrReader(err)))
	}
}

func TestSlowSourceIsNotStuck(t *testing.T) {
	text, calls := iotest.OneByteReader(strings.NewReader("1 1\n0 0\n")), 0
	g, err := tictactoe.NewReader(testkit.ReaderFunc(func(p []byte) (int, error) {
		if calls++; calls%50 != 0 {
			return 0, nil
		}
		return text.Read(p)
	}), tictactoe.X).ReadGame()
	require.NoError(t, err)
	assert.Equal(t, "X:5,1", g.String())
	assert.Equal(t, 50*9, calls, "a terminal would wait again if it were read past its EOF")
}

func TestReadDoesNotWaitPastTheLineEnd(t *testing.T) {
	wait := testkit.ReaderFunc(func([]byte) (int, error) {
		t.Error("Read waited for a byte after the end of its line")
		return 0, io.EOF
	})
	for _, save := range testkit.Savers {
		for _, end := range []string{"\n", "\r", "\r\n"} {
			typed := strings.NewReader(save("5" + end)) // shorter than a byte-order mark
			move, err := testkit.NewReader(io.MultiReader(typed, wait), tictactoe.X, tictactoe.CellsFrom1).Read()
			require.NoError(t, err)
			assert.Equal(t, tictactoe.Cell(5), move.Cell)
		}
	}
}
