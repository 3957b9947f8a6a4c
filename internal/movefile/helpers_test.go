package movefile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

// A file is a move file with X first, and all that reading it must give.
type file struct {
	text, game, title string
	err               error
	line              int
	says              string
}

func checkFiles(t *testing.T, n tictactoe.Notation, files []file) {
	t.Helper()
	for _, f := range files {
		r := testkit.NewReader(strings.NewReader(f.text), tictactoe.X, n)
		g, err := r.ReadGame()
		assert.Equal(t, f.game, g.String(), "%q", f.text)
		assert.Equal(t, f.title, r.Title(), "%q", f.text)
		if f.err == nil {
			assert.NoError(t, err, "%q", f.text)
		} else if assert.ErrorContains(t, err, f.says, "%q", f.text) {
			testkit.RequireParseError(t, err, f.err, f.line)
		}
	}
}

// checkRules checks each rule's files under its name.
func checkRules(t *testing.T, n tictactoe.Notation, rules map[string][]file) {
	for rule, files := range rules {
		t.Run(rule, func(t *testing.T) { checkFiles(t, n, files) })
	}
}

// checkRefused checks that each text is malformed on its first line.
func checkRefused(t *testing.T, n tictactoe.Notation, texts ...string) {
	t.Helper()
	for _, text := range texts {
		checkFiles(t, n, []file{{text: text, game: "X:", err: tictactoe.ErrSyntax, line: 1}})
	}
}

var missingValues = []string{
	"NaN", "nan", "NULL", "null", "None", "inf", "-inf", "Infinity",
	"#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!",
}

// spell returns the numbers that name c in n.
func spell(c tictactoe.Cell, n tictactoe.Notation) []string {
	row, col := int(c-1)/3, int(c-1)%3
	return strings.Fields(map[tictactoe.Notation]string{
		tictactoe.PairsFrom0: fmt.Sprint(row, col),
		tictactoe.PairsFrom1: fmt.Sprint(row+1, col+1),
		tictactoe.CellsFrom0: fmt.Sprint(c - 1),
		tictactoe.CellsFrom1: fmt.Sprint(c),
	}[n])
}
