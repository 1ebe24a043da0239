// Package umpire has only tests, of what holds across the whole repository.
package umpire

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/samber/lo"
)

const internal = "adjudicator/internal"

// layers lists the packages of a folder in rows. A package imports only from rows
// below its own. A name takes in the packages beneath it that have no row
// themselves, and "." is the folder's own package.
type layers []string

var adjudicatorLayers = layers{
	"report drafting",
	"engine",
	"outcome",
	"audit",
	"command",
	"everyday",
	"game",
	"scenario rulecase",
	"area hex seabox",
	"ask",
	"family when sentence",
	"condition chance",
	"syntax",
	"rules",
	"dice yamlfile compose",
	"prose lists",
}

var engineLayers = layers{
	".",
	"seating review lineup",
	"carry argument",
	"play",
	"merge",
}

var familyLayers = map[string]layers{
	"area": {
		".",
		"module/*",
		"module",
		"need",
		"standin present choices adjust load forum ruletext",
		"dialect",
		"play",
		"parse stowage",
		"movement",
		"economy",
		"combat",
		"core",
		"pathfind phrase victory",
		"state",
		"schema atlas odds",
		"battle",
	},
	"hex": {
		".",
		"module/*",
		"module",
		"standin present choices adjust load",
		"dialect",
		"core",
		"order",
		"state",
		"terrain",
		"schema board",
	},
	"seabox": {
		".",
		"module/*",
		"load",
		"standin present choices adjust",
		"dialect",
		"core",
		"battle",
		"standing",
		"grammar",
		"state",
		"schema",
	},
}

// The rules of docs/develop/architecture.md. Tests are exempt from them.
func TestImportsRunOneWay(t *testing.T) {
	families := lo.MapToSlice(familyLayers, func(name string, _ layers) string { return path.Join(internal, name) })
	imports := readImports(t)
	for _, rule := range []struct {
		says    string
		forbids func(from, to string) bool
	}{
		{"the adjudicator's packages import only from lower layers", func(from, to string) bool {
			return adjudicatorLayers.forbid(internal, from, to) || within(from, internal) && to == "adjudicator"
		}},
		{"the engine's packages import only from lower layers", func(from, to string) bool {
			return engineLayers.forbid(path.Join(internal, "engine"), from, to)
		}},
		// The modules share a row, above all but the root, so none imports another and the core imports none.
		{"a family's packages import only from lower layers", func(from, to string) bool {
			return slices.ContainsFunc(families, func(dir string) bool { return familyLayers[path.Base(dir)].forbid(dir, from, to) })
		}},
		{"only the adjudicator, the TripleA converter and the map generators import a family", func(from, to string) bool {
			return within(to, families...) && from != "adjudicator" &&
				!within(from, families...) && !within(from, "adjudicator/triplea", "adjudicator/scenarios")
		}},
		{"the adjudicator imports nothing of the host", func(from, to string) bool {
			return within(from, "adjudicator") && !within(to, "adjudicator", "events", "internal/textfile")
		}},
		{"views and events are plain data", func(from, _ string) bool {
			return within(from, "adjudicator/view", "events")
		}},
		{"the config knows nothing of what it configures", func(from, to string) bool {
			const host = "cmd/umpire/internal/host"
			return within(from, "cmd/umpire/internal/account/config") && within(to, host) && to != host+"/datadir"
		}},
	} {
		t.Run(rule.says, func(t *testing.T) {
			for _, i := range imports {
				if rule.forbids(i.from, i.to) {
					t.Errorf("%s imports %s", i.file, i.to)
				}
			}
		})
	}
}

// forbid reports whether an import within dir fails to lead down. A package that
// has no row can neither import nor be imported, so a new one must be given its place.
func (l layers) forbid(dir, from, to string) bool {
	if !within(from, dir) || !within(to, dir) {
		return false
	}
	fromRow, fromName := l.find(dir, from)
	toRow, toName := l.find(dir, to)
	return fromRow < 0 || fromName != toName && toRow <= fromRow
}

// find returns the row of a package, or -1, and the folder under which it is listed.
func (l layers) find(dir, pkg string) (row int, listed string) {
	for listed = pkg; ; listed = path.Dir(listed) {
		row = slices.IndexFunc(l, func(names string) bool {
			return slices.ContainsFunc(strings.Fields(names), func(name string) bool {
				return lo.Must(path.Match(path.Join(dir, name), listed))
			})
		})
		if row >= 0 || listed == dir || path.Dir(listed) == dir {
			return row, listed
		}
	}
}

func within(pkg string, dirs ...string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return pkg == dir || strings.HasPrefix(pkg, dir+"/") })
}

type packageImport struct{ file, from, to string }

// readImports lists the imports of this module's own packages, whatever a file's build tags.
func readImports(t *testing.T) (imports []packageImport) {
	t.Helper()
	for _, name := range filesEndingIn(t, ".go") {
		if strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		for _, spec := range file.Imports {
			if to, ok := strings.CutPrefix(lo.Must(strconv.Unquote(spec.Path.Value)), "umpire/"); ok {
				imports = append(imports, packageImport{name, path.Dir(name), to})
			}
		}
	}
	if len(imports) == 0 {
		t.Fatal("found no import of this module's packages")
	}
	return imports
}

// filesEndingIn lists the source files, without test data or what running the program leaves.
func filesEndingIn(t *testing.T, suffix string) (names []string) {
	t.Helper()
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && slices.Contains([]string{".git", "testdata", "dist", "umpire-data"}, entry.Name()):
			return fs.SkipDir
		case !entry.IsDir() && strings.HasSuffix(name, suffix):
			names = append(names, name)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}
