package tictactoe

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/tictactoe/tictactoe/internal/decimal"
	"github.com/tictactoe/tictactoe/internal/message"
)

// ParsePlayer reads "X", "O", "x" or "o". For anything else, the empty string
// included, it returns [NoPlayer] and an error that matches [ErrInvalidPlayer].
func ParsePlayer(s string) (Player, error) {
	switch s {
	case "X", "x":
		return X, nil
	case "O", "o":
		return O, nil
	}
	return NoPlayer, fmt.Errorf("%w: found %s, want X or O", ErrInvalidPlayer, message.Quote(s))
}

// ParseBoard reads the notation that [Board.String] writes: exactly nine of
// '.', 'X' and 'O' in reading order, as in "XO..X...O". For anything else it
// returns the empty board and an error that matches [ErrInvalidBoard].
//
// Any position is accepted; [GameFromBoard] checks that play can reach it.
// For other spellings of a board, use [ParseGrid].
func ParseBoard(s string) (Board, error) {
	var b Board
	for i := range min(len(s), numCells) {
		switch c := Cell(i + 1); s[i] {
		case '.':
		case 'X':
			b.x |= c.bit()
		case 'O':
			b.o |= c.bit()
		default:
			_, size := utf8.DecodeRuneInString(s[i:])
			return Board{}, fmt.Errorf(`%s: %w: found %s in cell %d, want ".", "X" or "O"`,
				message.Quote(s), ErrInvalidBoard, message.QuoteMark(s[i:i+size]), c)
		}
	}
	if len(s) != numCells {
		return Board{}, fmt.Errorf("%s: %w: found %s, want 9",
			message.Quote(s), ErrInvalidBoard, message.Plural(utf8.RuneCountInString(s), "character"))
	}
	return b, nil
}

// MustParseBoard is like [ParseBoard] but panics on error.
// It is for boards that are written in the source.
func MustParseBoard(s string) Board {
	b, err := ParseBoard(s)
	if err != nil {
		panic(err)
	}
	return b
}

// ParseGame reads exactly what [Game.String] writes, as in "X:5,1,9", and
// replays the moves. On error it returns the zero Game. The error names the
// move, and matches [ErrSyntax], [ErrInvalidPlayer] or an error of [Game.Play].
func ParseGame(s string) (Game, error) {
	first, cells, ok := strings.Cut(s, ":")
	if !ok {
		return Game{}, fmt.Errorf(`%s: %w: found no colon, want the likes of "X:5,1,9"`, message.Quote(s), ErrSyntax)
	}
	if first != "X" && first != "O" {
		return Game{}, fmt.Errorf("%s: %w: found %s before the colon, want X or O", message.Quote(s), ErrInvalidPlayer, message.Quote(first))
	}
	g := Game{oIsNext: first == "O"}
	for more := cells != ""; more; {
		var field string
		field, cells, more = strings.Cut(cells, ",")
		c, err := parseCell(field)
		if err == nil {
			err = g.Play(c)
		}
		if err != nil {
			return Game{}, fmt.Errorf("%s: move %d: %w", message.Quote(s), g.numMoves()+1, err)
		}
	}
	return g, nil
}

// MustParseGame is like [ParseGame] but panics on error.
func MustParseGame(s string) Game {
	g, err := ParseGame(s)
	if err != nil {
		panic(err)
	}
	return g
}

// parseCell reads a cell in a stored value, which is one digit from 1 to 9.
func parseCell(s string) (Cell, error) {
	n, isNumber := decimal.ParseInt([]byte(s))
	cause := ErrSyntax
	switch c := Cell(n); {
	case isNumber && !c.IsValid():
		cause = ErrInvalidCell
	case isNumber && len(s) == 1:
		return c, nil
	}
	return 0, fmt.Errorf("%w: found %s, want one digit from 1 to 9", cause, message.Quote(s))
}
