package message_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe/internal/message"
)

func TestQuote(t *testing.T) {
	fits := strings.Repeat("z", message.MaxQuoted-len(`""`))
	for text, want := range map[string]string{
		"\x1b[2J\xff":   `"\x1b[2J\xff"`,
		fits:            `"` + fits + `"`,
		fits + "z":      `"` + fits + `"...`,
		fits[1:] + "\n": `"` + fits[1:] + `"...`, // the escape counts, and is never cut
	} {
		assert.Equal(t, want, message.Quote(text))
	}
}

func TestQuoteMarkShowsALookAlike(t *testing.T) {
	for text, want := range map[string]string{"X": `"X"`, "\u0425": `"\u0425"`, "Noël": `"Noël"`} {
		assert.Equal(t, want, message.QuoteMark(text))
	}
}

func TestPlural(t *testing.T) {
	for n, want := range []string{"0 rows", "1 row", "2 rows"} {
		assert.Equal(t, want, message.Plural(n, "row"))
	}
}
