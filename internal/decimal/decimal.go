// Package decimal reads the small numbers that name a place or a constant. No text
// is rounded or wrapped to such a number.
package decimal

import (
	"strconv"
	"strings"
)

// ParseInt reads a decimal integer with an optional sign. Its size is
// capped far off the board, so that no number wraps around to a valid one.
func ParseInt(text []byte) (n int, ok bool) {
	sign := 1
	if len(text) > 1 && (text[0] == '+' || text[0] == '-') {
		if text[0] == '-' {
			sign = -1
		}
		text = text[1:]
	}
	for _, b := range text {
		if b < '0' || b > '9' {
			return 0, false
		}
		n = min(n*10+int(b-'0'), 100)
	}
	return sign * n, len(text) > 0
}

// ParseWhole is ParseInt, but also reads a whole number that is written as
// a float. It works on the digits, so that nothing is rounded to a move.
func ParseWhole(token []byte) (n int, ok bool) {
	if n, ok := ParseInt(token); ok {
		return n, true
	}
	mantissa, exponent, hasExponent := strings.Cut(strings.ToLower(string(token)), "e")
	whole, fraction, hasPoint := strings.Cut(mantissa, ".")
	shift, err := strconv.ParseInt(exponent, 10, 24)
	switch _, hasWhole := ParseInt([]byte(whole)); {
	case !hasWhole: // ".0"
		return 0, false
	case hasPoint && fraction == "": // "1." numbers a list
		return 0, false
	case hasExponent && err != nil: // "1e"
		return 0, false
	}
	switch n, ok := ParseInt([]byte(whole + fraction)); {
	case !ok: // "1.5x"
		return 0, false
	case n == 0: // "0.0" has no digit to keep
		return 0, true
	}
	digits := strings.TrimRight(whole+fraction, "0")
	switch zeros := len(whole) + int(shift) - len(digits); {
	case zeros < 0: // a fraction is left
		return 0, false
	case zeros > 0: // one is enough to be off the board
		digits += "0"
	}
	return ParseInt([]byte(digits))
}
