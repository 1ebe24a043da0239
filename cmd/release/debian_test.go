package main

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func TestTheManualHasEveryPageAndAnyChangelog(t *testing.T) {
	root := fstest.MapFS{"README.md": {}, "go.mod": {}, "docs/index.md": {}, "docs/a/b/deep.md": {}, "docs/.swap": {}, "docs/.cache/page.md": {}}
	want := []string{"README.md", "docs/a/b/deep.md", "docs/index.md"}
	if got, err := manualFiles(root); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	root["CHANGELOG.md"] = &fstest.MapFile{}
	if got, err := manualFiles(root); err != nil || !slices.Contains(got, "CHANGELOG.md") {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestTheProgramDoesNotLinkThePackager(t *testing.T) {
	source, err := findSource()
	if err != nil {
		t.Fatal(err)
	}
	deps, err := source.goTool("", "list", "-deps", program)
	if err != nil || !strings.Contains(deps, "bbolt") || strings.Contains(deps, "goreleaser") {
		t.Errorf("%v:\n%s", err, deps)
	}
}
