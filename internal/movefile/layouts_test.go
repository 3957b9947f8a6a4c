package movefile_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

func TestAnyMixOfFormsReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	gap := func() string { return pick(" ", "\t", ",", "; ", "\u00a0", "\u3000", " , ") }
	end := func() string {
		return pick("", " ", ",", " # 1 1", "#😀") + pick("\n", "\r", "\r\n", "\n\n", "\r\n,,\r\n")
	}
	number := func(n int) string { return fmt.Sprintf(pick("%d", "%d", "%+d", "%02d", `"%d"`, "%d.0"), n) }

	for range 3000 {
		want := testkit.RandomGame(t, random)
		text := pick("", "Moves", "Game 1", "# notes") + end()
		for _, m := range want.Moves() {
			c := m.Cell
			text += pick("", "", m.Player.String()+" ", m.Player.String()+": ")
			text += fmt.Sprintf(pick("%s", "  %s", "(%s)", "[%s]"), number(c.Row())+gap()+number(c.Col()))
			text += pick(end(), end(), gap())
		}
		data := testkit.Savers[random.IntN(len(testkit.Savers))](text)
		g, err := tictactoe.NewReader(strings.NewReader(data), want.First()).ReadGame()
		require.NoError(t, err, "%q", data)
		require.Equal(t, want, g, "%q", data)
	}
}

// A random game reads back as lines and as a table, and a damaged field of the
// table fails on its line.
func TestRandomTables(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 3000 {
		want, n := testkit.RandomGame(t, random), testkit.Notations[random.IntN(len(testkit.Notations))]
		moves, delimiter := want.Moves(), pick(",", ", ", ";", "\t", "  ")
		names := []string{pick("cell", "Cell")}
		if len(spell(1, n)) == 2 {
			names = []string{pick("row", "R"), pick("col", "Column", `"c"`)}
		}
		size := len(names)
		rows := [][]string{append(names, "player", "move", pick("note", `""`))}
		for i, m := range moves {
			note := pick("10", "ok", `""`, `"2, 2; #3"`, pick(missingValues...))
			rows = append(rows, append(spell(m.Cell, n), m.Player.String(), strconv.Itoa(i+1), note))
		}
		columns := slices.DeleteFunc(random.Perm(size+3), func(c int) bool { return c >= size && random.IntN(2) == 0 })
		read := func(rows [][]string, columns []int) (string, tictactoe.Game, error) {
			text := ""
			for _, row := range rows {
				var fields []string
				for _, c := range columns {
					fields = append(fields, row[c])
				}
				text += strings.Join(fields, delimiter) + pick("\n", "\r\n")
			}
			g, err := testkit.NewReader(strings.NewReader(testkit.Savers[random.IntN(len(testkit.Savers))](text)), want.First(), n).ReadGame()
			return text, g, err
		}

		text, g, err := read(rows[1:], []int{size, 0, 1}[random.IntN(2):1+size])
		require.NoError(t, err, "%q in %v", text, n)
		require.Equal(t, want, g, "%q in %v", text, n)

		text, g, err = read(rows, columns)
		require.NoError(t, err, "%q in %v", text, n)
		require.Equal(t, want, g, "%q in %v", text, n)

		damaged, damage := random.IntN(len(moves)), pick("", "one", pick(missingValues...))
		rows[1+damaged][random.IntN(size)] = damage
		if damage == "" && (delimiter == "  " || size == 1) {
			continue // between blanks an empty field leaves no trace, and a lone one may leave an empty line
		}
		text, g, err = read(rows, columns)
		require.Error(t, err, "%q in %v", text, n)
		testkit.RequireParseError(t, err, tictactoe.ErrSyntax, 2+damaged)
		require.Equal(t, moves[:damaged], g.Moves(), "%q in %v", text, n)
	}
}

func TestGamesFromRealWriters(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 400 {
		want, n := testkit.RandomGame(t, random), testkit.Notations[random.IntN(len(testkit.Notations))]
		counter, place := pick("move", "#", "Move #", "move_number"), []string{"Cell"}
		if len(spell(1, n)) == 2 {
			place = []string{"Row", "Col"}
		}
		rows := [][]string{append([]string{counter, "player", "name"}, place...)}
		for i, m := range want.Moves() {
			rows = append(rows, append([]string{strconv.Itoa(i + 1), m.Player.String(), pick("Al", "Alexandra")}, spell(m.Cell, n)...))
		}
		columns := slices.DeleteFunc(random.Perm(len(rows[0])), func(c int) bool { return c < 3 && random.IntN(2) == 0 })
		for i, row := range rows {
			rows[i] = nil
			for _, c := range columns {
				rows[i] = append(rows[i], row[c])
			}
		}
		hashed := strings.Contains(strings.Join(rows[0], ""), "#")
		for _, w := range testkit.TableWriters() {
			if hashed && !w.Exact {
				continue // between blanks and among padding, # starts a comment
			}
			text := w.Text(t, rows)
			g, err := testkit.NewReader(strings.NewReader(text), want.First(), n).ReadGame()
			if ordinary := w.Exact || !strings.Contains(text, "\t") && !slices.Contains(rows[0], "move_number"); err == nil || ordinary {
				require.NoError(t, err, "%s: %q in %v", w.Name, text, n)
				require.Equal(t, want, g, "%s: %q in %v", w.Name, text, n)
			}
		}
	}
}
