package testkit

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

// ErrorOf returns the error of a call that also gives a value.
func ErrorOf[T any](_ T, err error) error { return err }

// Causes holds each of the package's errors under its name.
var Causes = map[string]error{
	"ErrCellTaken":     tictactoe.ErrCellTaken,
	"ErrGameOver":      tictactoe.ErrGameOver,
	"ErrOutOfTurn":     tictactoe.ErrOutOfTurn,
	"ErrInvalidCell":   tictactoe.ErrInvalidCell,
	"ErrInvalidPlayer": tictactoe.ErrInvalidPlayer,
	"ErrInvalidBoard":  tictactoe.ErrInvalidBoard,
	"ErrUnreachable":   tictactoe.ErrUnreachable,
	"ErrSyntax":        tictactoe.ErrSyntax,
	"ErrTooLarge":      tictactoe.ErrTooLarge,
}

// RequireSafeError checks that err has one cause and a short, printable message.
func RequireSafeError(t *testing.T, err error) {
	t.Helper()
	require.Error(t, err)
	message, matches := err.Error(), 0
	for _, cause := range Causes {
		if errors.Is(err, cause) {
			matches++
		}
	}
	require.Equal(t, 1, matches, "%q", message)
	require.Less(t, len(message), 300, "%q", message)
	require.True(t, utf8.ValidString(message), "%q", message)
	require.False(t, strings.ContainsFunc(message, func(r rune) bool { return !strconv.IsPrint(r) }), "%q", message)
}

// RequireParseError checks that err is a safe error with that cause, on that line.
func RequireParseError(t *testing.T, err, cause error, line int) {
	t.Helper()
	RequireSafeError(t, err)
	require.ErrorIs(t, err, cause)
	var parseErr *tictactoe.ParseError
	require.ErrorAs(t, err, &parseErr)
	require.Equal(t, line, parseErr.Line, err)
}
