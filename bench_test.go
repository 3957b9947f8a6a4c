package tictactoe_test

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"go/version"
	"math/bits"
	"math/rand/v2"
	"os/exec"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

const treeNodes = 549946

// bareWins is the baseline's table of the sets that hold a line.
var bareWins = func() (table [512]bool) {
	for s := range table {
		for _, line := range slowLines {
			mask := int(tictactoe.CellSetOf(line[:]...))
			table[s] = table[s] || s&mask == mask
		}
	}
	return table
}()

// walkBare is the baseline: it counts the game tree with no checks and no API.
func walkBare(mover, other uint16) int {
	nodes := 1
	if bareWins[other&511] {
		return nodes
	}
	for open := 511 &^ (mover | other); open != 0; open &= open - 1 {
		nodes += walkBare(other, mover|open&-open)
	}
	return nodes
}

func walkBoard(b tictactoe.Board, p tictactoe.Player) int {
	nodes := 1
	if b.GameState() != tictactoe.Unfinished {
		return nodes
	}
	for c := range b.Cells(tictactoe.NoPlayer).All() {
		next, _ := b.With(c, p)
		nodes += walkBoard(next, p.Opponent())
	}
	return nodes
}

func walkGame(g *tictactoe.Game) int {
	nodes := 1
	for c := range g.LegalMoves().All() {
		_ = g.Play(c)
		nodes += walkGame(g)
		g.Undo()
	}
	return nodes
}

func walkCopies(g tictactoe.Game) int {
	nodes := 1
	for c := range g.LegalMoves().All() {
		next := g
		_ = next.Play(c)
		nodes += walkCopies(next)
	}
	return nodes
}

// A job reports whether it got the right answer, which also keeps the compiler
// from optimizing it away.
type job struct {
	name string
	run  func() bool
}

func benchmark(b *testing.B, jobs []job) {
	for _, j := range jobs {
		b.Run(j.name, func(b *testing.B) {
			b.ReportAllocs()
			for range b.N {
				if !j.run() {
					b.Fatal("wrong answer")
				}
			}
		})
	}
}

var walks = []job{
	{"bare", func() bool { return walkBare(0, 0) == treeNodes }},
	{"Board", func() bool { return walkBoard(tictactoe.Board{}, tictactoe.X) == treeNodes }},
	{"Game", func() bool { return walkGame(new(tictactoe.Game)) == treeNodes }},
	{"copies", func() bool { return walkCopies(tictactoe.Game{}) == treeNodes }},
}

func BenchmarkWalk(b *testing.B) { benchmark(b, walks) }

// bareNth is the baseline's table of each set's nth bit.
var bareNth = func() (table [512][16]uint8) {
	for s := range table {
		n := 0
		for bit := range uint8(9) {
			if s>>bit&1 != 0 {
				table[s][n] = bit
				n++
			}
		}
	}
	return table
}()

// playoutBare is the baseline: a random game with no checks and no API. It
// returns the cells that are left open.
func playoutBare(random *rand.Rand) uint16 {
	var mover, other uint16
	open := uint16(511)
	for open != 0 && !bareWins[other&511] {
		bit := uint16(1) << (bareNth[open&511][random.IntN(bits.OnesCount16(open))&15] & 15)
		mover, other, open = other, mover|bit, open&^bit
	}
	return open
}

func playoutGame(random *rand.Rand) uint16 {
	var g tictactoe.Game
	for legal := g.LegalMoves(); legal != 0; legal = g.LegalMoves() {
		_ = g.Play(legal.Nth(random.IntN(legal.Len())))
	}
	return uint16(g.Board().Cells(tictactoe.NoPlayer))
}

// playouts play the same 10,000 games, too many for a branch predictor to learn.
func playouts() []job {
	source := new(rand.PCG)
	random := rand.New(source)
	total := func(playout func(*rand.Rand) uint16) (sum int) {
		source.Seed(1, 2)
		for range 10_000 {
			sum += int(playout(random))
		}
		return sum
	}
	want := total(playoutBare)
	return []job{
		{"bare", func() bool { return total(playoutBare) == want }},
		{"Game", func() bool { return total(playoutGame) == want }},
	}
}

func BenchmarkPlayout(b *testing.B) { benchmark(b, playouts()) }

