package tictactoe_test

import (
	"errors"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

var causes = map[string]error{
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

// requireSafeError checks that err has one cause and a short, printable message.
func requireSafeError(t *testing.T, err error) {
	t.Helper()
	require.Error(t, err)
	message, matches := err.Error(), 0
	for _, cause := range causes {
		if errors.Is(err, cause) {
			matches++
		}
	}
	require.Equal(t, 1, matches, "%q", message)
	require.Less(t, len(message), 300, "%q", message)
	require.True(t, utf8.ValidString(message), "%q", message)
	require.False(t, strings.ContainsFunc(message, func(r rune) bool { return !strconv.IsPrint(r) }), "%q", message)
}

func errorOf[T any](_ T, err error) error { return err }

func TestMessagesAreShortAndPrintable(t *testing.T) {
	for _, unit := range []string{"z", "99", "\x1b[2J", "\xff", "\u202e", "\U000e0001", "語", `\`} {
		for _, repeats := range []int{2, 16, 63, 1000} {
			text := strings.Repeat(unit, repeats)
			for _, err := range []error{
				errorOf(tictactoe.ParsePlayer(text)),
				errorOf(tictactoe.ParseBoard(text)),
				errorOf(tictactoe.ParseGrid(text)),
				errorOf(tictactoe.ParseGrid("X,O," + text + "\n,,\n,,")),
				errorOf(readText("1 1\n0 " + text)),
				errorOf(tictactoe.ParseGame(text)),
				errorOf(tictactoe.ParseGame(text + ":")),
				errorOf(tictactoe.ParseGame("X:" + text)),
			} {
				requireSafeError(t, err)
			}
		}
	}
}

func TestLongInputIsCutBetweenCharacters(t *testing.T) {
	_, err := tictactoe.ParsePlayer(strings.Repeat("語", 100))
	assert.EqualError(t, err, `invalid player: found "`+strings.Repeat("語", 20)+`"..., want X or O`)
}
