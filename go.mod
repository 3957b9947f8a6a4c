module github.com/tictactoe/tictactoe

go 1.23.0

require (
	github.com/stretchr/testify v1.12.1
	// Pinned: the newest x/exp would force Go 1.26 on every importer.
	golang.org/x/exp v0.0.0-20250620022241-b7579e27df2b
	// Pinned: v0.28.0 is the last x/text for Go 1.23.
	golang.org/x/text v0.28.0
)

// For the tests only; testify needs it anyway.
require go.yaml.in/yaml/v3 v3.0.5
