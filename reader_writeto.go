package tictactoe

import (
	"errors"
	"fmt"
	"io"
)

// WriteTo implements [io.WriterTo]. It writes g as a move file, a row and a
// column on each line, in one call of w.Write. The file does not record who
// was first, so give [Game.First] to [NewReader] to read it back.
func (g Game) WriteTo(w io.Writer) (int64, error) {
	if w == nil {
		return 0, errors.New("cannot write moves to a nil io.Writer")
	}
	var text []byte
	for _, m := range g.Moves() {
		text = fmt.Appendln(text, m.Cell.Row(), m.Cell.Col())
	}
	n, err := w.Write(text)
	if n < len(text) && err == nil {
		err = io.ErrShortWrite
	}
	return int64(n), err
}
