// Package tictactoe plays, reads and solves 3x3 tic-tac-toe.
package tictactoe
