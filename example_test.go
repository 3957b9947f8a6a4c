package tictactoe_test

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tictactoe/tictactoe"
)

func Example() {
	b, err := tictactoe.ParseBoard("XXX....OO") // cells 1 to 9, in reading order
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.GameState()) // X_WON

	moves := strings.NewReader("1 1\n0 1\n0 0\n") // a row and a column on each line
	g, err := tictactoe.NewReader(moves, tictactoe.X).ReadGame()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Board(), g.Turn()) // XO..X.... O
	fmt.Println(g.Play(5))           // cell is already taken
	fmt.Println(g.BestMoves())       // [9]
	// Output:
	// X_WON
	// XO..X.... O
	// cell is already taken
	// [9]
}

func ExampleBoard() {
	var b tictactoe.Board
	b.MakeMove(0, 0, tictactoe.X)
	b.MakeMove(1, 1, tictactoe.O)
	fmt.Println(b.MakeMove(1, 1, tictactoe.X)) // taken
	fmt.Println(b.Grid())
	// Output:
	// false
	// -------------
	// | X | 2 | 3 |
	// -------------
	// | 4 | O | 6 |
	// -------------
	// | 7 | 8 | 9 |
	// -------------
}

// With leaves its board alone, so a search has nothing to undo.
func ExampleBoard_With() {
	b := tictactoe.MustParseBoard("XXOOX.O..")
	for c := range b.Cells(tictactoe.NoPlayer).All() {
		next, err := b.With(c, tictactoe.X)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(c, next.GameState(), next.WinningCells())
	}
	// Output:
	// 6 UNFINISHED []
	// 8 X_WON [2 5 8]
	// 9 X_WON [1 5 9]
}

func ExampleGameState() {
	state := tictactoe.MustParseBoard("XX.OOOX..").GameState()
	fmt.Println(state, state == tictactoe.OWon)
	fmt.Println("winner:", state.Winner())
	fmt.Println("score for X:", state.Score(tictactoe.X))
	// Output:
	// O_WON true
	// winner: O
	// score for X: -1
}

func ExampleParseBoard() {
	b, err := tictactoe.ParseBoard("XO..X...O")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.At(5), b.Cells(tictactoe.O))

	_, err = tictactoe.ParseBoard("X0..X...O")
	fmt.Println(err)
	// Output:
	// X [2 9]
	// "X0..X...O": invalid board: found "0" in cell 2, want ".", "X" or "O"
}

func ExampleParseGrid() {
	b, err := tictactoe.ParseGrid(`
		 x | o |
		---+---+---
		   | x |
		---+---+---
		   |   | o`)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b)

	_, err = tictactoe.ParseGrid("xo-/-x/--o")
	fmt.Println(err)
	// Output:
	// XO..X...O
	// line 1: "-x": invalid board: found 2 cells, want three rows of 3 cells or one row of 9
}

func ExampleNewGame() {
	g, err := tictactoe.NewGame(tictactoe.O)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Turn(), g.LegalMoves().Len())
	// Output: O 9
}

func ExampleGame_Play() {
	var g tictactoe.Game
	for _, c := range []tictactoe.Cell{1, 1, 4, 2, 10, 5, 3, 6} {
		if err := g.Play(c); err != nil {
			fmt.Printf("%d: %v\n", c, err)
		}
	}
	fmt.Println(g, g.GameState())
	// Output:
	// 1: cell is already taken
	// 10: invalid cell
	// 6: game is already over
	// X:1,4,2,5,3 X_WON
}

// A server knows who sent each move, and PlayMove checks that it is their turn.
func ExampleGame_PlayMove() {
	g := tictactoe.MustParseGame("X:1,4,2,5")
	for _, m := range []tictactoe.Move{
		{Player: tictactoe.O, Cell: 6},
		{Player: tictactoe.X, Cell: 3},
		{Player: tictactoe.O, Cell: 6},
	} {
		fmt.Println(m, g.PlayMove(m))
	}
	// Output:
	// {O 6} move is out of turn
	// {X 3} <nil>
	// {O 6} game is already over
}

func ExampleGame_Undo() {
	g := tictactoe.MustParseGame("X:5,1,9")
	for g.Undo() {
		fmt.Println(g.Board(), g.Turn())
	}
	// Output:
	// O...X.... X
	// ....X.... O
	// ......... X
}

