package tictactoe_test

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
)

type writerFunc func(p []byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestWriteTo(t *testing.T) {
	g := played(t, tictactoe.O, 2, 8, 7)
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
	assert.ErrorContains(t, errorOf(g.WriteTo(nil)), "nil io.Writer")
}
