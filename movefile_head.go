package tictactoe

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const minTitleWord = 3 // letters

var errDoubtfulTitle = fmt.Errorf("%w: found words that could hide a move, want a move or a title; %s", ErrSyntax, commentHint)

// A head is the lines above the moves: titles, then perhaps a header. Only a
// later line shows whether words stand above a header, or are one, so each
// line of words is a title until then.
type head struct {
	notation Notation
	over     bool // a header or a move has been read
	table    table
	title    bytes.Buffer
	first    moveLine  // the first line of words
	names    titleLine // the one that made the table
	doubted  titleLine // the first that is a title only above a header
}

// A titleLine is a line of the title, and where it starts there.
type titleLine struct {
	moveLine
	offset int
}

func (h *head) titleText() string { return strings.TrimSuffix(h.title.String(), "\n") }

// isSilent reports whether the head says nothing of how the next line is read.
func (h *head) isSilent() bool { return !h.table.hasNames() && h.doubted.number == 0 }

// readNames returns the table that text would head, if one may still come.
func (h *head) readNames(text []byte) table {
	if h.over || len(text) == 0 {
		return table{}
	}
	return newTable(text, h.notation)
}

// take adds l to the head, and reports whether it belongs there. The table is
// what l's names would make.
func (h *head) take(l moveLine, t table) (bool, error) {
	if h.over {
		return false, nil
	}
	letters := longestWord(l.text)
	if letters < minWord && !t.hasPlace() {
		return false, nil
	}
	offset := h.title.Len()
	h.title.Write(bytes.TrimFunc(l.text, isSpace))
	l.text = h.title.Bytes()[offset:] // outlives the line
	h.title.WriteByte('\n')

	if h.first.number == 0 {
		h.first = l
	}
	h.table.dropPlace() // only moves follow a header
	if t.hasNames() {
		h.table, h.names = t, titleLine{l, offset}
	}
	if t.isHeader() {
		return true, h.endAtHeader()
	}
	if h.doubted.number == 0 && (letters < minTitleWord || mayHideMove(l.text, h.notation)) {
		h.doubted = titleLine{l, offset}
	}
	return true, nil
}

// endAtHeader settles that the names are a header, and all above them the title.
func (h *head) endAtHeader() error {
	h.over, h.doubted = true, titleLine{}
	h.title.Truncate(h.names.offset)
	if err := h.table.confirm(); err != nil {
		return h.names.fault(err)
	}
	return nil
}

// endAtMoves settles that no header stands above the line that has come.
func (h *head) endAtMoves() error {
	h.over = true
	if !h.table.startsWithPlace() { // or else later lines may still be records
		h.table.dropPlace()
	}
	if h.doubted.number != 0 {
		h.title.Truncate(h.doubted.offset)
		return h.doubted.fault(errDoubtfulTitle)
	}
	return nil
}

// endWithoutMoves returns the fault, if any, of a file that has only a head.
func (h *head) endWithoutMoves() error {
	if err := h.endAtMoves(); err != nil || h.first.number == 0 {
		return err
	}
	return h.first.fault(fmt.Errorf("%w; %s", h.notation.syntaxError("words and no move after them"), commentHint))
}

// mayHideMove reports whether text has as many single digits as a move,
// wherever they stand, as in "row=0 col=1", or spells one, as in "Start 00 01".
func mayHideMove(text []byte, n Notation) bool {
	singles := 0
	for digits := range runs(text, unicode.IsDigit) {
		if utf8.RuneCount(digits) == 1 {
			singles++
		}
	}
	previous := -1
	for token := range runs(text, inToken) {
		number, ok := parseNumber(token)
		if !ok {
			number = -1
		}
		if n.cell(previous, number).IsValid() {
			return true
		}
		previous = number
	}
	return singles >= n.size()
}
