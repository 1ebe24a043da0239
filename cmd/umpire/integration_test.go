//go:build integration

package main

import (
	"os/exec"
	"testing"
)

func TestIntegrationCommandLine(t *testing.T) {
	for _, program := range []string{"python3", "bash", "zsh", "fish"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Fatal("the dice checker needs Python, and the completions their shells: ", err)
		}
	}
	runScripts(t, "testdata/integration")
}

func TestIntegrationRehearsals(t *testing.T) { rehearseAll(t, "testdata/integration/rehearsals") }
