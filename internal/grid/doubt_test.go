package grid_test

import (
	"testing"
)

func TestNoRuleOrLabelsStandInForARow(t *testing.T) {
	checkRefusedDrawings(t, "found a row that may be a rule or labels, while line ", map[string][]string{
		"a skipped line of dashes may be a row": {"1  2  3\n-  -  -\nX  -  -\n-  O  -\n-  -  -"},
		"a skipped line of blanks may be a row": {
			"0 1 2\nX O X\n     \nO X O", "OXO\n   \nXXO\n---", "   \nOXO\nXXO\n---", "1 2 3\nX O X\nO X O\n     \n",
		},
		"an empty line between the rows may be a row": {"-  -  -\nX  X  O\n\n\n-  -  -", "  -\n  X\n\n\n  -"},
		"under labels, so may an empty line or a caption at the end": {
			"1 2 3\nX O X\nO X O\n\n", "a b c\n- - -\nX O X\nO X O\n\n", "1 2 3\nX O X\nO X O\nX O undefined",
		},
		"uneven parting shows nothing":                            {"1 2 3\n-----\nX O X\n\nO X O"},
		"even parting may be a rule under labels, and then a row": {"1 2 3\n- - -\nX O X\n- - -\nO X O", "1|2|3\n-|-|-\nX|-|-\n-|-|-\n-|O|-"},
		"even parting does not make a row of a lone dash":         {"  -\n\n  X\n\n  -"},
	})
	const board = "...XOXOXO"
	checkDrawings(t, map[string]map[string]string{
		"only the top row can be a header": {"0 1 2\nO X O\nX O X\n- - -\nX to move": "OXOXOX..."},
		"a margin is no row": {
			"1 2 3\nX O X\nO X O\n":                    board,
			"\n\t\tabc\n\t\t---\n\t\tXOX\n\t\tOXO\n\t": board,
			"\n---\nXOX\nOXO\n\nX to move\n":           board,
			"a b c\n- - -\n- - -\nX O X\n\nX to move":  "......XOX",
		},
		"a line without the row's bars is no row":        {"-|-|-\nX|O|X\n\nO|X|O": board},
		"a blank row need not give way to another":       {"XOX\n   \nOXO\n    ": "XOX...OXO"},
		"an empty board is empty whichever its rows are": {"---\n\n\n---\n---": "........."},
		"the other rows spell their open cells alike":    {"1 2 3\n4 X 6\n\n7 8 O": "....X...O", "---\nXO-\n\n--X": "...XO...X"},
		"the rows are parted evenly": {
			"1 2 3\n\nX O X\n\nO X O":           board,
			"1|2|3\n-|-|-\nX|O|X\n-|-|-\nO|X|O": board,
			"OXO\n___\n   \n___\nOXO":           "OXO...OXO",
		},
		"labels stand at the top": {"- - -\n1 2 3\nX O X\nO X O\n- - -": board},
	})
}
