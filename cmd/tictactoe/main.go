// Tictactoe plays one move on a board, draws it, and names the winner.
//
// Usage:
//
//	tictactoe [-h] [-b str] [-p str] [-c int]
//
// For example, X takes cell 1 and wins with
//
//	tictactoe -b .XX....OO -p X -c 1
//
// It stands in for the Python program in the README of chapter 21 of Ken
// Youens-Clark's Tiny Python Projects, so its flags and messages are those of
// argparse. The exit status is 2 for bad arguments and 1 for a failed write.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/tictactoe/tictactoe"
)

const usage = "usage: %s [-h] [-b str] [-p str] [-c int]\n"

const help = usage + `
Tic-Tac-Toe

optional arguments:
  -h, --help            show this help message and exit
  -b str, --board str   The state of the board (default: .........)
  -p str, --player str  Player (default: None)
  -c int, --cell int    Cell 1-9 (default: None)
`

func main() {
	os.Exit(run(os.Args[0], os.Args[1:], os.Stdout, os.Stderr))
}

// run is the whole command. It returns the exit status.
func run(program string, args []string, stdout, stderr io.Writer) int {
	name := strings.TrimSuffix(filepath.Base(program), ".exe")
	output, err := play(args)
	if errors.Is(err, errHelp) {
		output = fmt.Sprintf(help, name)
	} else if err != nil {
		fmt.Fprintf(stderr, usage+"%[1]s: error: %v\n", name, err)
		return 2
	}
	if _, err := io.WriteString(stdout, output); err != nil {
		fmt.Fprintf(stderr, "%s: error: %v\n", name, err)
		return 1
	}
	return 0
}

// play makes the move that args ask for, if any, and returns what to print.
func play(args []string) (string, error) {
	opts, err := parseArgs(args)
	if err != nil {
		return "", err
	}
	board, err := tictactoe.ParseBoard(opts.board)
	if err != nil {
		return "", fmt.Errorf(`--board "%s" must be 9 characters of ., X, O`, opts.board)
	}
	if opts.player != tictactoe.NoPlayer {
		// parseArgs has ruled out the other errors.
		if board, err = board.With(opts.cell, opts.player); err != nil {
			return "", fmt.Errorf(`--cell "%d" already taken`, opts.cell)
		}
	}
	outcome := "No winner."
	if winner := board.GameState().Winner(); winner != tictactoe.NoPlayer {
		outcome = winner.String() + " has won!"
	}
	return board.Grid() + "\n" + outcome + "\n", nil
}
