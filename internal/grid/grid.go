// Package grid reads a tic-tac-toe board as people and programs draw it. The
// grammar is in the module's docs/drawn-boards.md, and it is closed.
//
// Start with grid.go, which runs these stages in order:
//
//  1. lines.go splits the text into lines, and finds the kind of each. cut.go
//     cuts a line into cells, and text.go knows the glyphs, marks and quotes.
//  2. captions.go takes away the captions above and below the board.
//  3. rows.go finds each way to leave three rows, or the one row of nine.
//     list.go makes rows of a list in brackets instead.
//  4. labels.go drops the labels before the rows, and board.go reads their cells.
//     chars.go says why a row with any other character is refused.
//  5. doubt.go asks whether a rule or labels were picked in place of a row.
//     check.go has the guards that can only refuse, as when a caption may be a row.
//  6. agree.go accepts a board only if every pick of rows gives the same one.
//
// errors.go has the error that names a line.
package grid

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/exp/slices"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tictactoe/tictactoe/internal/message"
)

// Parse returns the nine cells of a drawing in reading order, as in "XO..X...O".
// Its error is the reason that s is no board, and a [*LineError] if one line is at fault.
func Parse(s string) (string, error) {
	s, _, _ = transform.String(unicode.BOMOverride(transform.Nop), s) // a bad unit becomes U+FFFD
	d := newDrawing(s)
	b, err := d.read()
	if err != nil {
		return "", d.blameCaption(err)
	}
	return b.String(), nil
}

// A drawing is the lines of a text, sorted by what they are.
type drawing struct {
	lines    []*line // with an empty one for each caption, and none for a fence
	captions []*line
	fences   []*line
}

func newDrawing(s string) drawing {
	lines, fences := splitLines(s)
	captions := takeCaptions(lines)
	return drawing{lines: lines, captions: captions, fences: fences}
}

// asides returns the lines that are skipped although they have words.
func (d drawing) asides() []*line { return append(slices.Clip(d.captions), d.fences...) }

// read returns the board, which means nothing if there is an error.
func (d drawing) read() (board, error) {
	if err := checkFences(d.fences); err != nil {
		return board{}, err
	}
	r, err := d.readForm()
	if err == nil && r.board.isEmpty() {
		err = checkEmptyBoard(r.rows, d.lines, d.asides())
	}
	if err != nil {
		return board{}, err
	}
	return r.board, checkLetterB(r.bare)
}

// readForm reads a list, one row of nine or three rows.
func (d drawing) readForm() (reading, error) {
	parts := splitAtSlashes(d.lines)
	if isList(parts) {
		rows, width, err := listRows(parts)
		if err != nil {
			return reading{}, err
		}
		b, err := readRows(rows, width)
		return reading{rows: rows, bare: rows, board: b}, err
	}
	switch row := findOnlyRow(parts); {
	case row == nil:
	case row.isPadding() && len(d.captions) > 0: // "---------" may underline a caption
	default:
		rows := []*line{row}
		b, err := readRows(rows, numCells)
		return reading{rows: rows, bare: rows, board: b}, cmp.Or(err, checkOnlyRow(row, d.captions))
	}
	return readAgreeing(candidateRows(parts), d.lines, d.asides())
}

// blameCaption adds to an error of too few rows the caption, if any, that may be the missing row.
func (d drawing) blameCaption(err error) error {
	if !errors.Is(err, errTooFewRows) {
		return err
	}
	caption := rowSearch{}.findIn(d.captions)
	if caption == nil {
		return err
	}
	if !hasWordForOpenCells(caption) {
		return fmt.Errorf("%w; line %d has cells beside words, and the cells need a line of their own", err, caption.number)
	}
	word := captionWord(caption.text)
	letter, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(word, isRowChar))
	return fmt.Errorf("%w; line %d is no row, since it has %s in %s", err, caption.number, message.QuoteMark(string(letter)), message.Quote(word))
}
