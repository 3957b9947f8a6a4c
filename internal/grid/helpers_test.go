package grid_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe"
)

// checkDrawings checks each rule's drawings against their boards.
func checkDrawings(t *testing.T, rules map[string]map[string]string) {
	for rule, boards := range rules {
		t.Run(rule, func(t *testing.T) {
			for text, want := range boards {
				b, err := tictactoe.ParseGrid(text)
				assert.NoError(t, err, "%q", text)
				assert.Equal(t, want, b.String(), "%q", text)
			}
		})
	}
}

// checkRefusedDrawings checks that each rule's drawings are refused with those words.
func checkRefusedDrawings(t *testing.T, says string, rules map[string][]string) {
	for rule, texts := range rules {
		t.Run(rule, func(t *testing.T) {
			for _, text := range texts {
				b, err := tictactoe.ParseGrid(text)
				assert.ErrorIs(t, err, tictactoe.ErrInvalidBoard, "%q", text)
				assert.ErrorContains(t, err, says, "%q", text)
				assert.Zero(t, b, "%q", text)
			}
		})
	}
}

// requireNoMisread fails if text is read as any other board.
func requireNoMisread(t *testing.T, text, want string) {
	t.Helper()
	if b, err := tictactoe.ParseGrid(text); err == nil && b.String() != want {
		t.Fatalf("ParseGrid(%q) = %v, want %s or an error", text, b, want)
	}
}

// hardBoard favours full rows and empty ones, for which rules and labels can pass.
func hardBoard(random *rand.Rand) (board string) {
	for range 3 {
		board += []string{"...", "...", "XOX", "OXO", "X..", ".O.", "X.O", ".XO"}[random.IntN(8)]
	}
	return board
}

// requireRead fails unless text is read as that board.
func requireRead(t *testing.T, text string, want tictactoe.Board) {
	t.Helper()
	if b, err := tictactoe.ParseGrid(text); b != want || err != nil {
		t.Fatalf("ParseGrid(%q) = %v, %v, want %v", text, b, err, want)
	}
}
