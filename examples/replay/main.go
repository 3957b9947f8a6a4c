// Replay prints the board, the state and the first mistake of each move file.
//
// Usage:
//
//	replay [-first O] [FILE...]
//
// With no file it reads standard input. A faulty file is reported on standard
// error, the rest are still read, and the exit status is 1.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/tictactoe/tictactoe"
)

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run is the whole command. It returns the exit status.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	first := tictactoe.X
	flags := flag.NewFlagSet("replay", flag.ContinueOnError)
	flags.SetOutput(stderr)
	flags.Usage = func() {
		fmt.Fprintln(stderr, "usage: replay [-first O] [FILE...]")
		flags.PrintDefaults()
	}
	flags.Func("first", "the `player` who moves first, X or O (default X)", func(s string) (err error) {
		first, err = tictactoe.ParsePlayer(s)
		return err
	})
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}

	status := 0
	show := func(name string, g tictactoe.Game, err error) {
		if err == nil {
			_, err = fmt.Fprintf(stdout, "%s\n%s\n%v\n%s\n", name, g.Board().Grid(), g.GameState(), firstMistake(g))
		}
		if err != nil {
			fmt.Fprintln(stderr, err)
			status = 1
		}
	}
	if flags.NArg() == 0 {
		const name = "standard input"
		g, err := tictactoe.NewReader(stdin, first).ReadGame()
		if err != nil {
			err = fmt.Errorf("%s: %w", name, err)
		}
		show(name, g, err)
	}
	for _, name := range flags.Args() {
		g, err := tictactoe.ReadGameFile(name, first)
		show(name, g, err)
	}
	return status
}

var outcomes = map[int]string{+1: "a win", 0: "a draw", -1: "a loss"}

// firstMistake describes the first move that changed the result of perfect
// play. It walks backwards, so that is the last such move it meets.
func firstMistake(g tictactoe.Game) string {
	verdict, moves := "No mistakes.", g.Moves()
	for i := len(moves) - 1; i >= 0; i-- {
		m, after := moves[i], g.Solve().Result
		g.Undo()
		if before := g.Solve().Result; before != after {
			var best []string
			for c := range g.BestMoves().All() {
				best = append(best, place(c))
			}
			verdict = fmt.Sprintf("First mistake: move %d, %v on %s, turned %s into %s.\nBest: %s.",
				i+1, m.Player, place(m.Cell), outcomes[before.Score(m.Player)], outcomes[after.Score(m.Player)],
				strings.Join(best, " or "))
		}
	}
	return verdict
}

// place names c both as the grid and as the file does.
func place(c tictactoe.Cell) string { return fmt.Sprintf("cell %d (%d %d)", c, c.Row(), c.Col()) }
