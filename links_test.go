package umpire

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link    = regexp.MustCompile(`\]\(([^):\s]+)\)|<img src="([^":]+)"`)
	docPath = regexp.MustCompile(`\bdocs/[\w/-]+\.md(#[\w-]+)?`)
	heading = regexp.MustCompile(`(?m)^#+ (.+)`)
	// notInAnchor is what GitHub drops from a heading to make its anchor.
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
	fencedBlock = regexp.MustCompile("(?ms)^```.*?^```")
)

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	for _, page := range filesEndingIn(t, ".md") {
		for _, target := range linksOf(t, page) {
			checkTarget(t, page, target)
		}
	}
}

func TestSourceFilesNameOnlyPagesThatExist(t *testing.T) {
	for _, name := range slices.Concat(filesEndingIn(t, ".go"), filesEndingIn(t, ".yaml")) {
		if strings.HasSuffix(name, "_test.go") {
			continue // tests make up paths
		}
		for _, target := range docPath.FindAllString(readFile(t, name), -1) {
			checkTarget(t, name, target)
		}
	}
}

func TestTheIndexListsEveryPage(t *testing.T) {
	const index = "docs/README.md"
	listed := append(linksOf(t, index), index)
	for _, page := range filesEndingIn(t, ".md") {
		if within(page, "docs") && !slices.Contains(listed, page) {
			t.Errorf("%s does not list %s", index, page)
		}
	}
}

// linksOf lists where a page's links lead within the repository, as paths from its top.
func linksOf(t *testing.T, page string) (targets []string) {
	t.Helper()
	for _, match := range link.FindAllStringSubmatch(readProse(t, page), -1) {
		if target := match[1] + match[2]; strings.HasPrefix(target, "#") {
			targets = append(targets, page+target)
		} else {
			targets = append(targets, path.Join(path.Dir(page), target))
		}
	}
	return targets
}

func checkTarget(t *testing.T, source, target string) {
	t.Helper()
	file, anchor, hasAnchor := strings.Cut(target, "#")
	if _, err := os.Stat(file); err != nil {
		t.Errorf("%s: %v", source, err)
		return
	}
	if hasAnchor && !slices.ContainsFunc(heading.FindAllStringSubmatch(readProse(t, file), -1), func(match []string) bool {
		return anchor == strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-")
	}) {
		t.Errorf("%s: %s has no heading for #%s", source, file, anchor)
	}
}

func readProse(t *testing.T, page string) string {
	t.Helper()
	return fencedBlock.ReplaceAllString(readFile(t, page), "")
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
