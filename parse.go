package tictactoe

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"
)

// ParsePlayer reads "X", "O", "x" or "o". For anything else, the empty string
// included, it returns [NoPlayer] and an error that matches [ErrInvalidPlayer].
func ParsePlayer(s string) (Player, error) {
	if p := playerNamed(s); p != NoPlayer {
		return p, nil
	}
	return NoPlayer, fmt.Errorf("%w: found %s, want X or O", ErrInvalidPlayer, quote(s))
}

// playerNamed is ParsePlayer without the cost of an error.
func playerNamed(s string) Player {
	switch s {
	case "X", "x":
		return X
	case "O", "o":
		return O
	}
	return NoPlayer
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
				quote(s), ErrInvalidBoard, quoteMark(s[i:i+size]), c)
		}
	}
	if len(s) != numCells {
		return Board{}, fmt.Errorf("%s: %w: found %s, want 9",
			quote(s), ErrInvalidBoard, plural(utf8.RuneCountInString(s), "character"))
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
		return Game{}, fmt.Errorf(`%s: %w: found no colon, want the likes of "X:5,1,9"`, quote(s), ErrSyntax)
	}
	if first != "X" && first != "O" {
		return Game{}, fmt.Errorf("%s: %w: found %s before the colon, want X or O", quote(s), ErrInvalidPlayer, quote(first))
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
			return Game{}, fmt.Errorf("%s: move %d: %w", quote(s), g.numMoves()+1, err)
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
	n, isNumber := parseNumber([]byte(s))
	cause := ErrSyntax
	switch c := Cell(n); {
	case isNumber && !c.IsValid():
		cause = ErrInvalidCell
	case isNumber && len(s) == 1:
		return c, nil
	}
	return 0, fmt.Errorf("%w: found %s, want one digit from 1 to 9", cause, quote(s))
}

// parseNumber reads a decimal integer with an optional sign. Its size is
// capped far off the board, so that no number wraps round to a valid one.
func parseNumber(text []byte) (n int, ok bool) {
	sign := 1
	if len(text) > 1 && (text[0] == '+' || text[0] == '-') {
		if text[0] == '-' {
			sign = -1
		}
		text = text[1:]
	}
	for _, b := range text {
		if b < '0' || b > '9' {
			return 0, false
		}
		n = min(n*10+int(b-'0'), 100)
	}
	return sign * n, len(text) > 0
}

// parseWhole is parseNumber, but also reads a whole number that is written as
// a float. It works on the digits, so that nothing is rounded to a move.
func parseWhole(token []byte) (n int, ok bool) {
	if n, ok := parseNumber(token); ok {
		return n, true
	}
	mantissa, exponent, hasExponent := strings.Cut(strings.ToLower(string(token)), "e")
	whole, fraction, hasPoint := strings.Cut(mantissa, ".")
	shift, err := strconv.ParseInt(exponent, 10, 24)
	switch _, hasWhole := parseNumber([]byte(whole)); {
	case !hasWhole: // ".0"
		return 0, false
	case hasPoint && fraction == "": // "1." numbers a list
		return 0, false
	case hasExponent && err != nil: // "1e"
		return 0, false
	}
	switch n, ok := parseNumber([]byte(whole + fraction)); {
	case !ok: // "1.5x"
		return 0, false
	case n == 0: // "0.0" has no digit to keep
		return 0, true
	}
	digits := strings.TrimRight(whole+fraction, "0")
	switch zeros := len(whole) + int(shift) - len(digits); {
	case zeros < 0: // a fraction is left
		return 0, false
	case zeros > 0: // one is enough to be off the board
		digits += "0"
	}
	return parseNumber([]byte(digits))
}
