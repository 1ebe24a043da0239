package main

import (
	"slices"
	"testing"
)

func TestEverySystemIsBuiltByDefault(t *testing.T) {
	var r release
	if _, err := r.parser().Parse(nil); err != nil || !slices.Equal(r.Only, systems) {
		t.Errorf("it builds %q: %v", r.Only, err)
	}
}

func TestBadFlagsAreRefused(t *testing.T) {
	for _, flag := range []string{
		"--version=1.0", "--version=1.0.0 -X main.other=1", "--version=1.0.0/..", "--only=plan9/amd64",
		"--maintainer=you@example.org", "--maintainer=You <you@example.org>\nEssential: yes",
	} {
		if _, err := new(release).parser().Parse([]string{flag}); err == nil {
			t.Errorf("%q was taken", flag)
		}
	}
}
