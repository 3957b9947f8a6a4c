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
// [ParseGrid] reads the many other ways in which people draw a board.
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
// [GameFromBoard] makes a Game of a Board, if play can reach it.
//
// # Move files
//
// A [Reader] replays moves from an [io.Reader], a row and a column on each
// line, and [ReadGameFile] from a file. A fault is a [*ParseError] that names
// the line and the cause. [Game.WriteTo] writes such a file.
//
// # Perfect play
//
// [Game.Solve] says how a game ends if nobody errs, and [Game.BestMoves] how to
// get there. For tables of your own, [Board.Index] numbers the boards, and
// [Board.Swap] and [Board.Canonical] merge those that are the same to a player.
//
// # Values and errors
//
// Boards and Games are small values, ready at their zero. They can be copied,
// compared with ==, used as map keys, and stored with encoding/json and
// encoding/gob. Making a move, undoing one and checking the state do not
// allocate. Any goroutine may use a value that no other is changing.
//
// Errors match causes such as [ErrCellTaken] with [errors.Is]. No argument
// causes a panic, except in [MustParseBoard].
//
// # Compatibility
//
// The exported API stays compatible in every later release, and what one
// release stores, every later one reads: board and game text, JSON, gob, move
// files and Index values. The wording of errors may change.
package tictactoe
