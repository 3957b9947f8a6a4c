package grid_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tictactoe/tictactoe"
)

func TestARowWithAWordIsNotDropped(t *testing.T) {
	checkRefusedDrawings(t, "may be one row or a whole board", map[string][]string{
		"the row that is left has nine characters": {
			"O   X NaN\nX NaN   O\nX   O   X", "X   O   .   You: X\nO   X   .\n.   .   X   Computer: O",
		},
	})
	checkRefusedDrawings(t, "found words that may hold a row, while line", map[string][]string{
		"labels pass for the missing row":     {"0,1,2\nO,X,O\nX,O,X\nNaN,X,O", "1,2,3\nX,O,X\nO,X,O\nNaN,NaN,NaN"},
		"a rule passes for it":                {"---\nXO.\n.X.\n..O X to move", "Board: XO.\n.X.\n..O\n---", "<pre>XOO\n---\nXOX\n---\nXXO</pre>"},
		"the rule is spelled as the rows are": {"OX-   <- last move\n---\n--X\n---"},
		"the rule is under labels":            {"a,b,c\n-,-,-\nX,O,X\nO,X,O\nX,nil,O"},
		"an ellipsis passes for it":           {"Board: XO.\n.X.\n..O\n..."},
		"a margin passes for it":              {"Board: X O\n X \n  O\n   "},
		"the row has no mark":                 {"Board: ...\n..O\nXX.\n---"},
		"its open cells are numbers":          {"1X3\n4O6\n---\n7O9 to move"},
		"they have any spelling":              {"Row: XbO\nXOX\nOXO\n---", "Row: XBO\nXOX\nOXO\n---", "Row: X·O\nXOX\nOXO\n---", "Row: X⬜O\nXOX\nOXO\n---"},
		"its open cells are null":             {"---\nXOX\nOXO\nX None None to move"},
		"its open cells are blanks":           {"  X   <- last move\n  O\nXO \n---", "\t\t\nX\t\t\n\tO\t\n\tX\t\tnote", ",, <- top\n,,\nX,O,\n-,-,-"},
		"it ends in dashes":                   {"---\nXO-\n-X-\nLast: ---", "--- <- first\nXO-\n-X-\n---"},
		"it follows a fence's language":       {"```text XO.\n.X.\n..O\n```\n---"},
	})
	checkRefusedDrawings(t, "may be a key or rules", map[string][]string{
		"a key of numbers passes for the board": {
			"Position: XO..X...O\n1 2 3\n4 5 6\n7 8 9", "Position: (X)(O)(.)\n1|2|3\n4|5|6\n7|8|9",
			"Row 1: X, ,\n\nCells:\n012\n345\n678", "Position: XO..X...O\n123456789", "Position: XO..X...O\n[1,2,3,4,5,6,7,8,9]",
		},
		"rules and blanks pass for the board": {"Now\n---\n   \n---\n   \n---\n  X   <- last move"},
	})
	checkRefusedDrawings(t, "found cells after a code fence", map[string][]string{
		"a row is on the line of a fence": {"```XO.\n.X.\n..O\n```\n---", "~~~ X | O | X\n1|2|3\nX|O|X\nO|X|O", "[1 2 3]\n```[O X O]\n[O X O]\n[X O X]"},
	})
	checkRefusedDrawings(t, "drawn unlike the rows with marks", map[string][]string{
		"a rule in another style": {"1 2 3\nX O X\nO X O\n---", "X,O,X\n- - -\nO,X,O", "X\tO\tX\nO\tX\tO\n-|-|-"},
		"labels in another style": {"1 2 3\nX|O|X\nO|X|O"},
	})
	checkRefusedDrawings(t, "parts the rows unevenly", map[string][]string{
		"two boards make one":        {"___\nOXO\nOXO\n\n_ | _ | _\n_ | X | _\n_ | _ | _", "X..\n...\n...\n\n.O.\n..X"},
		"a row of blanks is skipped": {"012\nOOX\n   \nOXX\n\n---"},
	})
}

