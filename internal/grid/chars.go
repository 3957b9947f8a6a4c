package grid

import (
	"cmp"
	"strings"

	"github.com/tictactoe/tictactoe/internal/message"
)

// The guards in this file name the cause when a row holds more than cells and separators.

const bracketsStandAlone = "; cells in brackets take no rules or labels"

// checkChars refuses the first row with a character that no cell or separator has.
// A caption is blamed last: in "X has won!", "Again? [y/n]" it is among the rows only
// because the line after it is no caption.
func checkChars(rows []*line) error {
	hasStranger := func(l *line) bool { return l.stranger() != "" }
	first := find(rows, hasStranger)
	if first == nil {
		return nil
	}
	noCaption := find(rows, func(l *line) bool { return l.kind != captionLine && hasStranger(l) })
	return strangerError(cmp.Or(noCaption, first))
}

// strangerError reports the first character of a row that no cell or separator has.
func strangerError(row *line) error {
	if err := checkWords(row); err != nil {
		return err
	}
	stranger, hint := row.stranger(), ""
	if strings.Contains("[(", stranger) {
		hint = bracketsStandAlone
	}
	return row.errorf(`found %s, want X, O, an open cell such as ".", or a separator such as "|"%s`, message.QuoteMark(stranger), hint)
}

// checkWords refuses a line among the rows that has a word, or what looks like one.
func checkWords(l *line) error {
	switch word := captionWord(l.text); {
	case strings.ContainsRune(l.text, '\x1b'): // the "JXO" of "\x1b[2JXO." is no word
		return l.errorf("found a terminal's escape, want plain text with no colours or screen controls")
	case word == "":
		return nil
	case l.kind == captionLine:
		return l.errorf("found the word %s, which is no cell; words may stand only above or below one board and its rules", message.Quote(word))
	default:
		return l.errorf("found the word %s, which is no cell, and a caption may have no bracket, brace or bar", message.Quote(word))
	}
}
