package testkit

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"text/tabwriter"

	"github.com/stretchr/testify/require"
)

// A TableWriter lays out a table with the standard library. One that is exact
// shows where each field is, even an empty one or one with a blank in it.
type TableWriter struct {
	Name  string
	Exact bool
	write func(w io.Writer, rows [][]string) error
}

// TableWriters returns encoding/csv, fmt and text/tabwriter, each with its usual delimiters.
func TableWriters() (writers []TableWriter) {
	for _, d := range ",;\t| " {
		writers = append(writers, TableWriter{fmt.Sprintf("csv %q", d), d != ' ', func(w io.Writer, rows [][]string) error {
			out := csv.NewWriter(w)
			out.Comma = d
			return out.WriteAll(rows)
		}})
	}
	joined := func(gap, end string) func(io.Writer, [][]string) error {
		return func(w io.Writer, rows [][]string) (err error) {
			for _, row := range rows {
				_, err = fmt.Fprintln(w, strings.Join(row, gap)+end)
			}
			return err
		}
	}
	for _, pad := range []byte(" \t") {
		for _, end := range []string{"", "\t"} {
			writers = append(writers, TableWriter{fmt.Sprintf("tabwriter %q %q", pad, end), false, func(w io.Writer, rows [][]string) error {
				out := tabwriter.NewWriter(w, 0, 8, 2, pad, 0)
				return errors.Join(joined("\t", end)(out, rows), out.Flush())
			}})
		}
	}
	return append(writers,
		TableWriter{"fmt, blanks", false, joined(" ", "")},
		TableWriter{"fmt, commas", true, joined(", ", "")},
		TableWriter{"fmt, bars", true, joined(" | ", "")},
	)
}

// Text returns the rows as w lays them out.
func (w TableWriter) Text(t *testing.T, rows [][]string) string {
	var text strings.Builder
	require.NoError(t, w.write(&text, rows))
	return text.String()
}
