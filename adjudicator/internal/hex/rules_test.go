package hex_test

import (
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/hex"
	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

func read(tb testing.TB, folder fs.FS, names ...string) []yamlfile.File {
	tb.Helper()
	var files []yamlfile.File
	for _, name := range names {
		text, err := fs.ReadFile(folder, name)
		if err != nil {
			tb.Fatal(err)
		}
		files = append(files, yamlfile.File{Name: name, Text: string(text)})
	}
	return files
}

func malayaFiles(tb testing.TB) []yamlfile.File {
	tb.Helper()
	return read(tb, os.DirFS("../../scenarios"), "malaya.yaml", "maps/malaya.yaml")
}

func mustLoad(tb testing.TB, files []yamlfile.File) rules.Scenario {
	tb.Helper()
	s, err := hex.Load(files)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func malaya(tb testing.TB) rules.Scenario {
	tb.Helper()
	return mustLoad(tb, malayaFiles(tb))
}

func drill(tb testing.TB) rules.Scenario {
	tb.Helper()
	return mustLoad(tb, read(tb, os.DirFS("testdata"), "drill.yaml", "drill-map.yaml"))
}

func steppe(tb testing.TB) rules.Scenario {
	tb.Helper()
	return mustLoad(tb, read(tb, os.DirFS("testdata"), "steppe.yaml", "steppe-map.yaml"))
}

func barbarossaFiles(tb testing.TB) []yamlfile.File {
	tb.Helper()
	return read(tb, os.DirFS("../../scenarios"), "barbarossa.yaml", "maps/east.yaml", "east-front.yaml")
}

func barbarossa(tb testing.TB) rules.Scenario {
	tb.Helper()
	return mustLoad(tb, barbarossaFiles(tb))
}

func eastFront(tb testing.TB) rules.Scenario {
	tb.Helper()
	return mustLoad(tb, read(tb, os.DirFS("../../scenarios"), "east-front.yaml", "maps/east.yaml"))
}

func TestRuleCases(t *testing.T) {
	rulecase.Run(t, "testdata/cases", rulecase.Scenarios{
		"malaya": malaya(t), "drill": drill(t), "steppe": steppe(t), "barbarossa": barbarossa(t), "east-front": eastFront(t),
	})
}

func TestEveryRuleHasCases(t *testing.T) {
	rulecase.Covers(t, "testdata/cases", slices.Concat(malaya(t).Info().Rules, eastFront(t).Info().Rules))
}

func TestManual(t *testing.T) {
	rulecase.Manual(t, "../../../docs/games/malaya.md", malaya(t).Info())
	rulecase.Manual(t, "../../../docs/games/eastern-front.md", eastFront(t).Info())
}

func TestTheVictoryRuleFitsItsScenario(t *testing.T) {
	const east = "after the last turn. The victory table then decides it, by places, losses and time. " +
		"But if Berlin falls, the Soviet Union wins at once, whatever the points."
	for s, want := range map[rules.Scenario]string{
		malaya(t):     "after the last turn. The victory table then decides it, by places, losses, time and the options that the Commonwealth bought at set-up.",
		barbarossa(t): east,
		eastFront(t):  east,
	} {
		clauses := s.Info().Rules
		if got := clauses[slices.IndexFunc(clauses, func(r rules.Rule) bool { return r.ID == "HX-9" })].Text; !strings.HasSuffix(got, want) {
			t.Errorf("%s has: %s", s.Info().Name, got)
		}
	}
}
