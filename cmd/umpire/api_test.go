package main

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

var recordAPI = flag.Bool("record-api", false, "add what is newly exported to testdata/api.txt")

// The record only ever grows, since a program written against one release must
// build with every later one.
func TestTheGoAPIKeepsAllThatItHad(t *testing.T) {
	const record = "testdata/api.txt"
	text, err := os.ReadFile(record)
	if err != nil {
		t.Fatal(err)
	}
	recorded, exported := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' }), exportedAPI(t)
	for _, line := range recorded {
		if !slices.Contains(exported, line) {
			t.Errorf("this is gone or changed: %s", line)
		}
	}
	for _, line := range exported {
		if !slices.Contains(recorded, line) && !*recordAPI {
			t.Errorf("this is new; if it is to be kept for ever, run the test with -record-api: %s", line)
		}
	}
	if *recordAPI && !t.Failed() {
		if err := os.WriteFile(record, []byte(strings.Join(exported, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func exportedAPI(t *testing.T) (lines []string) {
	t.Helper()
	const root = "../.."
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "internal" || entry.Name() == "cmd" || name != "." && name[0] == '.'):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, name), nil, parser.SkipObjectResolution)
		if err == nil && ast.FileExports(file) {
			for _, line := range declared(file) {
				lines = append(lines, file.Name.Name+": "+line)
			}
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return slices.Compact(slices.Sorted(slices.Values(lines)))
}

// declared has a line for each function, type, field, constant and variable.
func declared(file *ast.File) (lines []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch d := node.(type) {
		case *ast.FuncDecl:
			name := d.Name.Name
			if d.Recv != nil {
				name = typesOf(d.Recv) + "." + name
			}
			if ast.IsExported(strings.TrimLeft(name, "(*")) {
				lines = append(lines, fmt.Sprintf("func %s%s %s", name, typesOf(d.Type.Params), typesOf(d.Type.Results)))
			}
		case *ast.TypeSpec:
			lines = append(lines, typeLines(d)...)
		case *ast.ValueSpec:
			for _, name := range d.Names {
				lines = append(lines, "value "+name.Name)
			}
		default:
			return true
		}
		return false
	})
	return lines
}

func typeLines(d *ast.TypeSpec) []string {
	record, ok := d.Type.(*ast.StructType)
	if !ok {
		return []string{"type " + d.Name.Name + " " + types.ExprString(d.Type)}
	}
	lines := []string{"type " + d.Name.Name + " struct"}
	for _, field := range record.Fields.List {
		for _, name := range field.Names {
			line := fmt.Sprintf("field %s.%s %s", d.Name.Name, name.Name, types.ExprString(field.Type))
			if field.Tag != nil {
				line += " " + field.Tag.Value
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// typesOf leaves out the names of parameters, which are no part of the promise.
func typesOf(list *ast.FieldList) string {
	var names []string
	for i := 0; list != nil && i < len(list.List); i++ {
		names = append(names, slices.Repeat([]string{types.ExprString(list.List[i].Type)}, max(1, len(list.List[i].Names)))...)
	}
	return "(" + strings.Join(names, ", ") + ")"
}
