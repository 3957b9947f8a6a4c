package main

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCorners(t *testing.T) {
	const choices = " (choose from 1, 2, 3, 4, 5, 6, 7, 8, 9)"
	for _, tt := range []struct {
		args    []string
		message string
	}{
		{[]string{"--", "-h"}, "unrecognized arguments: -- -h"},
		{[]string{"-", "--boards", "--=x"}, "unrecognized arguments: - --boards --=x"},
		{[]string{"-b", "--"}, "argument -b/--board: expected one argument"},
		{[]string{"-b", "--X------"}, "argument -b/--board: expected one argument"},
		{[]string{"-b", "-p X"}, "argument -b/--board: expected one argument"},
		{[]string{"-b", "- X"}, `--board "- X" must be 9 characters of ., X, O`},
		{[]string{"-b", "-"}, `--board "-" must be 9 characters of ., X, O`},
		{[]string{"-b="}, `--board "" must be 9 characters of ., X, O`},
		{[]string{"-c", "-.5"}, "argument -c/--cell: invalid int value: '-.5'"},
		{[]string{"-c", "1_0"}, "argument -c/--cell: invalid int value: '1_0'"},
		{[]string{"-c", "it's"}, `argument -c/--cell: invalid int value: "it's"`},
		{[]string{"-c", "\"\x1b"}, `argument -c/--cell: invalid int value: '"\x1b'`},
		{[]string{"-c", "-00"}, "argument -c/--cell: invalid choice: 0" + choices},
		{[]string{"-c", "18446744073709551617"}, "argument -c/--cell: invalid choice: 18446744073709551617" + choices},
		{[]string{"-hh"}, "argument -h/--help: ignored explicit argument 'h'"},
	} {
		_, err := play(tt.args)
		assert.EqualError(t, err, tt.message)
	}
}
