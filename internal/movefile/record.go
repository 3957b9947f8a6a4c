package movefile

import (
	"errors"
	"fmt"

	"github.com/tictactoe/tictactoe/internal/decimal"
	"github.com/tictactoe/tictactoe/internal/message"
)

// A record is a line of a table, of which only some fields hold the move.
type record struct {
	shape
	table  *table
	text   []byte
	place  [2][]byte
	player byte
}

// record cuts text into fields, and reports whether it is a record.
// Any other line is read as moves.
func (t *table) record(text []byte) (r record, ok bool) {
	if !t.hasPlace() || !t.isWide() {
		return r, false
	}
	text = t.align(text)
	r.table, r.text = t, text
	r.shape = t.delim.split(text, func(i int, field []byte, _ bool) {
		switch i + 1 {
		case t.place[0]:
			r.place[0] = field
		case t.place[1]:
			r.place[1] = field
		case t.player:
			r.player = mover(field)
		}
	})
	switch {
	case r.used == 0: // ",," is a blank line
		return r, false
	case !t.isHeader(): // a sentence has yet to show that it is one
		return r, t.fits(text, r.shape)
	case r.used <= t.size && t.placeLeads(): // "1 1" under "row,col,note"
		return r, false
	}
	return r, true
}

// fillsPlace reports whether text has something in each field of the place.
func (t *table) fillsPlace(text []byte) bool {
	r, _ := t.record(text)
	return len(r.place[0]) > 0 && len(r.place[t.size-1]) > 0
}

// move returns the move in r's fields.
func (r *record) move(n Notation) (Move, error) {
	if err := r.checkFields(n); err != nil {
		return Move{}, err
	}
	t := r.table
	var numbers [2]int
	for i, field := range r.place[:t.size] {
		var ok bool
		if numbers[i], ok = decimal.ParseWhole(field); !ok {
			return Move{}, n.syntaxError(fmt.Sprintf("%s in field %d", message.Quote(string(field)), t.place[i]))
		}
	}
	c, onBoard := n.cell(numbers[0], numbers[t.size-1])
	if !onBoard {
		return Move{}, n.offBoardError()
	}
	return Move{r.player, c}, nil
}

// checkFields returns the reason, if any, that r's fields may not be those of its names.
func (r *record) checkFields(n Notation) error {
	t := r.table
	switch {
	case r.unclosed:
		return errors.New("found a quote that is still open, want a field to end on its line")
	case r.used > t.names.all,
		r.isShort() && t.delim == byBlanks: // blanks do not show which field is missing
		return fmt.Errorf("found %s, want %d as in the header", message.Plural(r.all, "field"), t.names.all)
	case r.isShifted():
		return errors.New("found the fields shifted from under their names, as by padding; put one delimiter between columns")
	case t.doubt != nil && isMoveList(r.text, n): // the first test only saves work
		return t.doubt
	}
	return nil
}

func (r *record) isShort() bool { return r.all < r.table.names.all }

// isShifted reports whether padding has moved r's fields from under their names, as
// when tabs line a table up and so make empty fields in some lines only. Unnamed
// columns before the first name are no sign of it: they are an index.
func (r *record) isShifted() bool {
	names := r.table.names
	start := names.firstFilled()
	if r.table.doubled { // there "| 5 | 1" has its first value inside the first "||"
		start = 0
	}
	if r.isShort() && r.fillsUnnamed(start, names.used) { // "Alexandra,5,1" under "name,,cell,move"
		return true
	}
	if r.table.delim != '\t' {
		return false
	}
	// Tabs may pad a line to its full length. Then it has a value for each name, and one is astray.
	return r.filled == names.filled && r.fillsUnnamed(start, r.used)
}

// fillsUnnamed reports whether r has a value with no name, among the fields from
// start up to end. It does not walk them, since a header may be far wider than r.
func (r *record) fillsUnnamed(start, end int) bool {
	among := firstFields(end) &^ firstFields(start)
	return r.columns&^r.table.names.columns&among != 0
}

// isMoveList reports whether text is also two moves or more, each with its player
// or none. Any digit will do, since the notation may be the wrong one.
func isMoveList(text []byte, n Notation) bool {
	numbers, players := 0, 0
	for token := range runs(text, inToken) {
		switch number, isNumber := decimal.ParseWhole(token); {
		case mover(token) != noPlayer:
			players++
		case !isNumber, number < 0, number > numCells: // a note, a score of -1, or 15 seconds
			return false
		default:
			numbers++
		}
	}
	moves := numbers / n.Size
	if moves < 2 || numbers%n.Size != 0 {
		return false
	}
	return players == 0 || players == moves
}
