package grid

import (
	"strings"

	"golang.org/x/exp/slices"
)

var rowLabels = []string{"abc", "123", "012", "321"}

// dropRowLabels returns the rows without the labels before them, if they have any.
func dropRowLabels(rows []*line) []*line {
	if len(rows) < 2 { // two show their labels, and then the error counts the rows and not their cells
		return rows
	}
	var labels string
	var rests []string
	for _, row := range rows[:min(len(rows), side)] {
		label, rest, ok := cutRowLabel(row.text)
		if !ok {
			return rows
		}
		labels, rests = labels+strings.ToLower(label), append(rests, rest)
	}
	if !slices.ContainsFunc(rowLabels, func(all string) bool { return strings.HasPrefix(all, labels) }) {
		return rows
	}
	barEndsLabel := !slices.ContainsFunc(rests, func(rest string) bool { return !hasLabelBar(rest) })
	bare := slices.Clone(rows)
	for i, rest := range rests {
		if barEndsLabel {
			rest = rest[1:]
		}
		bare[i] = newLine(rows[i].number, rows[i].given, rest)
	}
	return bare
}

// cutRowLabel cuts off the first field of a row, if it could be a label.
func cutRowLabel(text string) (label, rest string, ok bool) {
	start := strings.TrimLeft(text, "|"+blanks)
	end := strings.IndexAny(start, "|,"+blanks)
	if end < 0 {
		return "", "", false
	}
	label, rest = cellText(start[:end]), start[end:]
	_, isFramed := cutFrame(text)
	switch {
	case len(label) != 1:
		return "", "", false
	case isFramed: // "| 1 X O . |" keeps its frame
		return label, "|" + rest, true
	case rest[0] == '|': // and so may "1|X|O|.|"
		return label, rest, true
	}
	return label, rest[1:], true
}

// hasLabelBar reports whether what follows a label starts with a bar that only sets
// the label apart, as in "1 | X | O | X". An outer bar would make a fourth.
func hasLabelBar(rest string) bool {
	return strings.HasPrefix(rest, "|") && strings.Count(rest, "|") == side
}
