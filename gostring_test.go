package tictactoe_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

var constants = map[string]fmt.GoStringer{
	"tictactoe.NoPlayer": tictactoe.NoPlayer, "tictactoe.X": tictactoe.X, "tictactoe.O": tictactoe.O,
	"tictactoe.Unfinished": tictactoe.Unfinished, "tictactoe.XWon": tictactoe.XWon, "tictactoe.OWon": tictactoe.OWon, "tictactoe.Draw": tictactoe.Draw,
}

// evaluate returns the value of a Go expression: one of the constants, or a call on literals.
func evaluate(t *testing.T, source string) fmt.GoStringer {
	expr, err := parser.ParseExpr(source)
	require.NoError(t, err, source)
	call, ok := expr.(*ast.CallExpr)
	if !ok {
		return constants[source]
	}
	var text string
	var numbers []tictactoe.Cell
	for _, arg := range call.Args {
		if n, err := strconv.ParseInt(types.ExprString(arg), 0, 32); err == nil {
			numbers = append(numbers, tictactoe.Cell(n))
		} else {
			text, err = strconv.Unquote(types.ExprString(arg))
			require.NoError(t, err, source)
		}
	}
	switch types.ExprString(call.Fun) {
	case "tictactoe.MustParseBoard":
		return tictactoe.MustParseBoard(text)
	case "tictactoe.MustParseGame":
		return tictactoe.MustParseGame(text)
	case "tictactoe.CellSetOf":
		return tictactoe.CellSetOf(numbers...)
	case "tictactoe.CellSet":
		return tictactoe.CellSet(numbers[0])
	case "tictactoe.Player":
		return tictactoe.Player(numbers[0])
	case "tictactoe.GameState":
		return tictactoe.GameState(numbers[0])
	}
	return nil
}

func TestGoStringGivesBackAnEqualValue(t *testing.T) {
	values := []fmt.GoStringer{tictactoe.Game{}, played(t, tictactoe.O), tictactoe.CellSet(0xFFFF)}
	for i := range 256 {
		values = append(values, tictactoe.Player(i), tictactoe.GameState(i))
	}
	for s := range tictactoe.CellSet(1024) {
		values = append(values, s)
	}
	for _, b := range allBoards() {
		values = append(values, b)
	}
	random := rand.New(rand.NewPCG(13, 14))
	for range 100 {
		values = append(values, testkit.RandomGame(t, random))
	}
	for _, want := range values {
		require.Equal(t, want, evaluate(t, fmt.Sprintf("%#v", want)))
	}
}

func TestGoString(t *testing.T) {
	for want, value := range map[string]fmt.GoStringer{
		`tictactoe.MustParseBoard("XO..X....")`: tictactoe.MustParseBoard("XO..X...."),
		`tictactoe.MustParseGame("X:5,1")`:      played(t, tictactoe.X, 5, 1),
		"tictactoe.CellSetOf(1, 3)":             tictactoe.CellSet(0b101),
		"tictactoe.CellSetOf()":                 tictactoe.CellSet(0),
		"tictactoe.CellSet(0x201)":              tictactoe.CellSet(0x201),
		"tictactoe.Player(7)":                   tictactoe.Player(7),
		"tictactoe.GameState(7)":                tictactoe.GameState(7),
	} {
		assert.Equal(t, want, value.GoString())
	}
	for want, value := range constants {
		assert.Equal(t, want, value.GoString())
	}
	assert.Equal(t, "tictactoe.Move{Player:tictactoe.O, Cell:5}", fmt.Sprintf("%#v", tictactoe.Move{Player: tictactoe.O, Cell: 5}))
}
