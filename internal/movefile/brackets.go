package movefile

import (
	"fmt"

	"github.com/tictactoe/tictactoe/internal/message"
)

// brackets follows the open brackets of a file, and checks that each holds whole moves.
type brackets struct {
	open        []opened // outermost first
	fromTheHead int      // how many more a title left open, as "moves = [" does
}

// opened stands for n open brackets, each with start numbers before it.
type opened struct{ start, n int }

func (b *brackets) isOpen() bool { return len(b.open) > 0 }

// skip passes over a line of the head.
func (b *brackets) skip(text []byte) {
	for _, c := range text {
		switch {
		case isOpener(rune(c)):
			b.fromTheHead++
		case isCloser(rune(c)): // the one in "Won :)" closes nothing
			b.fromTheHead = max(b.fromTheHead-1, 0)
		}
	}
}

// read opens and closes the brackets among some separators, which have that many
// numbers before them.
func (b *brackets) read(separators []byte, numbers int, n Notation) error {
	for _, c := range separators {
		switch {
		case isOpener(rune(c)):
			b.push(numbers)
		case !isCloser(rune(c)):
		case b.isOpen():
			if err := checkBracket(b.pop(), numbers, n); err != nil {
				return err
			}
		case b.fromTheHead > 0:
			b.fromTheHead--
		default:
			return n.syntaxError(fmt.Sprintf(`"%c" with no bracket open`, c))
		}
	}
	return nil
}

// push opens a bracket. Those in a run share an entry, so that they cost no memory.
func (b *brackets) push(start int) {
	if last := len(b.open) - 1; last >= 0 && b.open[last].start == start {
		b.open[last].n++
		return
	}
	b.open = append(b.open, opened{start, 1})
}

// pop closes the innermost bracket, and returns how many numbers stood before it.
func (b *brackets) pop() (start int) {
	last := len(b.open) - 1
	start = b.open[last].start
	if b.open[last].n--; b.open[last].n == 0 {
		b.open = b.open[:last]
	}
	return start
}

// checkBracket returns the fault, if any, of a bracket around the numbers from start to end.
func checkBracket(start, end int, n Notation) error {
	switch held := end - start; {
	case held <= 1: // one number alone is a subscript, as in [0][1]
		return nil
	case held%n.Size != 0: // "[5,1,9]"
		return n.hint(n.syntaxError(message.Plural(held, "number") + " in a bracket"))
	case start%n.Size != 0: // "1 (0,0) 2 (1,1)"
		return n.syntaxError("half a move before a bracket")
	}
	return nil
}
