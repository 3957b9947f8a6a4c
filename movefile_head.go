package tictactoe

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const minTitleWord = 3 // letters

var errDoubtfulTitle = syntaxError("found words that could hide a move; in a header, name the columns row and col, or cell; " + commentHint)

// A head is the lines above the moves: titles, then perhaps a header. Only a
// later line shows whether words stand above a header, or are one, so each
// line of words is a title until then.
type head struct {
	notation Notation
	over     bool // a header or a move has been read
	table    table
	title    bytes.Buffer
	first    moveLine  // the first line of words, until a move comes
	names    titleLine // the one that made the table
	doubted  titleLine // the first that is a title only above a header
	hashed   titleLine // the last line, if it is a header once its # is a name
}

// A titleLine is a line of the head, and where it starts in the title.
type titleLine struct {
	moveLine
	offset int
}

func (h *head) titleText() string { return strings.TrimSuffix(h.title.String(), "\n") }

// isSilent reports whether the head says nothing of how the next line is read.
func (h *head) isSilent() bool {
	return !h.table.hasNames() && h.doubted.number == 0 && h.hashed.number == 0
}

// readNames returns the table that a line would head, if one may still come.
// It also notes the line if # may name a column in it, as in "#,cell".
func (h *head) readNames(raw moveLine, text []byte) table {
	if h.over {
		return table{}
	}
	if t := hashTable(raw.text, h.notation); t.isHeader() {
		h.hashed = titleLine{moveLine{raw.number, bytes.Clone(raw.text)}, h.title.Len()}
	}
	return newTable(text, h.notation)
}

// settleHash makes the noted line the header if the next one, text, is a record
// that fits it. Otherwise its # stays a comment.
func (h *head) settleHash(text []byte) error {
	hashed := h.hashed
	if hashed.number == 0 || !bytes.ContainsFunc(text, inToken) {
		return nil
	}
	h.hashed = titleLine{}
	t, next := hashTable(hashed.text, h.notation), newTable(text, h.notation)
	if !t.fitsLine(text, t.delim) || next.hasPlace() {
		return nil
	}
	h.table, h.names = t, hashed
	return h.endAtHeader()
}

// take adds l to the head, and reports whether it belongs there. The table is
// what l's names would make.
func (h *head) take(l moveLine, t table) (bool, error) {
	if h.over {
		return false, nil
	}
	letters := longestWord(l.text)
	isHashed := h.hashed.number == l.number && letters > 0 && !bytes.ContainsFunc(l.text, unicode.IsDigit) // as "N #,cell" is
	if letters < minWord && !t.hasPlace() && !isHashed {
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
	return h.names.fault(h.table.confirm())
}

// endAtMoves settles that no header stands above the line that has come.
func (h *head) endAtMoves() error {
	h.over, h.first.number, h.hashed.number = true, 0, 0
	if !h.table.startsWithPlace() { // or else later lines may still be records
		h.table.dropPlace()
	}
	if h.doubted.number != 0 {
		h.title.Truncate(h.doubted.offset)
		return h.doubted.fault(errDoubtfulTitle)
	}
	return nil
}

// end returns the fault, if any, of a file that has only a head.
func (h *head) end() error {
	if first := h.first; first.number != 0 {
		return cmp.Or(h.endAtMoves(), first.fault(fmt.Errorf("%w; %s", h.notation.syntaxError("words and no move after them"), commentHint)))
	}
	return nil
}

// mayHideMove reports whether text has as many single digits as a move,
// wherever they stand, as in "row=0 col=1", or spells one, as in "Start 00 01".
func mayHideMove(text []byte, n Notation) bool {
	singles, previous := 0, -1
	for digits := range runs(text, unicode.IsDigit) {
		if utf8.RuneCount(digits) == 1 {
			singles++
		}
	}
	for token := range runs(text, inToken) {
		number, ok := parseNumber(token)
		if !ok {
			number = -1
		} else if n.cell(previous, number).IsValid() {
			return true
		}
		previous = number
	}
	return singles >= n.size()
}
