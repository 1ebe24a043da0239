package area

import (
	"maps"
	"strings"
	"testing"

	"github.com/samber/lo"
	"go.yaml.in/yaml/v3"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/rules"
)

// variant is the world of 1939 under another profile, with some of its text replaced.
func variant(tb testing.TB, profile battle.Profile, oldNew ...string) rules.Scenario {
	tb.Helper()
	switches, err := yaml.Marshal(map[string]battle.Profile{"profile": profile})
	if err != nil {
		tb.Fatal(err)
	}
	s, err := loadText(strings.NewReplacer(oldNew...).Replace(shipped("world-1939")) + string(switches))
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// withProfiles adds to the worlds:
//   - revised, whose neutrals are open, so that most cases of 1939 hold there too
//   - closed, the same with closed neutrals and two impassable zones
//   - anniversary, which mixes the two editions
//   - house, with the switches of no edition, and a bomber that fills a carrier
func withProfiles(tb testing.TB) rulecase.Scenarios {
	tb.Helper()
	open, mixed, house := battle.Revised(), battle.Edition1942(), battle.Revised()
	open.NeutralsClosed = false
	mixed.ShotsPerGun, mixed.AimedFlak, mixed.GunsTakeHits, mixed.FactoryFlak = 0, true, false, false
	mixed.Technology, mixed.HeavyBombersBestDie, mixed.SubmarinesEndAnywhere = true, true, true
	house.NeutralsClosed, house.NeutralCharge, house.NeutralsBlitzed, house.NeutralsOverflown = false, 3, true, true
	house.RaidCapPerBomber, house.SuperSubmarineDefence, house.AimedFlak, house.LowLuckFlak = false, 1, false, true
	all := maps.Clone(worlds())
	all["revised"] = variant(tb, open, "cost: 7, move: 2,", "cost: 8, defence: 1, move: 2,", "cost: 6, attack: 2, defence: 1,", "cost: 8, attack: 2, defence: 2,")
	all["closed"] = variant(tb, battle.Revised(), "\nunits:\n", "\nimpassable: [Switzerland, Biscay]\nunits:\n")
	all["anniversary"] = variant(tb, mixed)
	all["house"] = variant(tb, house, "light-bomber: true", "carrier-size: 2, transport-capacity: 2", "transport-capacity: 5", "transport-capacity: 6")
	return all
}

func TestRuleTextsFollowTheProfile(t *testing.T) {
	all := withProfiles(t)
	for _, c := range []struct{ scenario, rule, says, never string }{
		{"world-1939", "WC-5", "enemy surface warship", "transport"},
		{"revised", "WC-5", "even a transport or a submarine", "surface"},
		{"world-1939", "WC-6", "last ship to be hit", "lost first"},
		{"revised", "WC-6", "can be lost first", "last ship"},
		{"house", "WC-6", "its room (transport 6)", "one infantry and"},
		{"revised", "WC-7", "Only aircraft can retreat", "for each unit landed"},
		{"revised", "WC-8", "aircraft can always hit them", "before any round"},
		{"world-1939", "WC-9", "from the factory itself", "cross"},
		{"revised", "WC-9", "die's worth of money", "damage"},
		{"anniversary", "WC-9", "captured with its territory", "money"},
		{"closed", "WC-14", "impassable, even to aircraft: Switzerland and Biscay", "attacked and fight back"},
		{"house", "WC-14", "costs 3", "cannot"},
		{"house", "LG-2", "it still covers flak", "second, the eighth"},
		{"anniversary", "TE-7", "Only the best counts", "adds them up"},
	} {
		text := lo.Filter(all[c.scenario].Info().Rules, func(r rules.Rule, _ int) bool { return r.ID == c.rule })[0].Text
		if !strings.Contains(text, c.says) || strings.Contains(text, c.never) {
			t.Errorf("%s in %s must say %q and not %q: %s", c.rule, c.scenario, c.says, c.never, text)
		}
	}
}

// Every power knows every technology, so that jets, rockets and heavy bombers
// meet each profile's guns.
func TestStandInsFightUnderEachProfile(t *testing.T) {
	all := withProfiles(t)
	for name, lowLuck := range map[string]string{"closed": "off", "anniversary": "on", "house": "on"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b, rocketed := openTestGame(t, all[name], 1), false
			b.options[state.LowLuckOption] = lowLuck
			for i := range b.pos.Scenario.Powers {
				b.pos.PowerStates[i].Known = 1<<len(b.pos.Scenario.Technologies) - 1
			}
			for b.pos.Round <= 2 {
				orders := b.parse(b.game.StandIn(b.seatContext(), b.rng))
				b.mustPass(orders)
				for _, r := range b.resolve(orders) {
					rocketed = rocketed || r.Rule == "TE-3"
				}
				if !b.pos.AfterDice {
					b.mustBeSound()
				}
			}
			if !rocketed {
				t.Error("no rocket was fired")
			}
		})
	}
}

func TestRevisedManual(t *testing.T) {
	info := *withProfiles(t)["closed"].Info()
	info.Verbs = []rules.Verb{parse.RocketVerb().Verb}
	info.Rules = lo.Filter(info.Rules, func(r rules.Rule, _ int) bool {
		return r.ID == "LG-2" || strings.HasPrefix(r.ID, "TE-") && r.ID != "TE-1"
	})
	rulecase.Manual(t, "../../../docs/games/revised.md", &info)
}
