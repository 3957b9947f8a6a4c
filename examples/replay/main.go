// Replay prints the title, the board, the state and the first mistake of each
// move file.
//
// Usage:
//
//	replay [-first O] [-notation NAME] [FILE...]
//
// The notations are PairsFrom0 (the default), PairsFrom1, CellsFrom0 and
// CellsFrom1, in any case. With no file, or the file -, it reads standard input.
// For a faulty file it prints the board so far, and the fault on standard error.
// The rest are still read, and the exit status is 1.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tictactoe/tictactoe"
)

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

type options struct {
	first    tictactoe.Player
	notation tictactoe.Notation
}

// run is the whole command. It returns the exit status.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	opts := options{first: tictactoe.X}
	flags := flag.NewFlagSet("replay", flag.ContinueOnError)
	flags.SetOutput(io.Discard) // it would print an unknown flag raw, and that may be a file's name
	flags.Func("first", "the `player` who moves first, X or O (default X)", func(s string) (err error) {
		opts.first, err = tictactoe.ParsePlayer(s)
		return err
	})
	flags.Func("notation", "the `name` of the moves' notation: PairsFrom0 (the default), PairsFrom1, CellsFrom0 or CellsFrom1", func(s string) (err error) {
		opts.notation, err = tictactoe.ParseNotation(s)
		return err
	})
	if err := flags.Parse(args); err != nil {
		status := 0
		if !errors.Is(err, flag.ErrHelp) {
			fmt.Fprintln(stderr, printable(err.Error()))
			status = 2
		}
		fmt.Fprintln(stderr, "usage: replay [-first O] [-notation NAME] [FILE...]")
		flags.SetOutput(stderr)
		flags.PrintDefaults()
		return status
	}

	names := flags.Args()
	if len(names) == 0 {
		names = []string{"-"}
	}
	for _, name := range names[1:] {
		if name == "-" || !strings.HasPrefix(name, "-") {
			continue
		}
		if _, err := os.Stat(name); err != nil { // or else it is a file after all
			fmt.Fprintf(stderr, "replay: found the flag %q after a file name; put flags first\n", name)
			return 2
		}
	}
	status := 0
	for _, name := range names {
		if err := opts.replay(name, stdin, stdout); err != nil {
			fmt.Fprintln(stderr, err)
			status = 1
		}
	}
	return status
}

// replay reports on one file, as far as it can be read.
func (o *options) replay(name string, src io.Reader, out io.Writer) error {
	if name == "-" {
		name = "standard input"
	} else {
		f, err := os.Open(name)
		if name = printable(name); err != nil {
			return fmt.Errorf("%s: %w", name, errors.Unwrap(err)) // err itself has the raw name
		}
		defer f.Close()
		src = f
	}
	r := tictactoe.NewReader(src, o.first)
	r.Notation = o.notation
	g, err := r.ReadGame()
	if errors.As(err, new(*os.PathError)) {
		return fmt.Errorf("%s: %w", name, errors.Unwrap(err)) // it could not be read at all, as with a folder
	}

	report := name + "\n"
	if r.Title() != "" {
		report += fmt.Sprintf("Title: %q\n", r.Title())
	}
	report += g.Board().Grid() + "\n"
	if err != nil {
		err = fmt.Errorf("%s: %w", name, err)
		report += "This is the board before the fault.\n"
	} else {
		report += fmt.Sprintf("%v\n%s\n", g.GameState(), firstMistake(g, o.notation))
	}
	_, writeErr := io.WriteString(out, report)
	return errors.Join(err, writeErr)
}

// printable quotes s if it has a character that could drive a terminal.
func printable(s string) string {
	if !utf8.ValidString(s) || strings.ContainsFunc(s, func(r rune) bool { return !strconv.IsGraphic(r) }) {
		return strconv.Quote(s)
	}
	return s
}

var outcomes = map[int]string{+1: "a win", 0: "a draw", -1: "a loss"}

// firstMistake describes the first move that changed the result of perfect play.
func firstMistake(played tictactoe.Game, n tictactoe.Notation) string {
	g, _ := tictactoe.NewGame(played.First()) // a game's own player and moves cannot fail
	for i, m := range played.Moves() {
		after, _ := g.SolveMove(m.Cell)
		if before := g.Solve(); before.Result != after.Result {
			var best []string
			for c := range g.BestMoves().All() {
				best = append(best, place(c, n))
			}
			return fmt.Sprintf("First mistake: move %d, %v on %s, turned %s into %s.\nBest: %s.",
				i+1, m.Player, place(m.Cell, n), outcomes[before.Result.Score(m.Player)], outcomes[after.Result.Score(m.Player)],
				strings.Join(best, " or "))
		}
		_ = g.Play(m.Cell)
	}
	return "No mistakes."
}

// place names c both as the grid and as the file does.
func place(c tictactoe.Cell, n tictactoe.Notation) string {
	switch n {
	case tictactoe.PairsFrom0:
		return fmt.Sprintf("cell %d (%d %d)", c, c.Row(), c.Col())
	case tictactoe.PairsFrom1:
		return fmt.Sprintf("cell %d (%d %d)", c, c.Row()+1, c.Col()+1)
	case tictactoe.CellsFrom0:
		return fmt.Sprintf("cell %d (%d)", c, c-1)
	}
	return fmt.Sprintf("cell %d", c)
}
