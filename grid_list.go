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
	number int    // of the line that opens it
	given  []byte // its text, for messages
	items  []string
}

// cells returns the items, with null and None made empty.
func (l gridList) cells() []string {
	cells := slices.Clone(l.items)
	for i, item := range cells {
		if item == "null" || item == "None" {
			cells[i] = ""
		}
	}
	return cells
}

// holdsRows reports whether the items are strings that are each a row.
func (l gridList) holdsRows() bool {
	isRow := func(cell string) bool { return utf8.RuneCountInString(stripQuotes(cell)) >= side }
	return len(l.items) < numCells && slices.ContainsFunc(l.cells(), isRow)
}

// listRows turns nine cells, three lists or three strings into rows of that width.
func listRows(lines []gridLine) (rows []gridLine, width int, err error) {
	lists, err := splitLists(lines)
	if err != nil {
		return nil, 0, err
	}
	if len(lists) == 1 && lists[0].holdsRows() {
		l := lists[0]
		for i, cell := range l.cells() {
			rows = append(rows, newGridLine(l.number, l.items[i], stripQuotes(cell)))
		}
		return rows, side, nil
	}
	for _, l := range lists {
		rows = append(rows, newGridLine(l.number, string(l.given), strings.Join(l.cells(), ",")))
	}
	if len(rows) == 1 {
		return rows, numCells, nil
	}
	return rows, side, nil
}

// splitLists returns the innermost lists. No item may stand between lists.
func splitLists(lines []gridLine) (lists []gridList, err error) {
	depth, previous, inList := 0, "", false
	for _, line := range lines {
		for text := trimBlanks(line.given); ; {
			token, rest := cutListToken(text)
			if token == "" {
				break
			}
			if inList {
				l := &lists[len(lists)-1]
				l.given = append(l.given, text[:len(text)-len(rest)]...)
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
