package grid

import (
	"fmt"

	"github.com/tictactoe/tictactoe/internal/message"
)

// A LineError is a fault that is blamed on one line.
type LineError struct {
	Where  string // the line's number and its text, as in `line 2: ".X"`
	Reason string
}

func (e *LineError) Error() string { return e.Where + ": " + e.Reason }

// errorf returns a [*LineError] that is blamed on l.
func (l *line) errorf(format string, args ...any) error {
	return &LineError{fmt.Sprintf("line %d: %s", l.number, message.Quote(l.given)), fmt.Sprintf(format, args...)}
}
