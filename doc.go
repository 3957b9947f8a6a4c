// Package tictactoe holds the rules of 3x3 tic-tac-toe, reads boards and games
// as people save them, and plays perfectly.
//
// # Boards
//
// A [Board] holds the marks of any position. Its cells are numbered 1 to 9 in
// reading order. [CellAt] gives the cell in a row and a column, which count
// from 0.
//
//	b, err := tictactoe.ParseBoard(".XX....OO")
//	b, err = b.With(1, tictactoe.X)
//	b.GameState() // XWon
//
// [Lines] lists the eight lines, and [Board.Threats] the cells that complete one.
// [ParseGrid] reads the many other ways in which people and programs draw a board.
//
// # Games
//
// A [Game] is a Board that legal play has reached. It tracks the turn, stops at
// the end, and remembers its moves.
//
//	var g tictactoe.Game // X begins
//	err := g.Play(5)
//	g.Turn()             // O
//	g.LegalMoves()       // [1 2 3 4 6 7 8 9]
//	g.Undo()
//
// [Game.PlayMove] also checks who makes the move, as a server must.
// [GameFromBoard] makes a Game of a Board, if play can reach it, and [Game.MoveTo]
// finds the move that leads to a board.
//
// # Move files
//
// A [Reader] replays moves from an [io.Reader], and [ReadGameFile] from a file.
// The moves may be lines of rows and columns, a list, or a table with a header.
// You choose the [Notation]. A fault is a [*ParseError] that gives the line and
// the cause. [Game.WriteTo] writes such a file.
//
// # Perfect play, search and learning
//
// [Game.Solve] says how a game ends under perfect play, [Game.BestMoves] gives the
// moves of that play, and [Game.SolveMove] grades any move. [CellSet.Nth] helps to
// pick a random move, and [Game.Positions] lists every position that can follow.
// For your own tables, [Board.Index] numbers the boards. [Board.Swap] and
// [Board.Canonical] give one board for all that are the same to a player.
// [Symmetries] and [CellSet.Transform] turn a board together with its moves.
//
// # Values
//
// Boards and Games are small values, and their zero values are ready to use. You
// can copy them, compare them with ==, and store them with encoding/json,
// encoding/gob and database/sql. Making a move, undoing one and checking the state
// do not allocate. Many goroutines may read a value while none is changing it.
//
// Give a Board or a Game a named field in your struct. If you embed it, its
// methods are promoted, so encoders and %#v drop all the other fields. Store and
// log the Board, not its [Board.Rows], which some encoders take for raw bytes. The
// module's docs/storage.md has each stored form and its SQL column.
//
// In tests, compare with == or testify's Equal; %#v prints a value as Go source.
// testify's EqualExportedValues and go-cmp's IgnoreUnexported see no difference
// between any two boards or games. With go-cmp, use cmpopts.EquateComparable.
//
// # Errors
//
// Use [errors.Is] to match an error with a cause such as [ErrCellTaken]. Messages
// escape and shorten the input that they quote, so they are safe to print and
// under 300 bytes. Only a file's name stands as given. No number or text causes a
// panic, except in [MustParseBoard] and [MustParseGame]. A nil pointer does cause
// one.
//
// # Compatibility
//
// The exported API stays compatible in every later release. Every release also
// reads what an earlier one stored: board and game text, JSON, gob, SQL values,
// move files and Index values. The wording of errors may change.
package tictactoe
