package seabox_test

import (
	"os"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox"
	"umpire/adjudicator/internal/yamlfile"
)

var (
	atlanticPaths = []string{"../../scenarios/atlantic.yaml", "../../scenarios/maps/atlantic.yaml"}
	drillPaths    = []string{"testdata/drill.yaml", "testdata/drill-map.yaml"}
)

// loadEdited loads a scenario after replacing each old text with its new one.
func loadEdited(tb testing.TB, paths []string, oldNew ...string) (rules.Scenario, error) {
	tb.Helper()
	files := make([]yamlfile.File, len(paths))
	for i, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		files[i] = yamlfile.File{Name: strings.TrimPrefix(path, "testdata/"), Text: strings.NewReplacer(oldNew...).Replace(string(text))}
	}
	return seabox.Load(files)
}

func scenario(tb testing.TB, paths []string, oldNew ...string) rules.Scenario {
	tb.Helper()
	s, err := loadEdited(tb, paths, oldNew...)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func withoutEscorts(tb testing.TB) rules.Scenario {
	tb.Helper()
	return scenario(tb, drillPaths, "modules: [escorts]", "")
}

func TestRuleCases(t *testing.T) {
	atlantic := scenario(t, atlanticPaths)
	rulecase.Covers(t, "testdata/cases", atlantic.Info().Rules)
	rulecase.Run(t, "testdata/cases", rulecase.Scenarios{"atlantic": atlantic, "drill": scenario(t, drillPaths), "plain": withoutEscorts(t)})
}

func TestManual(t *testing.T) {
	rulecase.Manual(t, "../../../docs/games/atlantic.md", scenario(t, atlanticPaths).Info())
}
