package adjudicator

import (
	"os"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
)

func scenarioRules(t *testing.T, name string) rules.Scenario {
	t.Helper()
	s, err := library.Scenario(name)
	if err != nil {
		t.Fatal(err)
	}
	return s.loaded.Rules
}

// adjusted returns the position that some ADJUSTs lead to.
func adjusted(s rules.Scenario, lines ...string) (rules.Position, error) {
	p := s.Open()
	for _, line := range lines {
		_, facts, err := p.Adjust(line)
		if err != nil {
			return nil, err
		}
		for _, f := range facts {
			if err := p.Apply(f); err != nil {
				return nil, err
			}
		}
	}
	return p, nil
}

func TestAdjustmentsAreMadeAsTheyAreMeant(t *testing.T) {
	rows, err := os.ReadFile("testdata/adjusting.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for row := range strings.Lines(string(rows)) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		cells := strings.Split(strings.TrimSpace(row), "\t")
		s, line, meaning := scenarioRules(t, cells[0]), cells[1], cells[2]
		got, err := adjusted(s, line)
		if meaning == "refused" {
			if err == nil {
				t.Errorf("%s: was carried out, as %v", line, rules.Changes(s.Open(), got))
			}
			t.Logf("%s: %v", line, err)
			continue
		}
		switch want, unmeant := adjusted(s, strings.Split(meaning, " | ")...); {
		case unmeant != nil || len(rules.Changes(s.Open(), want)) == 0:
			t.Errorf("%s changes nothing: %v", meaning, unmeant)
		case err != nil:
			t.Errorf("%s: %v", line, err)
		case len(rules.Changes(want, got)) > 0:
			t.Errorf("%s: differs from %s in %v", line, meaning, rules.Changes(want, got))
		}
	}
}
