package area

import (
	"maps"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/kernel"
	"umpire/adjudicator/internal/rulecase"
)

// variant is the world of 1939 under another profile, with some of its text replaced.
func variant(t *testing.T, profile battle.Profile, oldNew ...string) kernel.Scenario {
	t.Helper()
	switches, err := yaml.Marshal(map[string]battle.Profile{"profile": profile})
	if err != nil {
		t.Fatal(err)
	}
	s, err := loadText(strings.NewReplacer(oldNew...).Replace(shipped("world-1939")) + string(switches))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// withProfiles adds to the worlds:
//   - revised, whose neutrals are open, so that most cases of 1939 hold there too
//   - closed, the same with closed neutrals and two impassable zones
//   - anniversary, which mixes the two editions
//   - house, with the switches of no edition, and a bomber that fills a carrier
func withProfiles(t *testing.T) rulecase.Scenarios {
	t.Helper()
	open, mixed, house := battle.Revised(), battle.Edition1942(), battle.Revised()
	open.NeutralsClosed = false
	mixed.ShotsPerGun, mixed.AimedFlak, mixed.GunsTakeHits, mixed.FactoryFlak = 0, true, false, false
	mixed.Technology, mixed.HeavyBombersBestDie, mixed.SubmarinesEndAnywhere = true, true, true
	house.NeutralsClosed, house.NeutralCharge, house.NeutralsBlitzed, house.NeutralsOverflown = false, 3, true, true
	house.RaidCapPerBomber, house.SuperSubmarineDefence, house.AimedFlak, house.LowLuckFlak = false, 1, false, true
	all := maps.Clone(worlds())
	all["revised"] = variant(t, open, "cost: 7, move: 2,", "cost: 8, defence: 1, move: 2,", "cost: 6, attack: 2, defence: 1,", "cost: 8, attack: 2, defence: 2,")
	all["closed"] = variant(t, battle.Revised(), "\nunits:\n", "\nimpassable: [Switzerland, Biscay]\nunits:\n")
	all["anniversary"] = variant(t, mixed)
	all["house"] = variant(t, house, "light-bomber: true", "carrier-size: 2, transport-capacity: 2", "transport-capacity: 5", "transport-capacity: 6")
	return all
}
