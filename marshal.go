package tictactoe

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/exp/slices"

	"github.com/tictactoe/tictactoe/internal/message"
)

// People keep these forms in files and databases, so none may ever change.
// Board and Game have binary methods because encoding/gob ignores the text ones.

// MarshalText implements [encoding.TextMarshaler]. The text is that of
// [Player.String]; an unknown player fails with [ErrInvalidPlayer].
func (p Player) MarshalText() ([]byte, error) {
	if int(p) >= len(playerNames) {
		return nil, p.check()
	}
	return []byte(p.String()), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler]. It reads what
// [ParsePlayer] does, and the empty text as [NoPlayer].
// On error p is unchanged.
func (p *Player) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*p = NoPlayer
		return nil
	}
	return unmarshal(p, ParsePlayer, text)
}

// MarshalText implements [encoding.TextMarshaler]. The text is that of
// [GameState.String]; an unknown state fails with [ErrSyntax].
func (s GameState) MarshalText() ([]byte, error) {
	if int(s) >= len(stateNames) {
		return nil, unknownName(s.String(), stateNames)
	}
	return []byte(s.String()), nil
}

// UnmarshalText implements [encoding.TextUnmarshaler]. It reads exactly the
// four names; anything else fails with [ErrSyntax] and leaves s unchanged.
func (s *GameState) UnmarshalText(text []byte) error {
	i := slices.Index(stateNames, string(text))
	if i < 0 {
		return unknownName(message.Quote(string(text)), stateNames)
	}
	*s = GameState(i)
	return nil
}

// MarshalJSON implements [json.Marshaler]. A set is an array, as in [1,3,7,9].
func (s CellSet) MarshalJSON() ([]byte, error) { return json.Marshal(s.Slice()) }

// UnmarshalJSON implements [json.Unmarshaler]. It reads an array of cells in
// any order, and ignores null. Anything else fails with [ErrInvalidCell] or
// [ErrSyntax] and leaves s unchanged.
func (s *CellSet) UnmarshalJSON(data []byte) error {
	var items []json.RawMessage
	if json.Unmarshal(data, &items) != nil {
		return fmt.Errorf("%w: found %s, want an array of cells such as [1,3,7,9]", ErrSyntax, message.Quote(string(data)))
	}
	if items == nil {
		return nil
	}
	var set CellSet
	for i, item := range items {
		c, err := parseCell(string(item))
		if err != nil {
			return fmt.Errorf("%s: item %d: %w", message.Quote(string(data)), i+1, err)
		}
		set |= c.bit()
	}
	*s = set
	return nil
}

// MarshalText implements [encoding.TextMarshaler]. The text is that of
// [Board.String], and the error is always nil.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler] with [ParseBoard].
// On error b is unchanged.
func (b *Board) UnmarshalText(text []byte) error { return unmarshal(b, ParseBoard, text) }

// MarshalBinary implements [encoding.BinaryMarshaler] as [Board.MarshalText].
func (b Board) MarshalBinary() ([]byte, error) { return b.MarshalText() }

// UnmarshalBinary implements [encoding.BinaryUnmarshaler] as [Board.UnmarshalText].
func (b *Board) UnmarshalBinary(data []byte) error { return b.UnmarshalText(data) }

// MarshalText implements [encoding.TextMarshaler]. The text is that of
// [Game.String], and the error is always nil.
func (g Game) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler] with [ParseGame], so it
// refuses a game that breaks the rules. On error g is unchanged.
func (g *Game) UnmarshalText(text []byte) error { return unmarshal(g, ParseGame, text) }

// MarshalBinary implements [encoding.BinaryMarshaler] as [Game.MarshalText].
func (g Game) MarshalBinary() ([]byte, error) { return g.MarshalText() }

// UnmarshalBinary implements [encoding.BinaryUnmarshaler] as [Game.UnmarshalText].
func (g *Game) UnmarshalBinary(data []byte) error { return g.UnmarshalText(data) }

// WriteTo implements [io.WriterTo]. It writes g as a move file, a row and a
// column on each line, in one call of w.Write. The file does not record who
// was first, so give [Game.First] to [NewReader] to read it back.
func (g Game) WriteTo(w io.Writer) (int64, error) {
	if w == nil {
		return 0, errors.New("cannot write moves to a nil io.Writer")
	}
	var text []byte
	for _, m := range g.Moves() {
		text = fmt.Appendln(text, m.Cell.Row(), m.Cell.Col())
	}
	n, err := w.Write(text)
	if n < len(text) && err == nil {
		err = io.ErrShortWrite
	}
	return int64(n), err
}

// unmarshal sets *dst to the parsed text, or leaves it alone on error.
func unmarshal[T Player | Board | Game](dst *T, parse func(string) (T, error), text []byte) error {
	value, err := parse(string(text))
	if err == nil {
		*dst = value
	}
	return err
}
