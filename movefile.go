package tictactoe

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"
)

var errNotPlainText = syntaxError("not plain text; save the moves as UTF-8 text")

// A moveScanner turns a move file into moves, by the grammar in docs/formats.md.
// It knows nothing of the rules of play. Its user needs next, blame and title.
type moveScanner struct {
	lines  lineReader // bytes to lines
	head   head       // the title, and the header that says what the fields hold
	parser moveParser // a line to moves
}

func newMoveScanner(r io.Reader, n Notation) *moveScanner {
	return &moveScanner{lines: lineReader{src: limitedSource{r: r}}, head: head{notation: n}, parser: moveParser{notation: n}}
}

// next returns the next move, or io.EOF after the last. The move is on the
// board, and its Player is the one that the file names, or NoPlayer.
func (s *moveScanner) next() (Move, error) {
	for {
		if move, ok := s.parser.pop(); ok {
			return move, nil
		}
		l, err := s.lines.next()
		if err == nil {
			err = s.readLine(l)
		} else if err == io.EOF {
			err = cmp.Or(s.parser.end("the end of the input"), s.head.end(), io.EOF)
		}
		if err != nil {
			return Move{}, err
		}
	}
}

// blame returns a [*ParseError] that lays cause on the last move from next.
func (s *moveScanner) blame(cause error) error { return s.parser.blameLast(cause) }

// title returns the lines so far that were skipped as titles.
func (s *moveScanner) title() string { return s.head.titleText() }

// readLine hands a line to the head or to the parser.
func (s *moveScanner) readLine(raw moveLine) error {
	if s.head.isSilent() && s.parser.parsePlain(raw) {
		return s.head.endAtMoves()
	}
	text, inTable := dropComments(raw.text)
	if err := s.head.settleHash(inTable); err != nil {
		return err
	}
	record, isRecord := s.head.table.record(inTable)
	names := s.head.readNames(raw, inTable)
	if isRecord || names.hasPlace() {
		text = inTable
	}
	// A NUL shows a binary file even in a comment or an ignored column.
	if bytes.IndexByte(raw.text, 0) >= 0 || !isRecord && !isPlainText(text) {
		return raw.fault(errNotPlainText)
	}
	l := moveLine{raw.number, text}
	if isRecord {
		if err := cmp.Or(s.head.endAtHeader(), s.head.endAtMoves(), s.parser.end("a line of the table")); err != nil {
			return err
		}
		return l.fault(s.parser.parseRecord(l, record))
	}
	if taken, err := s.head.take(l, names); taken {
		s.parser.skip(text)
		return err
	}
	return s.readMoves(l, raw)
}

// readMoves reads a line that holds any number of moves.
func (s *moveScanner) readMoves(l, raw moveLine) error {
	limit := s.head.table.limit(l.text)
	if bytes.ContainsFunc(l.text, inToken) {
		if err := s.head.endAtMoves(); err != nil {
			return err
		}
	}
	err := s.parser.parse(l, s.head.table.colFirst(), limit)
	if errors.Is(err, ErrSyntax) && !utf8.Valid(raw.text) { // it may be in any code page, or none
		err = fmt.Errorf("%w; the line is not plain text in UTF-8", err)
	}
	return l.fault(err)
}
