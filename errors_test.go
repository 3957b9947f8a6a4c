package tictactoe_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
)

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
