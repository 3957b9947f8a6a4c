package tictactoe

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// A Reader replays a move file: one game, one move a line, as a row and a
// column that both count from 0. The players alternate.
//
//	# X takes the centre, and O a corner.
//	1 1
//	0 2
//
// It reads the file however it was saved:
//
//   - Lines end in LF, CRLF or CR. The text is UTF-8, or UTF-16 with a
//     byte-order mark.
//   - White space, commas, semicolons, square brackets, parentheses and double
//     quotes separate numbers, and a line may hold several whole moves. So CSV
//     and [[1,1],[0,2]] both work.
//   - Blank lines are skipped, and so is a comment, from # to the line's end.
//   - Before the first move, headings are skipped: the pair "x y", or a line
//     such as "row,col" or "Game 1" that has a word of three letters or more,
//     at most one single-digit number, and no move.
//
// Anything else is an error, never a guess, since one dropped move changes who
// made all the others. So are headings with no move after them, and input past
// 1 MiB. A game that stops early, or an empty file, is fine.
//
// A Reader must be made by [NewReader], and used by one goroutine at a time.
type Reader struct {
	game    Game
	err     error // the first error, returned ever after
	heading error // what to report if no move follows the headings
	line    moveLine
	played  int // how many of the line's moves
	lines   lineReader
}

// NewReader returns a Reader of the moves in r, the first of them by first.
// If first is neither X nor O, every read fails with [ErrInvalidPlayer].
// The Reader buffers, so it may take more from r than it has played.
func NewReader(r io.Reader, first Player) *Reader {
	game, err := NewGame(first)
	return &Reader{game: game, err: err, lines: lineReader{src: io.LimitedReader{R: r}}}
}

// Read plays the next move and returns it, or [io.EOF] after the last one.
// It returns as soon as the move's line has ended, so it works on a pipe or
// a terminal.
//
// A fault in the file is a [*ParseError] that matches [ErrSyntax],
// [ErrInvalidCell], [ErrCellTaken], [ErrGameOver] or [ErrTooLarge]. An I/O
// error is returned as it is, and a source that keeps returning no bytes and
// no error gets [io.ErrNoProgress]. A line that is malformed, off the board or
// cut short by an error plays none of its moves. Every later call returns the
// same error.
func (r *Reader) Read() (Move, error) {
	for r.err == nil && r.played == r.line.n {
		r.err = r.readLine()
	}
	if r.err != nil {
		return Move{}, r.err
	}
	move := Move{r.game.Turn(), r.line.cells[r.played]}
	if err := r.game.Play(move.Cell); err != nil {
		r.err = &ParseError{r.lines.number, r.line.moveError(r.played, err)}
		return Move{}, r.err
	}
	r.played++
	return move, nil
}

// readLine moves on to the next line, which may hold no move.
func (r *Reader) readLine() error {
	begun := r.game.history != 0
	text, err := r.lines.next()
	if err == io.EOF && !begun && r.heading != nil {
		return r.heading
	}
	if err != nil {
		return err
	}
	r.played = 0
	heading, err := r.line.parse(text, !begun)
	if err != nil {
		return &ParseError{r.lines.number, err}
	}
	if heading && r.heading == nil {
		r.heading = &ParseError{r.lines.number, r.line.syntaxError("words and no move after them")}
	}
	return nil
}

// ReadGame plays all the remaining moves. It reads on to the end of the input
// even when the game is over, to catch extra moves. On error it returns the
// game so far and the error of [Reader.Read], but never [io.EOF].
func (r *Reader) ReadGame() (Game, error) {
	for {
		if _, err := r.Read(); err == io.EOF {
			return r.game, nil
		} else if err != nil {
			return r.game, err
		}
	}
}

// Game returns the game after the moves read so far, even after an error.
func (r *Reader) Game() Game { return r.game }

// ReadGameFile replays the named move file as [Reader.ReadGame] does, and
// closes it. Errors name the file; a missing one matches [fs.ErrNotExist].
func ReadGameFile(name string, first Player) (Game, error) {
	f, err := os.Open(name)
	if err != nil {
		g, _ := NewGame(first) // the game so far; the file's error is the one to report
		return g, err
	}
	defer f.Close()
	g, err := NewReader(f, first).ReadGame()
	var named *fs.PathError
	if err != nil && !errors.As(err, &named) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return g, err
}
