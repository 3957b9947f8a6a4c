// Package movefile reads the moves of a tic-tac-toe game from a file, as people and
// programs write it. The grammar is in the module's docs/move-files.md, and it is closed.
// The package knows no rule of play: each move is on the board, but may be illegal.
//
// Start with movefile.go, whose [Scanner] takes each line through these stages:
//
//  1. lines.go decodes the bytes, splits them into lines, and keeps the size limit.
//  2. text.go drops the comments, and finds tokens and words.
//  3. head.go takes the titles and the header. It asks title.go whether words may
//     be a title, and hash.go whether a # starts a comment.
//  4. table.go makes a layout of a line of names. fields.go cuts a line into
//     fields, and names.go says what each name means.
//  5. record.go reads the one move in a line of a table. moves.go reads the moves
//     in any other line, and brackets.go checks the brackets around them.
//
// notation.go turns numbers into a cell, and errors.go gives a fault its place.
package movefile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"
)

var errNotPlainText = errors.New("not plain text; save the moves as UTF-8 text")

// A Move is a place on the board, and the player that the file names for it.
type Move struct {
	Player byte // 'X', 'O', or 0 if the file names none
	Cell   int  // 1 to 9 in reading order
}

const noPlayer = 0

// A Scanner turns a move file into moves.
type Scanner struct {
	lines  lineReader // bytes to lines
	head   head       // the title, and the header that says what the fields hold
	parser parser     // a line to moves
}

// NewScanner returns a Scanner of the moves in r. It calls isGame only to add a hint
// to an error, on a line that may be a stored game such as "X:5,1,9".
func NewScanner(r io.Reader, n Notation, isGame func(string) bool) *Scanner {
	return &Scanner{
		lines:  lineReader{src: limitedSource{r: r}},
		head:   head{notation: n},
		parser: parser{notation: n, isGame: isGame},
	}
}

// Next returns the next move, or io.EOF after the last. A fault in the file is an
// [*Error], and an I/O error is returned as it is. Do not call Next after an error.
func (s *Scanner) Next() (Move, error) {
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
func (s *Scanner) end() error {
	if err := s.parser.end("the end of the input"); err != nil {
		return err
	}
	return cmp.Or(s.head.end(), io.EOF)
}

// Pos returns the place of the last move from Next.
func (s *Scanner) Pos() Pos { return s.parser.pos(s.parser.taken) }

// Title returns the lines so far that were skipped as titles.
func (s *Scanner) Title() string { return s.head.titleText() }

// readLine hands a line to the head or to the parser.
func (s *Scanner) readLine(raw line) error {
	if !s.head.table.hasPlace() && s.parser.parsePlain(raw) { // a header may put the column first
		return s.head.startMoves()
	}
	inTable := dropComments(raw.text, true)
	if err := s.head.settleHash(inTable); err != nil {
		return err
	}
	if bytes.IndexByte(raw.text, 0) >= 0 { // a binary file, even if it is in a comment or an ignored column
		return raw.fault(errNotPlainText)
	}
	if record, ok := s.head.table.record(inTable); ok {
		return s.readRecord(line{raw.number, inTable}, record)
	}
	names := s.head.readNames(raw, inTable)
	text := dropComments(raw.text, names.plain.hasPlace()) // in `"#",row,col` the # is a name
	if !isPlainText(text) {
		return raw.fault(errNotPlainText)
	}
	l := line{raw.number, text}
	switch {
	case s.head.belongs(l, &names):
		s.head.noteHash(raw, &names)
		s.parser.brackets.skip(text)
		return s.head.take(l, raw, &names)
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
func (s *Scanner) readRecord(l line, r record) error {
	if err := s.head.startRecord(); err != nil {
		return err
	}
	if err := s.parser.end("a line of the table"); err != nil {
		return err
	}
	return l.fault(s.parser.parseRecord(l, r))
}

// parse reads a line that holds any number of moves, or one at most if crowded is not nil.
func (s *Scanner) parse(l, raw line, crowded error) error {
	reason := s.parser.parse(l, s.head.table.colFirst(), crowded)
	switch {
	case reason == nil:
		return nil
	case kindOf(reason) == OffBoard:
		return s.parser.pos(s.parser.offBoard).fault(reason)
	case !utf8.Valid(raw.text): // it may be in any code page, or none
		reason = fmt.Errorf("%w; the line is not plain text in UTF-8", reason)
	}
	return l.fault(reason)
}
