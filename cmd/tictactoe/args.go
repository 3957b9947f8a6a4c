package main

import (
	"errors"
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe"
)

// The arguments are read by hand, as Python 3.8's argparse reads them:
// package flag has neither its abbreviations nor its attached values.

type options struct {
	board  string
	player tictactoe.Player
	cell   tictactoe.Cell
}

// Each flag's short form is its first letter.
var flags = []string{"help", "board", "player", "cell"}

var (
	errHelp = errors.New("help requested")
	//lint:ignore ST1005 The capital is the Python program's.
	errHalfMove = errors.New("Must provide both --player and --cell")

	negativeNumber = regexp.MustCompile(`^-\d*\.?\d+$`)
)

func parseArgs(args []string) (options, error) {
	opts := options{board: tictactoe.Board{}.String()}
	var unrecognized []string
	for i := 0; i < len(args); i++ {
		if args[i] == "--" { // no flags follow, and there are no other arguments
			unrecognized = append(unrecognized, args[i:]...)
			break
		}
		flag, value, hasValue := matchFlag(args[i])
		if flag == "" {
			unrecognized = append(unrecognized, args[i])
			continue
		}
		if !hasValue && flag != "help" && i+1 < len(args) && isValue(args[i+1]) {
			i++
			value, hasValue = args[i], true
		}
		if err := opts.set(flag, value, hasValue); err != nil {
			return opts, fmt.Errorf("argument -%c/--%s: %w", flag[0], flag, err)
		}
	}
	if unrecognized != nil {
		return opts, errors.New("unrecognized arguments: " + strings.Join(unrecognized, " "))
	}
	if (opts.player != tictactoe.NoPlayer) != opts.cell.IsValid() {
		return opts, errHalfMove
	}
	return opts, nil
}

// matchFlag returns the flag that arg names, if any, and its attached value.
func matchFlag(arg string) (flag, value string, hasValue bool) {
	name, value, hasValue := strings.Cut(arg, "=")
	for _, flag := range flags {
		if len(name) > 2 && strings.HasPrefix("--"+flag, name) {
			return flag, value, hasValue
		}
		if rest, ok := strings.CutPrefix(arg, "-"+flag[:1]); ok {
			return flag, strings.TrimPrefix(rest, "="), rest != ""
		}
	}
	return "", "", false
}

// isValue reports whether arg can be the value of the flag before it.
func isValue(arg string) bool {
	if flag, _, _ := matchFlag(arg); flag != "" {
		return false
	}
	return !strings.HasPrefix(arg, "-") || arg == "-" || negativeNumber.MatchString(arg) || strings.Contains(arg, " ")
}

func (o *options) set(flag, value string, hasValue bool) error {
	switch {
	case flag == "help" && hasValue:
		return fmt.Errorf("ignored explicit argument %s", repr(value))
	case flag == "help":
		return errHelp
	case !hasValue:
		return errors.New("expected one argument")
	case flag == "board":
		o.board = value
	case flag == "player":
		p, err := tictactoe.ParsePlayer(value)
		if err != nil || p.String() != value { // capitals only
			return fmt.Errorf("invalid choice: %s (choose from 'X', 'O')", repr(value))
		}
		o.player = p
	case flag == "cell":
		// Python's integers have no limit, and its message shows the number.
		n, ok := new(big.Int).SetString(strings.TrimSpace(value), 10)
		if !ok {
			return fmt.Errorf("invalid int value: %s", repr(value))
		}
		c, err := strconv.Atoi(n.String())
		if o.cell = tictactoe.Cell(c); err != nil || !o.cell.IsValid() {
			return fmt.Errorf("invalid choice: %v (choose from 1, 2, 3, 4, 5, 6, 7, 8, 9)", n)
		}
	}
	return nil
}

// repr quotes s as Python does, but with Go's escapes.
func repr(s string) string {
	quoted := strconv.Quote(s)
	if strings.Contains(s, "'") {
		return quoted
	}
	return "'" + strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`) + "'"
}
