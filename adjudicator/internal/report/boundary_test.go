package report

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// inspect visits every node of the files under a folder, tests aside.
func inspect(t *testing.T, folder string, visit func(file string, node ast.Node)) {
	t.Helper()
	err := filepath.WalkDir(folder, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			visit(filepath.ToSlash(name), node)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

// qualified returns "game.View" for that expression, and "" for any other kind.
func qualified(node ast.Node) string {
	if selector, ok := node.(*ast.SelectorExpr); ok {
		if x, ok := selector.X.(*ast.Ident); ok {
			return x.Name + "." + selector.Sel.Name
		}
	}
	return ""
}

// The compiler keeps a report to its view as long as it is handed no game, and
// makes none.
func TestNoReportOrOutcomeHoldsAGame(t *testing.T) {
	for _, folder := range []string{".", "../outcome"} {
		inspect(t, folder, func(file string, node ast.Node) {
			switch name := qualified(node); {
			case slices.Contains([]string{"game.Game", "game.Record", "game.Replay", "game.AtSetUp"}, name),
				strings.HasPrefix(name, "engine."), strings.HasPrefix(name, "play."), strings.HasPrefix(name, "scenario."):
				t.Errorf("%s uses %s, which leads round the view", file, name)
			}
		})
	}
}

// Checks, the stand-in and all else in the engine get their position from a view.
func TestOnlyDecidingTakesTheFullPosition(t *testing.T) {
	deciding := []string{
		"../engine/play/resolve.go", "../engine/play/rewrite.go", "../engine/play/overrule.go",
		"../engine/carry/carry.go", "../engine/carry/resume.go", "../engine/carry/trial.go",
	}
	inspect(t, "../engine", func(file string, node ast.Node) {
		if id, ok := node.(*ast.Ident); ok && (id.Name == "FullPositionAt" || id.Name == "FullFacts") && !slices.Contains(deciding, file) {
			t.Errorf("%s uses %s", file, id.Name)
		}
	})
}

func TestEveryOutcomeHasWords(t *testing.T) {
	worded := map[string]bool{}
	inspect(t, ".", func(_ string, node ast.Node) {
		if clause, ok := node.(*ast.CaseClause); ok {
			for _, kind := range clause.List {
				worded[qualified(kind)] = true
			}
		}
	})
	inspect(t, "../outcome", func(_ string, node ast.Node) {
		if marker, ok := node.(*ast.FuncDecl); ok && slices.Contains([]string{"news", "query", "content"}, marker.Name.Name) {
			if kind := "outcome." + marker.Recv.List[0].Type.(*ast.Ident).Name; !worded[kind] {
				t.Errorf("no report has a case for %s", kind)
			}
		}
	})
}
