package grid_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe"
)

func TestOrdinaryCaptionsAreSkipped(t *testing.T) {
	captions := []string{
		"X has won!", "Current board:", "Choose a cell (1-9):", "Player X, your move", "Moves: 5, 1, 9", "Played 2024-01-02",
		"Player 1: X, Player 2: O", "X = you, O = computer, . = empty", "--- Turn 3 ---", "Thinking...", "Bob to move", "Winner,X", "    Game    ",
	}
	drawings := map[string]string{
		"---\nXO-\n---":            "...XO....",
		"- - -\n- - -\nX O X":      "......XOX",
		"...\n...\n...":            ".........",
		"XOX\n   \nOXO":            "XOX...OXO",
		"1 2 3\n4 X 6\n7 8 O":      "....X...O",
		"X,O,,,X,,,,O":             "XO..X...O",
		(tictactoe.Board{}).Grid(): ".........",
	}
	for _, caption := range captions {
		boards := map[string]string{}
		for text, board := range drawings {
			boards[caption+"\n"+text], boards[text+"\n"+caption] = board, board
		}
		checkDrawings(t, map[string]map[string]string{caption: boards})
	}
	checkDrawings(t, map[string]map[string]string{
		"an indent is no cells":                 {"  XOX\n  ---\n  OXO\n  X has won!": "XOX...OXO"},
		"a row would spell open cells alike":    {"You: X   Computer: O\n---\nXO-\n---": "...XO....", "Wait ...\n---\nXO-\n---": "...XO...."},
		"a row would have bars too":             {"Open: 1 2 3\n1|2|3\nX|O|X\nO|X|O": "...XOXOXO"},
		"no row could be anything else":         {"Last row: X O X\nX O .\n. . .\nX O X": "XO....XOX"},
		"a row with a label is one":             {"row 0 1 2\n1 1 2 3\n2 O X 6\n3 X 8 9": "...OX.X.."},
		"an empty board loses no mark":          {"1 2 3\n4 5 6\n7 8 9\nOpen: 1 2 3 4 5 6 7 8 9": ".........", "You: X   Computer: O\n...\n...\n...": "........."},
		"a fence may have a language and more":  {"```c++ title=\"board\"\n---\nXO-\n---\n``` ": "...XO...."},
		"blank lines need not part rows evenly": {"X O .\n   \n. X .\n. . O": "XO..X...O"},
		"one reading beyond doubt is enough":    {"- - -\n-|-|-\n- - -\n-|-|-\n- X -": ".......X."},
	})
}

func TestWhatIsNoRowInACaption(t *testing.T) {
	checkDrawings(t, map[string]map[string]string{
		"numbers with no mark among them": {
			"1 2 3\n4 X 6\n7 8 9\nAvailable moves: 1, 2, 3, 4, 6, 7, 8, 9": "....X....",
			"- - -\n- - -\nO X X\nEnter row and column (0, 1, 2):":         "......OXX",
		},
		"numbers that are not those of a row": {"Score: X 7 1\n---\nXOX\nOXO": "...XOXOXO"},
		"nine cells together": {
			"Board: X........\nX..\n...\n...":                  "X........",
			"X..\n...\n...\nAfter move 1 X........, O to move": "X........",
			"Board: 'X,-,-,-,-,-,-,-,-'\nX--\n---\n---":        "X........",
		},
		"two marks, where the rows have no blank cells": {"Players: X, O\nX..\n...\n...": "X........"},
		"one mark between words": {
			"You: X   Computer: O\nXOO\nXOX\n...":      "XOOXOX...",
			"Player 1: X   Player 2: O\n   \n X \n   ": "....X....",
		},
		"one mark beside an empty board that shows its cells": {"X   to move\n...\n...\n...": "........."},
	})
	checkRefusedDrawings(t, "found words that may hold a row", map[string][]string{
		"numbers with a mark":            {"---\nXOX\nOXO\n7 X 9 <- last move"},
		"a row beside nine cells":        {"Board XO..X...O, top XO.\n.X.\n..O\n---"},
		"two marks between words":        {"Top: X O <- last move\n X \n  O\n---"},
		"one mark and its commas":        {"Top: X,, <- last move\n,X,\n,,O\n-,-,-"},
		"one mark before the words":      {"  X <- last move\n X \n  O\n---"},
		"one mark after the words":       {"Top:   X\n X \n  O\n---"},
		"nine cells over an empty board": {"Position: XO..X...O\n...\n...\n..."},
	})
}

// gameCaptions are what games print above and below a board.
var gameCaptions = []string{
	"Welcome to Tic-Tac-Toe!", "Current board:", "Turn 3", "=== Round 2 ===", "Board after move 4:", "Board: {board}",
	"You: X   Computer: O", "Player 1 (X)  -  Player 2 (O)", "You are X. The computer is O.", "X's turn", "O to move",
	"Player X, enter your move (1-9): ", "Enter row and column (0, 1, 2): ", "Row (1, 2 or 3)? ", "Choose from 1 2 3 4 5 6 7 8 9",
	"Available moves: {open}", "Computer plays 5.", "Computer is thinking...", "That cell is taken, try again.",
	"Player O wins!", "It's a draw.", "Score: X = 2, O = 1", "Play again? (y/n)",
}

func TestGameCaptionsAreSkippedInEveryStyleWithoutBars(t *testing.T) {
	styles := slices.DeleteFunc(readStyles(t), func(s style) bool { return strings.ContainsAny(s.Template, "|│║") })
	for _, open := range []string{".", "-", "_", "{1}"} {
		for _, row := range []string{"???", "? ? ?", " ?  ?  ? ", "?,?,?", "?\t?\t?"} {
			styles = append(styles, style{Template: threeRows(row, ""), X: "X", O: "O", Open: open})
		}
	}
	random := rand.New(rand.NewPCG(15, 16))
	for _, s := range styles {
		for _, caption := range gameCaptions {
			for range 8 {
				board, empty := hardBoard(random), 3*random.IntN(3)
				want := tictactoe.MustParseBoard(board[:empty] + "..." + board[empty+3:])
				open := strings.ReplaceAll(strings.Trim(want.Cells(tictactoe.NoPlayer).String(), "[]"), " ", ", ")
				words := strings.NewReplacer("{board}", want.String(), "{open}", open).Replace(caption)
				drawn := strings.TrimSuffix(s.draw(want), "\n")
				if drawn == strings.Repeat("\t", 8) {
					continue // the empty board on one line of tabs shows no cell, and beside a caption it is a blank line
				}
				requireRead(t, words+"\n"+drawn+"\n", want)
				if isLabelsOverFullRows := s.Open == "{1}" && want.Cells(tictactoe.NoPlayer) == tictactoe.CellSetOf(1, 2, 3); isLabelsOverFullRows {
					requireNoMisread(t, drawn+"\n"+words+"\n", want.String())
					continue
				}
				requireRead(t, drawn+"\n"+words+"\n", want)
			}
		}
	}
}
