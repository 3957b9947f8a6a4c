package movefile_test

import (
	"strconv"
	"testing"

	"github.com/tictactoe/tictactoe"
)

func TestTitles(t *testing.T) {
	for _, title := range []string{
		"sep=;", "1st game", "Round 10, table 12", "Round 01 table 02", "Played 2024-01-02 10:05", "None of us won",
		"Игра 1", "井字棋", "खेल", "row by row and column", "The cell game", "Top row", "Left column", "col comes after row",
	} {
		checkFiles(t, tictactoe.PairsFrom0, []file{{text: title + "\n0 1", game: "X:2", title: title}})
	}
	checkFiles(t, tictactoe.PairsFrom0, []file{
		{text: "\ufeff\ufeff Game 1\t# 2 2\n\n# note\n\u00a0Final\r\n0 1", game: "X:2", title: "Game 1\nFinal"},
		{text: "No\xebl \x96 \x93rematch\x94\n0 1", game: "X:2", title: "Noël – “rematch”"},
		{text: "Prize \x80\n0 1", game: "X:2", title: "Prize €"},
		{text: "row and column\nGame 1\n0 1", game: "X:2", title: "row and column\nGame 1"},
		{text: "Final\n1 vs 2\n0 1", game: "X:", title: "Final", err: tictactoe.ErrSyntax, line: 2},
		{text: "Final\n1 vs 2\n2 vs 1\n0 1", game: "X:", title: "Final", err: tictactoe.ErrSyntax, line: 2},
		{text: "Final\n1 vs 2\n", game: "X:", title: "Final", err: tictactoe.ErrSyntax, line: 2},
	})
	checkFiles(t, tictactoe.CellsFrom1, []file{{text: "Game 12\n5", game: "X:5", title: "Game 12"}})
}

func TestDoubtfulTitlesNeedAHeader(t *testing.T) {
	for _, title := range []string{
		"ab 1", "X vs O", "0 1 first", "row=0 col=1", "row 0 col 1", "row0col1", "move 0-1", "Start 00 01", "Start 0 +01", "move ０ １",
	} {
		checkFiles(t, tictactoe.PairsFrom0, []file{
			{text: title + "\n1 1", game: "X:", err: tictactoe.ErrSyntax, line: 1, says: "# before a line"},
			{text: title + "\nrow,col\n1 1", game: "X:5", title: title},
			{text: title + "\nn row col\n7 1 1", game: "X:5", title: title},
		})
	}
	checkRefused(t, tictactoe.CellsFrom1, "Game 0\n5", "Start 05\n1")
	checkRefused(t, tictactoe.PairsFrom1, "Start 03 03\n1 1")
}

func TestNeverATitle(t *testing.T) {
	for _, line := range []string{"x", "a1b2c", "2024-01-02", "-----"} {
		checkRefused(t, tictactoe.PairsFrom0, line+"\n1 1", line+"\nrow,col\n1 1")
	}
	for _, start := range []string{`{\rtf1`, "%PDF-1.7", "<?xml", "<!DOCTYPE html>", "<!doctype html>", "<html>"} {
		checkFiles(t, tictactoe.PairsFrom0, []file{
			{text: start + "\nrow,col\n1 1", game: "X:", err: tictactoe.ErrSyntax, line: 1, says: "not plain text"},
		})
	}
}

func TestATitleThatPutsTheColumnFirst(t *testing.T) {
	refused := func(text, title string, line int) []file {
		return []file{{text: text, game: "X:", title: title, err: tictactoe.ErrSyntax, line: line, says: "puts the column first"}}
	}
	checkRules(t, tictactoe.PairsFrom0, map[string][]file{
		"as pprint writes it":           refused("[['col', 'row'],\n [1, 1],\n [2, 0]]", "", 1),
		"in single quotes":              refused("Final\n'Column','Row'\n1,1\n2,0", "Final", 2),
		"in a sentence":                 refused("Moves (col, row)\n1 1\n2 0", "", 1),
		"by initials":                   refused("Moves (c, r)\n1 1\n2 0", "", 1),
		"in bold":                       refused("| **col** | **row** |\n| 1 | 1 |\n| 2 | 0 |", "", 1),
		"in indented JSON":              refused("[\n [\n  \"col\",\n  \"row\"\n ],\n [\n  2,\n  0\n ]\n]", `"col",`, 4),
		"over a blank column":           refused("note col row\n     2   0", "", 1),
		"a header settles it":           {{text: "Moves (col, row)\ncol,row\n2,0", game: "X:3", title: "Moves (col, row)"}},
		"a comment has no say":          {{text: "# Moves (col, row)\n2 0", game: "X:7"}},
		"the row is first":              {{text: "Moves (row, col):\nrow_idx,col_idx\n2,0", game: "X:7", title: "Moves (row, col):\nrow_idx,col_idx"}},
		"a sentence ends in the column": {{text: "Won by a column\nRow was blocked\n2 0", game: "X:7", title: "Won by a column\nRow was blocked"}},
		"the names are on lines":        {{text: "Final\nrow\ncol\n2 0", game: "X:7", title: "Final\nrow\ncol"}},
	})
	checkRules(t, tictactoe.CellsFrom1, map[string][]file{
		"cells have no order": {{text: "Not by (col, row)\n5", game: "X:5", title: "Not by (col, row)"}},
	})
}

func TestTitlesThatNameTheColumns(t *testing.T) {
	refused := func(lines ...string) (files []file) {
		for _, names := range lines {
			says := strconv.Quote(names) + ": invalid syntax: found a title that puts the column first"
			files = append(files, file{text: names + "\n1,1\n1,0", game: "X:", err: tictactoe.ErrSyntax, line: 1, says: says})
		}
		return files
	}
	read := func(titles ...string) (files []file) {
		for _, title := range titles {
			files = append(files, file{text: title + "\n1 1\n1 0", game: "X:5,4", title: title})
		}
		return files
	}
	checkRules(t, tictactoe.PairsFrom0, map[string][]file{
		"the row is named first":        read("Format: row col (row first)", "Row, then column (row 0 is the top)", "Format: r c (r first)"),
		"it is named before the fields": read("Format: row col, columns from the left, rows from the top", "By row and by columns, columns from the left, rows from the top"),
		"an initial names no row":       refused("Moves by R. Smith (col, row)"),
		"plurals":                       refused("cols,rows", "Columns;Rows", "cols\trows"),
		"a field starts with the word":  refused("Column Index,Row Index", "col_idx,row_idx", "| **Column no** | **Row no** |", "'cols','rows'"),
		"a field has a #":               refused("Col #,Row #", `"Col #","Row #"`, "Col #,Row"),
		"two names between blanks":      refused("cols rows", "col_idx  row_idx"),
		"the row's field is first":      read("rows,cols", "Row Index,Column Index", "Rows first, columns second, rows from the top"),
		"with a # too":                  {{text: "Row #,Col #\n1,1\n1,0", game: "X:5,4", title: "Row"}},
		"a sentence stays a title":      read("X wins on a column, not a row", "Wins by columns, rows and diagonals", "Columns beat rows", "Colin,Rowan"),
		"a header settles it":           {{text: "cols,rows\ncol,row\n0,1", game: "X:4", title: "cols,rows"}},
		"a comment has no say":          {{text: "# cols,rows\n0,1", game: "X:2"}},
	})
}
