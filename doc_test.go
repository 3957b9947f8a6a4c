package tictactoe_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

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
