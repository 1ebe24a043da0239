package ask

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/samber/lo"
)

// A type assertion sees only the wrapper, and so would quietly find nothing.
func TestOptionalInterfacesAreFoundThroughTheWrapper(t *testing.T) {
	adjudicator, sources := os.DirFS("../.."), map[string]string{}
	lo.Must0(fs.WalkDir(adjudicator, ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
			sources[path] = string(lo.Must(fs.ReadFile(adjudicator, path)))
		}
		return err
	}))
	declaration := regexp.MustCompile(`(?m)^// (\w+) is a (?:Position|Scenario|Menu)\b`)
	var optional []string
	for path, text := range sources {
		if strings.HasPrefix(path, "internal/rules/") {
			optional = append(optional, lo.Map(declaration.FindAllStringSubmatch(text, -1), func(m []string, _ int) string { return m[1] })...)
		}
	}
	if !lo.Contains(optional, "Mapper") {
		t.Fatalf("the optional interfaces are taken to be %q", optional)
	}
	for path, text := range sources {
		for _, name := range lo.Without(optional, "Wrapper") {
			if strings.Contains(text, ".(rules."+name+")") || strings.HasPrefix(path, "internal/rules/") && strings.Contains(text, ".("+name+")") {
				t.Errorf("%s asserts %s: use rules.As", path, name)
			}
		}
	}
}