// This counts all the games that can be played.
func ExampleGame_LegalMoves() {
	games := map[tictactoe.GameState]int{}
	var walk func(tictactoe.Game)
	walk = func(g tictactoe.Game) {
		if g.GameState() != tictactoe.Unfinished {
			games[g.GameState()]++
		}
		for c := range g.LegalMoves().All() {
			next := g
			_ = next.Play(c) // a legal move cannot fail
			walk(next)
		}
	}
	walk(tictactoe.Game{})
	fmt.Println(games)
	// Output: map[X_WON:131184 O_WON:77904 DRAW:46080]
}

func ExampleGame_Moves() {
	g := tictactoe.MustParseGame("O:5,3")
	for _, m := range g.Moves() {
		fmt.Println(m.Player, "in row", m.Cell.Row(), "and column", m.Cell.Col())
	}
	// Output:
	// O in row 1 and column 1
	// X in row 0 and column 2
}

func ExampleGame_WriteTo() {
	g := tictactoe.MustParseGame("X:5,1,6")
	if _, err := g.WriteTo(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 1 1
	// 0 0
	// 1 2
}

func ExampleGame_Solve() {
	g := tictactoe.MustParseGame("X:1,2")
	e := g.Solve()
	fmt.Println(e.Result, "in", e.Plies, "plies, starting with one of", g.BestMoves())
	// Output: X_WON in 5 plies, starting with one of [4 5 7]
}

// The computer plays both sides.
func ExampleGame_BestMoves() {
	var g tictactoe.Game
	for g.GameState() == tictactoe.Unfinished {
		if err := g.Play(g.BestMoves().Nth(0)); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(g, g.GameState())
	// Output: X:1,5,2,3,7,4,6,8,9 DRAW
}

func ExampleGameFromBoard() {
	for _, text := range []string{".X..O.OXX", "O.OXXX.O."} {
		g, err := tictactoe.GameFromBoard(tictactoe.MustParseBoard(text), tictactoe.X)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(g.Turn(), "to play", g.BestMoves())
	}
	// Output:
	// O to play [3]
	// "O.OXXX.O.": unreachable board: play went on after a win: O moved after X had won
}

// An opening book needs only canonical boards. Its move is for the canonical
// board, so the inverse symmetry brings it back to the real one.
func ExampleBoard_Canonical() {
	book := map[tictactoe.Board]tictactoe.Cell{tictactoe.MustParseBoard("OX......."): 4}

	b := tictactoe.MustParseBoard("..O..X...")
	canonical, s := b.Canonical()
	fmt.Println(s, "gives", canonical)
	fmt.Println("play", s.Inverse().Apply(book[canonical]))
	// Output:
	// Rotate270 gives OX.......
	// play 2
}

func ExampleReader() {
	file := strings.NewReader("row,col\r\n1,1\r\n0,2 # a corner\r\n")
	r := tictactoe.NewReader(file, tictactoe.X)
	for {
		m, err := r.Read()
		if err == io.EOF {
			break
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(m.Player, m.Cell, r.Game().Board())
	}
	// Output:
	// X 5 ....X....
	// O 3 ..O.X....
}

// A spreadsheet's table, with a title above its header. Columns go by name.
func ExampleReader_table() {
	file := strings.NewReader(`Club final, game 2 of 3
Move;Player;Column;Row;Note
1;X;2;2;"the centre; as ever"
2;O;3;1;
`)
	r := tictactoe.NewReader(file, tictactoe.X)
	r.Notation = tictactoe.PairsFrom1
	g, err := r.ReadGame()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(r.Title())
	fmt.Println(g)
	// Output:
	// Club final, game 2 of 3
	// X:5,3
}

// A file of cell numbers. The default notation refuses it.
func ExampleNotation() {
	const file = "5\n1\n9\n"
	r := tictactoe.NewReader(strings.NewReader(file), tictactoe.X)
	r.Notation = tictactoe.CellsFrom1
	fmt.Println(r.ReadGame())

	_, err := tictactoe.NewReader(strings.NewReader(file), tictactoe.X).ReadGame()
	fmt.Println(err)
	// Output:
	// X:5,1,9 <nil>
	// line 1: "5": invalid syntax: found 1 number, want a row and a column, each 0, 1 or 2; the Notation is PairsFrom0, and can be set to another on a Reader
}

// After a fault, the moves before it are still there.
func ExampleReader_ReadGame() {
	file := strings.NewReader("0 0\n1 1\n2 2\n0 0\n")
	g, err := tictactoe.NewReader(file, tictactoe.X).ReadGame()

	var fault *tictactoe.ParseError
	if errors.As(err, &fault) {
		fmt.Println(fault.Line, errors.Is(fault, tictactoe.ErrCellTaken))
	}
	fmt.Println(err)
	fmt.Println(g)
	// Output:
	// 4 true
	// line 4: "0 0": cell is already taken
	// X:1,5,9
}

func ExampleReadGameFile() {
	g, err := tictactoe.ReadGameFile("testdata/game.txt", tictactoe.X)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g.Board(), g.GameState())
	// Output: .XX.XOXOO X_WON
}

// A blunder is a move that changes the result of perfect play.
func ExampleGame_Solve_blunder() {
	played := tictactoe.MustParseGame("O:1,4,2,5,3")
	g, _ := tictactoe.NewGame(played.First()) // a game's own player and moves cannot fail
	for i, m := range played.Moves() {
		if after, _ := g.SolveMove(m.Cell); after.Result != g.Solve().Result {
			fmt.Printf("move %d: %v played %d instead of one of %v\n", i+1, m.Player, m.Cell, g.BestMoves())
		}
		_ = g.Play(m.Cell)
	}
	fmt.Println(g.GameState())
	// Output:
	// move 2: X played 4 instead of one of [5]
	// O_WON
}

// This grades each move that X could make.
func ExampleGame_SolveMove() {
	g := tictactoe.MustParseGame("X:1,2,4,6")
	best := g.Solve()
	for c := range g.LegalMoves().All() {
		e, _ := g.SolveMove(c) // a legal move cannot fail
		grade := "blunder"
		if e == best {
			grade = "best"
		} else if e.Result == best.Result {
			grade = "slower"
		}
		fmt.Println(c, grade, e.Result, e.Plies)
	}
	// Output:
	// 3 blunder DRAW 5
	// 5 slower X_WON 3
	// 7 best X_WON 1
	// 8 blunder DRAW 5
	// 9 slower X_WON 3
}

// A random playout, as in a Monte Carlo search. It allocates nothing.
func ExampleCellSet_Nth() {
	random := rand.New(rand.NewPCG(1, 2))
	var g tictactoe.Game
	for legal := g.LegalMoves(); legal != 0; legal = g.LegalMoves() {
		_ = g.Play(legal.Nth(random.IntN(legal.Len()))) // a legal move cannot fail
	}
	fmt.Println(g, g.GameState())
	// Output:
	// X:7,5,8,6,2,1,4,3,9 X_WON
}

// A training set as CSV: each position with its result under perfect play. From
// a new game it has 5,478 rows.
func ExampleGame_Positions() {
	start := tictactoe.MustParseGame("X:1,2,3,5,4,7,8")
	rows := [][]string{{"index", "board", "turn", "result", "best"}}
	for g := range start.Positions() {
		b := g.Board()
		rows = append(rows, []string{
			strconv.Itoa(b.Index()), b.String(), g.Turn().String(), g.Solve().Result.String(), g.BestMoves().String(),
		})
	}
	if err := csv.NewWriter(os.Stdout).WriteAll(rows); err != nil {
		log.Fatal(err)
	}
	// Output:
	// index,board,turn,result,best
	// 3850,XOXXO.OX.,O,DRAW,[6 9]
	// 4336,XOXXOOOX.,X,DRAW,[9]
	// 16972,XOXXO.OXO,X,DRAW,[6]
	// 10897,XOXXOOOXX,,DRAW,[]
	// 17215,XOXXOXOXO,,DRAW,[]
}

// A move file holds one game. For a log of many, write one Game.String a line.
func Example_gameLog() {
	games := bufio.NewScanner(strings.NewReader("X:1,4,2,5,3\nO:5,1\nX:5,5\n"))
	for line := 1; games.Scan(); line++ {
		if g, err := tictactoe.ParseGame(games.Text()); err != nil {
			fmt.Printf("line %d: %v\n", line, err)
		} else {
			fmt.Println(g, g.GameState())
		}
	}
	if err := games.Err(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// X:1,4,2,5,3 X_WON
	// O:5,1 UNFINISHED
	// line 3: "X:5,5": move 2: cell is already taken
}

// One step of a JSON handler: it plays the client's move, and answers.
// Decoding replays the game, so a client cannot send an illegal one.
func Example_jsonHandler() {
	type request struct {
		Game tictactoe.Game `json:"game"`
		Move tictactoe.Move `json:"move"`
	}
	type response struct {
		Game  tictactoe.Game      `json:"game"`
		Board tictactoe.Board     `json:"board"`
		State tictactoe.GameState `json:"state"`
		Legal tictactoe.CellSet   `json:"legal"`
	}
	step := func(body []byte) ([]byte, error) {
		var req request
		if err := json.Unmarshal(body, &req); err != nil {
			return nil, err
		}
		g := req.Game
		if err := g.PlayMove(req.Move); err != nil {
			return nil, err
		}
		return json.Marshal(response{g, g.Board(), g.GameState(), g.LegalMoves()})
	}

	for _, body := range []string{
		`{"game": "X:5,1", "move": {"player": "X", "cell": 9}}`,
		`{"game": "X:5,1", "move": {"player": "O", "cell": 9}}`,
		`{"game": "X:5,1", "move": {"cell": 9}}`,
		`{"game": "X:1,4,2,5,3", "move": {"player": "O", "cell": 9}}`,
		`{"game": "X:5,5", "move": {"player": "X", "cell": 9}}`,
	} {
		if answer, err := step([]byte(body)); err != nil {
			fmt.Println(err)
		} else {
			fmt.Printf("%s\n", answer)
		}
	}
	// Output:
	// {"game":"X:5,1,9","board":"O...X...X","state":"UNFINISHED","legal":[2,3,4,6,7,8]}
	// move is out of turn
	// invalid player
	// game is already over
	// "X:5,5": move 2: cell is already taken
}

// A learning agent's table needs one entry for all the positions that look the
// same to the mover, whichever side that is and however the board is turned.
func Example_tableKey() {
	key := func(g tictactoe.Game) int {
		b := g.Board()
		if g.Turn() == tictactoe.O {
			b = b.Swap()
		}
		b, _ = b.Canonical()
		return b.Index()
	}

	visits := make([]int, tictactoe.NumBoards)
	for _, text := range []string{"X:1,5", "X:9,5", "O:3,5", "X:2,5"} {
		g := tictactoe.MustParseGame(text)
		visits[key(g)]++
		fmt.Println(g, "has key", key(g), "and visit", visits[key(g)])
	}
	// Output:
	// X:1,5 has key 163 and visit 1
	// X:9,5 has key 163 and visit 2
	// O:3,5 has key 163 and visit 3
	// X:2,5 has key 165 and visit 1
}

// A neural network's input: a plane for the mover's marks, one for the
// opponent's, and a mask of the legal moves. The game must be unfinished, or
// there is no mover.
func Example_networkInput() {
	plane := func(cells tictactoe.CellSet) (p [9]float32) {
		for c := range cells.All() {
			p[c-1] = 1
		}
		return p
	}

	g := tictactoe.MustParseGame("X:5,1,9")
	b, mover := g.Board(), g.Turn()
	fmt.Println("mover   ", plane(b.Cells(mover)))
	fmt.Println("opponent", plane(b.Cells(mover.Opponent())))
	fmt.Println("legal   ", plane(g.LegalMoves()))
	// Output:
	// mover    [1 0 0 0 0 0 0 0 0]
	// opponent [0 0 0 0 1 0 0 0 1]
	// legal    [0 1 1 1 0 1 1 1 0]
}

// A tutor says what each move does: it wins, blocks, forks or threatens.
func ExampleBoard_Threats() {
	var g tictactoe.Game
	for _, c := range []tictactoe.Cell{5, 2, 1, 9, 7, 3, 4} {
		before, p := g.Board(), g.Turn()
		if err := g.Play(c); err != nil {
			log.Fatal(err)
		}
		switch threats := g.Board().Threats(p); {
		case before.Threats(p).Has(c):
			fmt.Println(p, c, "wins")
		case threats.Len() > 1:
			fmt.Println(p, c, "forks", threats)
		case before.Threats(p.Opponent()).Has(c):
			fmt.Println(p, c, "blocks")
		case threats != 0:
			fmt.Println(p, c, "threatens", threats)
		}
	}
	// Output:
	// X 1 threatens [9]
	// O 9 blocks
	// X 7 forks [3 4]
	// O 3 blocks
	// X 4 wins
}

// The lines that won, to draw a stroke through each.
func ExampleLines() {
	b := tictactoe.MustParseBoard("XXXOXOXOO")
	for _, line := range tictactoe.Lines() {
		if b.Cells(tictactoe.X)&line == line || b.Cells(tictactoe.O)&line == line {
			fmt.Println("from", line.Nth(0), "to", line.Nth(2))
		}
	}
	// Output:
	// from 1 to 3
	// from 3 to 7
}

// One position gives a training set eight rows, each with its best moves.
func ExampleSymmetries() {
	g := tictactoe.MustParseGame("X:1,2")
	for _, s := range tictactoe.Symmetries() {
		fmt.Println(g.Board().Transform(s), g.BestMoves().Transform(s), s)
	}
	// Output:
	// XO....... [4 5 7] Identity
	// ..X..O... [1 2 5] Rotate90
	// .......OX [3 5 6] Rotate180
	// ...O..X.. [5 8 9] Rotate270
	// .OX...... [5 6 9] FlipLeftRight
	// ......XO. [1 4 5] FlipTopBottom
	// X..O..... [2 3 5] FlipDiagonal
	// .....O..X [5 7 8] FlipAntidiagonal
}

// A client answers with the board after its move.
func ExampleGame_MoveTo() {
	g := tictactoe.MustParseGame("X:1,2")
	for _, answer := range []string{"X.O.X....", "XO..X...."} {
		c, err := g.MoveTo(tictactoe.MustParseBoard(answer))
		if err != nil {
			fmt.Println(err)
			continue
		}
		_ = g.Play(c) // MoveTo gives a legal move
		fmt.Println(g.LastMove())
	}
	// Output:
	// "XO......." to "X.O.X....": unreachable board: the O in cell 2 is gone
	// {X 5} true
}

// With database/sql, a Game is an argument and a destination like any other:
//
//	_, err = db.Exec("INSERT INTO games VALUES ($1, $2)", g, g.Turn())
//	err = db.QueryRow("SELECT game, turn FROM games").Scan(&g, &turn)
//
// These are the calls that it makes.
func ExampleGame_Scan() {
	g := tictactoe.MustParseGame("X:5,1,9")
	stored, err := g.Value()
	if err != nil {
		log.Fatal(err)
	}
	var loaded tictactoe.Game
	var turn tictactoe.Player
	if err := errors.Join(loaded.Scan(stored), turn.Scan(int64(2))); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%q %v %v\n", stored, loaded == g, turn)
	// Output: "X:5,1,9" true O
}

// A variant in which each player keeps only three marks: the oldest vanishes.
func ExampleBoard_Without() {
	b := tictactoe.MustParseBoard("XO.OX..XO")
	b, _ = b.Without(1).With(7, tictactoe.X) // 7 is open, so this cannot fail
	fmt.Println(b)
	// Output: .O.OX.XXO
}

// A test of your own player. %#v, which testify uses too, prints each value as Go
// that you can paste back into the test.
func Example_inYourTests() {
	candidates := func(g tictactoe.Game) tictactoe.CellSet { // the code under test, which misses a threat
		return g.LegalMoves() & tictactoe.CellSetOf(1, 3, 7, 9)
	}

	g := tictactoe.MustParseGame("X:5,2,1")
	if got, want := candidates(g), tictactoe.CellSetOf(9); got != want {
		fmt.Printf("in %#v\n got %#v\nwant %#v\n", g, got, want) // t.Errorf, in a test
	}
	fmt.Printf("%#v\n%#v, %#v\n", g.Board(), g.Turn(), g.GameState())
	// Output:
	// in tictactoe.MustParseGame("X:5,2,1")
	//  got tictactoe.CellSetOf(3, 7, 9)
	// want tictactoe.CellSetOf(9)
	// tictactoe.MustParseBoard("XO..X....")
	// tictactoe.O, tictactoe.Unfinished
}

func TestReadmeShowsThePackageExample(t *testing.T) {
	between := func(name, start, end string) []string {
		data, err := os.ReadFile(name)
		require.NoError(t, err)
		_, text, found := strings.Cut(string(data), start)
		require.True(t, found, name)
		text, _, _ = strings.Cut(text, end)
		return strings.Fields(text)
	}
	assert.Equal(t, between("example_test.go", "func Example() {", "// Output:"), between("README.md", "```go", "```"))
}
