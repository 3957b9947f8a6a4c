package movefile

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
)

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
	first    line      // the line that left atStart
	names    titleLine // the one that made the table
	checker  titleChecker

	// These wait for a later line to settle them, and are nil if there is none.
	doubted *doubtedLine // the first that is a title only above a header
	hashed  *hashedLine  // the last that is a header once its # is a name

	// The names of a line such as "#,square", which stays a comment, or nil. Like
	// any names, they allow one move in a line that has a field for each.
	commented *table
}

// A titleLine is a line of the head, and where it starts in the title.
type titleLine struct {
	line
	offset int
}

type doubtedLine struct {
	titleLine
	reason error
}

type hashedLine struct {
	titleLine
	table table
}

func (h *head) titleText() string { return strings.TrimSuffix(h.title.String(), "\n") }

// takesWords reports whether a title or a header may still come.
func (h *head) takesWords() bool { return h.state == atStart || h.state == inTitle }

// A lineNames is the table that a line would head, in each way to take its #.
type lineNames struct {
	plain  table // as the start of a comment
	hashed table // as a name
}

// readNames returns the names in a line, whose text has no comments, if any may still come.
func (h *head) readNames(raw line, text []byte) lineNames {
	if !h.takesWords() {
		return lineNames{}
	}
	return lineNames{plain: newTable(text, h.notation), hashed: hashTable(raw.text, h.notation)}
}

// noteHash keeps the names of a line above the moves, if # may be one of them.
func (h *head) noteHash(raw line, names *lineNames) {
	switch t := &names.hashed; {
	case t.isHeader():
		h.hashed = &hashedLine{titleLine{line{raw.number, bytes.Clone(raw.text)}, h.title.Len()}, *t}
	case t.hasNames():
		commented := *t
		h.commented = &commented
	case names.plain.isHeader(): // it has the last word on the columns
		h.commented = nil
	}
}

// settleHash makes the noted line the header if the next one, text, is a record
// that fits it and fills its place. Otherwise its # stays a comment.
func (h *head) settleHash(text []byte) error {
	if h.hashed == nil || !hasToken(text) {
		return nil
	}
	hashed := h.hashed
	h.hashed = nil
	switch next := newTable(text, h.notation); {
	case next.hasPlace(): // the true header, under one that was put aside
		return nil
	case !hashed.table.fitsLine(text): // "5" under "#,cell"
		return nil
	case !hashed.table.fillsPlace(text): // "1\t1\t# centre" under "#\trow\tcol"
		h.commented = &hashed.table
		return nil
	}
	h.table, h.names, h.state = hashed.table, hashed.titleLine, underHeader
	return h.confirmHeader()
}

// hidesRecord reports whether a line that is all comment is also a record.
func (h *head) hidesRecord(raw []byte) bool {
	if h.hashed != nil { // the first record would make it the header
		return h.hashed.table.hidesRecord(raw, h.notation)
	}
	return h.table.hidesRecord(raw, h.notation)
}

// crowdedError returns the error for a second move in a line that is no record,
// or nil if the line may hold many.
func (h *head) crowdedError(text []byte) error {
	if h.commented != nil && h.commented.fitsLine(text) {
		return errUnderHash
	}
	return h.table.crowdedError(text)
}

// belongs reports whether l, which has those names, is a line of the head.
func (h *head) belongs(l line, names *lineNames) bool {
	if !h.takesWords() {
		return false
	}
	letters := longestWord(l.text)
	switch {
	case letters >= minWord, names.plain.hasPlace(): // "r c" has no word, but names the place
		return true
	case !names.hashed.isHeader(): // a single letter may be a player
		return false
	}
	// "N #,cell" starts with a name, and "X 5 #,cell" with a move.
	return letters > 0 && !bytes.ContainsFunc(l.text, unicode.IsDigit)
}

// take adds a line that belongs to the head and has those names. In l it has no comments.
func (h *head) take(l, raw line, names *lineNames) error {
	added := h.addToTitle(l)
	if h.state == atStart {
		h.state, h.first = inTitle, added.line
	}
	h.table.dropPlace() // words follow the sentence, and only moves follow a header
	if names.plain.hasNames() {
		h.table, h.names = names.plain, added
	}
	if names.plain.isHeader() {
		h.state = underHeader
		return h.confirmHeader()
	}
	if h.doubted != nil {
		return nil
	}
	reason := h.checker.doubt(added.text, names, h.notation)
	if reason == errColumnFirst { // show all of "Col #,Row #", whose title is only "Col"
		added.text = bytes.Clone(toUTF8(raw.text))
	}
	if reason != nil {
		h.doubted = &doubtedLine{added, reason}
	}
	return nil
}

// addToTitle returns l as it now stands in the title, where it outlives the line's bytes.
func (h *head) addToTitle(l line) titleLine {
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
	h.state = inMoves
	return h.confirmHeader()
}

// startMoves notes that a line of moves has come which is no record.
func (h *head) startMoves() error {
	h.state, h.hashed = inMoves, nil
	if !h.table.placeLeads() { // "1 1" may be a record of "row col note", so a longer one may follow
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
	return h.doubted.fault(h.doubted.reason)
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
