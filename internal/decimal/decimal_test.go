package decimal_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tictactoe/tictactoe/internal/decimal"
)

func TestParseInt(t *testing.T) {
	for text, want := range map[string]int{"0": 0, "+05": 5, "-1": -1, "18446744073709551617": 100} {
		n, ok := decimal.ParseInt([]byte(text))
		assert.True(t, ok, text)
		assert.Equal(t, want, n, text)
	}
	for _, text := range []string{"", "-", "+-1", " 1", "1.0", "x"} {
		_, ok := decimal.ParseInt([]byte(text))
		assert.False(t, ok, text)
	}
}

func TestParseWhole(t *testing.T) {
	for text, want := range map[string]int{"2": 2, "2.000E+00": 2, "0.2e1": 2, "20e-1": 2, "-0.0": 0, "1e400": 10} {
		n, ok := decimal.ParseWhole([]byte(text))
		assert.True(t, ok, text)
		assert.Equal(t, want, n, text)
	}
	for _, text := range []string{".0", "1.", "1e", "1.5x", "1.5", "1.00000000000000000001"} {
		_, ok := decimal.ParseWhole([]byte(text))
		assert.False(t, ok, text)
	}
}
