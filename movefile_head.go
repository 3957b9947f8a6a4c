package tictactoe

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const minTitleWord = 3 // letters

var errDoubtfulTitle = syntaxError("found words that could hide a move; in a header, name the columns row and col, or cell; " + commentHint)

// A headState says how far into the file the scanner has come. Blank lines and
// comments leave it as it is, and it only moves down this list:
//
//	to           from           when
//	inTitle      atStart        a line of words comes (take)
//	underHeader  either above   a line names the place (take), or the line
//	                            under one such as "#,cell" fits it (settleHash)
//	inMoves      any            a record comes (startRecord), or other moves do (startMoves)
type headState uint8

const (
	atStart     headState = iota
	inTitle               // more words may come, and a header
	underHeader           // only moves may come, and one must
	inMoves
)

// A head is the lines above the moves: titles, then perhaps a header. Only a
// later line shows whether words stand above a header, or are one, so each
// line of words is a title until then.
type head struct {
	notation Notation
	state    headState
	table    table
	title    bytes.Buffer
	first    moveLine  // the line that left atStart
	names    titleLine // the one that made the table

	// These wait for a later line to settle them, and are nil if there is none.
	doubted *titleLine // the first that is a title only above a header
	hashed  *titleLine // the last line, if it is a header once its # is a name
}

// A titleLine is a line of the head, and where it starts in the title.
type titleLine struct {
	moveLine
	offset int
}

func (h *head) titleText() string { return strings.TrimSuffix(h.title.String(), "\n") }

// takesWords reports whether a title or a header may still come.
func (h *head) takesWords() bool { return h.state == atStart || h.state == inTitle }

// readNames returns the table that a line would head, if one may still come.
// It also notes the line if # may name a column in it, as in "#,cell".
func (h *head) readNames(raw moveLine, text []byte) table {
	if !h.takesWords() {
		return table{}
	}
	if t := hashTable(raw.text, h.notation); t.isHeader() {
		h.hashed = &titleLine{moveLine{raw.number, bytes.Clone(raw.text)}, h.title.Len()}
	}
	return newTable(text, h.notation)
}

// settleHash makes the noted line the header if the next one, text, is a record
// that fits it. Otherwise its # stays a comment.
func (h *head) settleHash(text []byte) error {
	if h.hashed == nil || !hasToken(text) {
		return nil
	}
	hashed := *h.hashed
	h.hashed = nil
	if next := newTable(text, h.notation); next.hasPlace() { // the true header, under one that was put aside
		return nil
	}
	t := hashTable(hashed.text, h.notation)
	if !t.fitsLine(text) {
		return nil
	}
	h.table, h.names, h.state = t, hashed, underHeader
	return h.confirmHeader()
}

// belongs reports whether l is a line of the head. The table is what l's names would make.
func (h *head) belongs(l moveLine, t table) bool {
	if !h.takesWords() {
		return false
	}
	letters := longestWord(l.text)
	switch {
	case letters >= minWord, t.hasPlace(): // "r c" has no word, but names the place
		return true
	case h.hashed == nil: // a single letter may be a player
		return false
	}
	// "N #,cell" starts with a name, and "X 5 #,cell" with a move.
	return letters > 0 && !bytes.ContainsFunc(l.text, unicode.IsDigit)
}

// take adds a line that belongs to the head.
func (h *head) take(l moveLine, t table) error {
	line := h.addToTitle(l)
	if h.state == atStart {
		h.state, h.first = inTitle, line.moveLine
	}
	h.table.dropPlace() // words follow the sentence, and only moves follow a header
	if t.hasNames() {
		h.table, h.names = t, line
	}
	if t.isHeader() {
		h.state = underHeader
		return h.confirmHeader()
	}
	if h.doubted == nil && isDoubtfulTitle(line.text, h.notation) {
		doubted := line
		h.doubted = &doubted
	}
	return nil
}

// addToTitle returns l as it now stands in the title, where it outlives the line's bytes.
func (h *head) addToTitle(l moveLine) titleLine {
	offset := h.title.Len()
	h.title.Write(bytes.TrimFunc(l.text, isSpace))
	l.text = h.title.Bytes()[offset:]
	h.title.WriteByte('\n')
	return titleLine{l, offset}
}

// confirmHeader settles that the names are a header, and all above them the title.
func (h *head) confirmHeader() error {
	h.doubted = nil
	h.title.Truncate(h.names.offset)
	return h.names.fault(h.table.confirm())
}

// startRecord notes that a record has come. It shows a sentence to be a header.
func (h *head) startRecord() error {
	h.state, h.hashed = inMoves, nil
	return h.confirmHeader()
}

// startMoves notes that a line of moves has come which is no record.
func (h *head) startMoves() error {
	h.state, h.hashed = inMoves, nil
	if !h.table.startsWithPlace() { // "1 1" may be a record of "row col note", so a longer one may follow
		h.table.dropPlace()
	}
	return h.refuseDoubted()
}

// refuseDoubted returns the fault, if any, of a title that no header has followed.
func (h *head) refuseDoubted() error {
	if h.doubted == nil {
		return nil
	}
	h.title.Truncate(h.doubted.offset)
	return h.doubted.fault(errDoubtfulTitle)
}

// end returns the fault, if any, of a file that has only a head.
func (h *head) end() error {
	if h.state == atStart || h.state == inMoves {
		return nil
	}
	if err := h.refuseDoubted(); err != nil {
		return err
	}
	return h.first.fault(fmt.Errorf("%w; %s", h.notation.syntaxError("words and no move after them"), commentHint))
}

// isDoubtfulTitle reports whether a line of words may be a move, such as "X vs O" or "0 1 first".
func isDoubtfulTitle(text []byte, n Notation) bool {
	return longestWord(text) < minTitleWord || hasDigitsOfMove(text, n) || spellsMove(text, n)
}

// hasDigitsOfMove reports whether text has as many single digits as a move,
// wherever they stand, as in "row=0 col=1".
func hasDigitsOfMove(text []byte, n Notation) bool {
	singles := 0
	for digits := range runs(text, unicode.IsDigit) {
		if utf8.RuneCount(digits) == 1 {
			singles++
		}
	}
	return singles >= n.size()
}

// spellsMove reports whether text has the numbers of a move together, as in "Start 00 01".
func spellsMove(text []byte, n Notation) bool {
	previous := -1
	for token := range runs(text, inToken) {
		number, ok := parseNumber(token)
		if !ok {
			number = -1
		} else if n.cell(previous, number).IsValid() {
			return true
		}
		previous = number
	}
	return false
}
