package tictactoe_test

import (
	"encoding/json"
	"fmt"
	"log"

	"github.com/tictactoe/tictactoe"
)

// A blunder is a move that changes the result of perfect play.
func ExampleGame_Solve_blunder() {
	played, err := tictactoe.ParseGame("X:1,5,9,3,7,4,8")
	if err != nil {
		log.Fatal(err)
	}
	var g tictactoe.Game
	for i, m := range played.Moves() {
		before := g
		if err := g.Play(m.Cell); err != nil {
			log.Fatal(err)
		}
		if g.Solve().Result != before.Solve().Result {
			fmt.Printf("move %d: %v played %d instead of one of %v\n", i+1, m.Player, m.Cell, before.BestMoves())
		}
	}
	// Output: move 4: O played 3 instead of one of [2 4 6 8]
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
