package grid_test

import (
	"flag"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
	"github.com/tictactoe/tictactoe/internal/testkit"
)

var everyBoard = flag.Bool("every-board", false, "draw all 19,683 boards in each style, not a sample")

// A style draws boards. Its template has a ? for each cell, and in Open {1} and
// {0} are the cell's number. A loose one can be trimmed and indented.
type style struct {
	Template, X, O, Open string
	Loose                bool
}

func (s style) draw(b tictactoe.Board) string {
	text := s.Template
	for i, mark := range b.String() {
		cell := map[rune]string{'X': s.X, 'O': s.O, '.': s.Open}[mark]
		cell = strings.ReplaceAll(strings.ReplaceAll(cell, "{1}", strconv.Itoa(i+1)), "{0}", strconv.Itoa(i))
		text = strings.Replace(text, "?", cell, 1)
	}
	return text
}

var (
	lineStarts     = regexp.MustCompile(`(?m)^`)
	leadingBlanks  = regexp.MustCompile(`(?m)^[ \t]+`)
	trailingBlanks = regexp.MustCompile(`(?m)[ \t]+$`)
)

// drawings returns b as it is drawn, and as editors then leave it.
func (s style) drawings(b tictactoe.Board) []string {
	text := s.draw(b)
	texts := []string{text, strings.ReplaceAll(text, "\n", "\r\n")}
	if s.Loose {
		trimmed := trailingBlanks.ReplaceAllString(text, "")
		texts = append(texts, trimmed, leadingBlanks.ReplaceAllString(trimmed, ""))
		for _, indent := range []string{"   ", "\t", "\t\t"} {
			texts = append(texts, lineStarts.ReplaceAllString(text, indent), lineStarts.ReplaceAllString(trimmed, indent))
		}
	}
	return texts
}

// sampleBoards favours empty rows and columns, which are the hard ones.
func sampleBoards() (boards []tictactoe.Board) {
	if *everyBoard {
		for i := range tictactoe.NumBoards {
			b, _ := tictactoe.BoardFromIndex(i) // every such index has one
			boards = append(boards, b)
		}
		return boards
	}
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 36 {
		text := []byte(".........")
		for range i % 12 {
			text[random.IntN(9)] = "XO"[random.IntN(2)]
		}
		boards = append(boards, tictactoe.MustParseBoard(string(text)))
	}
	return boards
}

func threeRows(row, rule string) string { return row + "\n" + rule + row + "\n" + rule + row + "\n" }

// readStyles returns the styles in which every board must read back.
func readStyles(t testing.TB) []style {
	styles := testkit.LoadCases[style](t, "styles.jsonl")
	opens := map[string]string{
		threeRows("?|?|?", "-+-\n"):                              " ",
		threeRows("? | ? | ?", "- - - - -\n"):                    " ",
		threeRows("?│?│?", "───\n"):                              " ",
		threeRows("║ ? ║ ? ║ ? ║", "╠═══╬═══╬═══╣\n"):            " ",
		threeRows("?|?|?", "-|-|-\n"):                            "{1}",
		threeRows("|| ? ? ? ||", ""):                             " ",
		threeRows("[?][?][?]", ""):                               " ",
		threeRows("[?] [?] [?]", ""):                             "{1}",
		threeRows("? ? ?", ""):                                   "·",
		threeRows(`"???"`, ""):                                   "_",
		"Current board:\n" + threeRows("???", "") + "X has won!": "-",
		threeRows("[?, ?, ?]", ""):                               "{1}",
		" _ _ _\n" + threeRows("|?|?|?|", ""):                    "_",
		"(?, ?, ?, ?, ?, ?, ?, ?, ?)":                            "None",
		"```json\n[?,?,?,?,?,?,?,?,?]\n```":                      `" "`,
		"|   | A | B | C |\n|---|---|---|---|\n| 1 | ? | ? | ? |\n| 2 | ? | ? | ? |\n| 3 | ? | ? | ? |": " ",
		"    1   2   3\na | ? | ? | ?\nb | ? | ? | ?\nc | ? | ? | ?":                                    " ",
		"   0   1   2\n0  ? | ? | ?\n  ---+---+---\n1  ? | ? | ?\n  ---+---+---\n2  ? | ? | ?":          " ",
		"| 1 ? ? ? |\n| 2 ? ? ? |\n| 3 ? ? ? |":                                                         " ",
		",0,1,2\n0,?,?,?\n1,?,?,?\n2,?,?,?":                                                             "",
		"  abc\n3 ???\n2 ???\n1 ???\n  abc":                                                             ".",
	}
	for _, template := range slices.Sorted(maps.Keys(opens)) { // in order, so that a seeded test repeats
		styles = append(styles, style{template, "X", "O", opens[template], true})
	}
	return append(styles,
		style{"\ta\tb\tc\n1\t?\t?\t?\n2\t?\t?\t?\n3\t?\t?\t?\n", "X", "O", "", false},
		style{"?\t?\t?\t?\t?\t?\t?\t?\t?\n", "X", "O", "", false},
		style{threeRows("?\t?\t?", ""), `"X"`, `"O"`, " ", false},
	)
}

