// Package message writes the parts of an error message that come from the input:
// quotations, which are safe to print, and counts.
package message

import (
	"strconv"
	"unicode/utf8"
)

// MaxQuoted is the most that Quote shows, in bytes after escaping.
// With two quotations a message still stays under 300 bytes.
const MaxQuoted = 64

// Quote makes untrusted text fit for a message: it is escaped, so that it
// cannot drive a terminal, and cut short between two characters.
func Quote(s string) string {
	shown := s[:min(len(s), MaxQuoted)]
	for len(strconv.Quote(shown)) > MaxQuoted {
		_, size := utf8.DecodeLastRuneInString(shown)
		shown = shown[:len(shown)-size]
	}
	if len(shown) < len(s) {
		return strconv.Quote(shown) + "..."
	}
	return strconv.Quote(s)
}

// QuoteMark is Quote for what stands in a cell. It shows a lone character by
// its code unless it is ASCII, since other alphabets have look-alikes of X and O.
func QuoteMark(s string) string {
	if utf8.RuneCountInString(s) == 1 {
		return strconv.QuoteToASCII(s)
	}
	return Quote(s)
}

// Plural returns the likes of "1 row" and "2 rows".
func Plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
