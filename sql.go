package tictactoe

import (
	"database/sql/driver"
	"encoding"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tictactoe/tictactoe/internal/decimal"
)

// Value implements [driver.Valuer]. It is the string of [Board.String], and the
// error is always nil. The module's docs/storage.md says which columns suit each
// type.
func (b Board) Value() (driver.Value, error) { return b.String(), nil }

// Scan implements [database/sql.Scanner]. It reads a string or a []byte with
// [ParseBoard], and ignores the blanks that pad a CHAR column. The text may be
// JSON. NULL and any other type fail with [ErrSyntax]; for a column that may be
// NULL, use [database/sql.Null]. On error b is unchanged.
func (b *Board) Scan(src any) error { return scan(b, src, Board{}) }

// Value implements [driver.Valuer]. It is the string of [Game.String], and the
// error is always nil.
func (g Game) Value() (driver.Value, error) { return g.String(), nil }

// Scan implements [database/sql.Scanner] as [Board.Scan] does, but with
// [ParseGame], so it refuses a game that breaks the rules.
func (g *Game) Scan(src any) error { return scan(g, src, Game{}) }

// Scan implements [database/sql.Scanner] as [Board.Scan] does. It reads a name or
// its number. Before you use an ENUM column, see docs/storage.md. An unknown value
// fails with [ErrInvalidPlayer].
func (p *Player) Scan(src any) error { return scan(p, nameOf(src, playerNames), NoPlayer) }

// Scan implements [database/sql.Scanner] as [Board.Scan] does. It reads a name or
// its number. Before you use an ENUM column, see docs/storage.md. An unknown value
// fails with [ErrSyntax].
func (s *GameState) Scan(src any) error { return scan(s, nameOf(src, stateNames), Unfinished) }

// scan reads a column into dst, whose zero value is given.
func scan(dst encoding.TextUnmarshaler, src any, zero fmt.Stringer) error {
	if text, ok := columnText(src); ok {
		if dst.UnmarshalText([]byte(text)) == nil { // this only saves work, since no plain form is also JSON
			return nil
		}
		return dst.UnmarshalText([]byte(fromJSON(text, zero.String())))
	}
	if src == nil {
		return fmt.Errorf("%w: found NULL, want a value; scan into a sql.Null if the column may be NULL", ErrSyntax)
	}
	return fmt.Errorf("%w: found a value of type %T, want text", ErrSyntax, src)
}

// fromJSON returns the string in text if that is JSON, or else text. pgx decodes a
// JSON column itself only for a type with no Scan, and then null is the zero value.
func fromJSON(text, zero string) string {
	value := zero // which null leaves as it is
	if json.Unmarshal([]byte(text), &value) != nil {
		return text
	}
	return strings.TrimRight(value, " ") // it may come from a CHAR column
}

// columnText returns the text of src, if it is text, without a CHAR column's padding.
func columnText(src any) (text string, ok bool) {
	switch src := src.(type) {
	case string:
		return strings.TrimRight(src, " "), true
	case []byte:
		return columnText(string(src))
	}
	return "", false
}

// nameOf returns the name of the enum value whose number is in src, or else src.
// It takes all that drivers read into such a type when it has no Scan:
// any numeric type, "2.0" from NUMERIC, and the byte of PostgreSQL's "char".
func nameOf(src any, names []string) any {
	switch number, _ := driver.DefaultParameterConverter.ConvertValue(src); number.(type) {
	case int64, float64:
		src = fmt.Sprint(number)
	}
	text, _ := columnText(src)
	if i, ok := decimal.ParseWhole([]byte(text)); ok && 0 <= i && i < len(names) {
		return names[i]
	}
	if len(text) == 1 && int(text[0]) < len(names) {
		return names[text[0]]
	}
	return src
}
