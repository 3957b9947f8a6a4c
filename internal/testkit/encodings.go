package testkit

import (
	"encoding/binary"
	"unicode/utf16"
)

// Encode returns text in the encoding of that Python name.
func Encode(text, encoding string) string {
	var data []byte
	switch encoding {
	case "utf-8":
		return text
	case "cp1252": // the cases keep to where it agrees with Latin-1
		for _, r := range text {
			data = append(data, byte(r))
		}
	default:
		order := map[string]binary.AppendByteOrder{"utf-16-le": binary.LittleEndian, "utf-16-be": binary.BigEndian}[encoding]
		for _, unit := range utf16.Encode([]rune(text)) {
			data = order.AppendUint16(data, unit)
		}
	}
	return string(data)
}

// Savers turn a text into the bytes of a file, in every accepted encoding.
var Savers = []func(text string) string{
	func(text string) string { return text },
	func(text string) string { return "\ufeff" + text },
	func(text string) string { return Encode("\ufeff"+text, "utf-16-le") },
	func(text string) string { return Encode("\ufeff"+text, "utf-16-be") },
}
