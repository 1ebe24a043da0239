package adjudicator

import (
	_ "embed"
	"testing"
	"testing/fstest"
)

//go:embed internal/area/testdata/league/map.yaml
var smallMap []byte

// Nobody has a factory or a unit, so nobody can ever win.
const endlessScenario = `{format: 1, family: area, name: endless, title: Endless, map: map.yaml,
units: [{name: spear, domain: land, cost: 2, attack: 1, defence: 1, move: 1}],
powers: [{seat: west, title: West, side: League, capital: Westmark, holds: [{at: Westmark, value: 2}]},
  {seat: east, title: East, side: Empire, capital: Eastmark, holds: [{at: Eastmark, value: 1}]}]}`

func TestOnlyStandInsAloneGetALastRoundThatNobodySet(t *testing.T) {
	endless := NewLibrary(fstest.MapFS{"endless.yaml": {Data: []byte(endlessScenario)}, "map.yaml": {Data: smallMap}})
	for _, c := range []struct{ setUp, want string }{
		{"SEAT west stand-in", "30"},
		{"SEAT west stand-in\nOPTION last-round 2", "2"},
		{"SEAT west " + alice, "0"},
	} {
		h := newHarness(t, endless)
		h.write(gm, "CREATE long endless", c.setUp, "SEAT east stand-in", "START")
		if got := h.state().Options["last-round"]; !h.state().Started() || got != c.want {
			t.Errorf("after %q the last round is %q, want %s", c.setUp, got, c.want)
		}
	}
}
