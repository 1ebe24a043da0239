package area

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/area/module/income"
	"umpire/adjudicator/internal/area/state"
)

func TestBrokenScenariosGiveTheLineAndTheCause(t *testing.T) {
	for _, c := range []struct{ scenario, sound, broken, cause string }{
		{"1939", "Western Approaches, North Atlantic, Grand Banks, Canada", "Western Approaches, Grand Banks, Canada", "Western Approaches does not touch Grand Banks"},
		{"1939", "at: Austria", "at: Austira", "Did you mean Austria?"},
		{"1939", "at: Hungary", "at: Austria", "listed twice"},
		{"1939", "capital: Szechwan", "capital: Poland", "does not hold its capital"},
		{"1939", "at: Azores, units: 2 submarines", "at: Azores, units: 2 tanks", "No transport"},
		{"1939", "prizes: [Norway", "prizes: [Switzerland", "a neutral with a coast"},
		{"1939", "domain: land, cost: 3", "domain: mud, cost: 3", "its domain must be"},
		{"1939", "Axis: 13", "Axis: 3", "above the 4 that it starts with"},
		{"1942", "zones: [Norwegian Sea]", "zones: [Biscay]", "Norway is not on the coast of Biscay"},
		{"1942", "zone: Japan Trench", "zone: Japan", "must be a sea zone"},
		{"1942", "Baltic States: 1}", "Russia: 1}", "does not start with Russia"},
		{"1942", "liberates-nothing: ussr", "liberates-nothing: narnia", "no power with the seat"},
	} {
		text := shipped("world-" + c.scenario)
		before, _, _ := strings.Cut(text, c.sound)
		line := fmt.Sprintf("test.yaml:%d: ", 1+strings.Count(before, "\n"))
		if _, err := loadText(strings.Replace(text, c.sound, c.broken, 1)); err == nil || !strings.HasPrefix(err.Error(), line) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s gave %v, want %s... %s", c.broken, err, line, c.cause)
		}
	}
}

// IN-5
func TestEveryIslandIsTiedButBritainAndJapan(t *testing.T) {
	p := worlds()["world-1942"].Open().(*game).pos
	for z := range p.Scenario.Board.Zones {
		tied := slices.ContainsFunc(state.Of[income.State](p).Ties, func(t income.ConvoyTie) bool { return t.Territory == z })
		if home := p.Scenario.Board.Name(z) == "United Kingdom" || p.Scenario.Board.Name(z) == "Japan"; p.Scenario.Board.Atlas.Island(z) && tied == home {
			t.Errorf("%s: tied is %v", p.Scenario.Board.Name(z), tied)
		}
	}
}

func TestImpossibleAdjustmentsAreRefused(t *testing.T) {
	p := worlds()["world-1939"].Open()
	for line, cause := range map[string]string{
		"add germany 1 tank in Russia":             "belongs to the USSR",
		"add germany 1 fighter in Baltic Sea":      "no deck",
		"add germany 1 cruiser in Austria":         "cannot have",
		"remove germany 9 tanks from Austria":      "not 9 tanks",
		"remove japan 1 carrier from SZ 43":        "without a deck",
		"owner Austria ussr":                       "REMOVE them first",
		"money germany -33":                        "has only 32",
		"money germany - 5":                        "no space after it",
		"money germany + 5":                        "no space after it",
		"set damage Austria 1":                     "0 damage at most",
		"set freighter italy 2 sunk":               "has no freighter 2",
		"set war germany peace":                    "at war throughout",
		"move italy 1 cruiser from SZ 19 to Libya": "cannot have",
	} {
		if _, _, err := p.Adjust(line); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gave %v, want %s", line, err, cause)
		}
	}
}
