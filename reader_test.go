package tictactoe_test

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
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

func TestTheFirstReadFixesTheNotation(t *testing.T) {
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

	_, err = tictactoe.ReadGameFile(dir, tictactoe.X)
	require.Error(t, err)
	assert.Equal(t, 1, strings.Count(err.Error(), dir), err)
}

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

func TestLinesAreCountedAndDecoded(t *testing.T) {
	for _, save := range testkit.Savers {
		// In UTF-16, U+0A0D has the bytes of CR and LF.
		g, err := testkit.ReadText(save("# \u0a0d 2 2\r\r\n\n\r1 1\r\n0 😀é\n"))
		testkit.RequireParseError(t, err, tictactoe.ErrSyntax, 6)
		assert.ErrorContains(t, err, `"0 😀é"`)
		assert.Equal(t, "X:5", g.String())

		g, err = testkit.ReadText(save(""))
		assert.NoError(t, err)
		assert.Zero(t, g)
	}
}

func TestDamagedEncodings(t *testing.T) {
	wide := func(text string) string { return testkit.Encode(text, "utf-16-le") }
	for _, tt := range []struct {
		name, data, game, says string
		line                   int
	}{
		{"half a unit", wide("\ufeff1 1\n0 0") + "1", "X:5", "found \"0\ufffd\"", 2},
		{"a lone surrogate keeps the line end", wide("\ufeff#") + "\x3d\xd8" + wide("\n1 1\n1"), "X:5", "1 number", 3},
		{"a lone surrogate in a move", wide("\ufeff1 1") + "\x00\xde", "X:", "\ufffd", 1},
		{"UTF-16 with no mark", wide("1 1\n"), "X:", "not plain text", 1},
		{"UTF-16 after UTF-8", "1 1\n" + wide("\ufeff0 0\n"), "X:5", "not plain text", 2},
		{"UTF-32", "\xff\xfe\x00\x001\x00\x00\x00", "X:", "not plain text", 1},
		{"half a mark", "\xff", "X:", "not plain text", 1},
	} {
		t.Run(tt.name, func(t *testing.T) {
			g, err := testkit.ReadText(tt.data)
			testkit.RequireParseError(t, err, tictactoe.ErrSyntax, tt.line)
			assert.ErrorContains(t, err, tt.says)
			assert.Equal(t, tt.game, g.String())
		})
	}
}

func TestLineNumberAfterMixedEnds(t *testing.T) {
	for _, save := range testkit.Savers {
		for text, line := range map[string]int{"1 1\r0 0\n\n0 0": 4, "1 1\r\n\n1 1": 3, "\r\r\n\n\r1 1\v\u2028\n1 1": 6} {
			testkit.RequireParseError(t, testkit.ErrorOf(testkit.ReadText(save(text))), tictactoe.ErrCellTaken, line)
			src := iotest.OneByteReader(strings.NewReader(save(text)))
			testkit.RequireParseError(t, testkit.ErrorOf(tictactoe.NewReader(src, tictactoe.X).ReadGame()), tictactoe.ErrCellTaken, line)
		}
	}
}
