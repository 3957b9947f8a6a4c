package movefile

import (
	"bytes"
	"fmt"

	"github.com/tictactoe/tictactoe/internal/decimal"
	"github.com/tictactoe/tictactoe/internal/message"
)

// A parser turns lines into moves.
type parser struct {
	notation Notation
	isGame   func(string) bool
	line     line
	ranOver  []byte             // half of a move that ran over into the line, if any
	n, taken int                // how many moves the line ends, and how many pop has returned
	offBoard int                // the first of them that is off the board, from 1
	moves    [numCells + 1]Move // a tenth always fails, so no more are kept

	// The move under way.
	midMove  bool // there is one: its player or its first number has been read
	player   byte
	previous int  // the last number
	half     line // its last token, and the line of that

	numbers  int // in the file so far
	brackets brackets
}

// pop returns the line's next move, if it has another.
func (p *parser) pop() (Move, bool) {
	if p.taken == p.n {
		return Move{}, false
	}
	p.taken++
	return p.moves[p.taken-1], true
}

// hold takes l for a line of just this move.
func (p *parser) hold(l line, move Move) {
	p.line, p.ranOver, p.n, p.taken, p.moves[0] = l, nil, 1, 0, move
	p.numbers += p.notation.Size
}

// parsePlain is the fast path, for a pair on a line of its own, as Game.WriteTo writes it.
// It reports whether l was one.
func (p *parser) parsePlain(l line) bool {
	if p.notation.Size != 2 || p.midMove {
		return false
	}
	if len(l.text) != len("0 0") || l.text[1] != ' ' {
		return false
	}
	c, onBoard := p.notation.cell(int(l.text[0])-'0', int(l.text[2])-'0')
	if onBoard {
		p.hold(l, Move{Cell: c})
	}
	return onBoard
}

// parseRecord reads the move of a line that a header has cut into fields.
func (p *parser) parseRecord(l line, r record) error {
	move, err := r.move(p.notation)
	p.hold(l, move)
	return err
}

// parse reads the whole of l. If crowded is not nil, it is the error for more
// than one move. A malformed line is reported as such even if it also has a
// number off the board.
func (p *parser) parse(l line, colFirst bool, crowded error) error {
	p.line, p.ranOver, p.n, p.taken = l, p.half.text, 0, 0
	before := p.numbers
	for rest := l.text; len(rest) > 0; {
		token, after := firstRun(rest, inToken)
		separators := rest[:len(rest)-len(after)-len(token)]
		if err := p.brackets.read(separators, p.numbers, p.notation); err != nil {
			return err
		}
		if len(token) == 0 {
			break
		}
		if err := p.readToken(token, colFirst); err != nil {
			return err
		}
		rest = after
	}
	switch numbers := p.numbers - before; {
	case crowded != nil && numbers > p.notation.Size:
		return crowded
	case p.midMove && !p.brackets.isOpen(): // only in a bracket may a move run on
		return p.unfinished(numbers)
	case p.offBoard > 0:
		return p.notation.offBoardError()
	case p.half.number == l.number: // the line's bytes will be overwritten
		p.half.text = bytes.Clone(p.half.text[:min(len(p.half.text), message.MaxQuoted)])
	}
	return nil
}

// unfinished reports a line of that many numbers which stops in the middle of a move.
func (p *parser) unfinished(numbers int) error {
	found := message.Plural(max(numbers, 1), "number")
	if p.player != noPlayer { // or an O that stands for a zero
		found = fmt.Sprintf(`"%c" before 1 number`, p.player)
	}
	return p.notation.hint(p.notation.syntaxError(found))
}

// readToken reads a player or a number, and keeps the move that it ends.
func (p *parser) readToken(token []byte, colFirst bool) error {
	if player := mover(token); player != noPlayer && !p.midMove {
		p.midMove, p.player, p.half = true, player, line{p.line.number, token}
		return nil
	}
	number, ok := decimal.ParseWhole(token)
	if !ok {
		return p.strayToken(token)
	}
	if p.numbers++; p.numbers%p.notation.Size != 0 {
		p.midMove, p.previous, p.half = true, number, line{p.line.number, token}
		return nil
	}
	c, onBoard := p.notation.cell(p.previous, number)
	if colFirst {
		c, onBoard = p.notation.cell(number, p.previous)
	}
	if p.n++; p.n <= len(p.moves) {
		p.moves[p.n-1] = Move{p.player, c}
	}
	if !onBoard && p.offBoard == 0 {
		p.offBoard = p.n
	}
	p.midMove, p.player, p.half = false, noPlayer, line{}
	return nil
}

// end returns the fault of a move that is cut short by what comes next, if any.
func (p *parser) end(next string) error {
	if !p.midMove {
		return nil
	}
	return p.half.fault(p.notation.syntaxError("half a move and then " + next))
}

// strayToken reports a token that is no part of a move.
func (p *parser) strayToken(token []byte) error {
	err := p.notation.syntaxError(message.Quote(string(token)))
	if p.isGame(string(bytes.TrimSpace(p.line.text))) {
		return fmt.Errorf("%w; this is a stored game, which ParseGame reads", err)
	}
	if longestWord(p.line.text) >= minWord {
		return fmt.Errorf("%w; %s", err, commentHint)
	}
	return err
}

// pos returns the place of the line's move i, counted from 1. It names the move, since
// the quotation of the line may stop short of it, or hold only half of it.
func (p *parser) pos(i int) Pos {
	pos := p.line.pos()
	if p.n == 1 && p.ranOver == nil {
		return pos
	}
	var move [][]byte
	size, seen := p.notation.Size, 0
	for token := range runs(fmt.Appendf(nil, "%s %s", p.ranOver, p.line.text), inToken) {
		if mover(token) == noPlayer {
			if seen++; (seen-1)/size == i-1 {
				move = append(move, token)
			}
		}
	}
	noun := [...]string{1: "number", 2: "pair"}[size]
	pos.Where += fmt.Sprintf(": %s %d, %s", noun, i, message.Quote(string(bytes.Join(move, []byte(" ")))))
	return pos
}
