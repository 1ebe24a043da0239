package main

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // the tests keep little and throw much away
	testscript.Main(m, map[string]func(){"umpire": main})
}

func runScripts(t *testing.T, dir string) {
	t.Helper()
	docs, err := filepath.Abs("../../docs")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Dir: dir, RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("DOCS", docs)
			env.Setenv("TESTDATA", filepath.Join(docs, "../cmd/umpire/testdata"))
			env.Setenv("HOME", os.Getenv("HOME")) // a Python launcher may need it
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": exitStatus, "replace": replace},
	})
}

func TestCommandLine(t *testing.T) { runScripts(t, "testdata/scripts") }
