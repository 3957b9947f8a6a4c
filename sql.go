package tictactoe

import (
	"database/sql/driver"
	"encoding"
	"fmt"
)

// Value implements [driver.Valuer]. It is the string of [Board.String], and the
// error is always nil. For an argument that may be NULL, pass a pointer: Go 1.23
// cannot write a [database/sql.Null] of a Board or a Game.
func (b Board) Value() (driver.Value, error) { return b.String(), nil }

// Scan implements [database/sql.Scanner]. It reads a string or a []byte with
// [ParseBoard]. NULL and any other type fail with [ErrSyntax]; for a column that
// may be NULL, use [database/sql.Null]. On error b is unchanged.
func (b *Board) Scan(src any) error { return scan(b, src) }

// Value implements [driver.Valuer]. It is the string of [Game.String], and the
// error is always nil.
func (g Game) Value() (driver.Value, error) { return g.String(), nil }

// Scan implements [database/sql.Scanner] as [Board.Scan] does, but with
// [ParseGame], so it refuses a game that breaks the rules.
func (g *Game) Scan(src any) error { return scan(g, src) }

func scan(dst encoding.TextUnmarshaler, src any) error {
	switch src := src.(type) {
	case string:
		return dst.UnmarshalText([]byte(src))
	case []byte:
		return dst.UnmarshalText(src)
	case nil:
		return fmt.Errorf("%w: found NULL, want text; scan into a sql.Null if the column may be NULL", ErrSyntax)
	}
	return fmt.Errorf("%w: found a value of type %T, want text", ErrSyntax, src)
}
