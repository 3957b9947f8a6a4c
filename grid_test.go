package tictactoe_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
)

func TestGrid(t *testing.T) {
	assert.Equal(t, `-------------
| X | O | 3 |
-------------
| 4 | X | 6 |
-------------
| 7 | 8 | O |
-------------`, tictactoe.MustParseBoard("XO..X...O").Grid())
}
