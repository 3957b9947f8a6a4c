// Package tictactoe holds the rules of 3x3 tic-tac-toe, reads boards and games
// as people save them, and plays perfectly.
//
// # Boards
//
// A [Board] is marks on a grid, in any position. Its cells are numbered 1 to 9
// in reading order; [CellAt] converts from a row and a column, which count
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
// A [Game] is a Board that legal play has reached. It takes turns, stops at the
// end, and remembers its moves.
//
//	var g tictactoe.Game // X begins
//	err := g.Play(5)
//	g.Turn()             // O
//	g.LegalMoves()       // [1 2 3 4 6 7 8 9]
//	g.Undo()
//
// [Game.PlayMove] also checks who makes the move, as a server must.
// [GameFromBoard] makes a Game of a Board, if play can reach it, and
// [Game.MoveTo] finds the move that leads to a board.
//
// # Move files
//
// A [Reader] replays moves from an [io.Reader], and [ReadGameFile] from a file:
// lines of rows and columns, a list, or a table with a header. The caller
// names the [Notation]. A fault is a [*ParseError] that gives the line and the
// cause. [Game.WriteTo] writes such a file.
//
// # Perfect play, search and learning
//
// [Game.Solve] says how a game ends if nobody errs, [Game.BestMoves] how to get
// there, and [Game.SolveMove] what any move is worth. [CellSet.Nth] picks a random
// move, and [Game.Positions] lists all that can follow. For tables of your own,
// [Board.Index] numbers the boards, and [Board.Swap] and [Board.Canonical] merge
// those that are the same to a player. [Symmetries] and [CellSet.Transform] turn
// a board's moves with it.
//
// # Values
//
// Boards and Games are small values, ready at their zero. They can be copied,
// compared with ==, and stored with encoding/json, encoding/gob and database/sql.
// Making a move, undoing one and checking the state do not allocate. Any
// goroutine may use a value that no other is changing. In tests, %#v prints each
// as Go; go-cmp needs cmpopts.EquateComparable, since IgnoreUnexported makes all
// boards equal.
//
// Store and log the Board, not its [Board.Rows], which some encoders take for raw
// bytes. The module's docs/storage.md has each stored form and its SQL column.
//
// # Errors
//
// Errors match causes such as [ErrCellTaken] with [errors.Is]. A message quotes
// input escaped and cut short, so it is safe to print and stays under 300 bytes,
// apart from a file's name, which stands as given. No number or text causes a
// panic, except in [MustParseBoard] and [MustParseGame]; a nil pointer does.
//
// # Compatibility
//
// The exported API stays compatible in every later release, and what one
// release stores, every later one reads: board and game text, JSON, gob, SQL
// values, move files and Index values. The wording of errors may change.
package tictactoe
