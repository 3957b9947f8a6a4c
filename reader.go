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
// Set Notation for a file that counts from 1 or numbers the cells. Every line
// is played, refused with its cause, or handed back by [Reader.Title], apart
// from the header, blank lines and comments. A game may stop early, and an
// empty file is a new game.
//
// A Reader must be made by [NewReader], and used by one goroutine at a time.
//
// # Moves
//
// Each of these lines is the same two moves:
//
//	1 1 0 2
//	[[1, 1], [0, 2]]
//	X: 1,1; o(0,2)
//	"+1","01",0.0,2.000e+00
//
// White space, commas, semicolons, brackets and double quotes separate numbers.
// Inside a bracket a pair may run over line ends, as in indented JSON. A bracket
// must hold whole moves or one number, and must be open when it closes. Where
// a player stands before a move, it must be that player's turn.
//
// A comment runs from # to the line's end, or to a VT, FF, NEL, U+2028 or
// U+2029. A spreadsheet's error, such as #N/A or #REF!, starts none.
//
// # Tables
//
// A header above the moves names the columns, in any order and any case:
//
//	move,player,col,row,note
//	1,X,1,1,"the centre, #1"
//	2,O,2,0,
//
// The names are row or r; col, column or c; x and y, in that order only, for the
// same two; cell; and player, whose X or O is checked. Other columns are
// ignored, and under a header that has any, each line holds one move. Fields are
// cut by tabs, semicolons or commas, or else by blanks, and may be quoted as in
// CSV, within one line. Words between blanks may be a sentence, so with further
// columns they are a header only once a line has as many fields.
//
// A line with a field for each name above it holds one move, even if the names
// are unknown.
//
// # Titles
//
// Any line of words above a header is a title. With no header, a title above
// the moves must have a word of three letters or more, no move, and fewer
// single-digit numbers than make a move, as in "Played 2024-01-02". NaN, null,
// None, inf and Infinity, in any case, are not words. Only moves may follow a
// header or a move.
//
// # Encodings
//
// Lines end in LF, CRLF or CR. The text is UTF-8, Windows-1252, or UTF-16 with
// a byte-order mark. A byte-order mark further on is white space.
//
// # What no reader can tell
//
// A file read in the wrong notation may still be a legal game, and so may two
// short games joined. A first move in words, such as "center", is a title, and
// so are unknown column names: check Title if the file should have none. The
// default header of pandas, "0,1", is a move, and "#1 0 0" is a comment. In a
// table between blanks, an index column with no name may pass for part of the
// moves. Records are played in the order of their lines, whatever a column says.
type Reader struct {
	// Notation is how the file names a place. Set it before the first read.
	// If it is unknown, every read fails with ErrSyntax.
	Notation Notation

	src  io.Reader
	file *moveScanner // made by the first read, which fixes the notation
	game Game
	err  error // the first error, returned ever after
}

// NewReader returns a Reader of the moves in r, the first of them by first.
// If first is neither X nor O, every read fails with [ErrInvalidPlayer].
// The Reader buffers, so it may take more from r than it has played.
func NewReader(r io.Reader, first Player) *Reader {
	game, err := NewGame(first)
	return &Reader{src: r, game: game, err: err}
}

// Read plays the next move and returns it, or [io.EOF] after the last one.
// It returns as soon as the move's line has ended, so it works on a pipe or
// a terminal.
//
// A fault in the file is a [*ParseError]. It matches [ErrTooLarge] past 1 MiB,
// or else the first that applies of [ErrSyntax], [ErrInvalidCell],
// [ErrGameOver], [ErrOutOfTurn] and [ErrCellTaken]. A title or a header with no
// move after it is a fault too. An I/O error is returned as it is, and a source
// that keeps returning no bytes and no error gets [io.ErrNoProgress]. A line
// that is malformed, off the board or cut short by an error plays none of its
// moves. Every later call returns the same error.
func (r *Reader) Read() (Move, error) {
	var move Move
	if r.err == nil {
		move, r.err = r.play()
	}
	return move, r.err
}

func (r *Reader) play() (Move, error) {
	if r.Notation < PairsFrom0 || r.Notation > CellsFrom1 {
		return Move{}, unknownName(r.Notation.String(), notationNames)
	}
	if r.file == nil {
		r.file = newMoveScanner(r.src, r.Notation)
	}
	move, err := r.file.next()
	if err != nil {
		return Move{}, err
	}
	turn := r.game.Turn()
	if move.Player != turn && move.Player != NoPlayer && turn != NoPlayer {
		return Move{}, r.file.blame(fmt.Errorf("%w: found %v, want %v, with %v first", ErrOutOfTurn, move.Player, turn, r.game.First()))
	}
	if err := r.game.Play(move.Cell); err != nil {
		return Move{}, r.file.blame(err)
	}
	return Move{turn, move.Cell}, nil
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

// Title returns the lines so far that were skipped as titles, trimmed and joined
// by "\n". It holds no header and no comment. Unlike an error it is not escaped,
// so quote it before it goes to a terminal.
func (r *Reader) Title() string {
	if r.file == nil {
		return ""
	}
	return r.file.title()
}

// ReadGameFile replays the named move file as [Reader.ReadGame] does, and
// closes it. Errors name the file; a missing one matches [fs.ErrNotExist].
// For the title, or a notation other than [PairsFrom0], use a [Reader].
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
