package tictactoe_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
)

func TestSymmetry(t *testing.T) {
	names := ""
	for i, slow := range slowSymmetries {
		s := tictactoe.Symmetry(i)
		assert.Equal(t, s, tictactoe.Symmetries()[i])
		names += fmt.Sprint(i, s, " ")
		assert.Equal(t, slow.name, s.String())
		for c := tictactoe.Cell(1); c <= 9; c++ {
			assert.Equal(t, tictactoe.Cell(1+strings.Index(slow.cells, strconv.Itoa(int(c)))), s.Apply(c), s)
			assert.Equal(t, c, s.Inverse().Apply(s.Apply(c)), s)
		}
		for _, c := range invalidCells {
			assert.Zero(t, s.Apply(c), s)
		}
	}
	// Users store these numbers.
	assert.Equal(t, "0 Identity 1 Rotate90 2 Rotate180 3 Rotate270 "+
		"4 FlipLeftRight 5 FlipTopBottom 6 FlipDiagonal 7 FlipAntidiagonal ", names)
}

func TestUnknownSymmetryActsAsIdentity(t *testing.T) {
	b := tictactoe.MustParseBoard("XO..X...O")
	for _, s := range []tictactoe.Symmetry{-1, 8, 9, 257, math.MinInt} {
		assert.Equal(t, fmt.Sprintf("Symmetry(%d)", s), s.String())
		assert.Equal(t, tictactoe.Cell(2), s.Apply(2))
		assert.Zero(t, s.Apply(10))
		assert.Equal(t, tictactoe.Identity, s.Inverse())
		assert.Equal(t, b, b.Transform(s))
		assert.Equal(t, tictactoe.CellSetOf(2, 3), (tictactoe.CellSetOf(2, 3) | 0xFE00).Transform(s))
	}
}

func TestTransformAndCanonical(t *testing.T) {
	for slow, b := range allBoards() {
		lowest, first := b, tictactoe.Identity
		for s := range tictactoe.Symmetry(len(slowSymmetries)) {
			want := tictactoe.MustParseBoard(string(slow.transform(s)))
			if got := b.Transform(s); got != want {
				t.Fatalf("%v.Transform(%v) = %v, want %v", b, s, got, want)
			}
			for p := range marks {
				if got := b.Cells(p).Transform(s); got != want.Cells(p) {
					t.Fatalf("%v.Transform(%v) = %v, want %v", b.Cells(p), s, got, want.Cells(p))
				}
			}
			if want.Index() < lowest.Index() {
				lowest, first = want, s
			}
		}
		if got, s := b.Canonical(); got != lowest || s != first {
			t.Fatalf("%v.Canonical() = %v, %v, want %v, %v", b, got, s, lowest, first)
		}
	}
}

func TestPublishedCountsUpToSymmetry(t *testing.T) {
	reachable, finished := map[tictactoe.Board]bool{}, map[tictactoe.Board]bool{}
	visitTree(t, tictactoe.Game{}, func(g tictactoe.Game) {
		b, _ := g.Board().Canonical()
		reachable[b] = true
		if g.GameState() != tictactoe.Unfinished {
			finished[b] = true
		}
	})
	assert.Len(t, reachable, 765)
	assert.Len(t, finished, 138)
}
