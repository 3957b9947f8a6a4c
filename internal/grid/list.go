package grid

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/exp/slices"

	"github.com/tictactoe/tictactoe/internal/message"
)

// isList reports whether the lines start with a bracket.
func isList(lines []*line) bool {
	first := find(lines, func(l *line) bool { return !l.isBlank() })
	return first != nil && strings.IndexAny(trimBlanks(first.text), "[(") == 0
}

// A list is the items in one innermost pair of brackets.
type list struct {
	number int      // of the line that opens it
	given  []byte   // its text, for messages
	items  []string // with null and None made empty
}

// listRows returns the rows of nine cells, three lists, three strings, or a bracket
// for each cell, and the width that they should have.
func listRows(lines []*line) (rows []*line, width int, err error) {
	lists, err := splitLists(lines)
	if err != nil {
		return nil, 0, err
	}
	if len(lists) == 1 && lists[0].holdsRows() {
		for _, item := range lists[0].items {
			rows = append(rows, newListRow(lists[0].number, item, stripQuotes(item)))
		}
		return rows, side, nil
	}
	if !slices.ContainsFunc(lists, func(l list) bool { return len(l.items) > 1 }) && len(lists) > side {
		lists = joinCellLists(lists)
	}
	for _, l := range lists {
		rows = append(rows, newListRow(l.number, string(l.given), strings.Join(l.items, ",")))
	}
	if len(rows) == 1 {
		return []*line{rows[0].asWholeBoard()}, numCells, nil
	}
	return rows, side, nil
}

func newListRow(number int, given, text string) *line {
	return newLine(number, given, strings.Map(translateGlyph, text))
}

// holdsRows reports whether l's items are rows, as in ["XO.", ".X.", "..O"].
func (l list) holdsRows() bool {
	if len(l.items) >= numCells { // then a long item is a padded cell, or a wrong one
		return false
	}
	return slices.ContainsFunc(l.items, func(item string) bool { return utf8.RuneCountInString(stripQuotes(item)) >= side })
}

// joinCellLists makes one list of each line's brackets, where each is a cell, as in [X][O][ ].
func joinCellLists(cells []list) (rows []list) {
	for i, cell := range cells {
		if i == 0 || cell.number != cells[i-1].number {
			rows = append(rows, list{number: cell.number})
		}
		row := &rows[len(rows)-1]
		row.given = append(row.given, cell.given...)
		row.items = append(row.items, strings.Join(cell.items, ""))
	}
	return rows
}

// A listSplitter gathers the innermost lists. No item may stand between lists.
type listSplitter struct {
	lists    []list // those that are closed
	open     *list  // the one that takes the items, or nil between lists
	depth    int
	previous string // the last token
}

func splitLists(lines []*line) ([]list, error) {
	var s listSplitter
	for _, l := range lines {
		text := trimBlanks(l.given)
		for token, rest := cutListToken(text); token != ""; token, rest = cutListToken(text) {
			if s.open != nil {
				s.open.given = append(s.open.given, text[:len(text)-len(rest)]...)
			}
			if err := s.add(token, l); err != nil {
				return nil, cmp.Or(checkWords(lines[0]), err) // "[Game 1]" starts no list
			}
			s.previous, text = token, rest
		}
	}
	if s.depth > 0 {
		return nil, lines[len(lines)-1].errorf("found the end of the text, want a closing bracket")
	}
	return s.lists, nil
}

// add takes the next token, which stands on that line.
func (s *listSplitter) add(token string, l *line) error {
	switch token {
	case "[", "(":
		if s.open != nil && len(s.open.items) > 0 { // in "[X, [O, X, O]]" the first X would be lost
			return strayError(token, l)
		}
		s.open = &list{number: l.number, given: []byte(token)}
		s.depth++
	case "]", ")":
		if s.depth == 0 {
			return strayError(token, l)
		}
		if s.open != nil {
			s.lists, s.open = append(s.lists, *s.open), nil
		}
		s.depth--
	case ",":
		if strings.Contains("[(,", s.previous) {
			return l.errorf(`found a comma with no cell before it; write "" for an open one`)
		}
	case "|":
		return strayError(token, l)
	default:
		if s.open == nil {
			return strayError(token, l)
		}
		if token == "null" || token == "None" {
			token = ""
		}
		s.open.items = append(s.open.items, token)
	}
	return nil
}

// strayError reports a token that no list holds.
func strayError(token string, l *line) error {
	var hint string
	if l.kind == ruleLine || l.isLabels() {
		hint = bracketsStandAlone
	}
	return cmp.Or(checkWords(l), l.errorf("found %s, want nothing but lists of cells%s", message.QuoteMark(token), hint))
}

// cutListToken returns the first bracket, comma, quoted string or word of s.
func cutListToken(s string) (token, rest string) {
	const spaces = blanks + "\u00a0\ufeff"
	s = strings.TrimLeft(s, spaces)
	end := strings.IndexAny(s, spaces+"[](),|")
	if end < 0 {
		return s, ""
	}
	if isQuote(s[0]) {
		end = max(end, 2+strings.IndexByte(s[1:], s[0]))
	}
	end = max(end, 1)
	return s[:end], s[end:]
}
