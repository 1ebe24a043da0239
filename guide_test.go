//go:build integration

package umpire

import (
	"encoding/json"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/samber/lo"
)

func TestIntegrationTheGuidesModulesCompile(t *testing.T) {
	examples := regexp.MustCompile("(?s)Save it as `([^`]+)`:\n\n```go\n(.*?)```").FindAllStringSubmatch(readFile(t, "docs/develop/extending.md"), -1)
	if len(examples) != len(familyLayers) {
		t.Fatalf("found %d modules; want one for each family", len(examples))
	}
	write := func(text []byte) string {
		name := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(name, text, 0o600); err != nil {
			t.Fatal(err)
		}
		return name
	}
	for _, example := range examples {
		name := path.Join(internal, example[1])
		overlay := lo.Must(json.Marshal(map[string]any{"Replace": map[string]string{name: write([]byte(example[2]))}}))
		if out, err := exec.CommandContext(t.Context(), "go", "build", "-overlay", write(overlay), "./"+path.Dir(name)).CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", name, err, out)
		}
	}
}
