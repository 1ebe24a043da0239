package kernel

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

// KeyLines gives the line of each top-level key. It reads the whole file again,
// so it is for placing a mistake.
func (f File) KeyLines() map[string]int {
	lines := map[string]int{}
	var document yaml.Node
	if yaml.Unmarshal([]byte(f.Text), &document) != nil || len(document.Content) == 0 {
		return lines
	}
	for pair := range slices.Chunk(document.Content[0].Content, 2) {
		lines[pair[0].Value] = pair[0].Line
	}
	return lines
}
