package tictactoe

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

const maxGridSize = 4 << 10

// ParseGrid reads a board as people and programs draw it, which includes what
// [Board.Grid] and [Board.String] write. These are all the same board:
//
//	xo-/-x-/--o    X,O,    X O 3     X | O |        a b c    [["X", "O", null],
//	               ,X,     4 X 6    ---+---+---   1 X O .     [null, "X", null],
//	               ,,O     7 8 O       | X |      2 . X .     [null, null, "O"]]
//	                                ---+---+---   3 . . O
//	                                   |   | O
//
// A mark is X or O in either case, and an open cell the likes of '.', '-', a blank
// or its own number. Code fences and captions are skipped, and so are rules and
// labels, except round brackets.
//
// For anything that it cannot read in just one way, ParseGrid returns the empty
// board and an error that names the cause and matches [ErrInvalidBoard], or
// [ErrTooLarge] for text past 4 KiB. Like [ParseBoard], it accepts any position.
//
// One thing no reader can tell: with blanks for open cells and no bars, trimming
// can turn one board's drawing into another's, since "X O" is X, open, O. The whole
// grammar and the full list of limits are in the module's docs/formats.md.
func ParseGrid(s string) (Board, error) {
	if len(s) > maxGridSize {
		return Board{}, fmt.Errorf("%w: found %d bytes, and a grid holds at most 4 KiB", ErrTooLarge, len(s))
	}
	s, _, _ = transform.String(unicode.BOMOverride(transform.Nop), s) // a bad unit becomes U+FFFD
	d := newDrawing(s)
	b, err := d.read()
	if err != nil {
		return Board{}, d.blameCaption(err)
	}
	return b, nil
}

// A drawing is the lines of a text, sorted by what they are.
type drawing struct {
	lines    []*gridLine // with an empty one for each caption, and none for a fence
	captions []*gridLine
	fences   []*gridLine
}

func newDrawing(s string) drawing {
	lines, fences := gridLines(s)
	captions := takeCaptions(lines)
	return drawing{lines: lines, captions: captions, fences: fences}
}

// asides returns the lines that are skipped although they have words.
func (d drawing) asides() []*gridLine { return append(slices.Clip(d.captions), d.fences...) }

// read returns the board, which means nothing if there is an error.
func (d drawing) read() (Board, error) {
	if err := checkFences(d.fences); err != nil {
		return Board{}, err
	}
	b, rows, err := d.readForm()
	if err != nil || !b.IsZero() {
		return b, err
	}
	return b, checkEmptyBoard(rows, d.lines, d.asides())
}

// readForm reads a list, one row of nine or three rows, and also returns the rows.
func (d drawing) readForm() (Board, []*gridLine, error) {
	parts := gridParts(d.lines)
	if isList(parts) {
		rows, width, err := listRows(parts)
		if err != nil {
			return Board{}, nil, err
		}
		b, err := readRows(rows, width)
		return b, rows, err
	}
	switch row := findOnlyRow(parts); {
	case row == nil:
	case row.isPadding() && len(d.captions) > 0: // "---------" may underline a caption
	default:
		rows := []*gridLine{row}
		b, err := readRows(rows, numCells)
		return b, rows, cmp.Or(err, checkOnlyRow(row, d.captions))
	}
	r, err := readAgreeing(pickRows(parts), d.lines, d.asides())
	return r.board, r.rows, err
}

// blameCaption adds to a wrong count the caption, if any, that may be the missing row.
func (d drawing) blameCaption(err error) error {
	if !errors.Is(err, errShape) {
		return err
	}
	caption := rowSearch{opens: anyOpenCell}.findIn(d.captions)
	if caption == nil {
		return err
	}
	word := captionWord(caption.text)
	letter, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(word, isRowChar))
	return fmt.Errorf("%w; line %d is no row, since it has %s in %s", err, caption.number, message.QuoteMark(string(letter)), message.Quote(word))
}
