package area

import (
	_ "embed"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"go.yaml.in/yaml/v3"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/yamlfile"
)

var (
	//go:embed testdata/league/marches.yaml
	marchesText string
	//go:embed testdata/league/map.yaml
	marchesMap string
)

func loadMarches(text string) (rules.Scenario, error) {
	return Load([]yamlfile.File{{Name: "test.yaml", Text: text}, {Name: "map.yaml", Text: marchesMap}})
}

var marches = sync.OnceValue(func() rulecase.Scenarios {
	revised, err := yaml.Marshal(map[string]battle.Profile{"profile": battle.Revised()})
	if err != nil {
		panic(err)
	}
	strict := strings.NewReplacer("{cost: 5,", "{delayed: true, cost: 5,", ", in-captured: true", "")
	all := rulecase.Scenarios{}
	for name, text := range map[string]string{
		"marches-1942":     marchesText,
		"marches-revised":  marchesText + string(revised),
		"marches-low-luck": marchesText + "profile: {low-luck-research: true}",
		"marches-strict":   strict.Replace(marchesText) + "profile: {no-new-ships-in-enemy-seas: true}",
	} {
		if all[name], err = loadMarches(text); err != nil {
			panic(err)
		}
	}
	return all
})

func TestLeagueCases(t *testing.T) { rulecase.Run(t, "testdata/league", marches()) }

func TestBrokenLeagueKeysGiveTheLineAndTheCause(t *testing.T) {
	for _, c := range []struct{ sound, broken, cause string }{
		{"[Waste]", "[Wast]", "Waste"},
		{"{last-round: 12}", "{last-round: 12, cities: {Axis: 1}}", "the sides are League and Empire"},
		{"[jets, rockets", "[jets, jets", "listed twice"},
		{"[jets]", "[radar]", `no technology "radar"`},
		{"bid: 0", "bid: -1", "a bid must be from 0"},
		{"tank: 6", "panzer: 6", `no unit type "panzer"`},
		{"tank: 6", "tank: 0", "a price must be from 1"},
		{"count: 3", "count: 5", "count must be from 1 to the 4"},
		{"[Mid Sea, East Sea]", "[Hill]", "must be a sea zone"},
		{"home: clans", "home: picts", "no power with the seat"},
		{"builds: 1", "builds: -1", "builds must be from 0"},
		{"unit: infantry", "unit: fighter", "must be land units"},
		{"per-territories: 1", "per-territories: 0", "must be from 1"},
		{"confined-to: [Fen, Reed, Hill]", "confined-to: [Fen]\n    barred-from: [Port]", "not both"},
	} {
		before, _, _ := strings.Cut(marchesText, c.sound)
		line := fmt.Sprintf("test.yaml:%d: ", 1+strings.Count(before, "\n"))
		if _, err := loadMarches(strings.Replace(marchesText, c.sound, c.broken, 1)); err == nil || !strings.HasPrefix(err.Error(), line) || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s gave %v, want %s... %s", c.broken, err, line, c.cause)
		}
	}
}

// crowdText has nine powers on three sides, and units of no usual sort.
func crowdText() string {
	const head = `{format: 1, family: area, name: crowd, title: Crowd, map: map.yaml, victory: {last-round: 6},
units: [{name: galley, domain: sea, cost: 4, attack: 1, defence: 1, move: 1}, {name: keep, domain: land, factory: true},
  {name: spear, domain: land, cost: 2, attack: 2, defence: 1, move: 1}], powers: [`
	var powers []string
	for i, home := range strings.Fields("Westmark Ford Port Hill Fen Eastmark Reed Cape Isle") {
		powers = append(powers, fmt.Sprintf(`{seat: %s, title: House %s, side: Side%d, capital: %[2]s, bid: 2, holds: [{at: %[2]s, value: 4, units: "1 keep, 1 spear"}]}`,
			strings.ToLower(home), home, i%3))
	}
	return head + strings.Join(powers, ",") + "]}"
}

func TestStandInsPlayLeagueGamesToTheEnd(t *testing.T) {
	scenarios := maps.Clone(marches())
	var err error
	if scenarios["crowd"], err = loadMarches(crowdText()); err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for i, name := range slices.Sorted(maps.Keys(scenarios)) {
		for seed := range 3 {
			b := openTestGame(t, scenarios[name], uint64(3*i+seed))
			if name != "crowd" {
				b.options["bid-west"], b.options["bid-east"] = "7", "9"
			}
			for b.pos.End == nil {
				for _, r := range b.playPhase() {
					if r.Order != (rules.Number{}) || r.Rule == "LG-5" {
						prefix := ""
						if name == "crowd" {
							prefix = "crowd "
						}
						seen[prefix+r.Rule] = true
					}
				}
			}
			b.mustReplay()
		}
	}
	for _, want := range []string{"LG-1", "TE-1", "LG-5", "crowd LG-1", "crowd WC-12"} {
		if !seen[want] {
			t.Errorf("no game had %s", want)
		}
	}
}

// playPhase has a stand-in play each acting seat.
func (b *testGame) playPhase() []rules.Ruling {
	orders := map[rules.Seat][]rules.Order{}
	for _, duty := range b.game.Prompt(b.options).Acting {
		b.seat = duty.Seat
		b.game.Form(b.seatContext())
		b.game.Describe(b.seatContext())
		orders[b.seat] = numbered(b.parse(b.game.StandIn(b.seatContext(), b.rng)))
		b.mustPass(orders[b.seat])
	}
	rulings := b.resolveAll(orders)
	if !b.pos.AfterDice {
		b.mustBeSound()
	}
	return rulings
}

func TestResearchIntoAnUnknownTechnologyIsRefused(t *testing.T) {
	_, err := marches()["marches-1942"].Open().Parse("west", "research 2 dice for radar")
	if err == nil || !strings.Contains(err.Error(), "Name one technology") {
		t.Errorf("it gave %v", err)
	}
}