func TestEveryStyleReadsBack(t *testing.T) {
	boards := sampleBoards()
	for _, s := range readStyles(t) {
		for _, want := range boards {
			for _, text := range s.drawings(want) {
				requireRead(t, text, want)
			}
		}
	}
}

func TestNoStyleIsMisread(t *testing.T) {
	var styles []style
	// With a bar or another visible separator, no trimming or indent may fool it.
	for _, row := range []string{
		"?|?|?|", "|?|?|?", " ? | ? | ? |", "?||?||?", "|| ? || ? || ? ||", "[?][?][?]", "[?] [?] [?]", "[? ? ?]", "[?, ?, ?]",
		"|???|", "|? ? ?|", "| ??? |", "| ?  ?  ? |", "?  |?  |?  ", "  ?|  ?|  ?", "?,?,?,", " ? / ? / ? ", "? : ? : ?", "_?_|_?_|_?_",
	} {
		styles = append(styles, style{threeRows(row, ""), "X", "O", " ", true}, style{threeRows(row, "-|-|-\n"), "X", "O", "-", true})
	}
	for template, open := range map[string]string{
		"|   a b c |\n| 1 ? ? ? |\n| 2 ? ? ? |\n| 3 ? ? ? |":                ".",
		"1 ? ? ? 1\n2 ? ? ? 2\n3 ? ? ? 3":                                   ".",
		threeRows("   |   |   \n ? | ? | ? \n   |   |   ", "---+---+---\n"): " ",
		"| | | |\n|-|-|-|\n" + threeRows("|?|?|?|", ""):                     " ",
		threeRows("? ? ?", "- - -\n"):                                       "-",
		threeRows("? ? ?", ""):                                              "{0}",
	} {
		styles = append(styles, style{template, "X", "O", open, true})
	}
	for _, row := range []string{"? ? ?", " ? ? ? ", "?   ?   ?", "  ???", "\t???", "\t\t???", "\t?\t?\t?", "?-?-?"} {
		styles = append(styles, style{threeRows(row, ""), "X", "O", " ", false})
	}
	for _, s := range []style{{X: "1", O: "2", Open: "0"}, {X: "1", O: "2", Open: "."}, {X: "1", O: "0", Open: "."}, {X: "1", O: "-1", Open: "0"}} {
		for _, s.Template = range []string{threeRows("? ? ?", ""), "[?,?,?,?,?,?,?,?,?]"} {
			styles = append(styles, s)
		}
	}
	boards := sampleBoards()
	for _, s := range styles {
		for _, want := range boards {
			for _, text := range s.drawings(want) {
				requireNoMisread(t, text, want.String())
			}
		}
	}
}

func TestBoardsFromRealWriters(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 300 {
		board := hardBoard(random)
		open := []string{".", "-", "_", " ", ""}[random.IntN(5)]
		head := [][]string{nil, {"1 2 3"}, {"0 1 2"}, {"a b c"}, {"1 2 3", "- - -"}}[random.IntN(5)]
		var rows [][]string
		for _, line := range head {
			rows = append(rows, strings.Fields(line))
		}
		for row := range slices.Chunk(strings.Split(board, ""), 3) {
			rows = append(rows, strings.Split(strings.ReplaceAll(strings.Join(row, ","), ".", open), ","))
		}
		for _, w := range testkit.TableWriters() {
			text, visible := w.Text(t, rows), strings.TrimSpace(open) != ""
			if !visible && !w.Exact && head == nil {
				continue // nothing shows where the blanks are
			}
			b, err := tictactoe.ParseGrid(text)
			if ordinary := len(head) < 2 && (visible || w.Exact); err == nil || ordinary {
				require.NoError(t, err, "%s: %q", w.Name, text)
				require.Equal(t, board, b.String(), "%s: %q", w.Name, text)
			}
		}
	}
}
