// Play is a game in the terminal: you are X, and O plays perfectly.
//
// Usage:
//
//	play [-first person|computer]
//
// Type a cell's number to move, u to take back a turn, h for a hint, or q to
// quit.
package main

import (
	"bufio"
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
	keys     = "Type a cell from 1 to 9, u to undo, h for a hint or q to quit."
)

var endings = map[int]string{+1: "You win.", 0: "A draw.", -1: "The computer wins."}

func main() {
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr, rand.IntN))
}

// run is the whole command. It returns the exit status.
// Of n equally good moves, the computer plays number pick(n).
func run(args []string, stdin io.Reader, stdout, stderr io.Writer, pick func(n int) int) int {
	flags := flag.NewFlagSet("play", flag.ContinueOnError)
	flags.SetOutput(stderr)
	first := flags.String("first", "person", "who begins: person or computer")
	if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
		return 0
	} else if err != nil {
		return 2
	}
	g, err := tictactoe.NewGame(map[string]tictactoe.Player{"person": person, "computer": computer}[*first])
	if err != nil || flags.NArg() > 0 {
		fmt.Fprintf(stderr, "play: found %q, want -first person or -first computer\n", strings.Join(args, " "))
		return 2
	}
	if err := play(g, bufio.NewReader(stdin), bufio.NewWriter(stdout), pick); err != nil {
		fmt.Fprintln(stderr, "play:", err)
		return 1
	}
	return 0
}

// play goes on until the game or the input ends, or the person quits.
func play(g tictactoe.Game, in *bufio.Reader, out *bufio.Writer, pick func(n int) int) error {
	fmt.Fprintf(out, "You are %v. %s\n", person, keys)
	for changed := true; ; {
		if g.Turn() == computer {
			best := g.BestMoves().Slice()
			c := best[pick(len(best))]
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
		line, err := in.ReadString('\n')
		if err != nil && err != io.EOF {
			return err
		}
		command := strings.ToLower(strings.TrimSpace(line))
		if line == "" || command == "q" {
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
	case "h":
		return fmt.Sprintf("Best moves: %v. With perfect play: %s", g.BestMoves(), endings[g.Solve().Result.Score(person)])
	case "u":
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
