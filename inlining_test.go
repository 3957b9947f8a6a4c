package tictactoe_test

import (
	"go/version"
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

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
		"Game.Board", "Game.GameState", "Game.LegalMoves", "Game.Turn", "(*Game).Undo",
		"Cell.IsValid", "Cell.bit", "CellSet.inLines", "Player.Opponent",
	}
	if version.Compare(runtime.Version(), "go1.24") >= 0 {
		want = append(want, "CellSet.All.func1") // its loop, which Go 1.23 finds too large
	}
	for _, name := range want {
		assert.True(t, strings.Contains(string(out), " can inline "+name+"\n"), "%s no longer inlines", name)
	}
}
