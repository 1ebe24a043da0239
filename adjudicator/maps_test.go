package adjudicator

import (
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func openingMap(t *testing.T, scenario string) *view.Map {
	t.Helper()
	s := scenarioRules(t, scenario)
	return rules.Map(s.Open(), rules.SeatContext{Options: s.Info().Defaults()})
}

func TestTheSovietUnionIsRedAndTheAxisGrey(t *testing.T) {
	m := openingMap(t, "barbarossa")
	if !slices.Equal(m.Sides, []string{"Axis", "Soviet Union"}) || !slices.Equal(m.Colours, []string{view.GermanGrey, view.SovietRed}) {
		t.Errorf("%q have the colours %q", m.Sides, m.Colours)
	}
}

func TestAPortsCounterNamesItsShips(t *testing.T) {
	m := openingMap(t, "atlantic")
	kiel := m.Chart.Places[slices.IndexFunc(m.Chart.Places, func(p view.Place) bool { return p.Name == "Kiel" })]
	if !slices.ContainsFunc(m.Counters, func(c view.Counter) bool { return c.At == kiel.At && strings.Contains(c.Members, "Admiral Hipper") }) {
		t.Errorf("the Admiral Hipper is not among %v", m.Counters)
	}
}
