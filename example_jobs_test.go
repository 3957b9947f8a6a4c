package tictactoe_test

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"

	"github.com/tictactoe/tictactoe"
)

// A blunder is a move that changes the result of perfect play.
func ExampleGame_Solve_blunder() {
	played, err := tictactoe.ParseGame("O:1,4,2,5,3")
	if err != nil {
		log.Fatal(err)
	}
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
	g, err := tictactoe.ParseGame("X:1,2,4,6")
	if err != nil {
		log.Fatal(err)
	}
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
	start, err := tictactoe.ParseGame("X:1,2,3,5,4,7,8")
	if err != nil {
		log.Fatal(err)
	}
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

// One step of a JSON handler: check whose turn it is, play, and answer.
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
		// A finished game has no turn, and Play says so.
		if turn := g.Turn(); turn != tictactoe.NoPlayer && turn != req.Move.Player {
			return nil, fmt.Errorf("it is %v's turn", turn)
		}
		if err := g.Play(req.Move.Cell); err != nil {
			return nil, err
		}
		return json.Marshal(response{g, g.Board(), g.GameState(), g.LegalMoves()})
	}

	for _, body := range []string{
		`{"game": "X:5,1", "move": {"player": "X", "cell": 9}}`,
		`{"game": "X:5,1", "move": {"player": "O", "cell": 9}}`,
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
	// it is X's turn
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
		g, err := tictactoe.ParseGame(text)
		if err != nil {
			log.Fatal(err)
		}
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

	g, err := tictactoe.ParseGame("X:5,1,9")
	if err != nil {
		log.Fatal(err)
	}
	b, mover := g.Board(), g.Turn()
	fmt.Println("mover   ", plane(b.Cells(mover)))
	fmt.Println("opponent", plane(b.Cells(mover.Opponent())))
	fmt.Println("legal   ", plane(g.LegalMoves()))
	// Output:
	// mover    [1 0 0 0 0 0 0 0 0]
	// opponent [0 0 0 0 1 0 0 0 1]
	// legal    [0 1 1 1 0 1 1 1 0]
}
