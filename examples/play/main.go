// Play is a game in the terminal: you are X, and the computer is O.
//
// Usage:
//
//	play [-first person|computer] [-level easy|medium|perfect]
//
// Easy plays at random. Medium wins at once if it can, avoids losing at once if
// it can, and otherwise plays at random. Perfect, the default, cannot be beaten.
//
// Type a cell's number to move, undo to take back a turn, hint, help or quit.
// The letters u, h and q stand for undo, hint and quit.
package main

import (
	"bufio"
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe"
)

const (
	person   = tictactoe.X
	computer = tictactoe.O
	keys     = "Type a cell from 1 to 9, undo (u), hint (h), help or quit (q)."
	maxLine  = 1 << 20
)

var endings = map[int]string{+1: "You win.", 0: "A draw.", -1: "The computer wins."}

// Each level gives the moves that the computer chooses from.
var levels = map[string]func(tictactoe.Game) tictactoe.CellSet{
	"easy":    tictactoe.Game.LegalMoves,
	"medium":  mediumMoves,
	"perfect": tictactoe.Game.BestMoves,
}

// mediumMoves looks no further than the opponent's answer.
func mediumMoves(g tictactoe.Game) tictactoe.CellSet {
	var wins, safe tictactoe.CellSet
	for c := range g.LegalMoves().All() {
		e, _ := g.SolveMove(c) // a legal move cannot fail
		if score := e.Result.Score(g.Turn()); score > 0 && e.Plies == 1 {
			wins = wins.With(c)
		} else if score >= 0 || e.Plies > 2 {
			safe = safe.With(c)
		}
	}
	return cmp.Or(wins, safe, g.LegalMoves())
}

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, rand.IntN))
}

// run is the whole command. It returns the exit status.
// Of n equally good moves, the computer plays number pick(n).
func run(args []string, stdin io.Reader, stdout, stderr io.Writer, pick func(n int) int) int {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	flags.SetOutput(stderr)
	first := flags.String("first", "person", "who begins: person or computer")
	level := flags.String("level", "perfect", "how well the computer plays: easy, medium or perfect")
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	g, err := tictactoe.NewGame(map[string]tictactoe.Player{"person": person, "computer": computer}[*first])
	if err != nil {
		fmt.Fprintf(stderr, "play: found %q, want -first person or -first computer\n", "-first "+*first)
		return 2
	}
	if flags.NArg() > 0 {
		fmt.Fprintf(stderr, "play: found %q, want only the flags -first and -level\n", flags.Arg(0))
		return 2
	}
	candidates, ok := levels[*level]
	if !ok {
		fmt.Fprintf(stderr, "play: found -level %q, want easy, medium or perfect\n", *level)
		return 2
	}
	choose := func(g tictactoe.Game) tictactoe.Cell {
		moves := candidates(g)
		return moves.Nth(pick(moves.Len()))
	}
	in := bufio.NewScanner(stdin)
	in.Buffer(nil, maxLine)
	if err := play(g, in, bufio.NewWriter(stdout), choose); err != nil {
		fmt.Fprintln(stderr, "play:", err)
		return 1
	}
	return 0
}

// play goes on until the game or the input ends, or the person quits.
func play(g tictactoe.Game, in *bufio.Scanner, out *bufio.Writer, choose func(tictactoe.Game) tictactoe.Cell) error {
	fmt.Fprintf(out, "You are %v. %s\n", person, keys)
	for changed := true; ; {
		if g.Turn() == computer {
			c := choose(g)
			if err := g.Play(c); err != nil {
				return err
			}
			fmt.Fprintf(out, "The computer plays %d.\n", c)
		}
		if changed {
			fmt.Fprintln(out, g.Board().Grid())
		}
		if g.GameState() != tictactoe.Unfinished {
			fmt.Fprintln(out, endings[g.GameState().Score(person)])
			return out.Flush()
		}
		fmt.Fprint(out, "Your move: ")
		if err := out.Flush(); err != nil {
			return err
		}
		more := in.Scan()
		if err := in.Err(); errors.Is(err, bufio.ErrTooLong) {
			return errors.New("found 1 MiB of input with no line end, want a cell or a command on each line")
		} else if err != nil {
			return err
		}
		command := strings.ToLower(strings.TrimSpace(in.Text()))
		if !more || command == "q" || command == "quit" {
			fmt.Fprintln(out, "Goodbye.")
			return out.Flush()
		}
		reply := obey(&g, command)
		if changed = reply == ""; !changed {
			fmt.Fprintln(out, reply)
		}
	}
}

// obey either changes g as the person asks, or returns a reply.
func obey(g *tictactoe.Game, command string) (reply string) {
	switch command {
	case "help":
		return keys
	case "h", "hint":
		return fmt.Sprintf("Best moves: %v. With perfect play: %s", g.BestMoves(), endings[g.Solve().Result.Score(person)])
	case "u", "undo":
		if g.Board().Cells(person).Len() == 0 {
			return "You have no move to take back."
		}
		g.Undo() // the computer's answer
		g.Undo()
		return ""
	}
	n, err := strconv.Atoi(command)
	if err != nil {
		return fmt.Sprintf("%.20q is not a cell or a command. %s", command, keys)
	}
	if err := g.Play(tictactoe.Cell(n)); err != nil {
		return fmt.Sprintf("Cannot play %d: %v. Open cells: %v.", n, err, g.LegalMoves())
	}
	return ""
}
