package tictactoe

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/tictactoe/tictactoe/internal/movefile"
)

// A Reader replays a move file, which holds one game. A line has one or more
// moves. A move is a row and a column, both counted from 0; set Notation for a
// file that counts from 1 or numbers the cells. The players alternate, and a game
// may stop early. Each of these four files is the same two moves:
//
//	# my game     X: 1,1     [[1, 1],      Club final
//	1 1           O: 0,2      [0, 2]]      move,player,col,row
//	0 2                                    1,X,1,1
//	                                       2,O,2,0
//
// A header names the columns row and col, or cell, in any order. Words above it,
// or above the moves, are a title. Blank lines and comments are skipped. Every
// other line is played, or refused with a [*ParseError]. A file is at most 1 MiB
// of UTF-8, Windows-1252, or UTF-16 with a byte-order mark.
//
// Some mistakes give no error. A file in another notation, or with the column
// first, may still be a legal game. Numbers that count the moves are read as
// moves, unless a header gives them a column. A first move in words is a title, so
// check [Reader.Title] if the file should have none. The whole grammar and the
// full list of limits are in the module's docs/move-files.md.
//
// A Reader must be made by [NewReader], and used by one goroutine at a time.
type Reader struct {
	// Notation is how the file names a place. Set it before the first read.
	// If it is unknown, every read fails with ErrSyntax.
	Notation Notation

	src  io.Reader
	file *movefile.Scanner // made by the first read; it keeps the Notation of that read
	game Game
	err  error // the first error, returned ever after
}

// NewReader returns a Reader of the moves in r. first is the player who begins; if
// it is neither X nor O, every read fails with [ErrInvalidPlayer]. The Reader
// buffers, so it may take more from r than it has played.
func NewReader(r io.Reader, first Player) *Reader {
	game, err := NewGame(first)
	return &Reader{src: r, game: game, err: err}
}

// Read plays the next move and returns it, or [io.EOF] after the last one.
// It returns as soon as the move's line has ended, so it works on a pipe or
// a terminal.
//
// A fault in the file is a [*ParseError]. It matches [ErrTooLarge] past 1 MiB, or
// else the first that applies of [ErrSyntax], [ErrInvalidCell], [ErrGameOver],
// [ErrOutOfTurn] and [ErrCellTaken]. A title or a header with no move after it is
// a fault too. An I/O error is returned as it is, and a source that keeps
// returning no bytes and no error gets [io.ErrNoProgress]. If a line is malformed,
// has a move off the board or is cut short by an error, none of its moves is
// played. Every later call returns the same error.
func (r *Reader) Read() (Move, error) {
	var move Move
	if r.err == nil {
		move, r.err = r.play()
	}
	return move, r.err
}

func (r *Reader) play() (Move, error) {
	// Every read refuses an unknown Notation, though only the first one uses it.
	if r.Notation < PairsFrom0 || r.Notation > CellsFrom1 {
		return Move{}, unknownName(r.Notation.String(), notationNames)
	}
	if r.file == nil {
		r.file = movefile.NewScanner(r.src, r.Notation.forScanner(), isGame)
	}
	found, err := r.file.Next()
	if fault, ok := err.(*movefile.Error); ok {
		return Move{}, newParseError(fault.Pos, fmt.Errorf("%w: %s", faultCauses[fault.Kind], fault.Reason))
	} else if err != nil {
		return Move{}, err
	}
	turn := r.game.next()
	move := Move{cmp.Or(filePlayers[found.Player], turn), Cell(found.Cell)} // a file need not name the player
	if err := r.game.PlayMove(move); err != nil {
		if err == ErrOutOfTurn {
			err = fmt.Errorf("%w: found %v, want %v, with %v first", err, move.Player, turn, r.game.First())
		}
		return Move{}, newParseError(r.file.Pos(), err)
	}
	return move, nil
}

// These turn the scanner's plain values into ours.
var (
	filePlayers = [...]Player{'X': X, 'O': O}
	faultCauses = [...]error{movefile.Syntax: ErrSyntax, movefile.OffBoard: ErrInvalidCell, movefile.TooLarge: ErrTooLarge}
)

func newParseError(pos movefile.Pos, cause error) error {
	if pos.Where != "" {
		cause = fmt.Errorf("%s: %w", pos.Where, cause)
	}
	return &ParseError{pos.Line, cause}
}

func isGame(text string) bool {
	_, err := ParseGame(text)
	return err == nil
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
	return r.file.Title()
}

// ReadGameFile replays the named move file as [Reader.ReadGame] does, and
// closes it. Errors name the file; a missing one matches [fs.ErrNotExist].
//
// A first move in words, such as "zero 0", is taken for a title, which gives every
// later move to the wrong player with no error. To check for a title, or to set
// another [Notation], use a [Reader].
func ReadGameFile(name string, first Player) (Game, error) {
	f, err := os.Open(name)
	if err != nil {
		g, _ := NewGame(first) // the game so far; the file's error is the one to report
		return g, err
	}
	defer f.Close()
	g, err := NewReader(f, first).ReadGame()
	if err != nil && !errors.As(err, new(*fs.PathError)) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return g, err
}
