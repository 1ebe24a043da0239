package seabox_test

import (
	"os"
	"strings"
	"testing"

	"umpire/adjudicator/internal/kernel"
	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/seabox"
)

var (
	atlanticPaths = []string{"../../scenarios/atlantic.yaml", "../../scenarios/maps/atlantic.yaml"}
	drillPaths    = []string{"testdata/drill.yaml", "testdata/drill-map.yaml"}
)

// edited loads a scenario after replacing each old text with its new one.
func edited(tb testing.TB, paths []string, oldNew ...string) (kernel.Scenario, error) {
	tb.Helper()
	files := make([]kernel.File, len(paths))
	for i, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		files[i] = kernel.File{Name: strings.TrimPrefix(path, "testdata/"), Text: strings.NewReplacer(oldNew...).Replace(string(text))}
	}
	return seabox.Load(files)
}

func scenario(tb testing.TB, paths []string, oldNew ...string) kernel.Scenario {
	tb.Helper()
	s, err := edited(tb, paths, oldNew...)
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

func withoutEscorts(tb testing.TB) kernel.Scenario {
	tb.Helper()
	return scenario(tb, drillPaths, "modules: [escorts]", "")
}

func TestRuleCases(t *testing.T) {
	atlantic := scenario(t, atlanticPaths)
	rulecase.Covers(t, "testdata/cases", atlantic.Sheet().Rules)
	rulecase.Run(t, "testdata/cases", rulecase.Scenarios{"atlantic": atlantic, "drill": scenario(t, drillPaths), "plain": withoutEscorts(t)})
}

func TestManual(t *testing.T) {
	rulecase.Manual(t, "../../../docs/atlantic.md", scenario(t, atlanticPaths).Sheet())
}
