// Package food is the module of food convoys, and of the starvation that follows
// without them (IN-7 to IN-12).
package food

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/syntax"
)

const starveTopic = "starve"

// moduleState is the food convoys (IN-7 to IN-12).
type moduleState struct {
	convoys []*convoy
	// byConvoy counts the starvations of each convoy, and lean those of each zone.
	byConvoy, byZone []int
	// chosen is where the mover wants this turn's starvations to fall.
	chosen []state.Zone
}

type convoy struct {
	id                    int
	power                 *state.Power
	water                 state.Zone
	ships, maxStarvations int
	rule                  string
	// victim is the territory that starves. If it is nowhere the power chooses,
	// among those of the continent and those that began as another power's,
	// or with neither among all of its own.
	victim    state.Zone
	continent string
	began     *state.Power
}

func loadConvoys(l *load.Loader, files []schema.FoodConfig) *moduleState {
	l.Under("food")
	m := &moduleState{byConvoy: make([]int, len(files)), byZone: make([]int, len(l.Scenario.Board.Sites))}
	for i, w := range files {
		load.ShareLine(&w.Power, &w.Zone)
		c := &convoy{
			id: i, power: l.Power(w.Power), water: l.SeaZone(w.Zone), rule: cmp.Or(w.Rule, "IN-7"), victim: state.Nowhere, continent: w.Continent,
			ships: l.Number(load.OrDefault(w.Transports, 1), "transports", 1), maxStarvations: l.Number(load.OrDefault(w.Most, 5), "most", 1),
		}
		if w.Starves.Value != "" {
			c.victim = l.Territory(w.Starves)
		} else if w.Continent != "" {
			l.Require(slices.ContainsFunc(slices.Collect(l.Scenario.Board.Zones), func(z state.Zone) bool { return l.Scenario.Board.Atlas.Continent(z) == w.Continent }),
				w.Zone.Line, `the map has no continent %q: leave it out, or name the territory that "starves"`, w.Continent)
		}
		if w.Began.Value != "" {
			c.began = l.Power(w.Began)
		}
		l.Require(syntax.Is(c.rule, "IN-7", "IN-9", "IN-11", "IN-12"), w.Zone.Line, "the rule of a food convoy is IN-7, IN-9, IN-11 or IN-12")
		m.convoys = append(m.convoys, c)
	}
	return m
}

// BeginTurn implements state.TurnScoped.
func (m *moduleState) BeginTurn() { m.chosen = nil }

// needed lists a power's convoys that can still cost it something (IN-8).
func (m *moduleState) needed(pw *state.Power) []*convoy {
	return lo.Filter(m.convoys, func(c *convoy, _ int) bool { return c.power == pw && m.byConvoy[c.id] < c.maxStarvations })
}

func transportsNeeded(p *state.Position, pw *state.Power, z state.Zone) int {
	return lo.Max(lo.FilterMap(state.Of[moduleState](p).needed(pw), func(c *convoy, _ int) (int, bool) { return c.ships, c.water == z }))
}

// due is how many starvations a convoy would cause now (IN-7, IN-9).
func (m *moduleState) due(p *state.Position, c *convoy) int {
	return max(0, min(c.ships-p.Transports(c.power, c.water), c.maxStarvations-m.byConvoy[c.id]))
}

func (m *moduleState) choosing(pw *state.Power) []*convoy {
	return lo.Filter(m.convoys, func(c *convoy, _ int) bool { return c.power == pw && c.victim == state.Nowhere })
}

// Load switches the module on if the scenario has the section "food".
func Load(s *module.Setup) {
	r := s.Registry
	if s.File.Food == nil {
		r.AddNearMiss("This game has no food convoys, so nothing starves.", "starve")
		return
	}
	m := loadConvoys(s.Loader, s.File.Food)
	if s.Loader.Failed() {
		return
	}
	state.Attach(s.Scenario.Opening, *m)
	places := m.examplePlaces(s.Scenario)
	r.AddVerbs(core.Verb{Verb: core.NewVerb("STARVE", "Chooses where this turn's starvations fall, one to each name.", nil, "STARVE "+places[0]), Read: readStarve})
	r.AddTopics(m.topic(s.Scenario, places))
	r.AddFacts(starved{}, rationed{})
	r.AddAction(core.UpkeepStep, "food", starve)
	r.AddSetting("starvations POWER ZONE N", setStarvations)
	r.AddRules(m.ruleTexts(s.Scenario)...)
	r.Hooks.Income = append(r.Hooks.Income, addIncome)
	r.Hooks.Convoys = append(r.Hooks.Convoys, transportsNeeded)
	r.Hooks.Reminders = append(r.Hooks.Reminders, reminders)
	r.Hooks.Ledger = append(r.Hooks.Ledger, ledger)
	s.Present.Sections = append(s.Present.Sections, describe)
	s.Present.Drawings = append(s.Present.Drawings, draw)
	s.Choices.Panels = append(s.Choices.Panels, panel)
	s.StandIn.Plan = append(s.StandIn.Plan, plan)
}

// examplePlaces returns at least two names for the examples in help.
func (m *moduleState) examplePlaces(s *state.Scenario) []string {
	places := []string{"Poland", "Greece"}
	if !module.IsWorld(s) && len(m.convoys) > 0 {
		return append(s.Board.Names(s.Opening.HeldBy(m.convoys[0].power)), places...)
	}
	return places
}
