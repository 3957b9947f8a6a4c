package movefile

import (
	"bytes"
	"errors"
	"strings"
)

// A # starts a comment, but it is also a column's name, and starts values such as
// "#2 best". This file has the ways to tell.

var (
	errUnderHash    = errors.New("found a field for each name in the # line above, want one move; it is a header only if it names row and col, or cell, and the next line fills them")
	errHashInRecord = errors.New("found a record or a comment, since its first value starts with #; quote that value, or put # at the start of the line")
)

// hashTable returns the table that a raw line would head if its first # started no
// comment. A delimiter or the line's end must follow that #.
func hashTable(raw []byte, n Notation) table {
	_, rest, found := bytes.Cut(raw, []byte("#"))
	if !found { // this only saves work
		return table{}
	}
	if rest = bytes.TrimLeft(rest, " "); len(rest) > 0 && strings.IndexByte(delimiters, rest[0]) < 0 {
		return table{}
	}
	t := newTable(toUTF8(raw), n)
	if t.isHeader() || bytes.IndexByte(rest, '#') < 0 {
		return t
	}
	return newTable(toUTF8(beforeLastHash(raw)), n) // a comment ends it, as in "#,cell # from 1"
}

func beforeLastHash(raw []byte) []byte { return raw[:bytes.LastIndexByte(raw, '#')] }

// hidesRecord reports whether a line that is all comment is also a record with a move,
// as ",#2 best,0,2" is. One that starts with # is not: people comment records out.
func (t *table) hidesRecord(raw []byte, n Notation) bool {
	before, _, found := bytes.Cut(raw, []byte("#"))
	if !found || t.isIndent(before) {
		return false
	}
	return t.holdsMove(raw, n) || t.holdsMove(beforeLastHash(raw), n) // a true comment may end it
}

// isIndent reports whether the start of a line is white space that ends no field.
func (t *table) isIndent(start []byte) bool {
	if t.delim == '\t' && bytes.ContainsRune(start, '\t') {
		return false
	}
	return len(bytes.TrimFunc(start, isSpace)) == 0
}

func (t *table) holdsMove(raw []byte, n Notation) bool {
	r, ok := t.record(toUTF8(raw))
	if !ok {
		return false
	}
	_, err := r.move(n)
	return err == nil
}