func BenchmarkRead(b *testing.B) {
	const file = "0 0\n0 1\n0 2\n1 1\n1 0\n2 0\n1 2\n2 2\n2 1\n"
	const table = "move,player,row,col\n1,X,0,0\n2,O,0,1\n3,X,0,2\n4,O,1,1\n5,X,1,0\n6,O,2,0\n7,X,1,2\n8,O,2,2\n9,X,2,1\n"
	benchmark(b, []job{
		{"Sscan", func() bool {
			var g tictactoe.Game
			for lines := bufio.NewScanner(strings.NewReader(file)); lines.Scan(); {
				var row, col int
				if _, err := fmt.Sscan(lines.Text(), &row, &col); err != nil || g.Play(tictactoe.CellAt(row, col)) != nil {
					return false
				}
			}
			return g.GameState() == tictactoe.Draw
		}},
		{"Reader", func() bool {
			g, err := testkit.ReadText(file)
			return err == nil && g.GameState() == tictactoe.Draw
		}},
		{"csv", func() bool {
			var g tictactoe.Game
			records, err := csv.NewReader(strings.NewReader(table)).ReadAll()
			for _, record := range records[1:] {
				row, rowErr := strconv.Atoi(record[2])
				col, colErr := strconv.Atoi(record[3])
				err = cmp.Or(err, rowErr, colErr, g.Play(tictactoe.CellAt(row, col)))
			}
			return err == nil && g.GameState() == tictactoe.Draw
		}},
		{"Reader on a table", func() bool {
			g, err := testkit.ReadText(table)
			return err == nil && g.GameState() == tictactoe.Draw
		}},
	})
}

func BenchmarkComments(b *testing.B) {
	reading := func(size int) func() bool {
		const line = "# a comment of forty bytes, with its LF\n"
		file := strings.Repeat(line, size/len(line))
		return func() bool { return testkit.ErrorOf(testkit.ReadText(file)) == nil }
	}
	benchmark(b, []job{{"100KB", reading(100_000)}, {"1MB", reading(1_000_000)}})
}

// The work on a line must not grow with the head above it.
func BenchmarkWideHead(b *testing.B) {
	reading := func(size int) func() bool {
		const line = ",#,1\n" // a comment, which is also tried as a record
		n := size / 2 / len(line)
		file := strings.Repeat(",", n*len(line)) + "row,col\n" + strings.Repeat(line, n)
		return func() bool { return errors.Is(testkit.ErrorOf(testkit.ReadText(file)), tictactoe.ErrSyntax) } // no move comes
	}
	benchmark(b, []job{{"100KB", reading(100_000)}, {"1MB", reading(1_000_000)}})
}

func BenchmarkParseGrid(b *testing.B) {
	want := tictactoe.MustParseBoard("XO..X...O")
	text := want.Grid()
	benchmark(b, []job{{"Grid", func() bool { got, err := tictactoe.ParseGrid(text); return got == want && err == nil }}})
}

// Ten times the input should cost ten times the time and the memory.
func BenchmarkLongGrid(b *testing.B) {
	var jobs []job
	for _, size := range []int{400, 4000} {
		repeats := ""
		for i := 0; len(repeats) < size; i++ {
			cells := strings.Fields(". - _ b B '.' '-' '_'")
			repeats += strings.Repeat(cells[i%8]+","+cells[i/8%8]+","+cells[i/64]+"\n", 2)
		}
		for name, text := range map[string]string{"repeats": repeats, "list": "[" + strings.Repeat("X,", size/2) + "]"} {
			jobs = append(jobs, job{fmt.Sprint(name, size), func() bool {
				return errors.Is(testkit.ErrorOf(tictactoe.ParseGrid(text)), tictactoe.ErrInvalidBoard)
			}})
		}
	}
	benchmark(b, jobs)
}

