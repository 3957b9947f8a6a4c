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
// Whether a move is legal is for its user to say, who needs next, blame and title.
// The rules of play come in only for a hint, on a line that ParseGame would read.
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
			err = s.end()
		}
		if err != nil {
			return Move{}, err
		}
	}
}

// end returns io.EOF, or the fault of a file that stops too soon.
func (s *moveScanner) end() error {
	if err := s.parser.end("the end of the input"); err != nil {
		return err
	}
	return cmp.Or(s.head.end(), io.EOF)
}

// blame returns a [*ParseError] that lays cause on the last move from next.
func (s *moveScanner) blame(cause error) error { return s.parser.blameLast(cause) }

// title returns the lines so far that were skipped as titles.
func (s *moveScanner) title() string { return s.head.titleText() }

// readLine hands a line to the head or to the parser.
func (s *moveScanner) readLine(raw moveLine) error {
	if !s.head.table.hasPlace() && s.parser.parsePlain(raw) { // a header may put the column first
		return s.head.startMoves()
	}
	text, inTable := dropComments(raw.text)
	if err := s.head.settleHash(inTable); err != nil {
		return err
	}
	if bytes.IndexByte(raw.text, 0) >= 0 { // a binary file, even if it is in a comment or an ignored column
		return raw.fault(errNotPlainText)
	}
	if record, ok := s.head.table.record(inTable); ok {
		return s.readRecord(moveLine{raw.number, inTable}, record)
	}
	names := s.head.readNames(raw, inTable)
	if names.plain.hasPlace() { // in `"#",row,col` the # is a name
		text = inTable
	}
	if !isPlainText(text) {
		return raw.fault(errNotPlainText)
	}
	l := moveLine{raw.number, text}
	switch {
	case s.head.belongs(l, &names):
		s.head.noteHash(raw, &names)
		s.parser.brackets.skip(text)
		return s.head.take(l, names.plain)
	case hasToken(text):
		crowded := s.head.crowdedError(text) // first, since the moves may end a sentence
		if err := s.head.startMoves(); err != nil {
			return err
		}
		return s.parse(l, raw, crowded)
	case s.head.hidesRecord(raw.text):
		return raw.fault(errHashInRecord)
	}
	s.head.noteHash(raw, &names)
	return s.parse(l, raw, nil) // it may still have brackets
}

// readRecord reads a line that the header has cut into fields.
func (s *moveScanner) readRecord(l moveLine, r record) error {
	if err := s.head.startRecord(); err != nil {
		return err
	}
	if err := s.parser.end("a line of the table"); err != nil {
		return err
	}
	return l.fault(s.parser.parseRecord(l, r))
}

// parse reads a line that holds any number of moves, or one at most if crowded is not nil.
func (s *moveScanner) parse(l, raw moveLine, crowded error) error {
	err := s.parser.parse(l, s.head.table.colFirst(), crowded)
	if errors.Is(err, ErrSyntax) && !utf8.Valid(raw.text) { // it may be in any code page, or none
		err = fmt.Errorf("%w; the line is not plain text in UTF-8", err)
	}
	return l.fault(err)
}
