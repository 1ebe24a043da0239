package stored

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

const adjudicatorDir = "../../../../../adjudicator"

type eventType struct {
	name    string
	version int
}

func TestEveryEventTypeIsStored(t *testing.T) {
	stored := map[eventType]bool{}
	for _, g := range games {
		for _, e := range readExport(t, g.dir()) {
			stored[eventType{e.Type, e.Version}] = true
		}
	}
	declared := declaredEventTypes(t)
	for typ, at := range declared {
		if !stored[typ] {
			t.Errorf("%s: no stored game holds %s, version %d; doc.go says how to store one", at, typ.name, typ.version)
		}
	}
	for typ := range stored {
		if _, ok := declared[typ]; !ok {
			t.Errorf("a stored game holds %s, version %d, which no Kind method returns", typ.name, typ.version)
		}
	}
}

// declaredEventTypes finds every fact's Kind method in the source. Asking the registries would
// miss the facts of a module that no loaded scenario uses.
func declaredEventTypes(t *testing.T) map[eventType]token.Position {
	t.Helper()
	declared := map[eventType]token.Position{}
	files := token.NewFileSet()
	check(t, filepath.WalkDir(adjudicatorDir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, decl := range file.Decls {
			method, ok := decl.(*ast.FuncDecl)
			if !ok || method.Recv == nil || method.Name.Name != "Kind" || method.Type.Results.NumFields() != 2 {
				continue
			}
			at := files.Position(method.Pos())
			if typ, ok := returnedEventType(method.Body); ok {
				declared[typ] = at
			} else {
				t.Errorf("%s: Kind must do nothing but return two literals, so that this test can read them", at)
			}
		}
		return nil
	}))
	return declared
}

func returnedEventType(body *ast.BlockStmt) (eventType, bool) {
	if len(body.List) != 1 {
		return eventType{}, false
	}
	ret, ok := body.List[0].(*ast.ReturnStmt)
	if !ok || len(ret.Results) != 2 {
		return eventType{}, false
	}
	name, nameErr := strconv.Unquote(literal(ret.Results[0]))
	version, versionErr := strconv.Atoi(literal(ret.Results[1]))
	return eventType{name, version}, nameErr == nil && versionErr == nil
}

func literal(e ast.Expr) string {
	if lit, ok := e.(*ast.BasicLit); ok {
		return lit.Value
	}
	return ""
}
