package grid

import (
	"cmp"
	"fmt"

	"golang.org/x/exp/slices"
)

// A reading is the board of one pick of rows, and the reason, if any, to doubt it.
type reading struct {
	rows  []*line // as they are drawn
	bare  []*line // without their labels
	board board
	doubt error
}

// readAgreeing reads each candidate for the rows among the lines. If none is a
// board, the error is that of the first.
func readAgreeing(candidates [][]*line, lines, asides []*line) (reading, error) {
	var readings []reading
	var firstErr error
	for _, rows := range candidates {
		p := pick{lines: lines, rows: rows, bare: dropRowLabels(rows)}
		b, err := readRows(p.bare, side)
		if err != nil {
			firstErr = cmp.Or(firstErr, err)
			continue
		}
		doubt := p.doubt()
		// Once a board is found under "1 2 3", a doubtful one does not make cells of them.
		if areLabels := len(readings) > 0 && rows[0].isLabels(); areLabels && doubt != nil {
			continue
		}
		readings = append(readings, reading{rows, p.bare, b, cmp.Or(doubt, p.check(asides))})
	}
	if len(readings) == 0 {
		return reading{}, firstErr
	}
	return agree(readings)
}

// agree returns a reading that is beyond doubt, if all have the same board.
func agree(readings []reading) (reading, error) {
	first := readings[0].board
	for _, r := range readings {
		if r.board != first {
			return reading{}, fmt.Errorf("found lines that may be rows or not, so the board may be %v or %v", first, r.board)
		}
	}
	if i := slices.IndexFunc(readings, func(r reading) bool { return r.doubt == nil }); i >= 0 {
		return readings[i], nil
	}
	return reading{}, readings[len(readings)-1].doubt
}