func calls(t testing.TB) []job {
	g := tictactoe.MustParseGame("X:9,8,5,1")
	b, next := g.Board(), tictactoe.MustParseGame("X:9,8,5,1,3").Board()
	text, lowest := b.String(), tictactoe.MustParseBoard("XO..X...O")
	return []job{
		{"ParseBoard", func() bool { got, err := tictactoe.ParseBoard(text); return got == b && err == nil }},
		{"Index", func() bool { return b.Swap().Index() > 0 }},
		{"Transform", func() bool { return b.Transform(tictactoe.Rotate180) == lowest }},
		{"Canonical", func() bool { got, _ := b.Canonical(); return got.Index() <= lowest.Index() }},
		{"Solve", func() bool { return g.Solve().Result == tictactoe.XWon }},
		{"SolveMove", func() bool { e, err := g.SolveMove(3); return e.Result == tictactoe.XWon && err == nil }},
		{"CellSet", func() bool { return g.LegalMoves().With(1).Without(2).Nth(1) == 3 }},
		{"CellSetOf", func() bool { return tictactoe.CellSetOf(1, 5, 8, 9) == g.LegalMoves()^511 }},
		{"Without", func() bool { return next.Without(3) == b }},
		{"Lines", func() bool { return tictactoe.Lines()[7].Has(3) }},
		{"Threats", func() bool { return next.Threats(tictactoe.X).Len() == 2 }},
		{"Symmetries", func() bool { return tictactoe.Lines()[0].Transform(tictactoe.Symmetries()[1]).Has(9) }},
		{"LastMove", func() bool { m, ok := g.LastMove(); return m.Cell == 1 && ok && !g.IsZero() && !b.IsZero() }},
		{"MoveTo", func() bool { c, err := g.MoveTo(next); return c == 3 && err == nil }},
		{"PlayMove", func() bool { h := g; return h.PlayMove(tictactoe.Move{Player: tictactoe.X, Cell: 3}) == nil }},
		{"BestMoves", func() bool { return g.BestMoves() != 0 }},
	}
}

func BenchmarkCall(b *testing.B) { benchmark(b, calls(b)) }

func BenchmarkFirstSolve(b *testing.B) {
	b.ReportAllocs()
	for range b.N {
		tictactoe.ForgetSolutions()
		if (tictactoe.Game{}).Solve().Result != tictactoe.Draw {
			b.Fatal("wrong answer")
		}
	}
}

func TestNoAllocs(t *testing.T) {
	g, won := tictactoe.MustParseGame("X:5"), tictactoe.MustParseGame("X:1,4,2,5,3")
	refusals := job{"refusals", func() bool {
		_, err := g.Board().With(5, tictactoe.O)
		return err != nil && g.Play(5) != nil && g.Play(0) != nil
	}}
	moveRefusals := job{"refusals of PlayMove", func() bool {
		for _, m := range []tictactoe.Move{{Cell: 1}, {Player: tictactoe.O}, {Player: tictactoe.X, Cell: 1}, {Player: tictactoe.O, Cell: 5}} {
			if g.PlayMove(m) == nil || won.PlayMove(m) == nil {
				return false
			}
		}
		return true
	}}
	for _, j := range slices.Concat(walks, playouts(), calls(t), []job{refusals, moveRefusals}) {
		assert.True(t, j.run(), j.name)
		assert.Zero(t, testing.AllocsPerRun(3, func() { j.run() }), j.name)
	}
}

// The speed of a search rests on these being inlined into its loop.
func TestInlining(t *testing.T) {
	if _, err := exec.LookPath("go"); err != nil || runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		t.Skip("needs the go command, and a target whose bit operations are single instructions")
	}
	out, err := exec.Command("go", "build", "-gcflags=-m", ".").CombinedOutput()
	require.NoError(t, err, "%s", out)
	want := []string{
		"Board.At", "Board.Cells", "Board.GameState", "Board.Index", "Board.Swap", "Board.With",
		"CellSet.All", "CellSet.Has", "CellSet.Len", "CellSet.Nth", "CellSet.With", "CellSet.Without",
		"Game.Board", "Game.GameState", "Game.LegalMoves", "Game.Turn", "(*Game).Play", "(*Game).Undo",
		"Cell.IsValid", "Cell.bit", "CellSet.inLines", "Player.Opponent",
	}
	if version.Compare(runtime.Version(), "go1.24") >= 0 {
		want = append(want, "CellSet.All.func1") // its loop, which Go 1.23 finds too large
	}
	for _, name := range want {
		assert.True(t, strings.Contains(string(out), " can inline "+name+"\n"), "%s no longer inlines", name)
	}
}