// pandas prints NaN for an open cell, and pads each column to its widest value.
func TestNoPositionWithNaNIsMisread(t *testing.T) {
	for g := range (tictactoe.Game{}).Positions() {
		board, text := g.Board().String(), ""
		for i, mark := range board {
			cell := strings.ReplaceAll(string(mark), ".", "NaN")
			if col := i % 3; slices.Contains([]byte{board[col], board[col+3], board[col+6]}, '.') {
				cell = fmt.Sprintf("%3s", cell)
			}
			text += cell + []string{" ", " ", "\n"}[i%3]
		}
		requireNoMisread(t, text, board)
	}
}

// A board gets a word beside a row or for its open cells, and something near it that
// could pass for the row which then looks like a caption.
func TestNoWordHidesARow(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	for range 10_000 {
		board, gap, open := hardBoard(random), pick("", " ", "   ", ",", ", ", "\t", "|"), pick(".", "-", "_")
		wordIsCell := gap != "" && random.IntN(3) == 0
		if wordIsCell {
			open = pick("NaN", "false", "empty", "<NA>")
		}
		draw := func(cells string) string {
			return strings.ReplaceAll(strings.Join(strings.Split(cells, ""), gap), ".", open)
		}
		rows := []string{draw(board[:3]), draw(board[3:6]), draw(board[6:])}
		if i := random.IntN(3); !wordIsCell {
			rows[i] = fmt.Sprintf(pick("Board: %s", "Row 1: %s", "<pre>%s", "```%s", "%s X to move", "%s   <- last move", "%s</pre>"), rows[i])
		}
		rule := pick("---", "- - -", "...", draw("---"))
		text := pick("", "", draw("123")+"\n", draw("012")+"\n", draw("abc")+"\n"+rule+"\n", rule+"\n") +
			strings.Join(rows, pick("\n", "\n", "\n"+rule+"\n")) +
			pick("", "", "\n"+rule, "\n\nCells:\n1 2 3\n4 5 6\n7 8 9")
		requireNoMisread(t, text, board)
	}
}

func TestQuotesAroundACellOrARow(t *testing.T) {
	checkRefusedDrawings(t, "around one cell or a whole row", map[string][]string{
		"in a frame":    {"| 'O  ' |\n| 'XOX' |\n| '  X' |", "|'XOX'|\n|'XOX'|\n|'  X'|"},
		"beside tabs":   {"\t\t'X  '\n\t\t' X '\n\t\t'  O'", "\t'X  '\t\n\t' X '\t\n\t'  O'\t"},
		"after a label": {"| a 'O  ' |\n| b 'XOX' |\n| c '  X' |"},
	})
	checkDrawings(t, map[string]map[string]string{
		"one character is a cell":        {"|'O'|\n'X'|'O'|'X'\n||'X'": ".O.XOX..X"},
		"a centred mark is the same":     {"| ' O ' |\n| 'XOX' |\n| '   ' |": ".O.XOX..."},
		"nothing else could be its cell": {"'O  '\n'XOX'\n'  X'": "O..XOX..X"},
		"only quotes raise the doubt":    {"|X|O\nX|O|\n|O|": ".XOXO..O.", "X\t.\t\n\tX\tO\n\t\tO": "X...XO..O"},
	})
}

func TestBMayBeAPlayer(t *testing.T) {
	checkRefusedDrawings(t, "may be a player", map[string][]string{
		"beside dots":           {"......X.B", "X.b\n...\n...", "........B"},
		"beside blanks":         {"  |   | B\n  |   | X\n  |   |  ", ",B,\n,X,\n,,"},
		"beside numbers":        {"1 2 B\n4 X 6\n7 8 9"},
		"beside its other case": {"x,B,b,b,b,b,b,b,b"},
		"in a list":             {`["X", "B", null, null, null, null, null, null, null]`},
		"after a label":         {"  1 2 3\na X . .\nb . B .\nc . . ."},
	})
	checkDrawings(t, map[string]map[string]string{
		"it is the only spelling":            {"x,o,b,b,x,b,b,b,o": "XO..X...O", "XBB\n---\nBBB\n---\nBBO": "X.......O"},
		"a label is no cell":                 {"  A B C\na X . .\nb . O .\nc . . .": "X...O...."},
		"on a full board no reader can tell": {"XBXXBBBXX": "X.XX...XX"},
	})
}
