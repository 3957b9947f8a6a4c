package tictactoe_test

import (
	"database/sql"
	"database/sql/driver"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

// Users have these values in their rows. Never edit one.
func TestStoredSQL(t *testing.T) {
	g := played(t, tictactoe.O, 5, 1, 9)
	for arg, want := range map[any]driver.Value{
		g: "O:5,1,9", &g: "O:5,1,9", g.Board(): "X...O...O", (*tictactoe.Game)(nil): nil,
		tictactoe.O: int64(2), tictactoe.Draw: int64(3),
	} {
		value, err := driver.DefaultParameterConverter.ConvertValue(arg)
		assert.NoError(t, err)
		assert.Equal(t, want, value)
	}
}

func checkScanIntoNull[T tictactoe.Board | tictactoe.Game](t *testing.T, text string, want T) {
	for _, src := range []driver.Value{text, []byte(text)} {
		var got sql.Null[T]
		require.NoError(t, got.Scan(src))
		assert.Equal(t, sql.Null[T]{V: want, Valid: true}, got)
		require.NoError(t, got.Scan(nil))
		assert.Zero(t, got)
	}
}

func TestScanIntoNull(t *testing.T) {
	g := played(t, tictactoe.O, 5, 1, 9)
	checkScanIntoNull(t, "O:5,1,9", g)
	checkScanIntoNull(t, "X...O...O", g.Board())
}

func TestFailedScanChangesNothing(t *testing.T) {
	before := played(t, tictactoe.O, 5)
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
