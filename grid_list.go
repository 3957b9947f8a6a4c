package tictactoe

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/exp/slices"
)

// isList reports whether the lines start with a bracket.
func isList(lines []gridLine) bool {
	i := slices.IndexFunc(lines, func(l gridLine) bool { return !l.isBlank() })
	return i >= 0 && strings.IndexAny(trimBlanks(lines[i].text), "[(") == 0
}

// A gridList is the items in one innermost pair of brackets.
type gridList struct {
	number int      // of the line that opens it
	given  []byte   // its text, for messages
	items  []string // with null and None made empty
}

// readList reads nine cells, three lists, three strings, or a bracket for each cell.
func readList(lines []gridLine) (Board, error) {
	lists, err := splitLists(lines)
	if err != nil {
		return Board{}, err
	}
	var rows []gridLine
	isRow := func(item string) bool { return utf8.RuneCountInString(stripQuotes(item)) >= side }
	if l := lists[0]; len(lists) == 1 && len(l.items) < numCells && slices.ContainsFunc(l.items, isRow) {
		for _, item := range l.items {
			rows = append(rows, newGridLine(l.number, item, stripQuotes(item)))
		}
		return readGridRows(rows, side)
	}
	// In [X][O][ ] each list is a cell, and those of a line are a row.
	areCells := len(lists) > side && !slices.ContainsFunc(lists, func(l gridList) bool { return len(l.items) > 1 })
	for len(lists) > 0 {
		l, text := lists[0], []string{strings.Join(lists[0].items, ",")}
		for lists = lists[1:]; areCells && len(lists) > 0 && lists[0].number == l.number; lists = lists[1:] {
			l.given, text = append(l.given, lists[0].given...), append(text, strings.Join(lists[0].items, ""))
		}
		rows = append(rows, newGridLine(l.number, string(l.given), strings.Join(text, ",")))
	}
	if len(rows) == 1 {
		return readGridRows(rows, numCells)
	}
	return readGridRows(rows, side)
}

// splitLists returns the innermost lists. No item may stand between lists.
func splitLists(lines []gridLine) (lists []gridList, err error) {
	depth, previous, inList := 0, "", false
	for _, line := range lines {
		text := trimBlanks(line.given)
		for token, rest := cutListToken(text); token != ""; token, rest = cutListToken(text) {
			if inList {
				lists[len(lists)-1].given = append(lists[len(lists)-1].given, text[:len(text)-len(rest)]...)
			}
			switch {
			case (token == "[" || token == "(") && (!inList || len(lists[len(lists)-1].items) == 0):
				if inList { // it only holds this one
					lists = lists[:len(lists)-1]
				}
				lists = append(lists, gridList{number: line.number, given: []byte(token)})
				depth, inList = depth+1, true
			case (token == "]" || token == ")") && depth > 0:
				depth, inList = depth-1, false
			case token == "," && strings.Contains("[(,", previous):
				return nil, line.errorf(`found a comma with no cell before it; write "" for an open one`)
			case token == ",":
			case !inList || strings.Contains("[(|", token):
				return nil, line.errorf("found %s, want nothing but lists of cells", quoteMark(token))
			case token == "null" || token == "None":
				lists[len(lists)-1].items = append(lists[len(lists)-1].items, "")
			default:
				lists[len(lists)-1].items = append(lists[len(lists)-1].items, token)
			}
			previous, text = token, rest
		}
	}
	if depth > 0 {
		return nil, lines[len(lines)-1].errorf("found the end of the text, want a closing bracket")
	}
	return lists, nil
}

// cutListToken returns the first bracket, comma, quoted string or word of s.
func cutListToken(s string) (token, rest string) {
	const blanks = gridBlanks + "\u00a0\ufeff"
	s = strings.TrimLeft(s, blanks)
	end := strings.IndexAny(s, blanks+"[](),|")
	if end < 0 {
		return s, ""
	}
	if isQuote(s[0]) {
		end = max(end, 2+strings.IndexByte(s[1:], s[0]))
	}
	end = max(end, 1)
	return s[:end], s[end:]
}
