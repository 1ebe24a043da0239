package food

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// starvable is IN-10, and for a fixed territory IN-11 and IN-12.
func starvable(p *state.Position, c *convoy, z state.Zone) bool {
	if c.victim != state.Nowhere {
		return z == c.victim && p.Owner(z) == c.power && p.Value(z) > 0
	}
	return p.Owner(z) == c.power && p.Value(z) > 1 && (c.continent == "" && c.began == nil ||
		c.continent != "" && p.Scenario.Board.Atlas.Continent(z) == c.continent || c.began != nil && p.Scenario.Board.Sites[z].Home == c.began)
}

// starve follows the turn's STARVE list, one starvation to a name, then the
// standing list, and then spares factories and takes from the richest.
func starve(t *core.Turn) {
	m := state.Of[moduleState](t.Pos)
	chosen := m.chosen
	standing, _ := phrase.ReadZones(t.Pos.Scenario, syntax.Split(t.StandingOn(t.Power, starveTopic, state.Nowhere))) // the default names no place
	for _, c := range m.needed(t.Power) {
		for range m.due(t.Pos, c) {
			eligible := func(z state.Zone) bool {
				return starvable(t.Pos, c, z) || c.victim == state.Nowhere && t.AnyOrderWaives("IN-10") && slices.Contains(chosen, z) && t.Pos.Value(z) > 0
			}
			victim, found := lists.MaxBy(lo.Filter(t.Pos.HeldBy(t.Power), func(z state.Zone, _ int) bool { return eligible(z) }), func(z state.Zone) int {
				if t.Pos.HasFactory(z) {
					return t.Pos.Value(z) - state.Far
				}
				return t.Pos.Value(z)
			})
			if wishes := lo.Filter(slices.Concat(chosen, standing), func(z state.Zone, _ int) bool { return eligible(z) }); len(wishes) > 0 {
				victim, found = wishes[0], true
			}
			if i := slices.Index(chosen, victim); i >= 0 && len(chosen) > 1 {
				chosen = slices.Delete(slices.Clone(chosen), i, i+1)
			}
			lack := fmt.Sprintf("%s lacked a food transport in %s", t.Power.Subject(), t.Pos.Scenario.Board.Name(c.water))
			if !found {
				rule := c.rule
				if c.victim == state.Nowhere {
					rule = "IN-10"
				}
				t.Rule(rules.Ruling{Rule: rule, Text: lack + ", but had no territory that could starve."})
				break
			}
			value := t.Pos.Value(victim) - 1
			t.Rule(rules.Ruling{
				Rule: c.rule, Tags: []string{"territory starved"},
				Text: fmt.Sprintf("%s. %s starved, and is worth %d for good: starvation %d of at most %d.", lack, t.Pos.Scenario.Board.Name(victim), value, m.byConvoy[c.id]+1, c.maxStarvations),
			}, starved{Convoy: c.id, Count: 1, Zone: t.Pos.Scenario.Board.Name(victim)}, state.GroundSet{Zone: t.Pos.Scenario.Board.Name(victim), Value: value, Damage: min(2*value, int(t.Pos.Territories[victim].Damage))})
		}
	}
}

func (m *moduleState) topic(s *state.Scenario, places []string) core.Topic {
	const richest = "richest"
	return core.Topic{
		Name: starveTopic, Synonyms: []string{"starvation"}, Default: richest, Concerns: func(pw *state.Power) bool { return len(m.choosing(pw)) > 0 },
		Help: `Where starvation falls without a STARVE order: the first of a list that can take it, as in "starve ` + places[0] + ", " + places[1] +
			`", and otherwise the richest territory without a factory.`,
		Read: func(w syntax.Words) (string, error) {
			if w.Starts(richest) {
				return richest, nil
			}
			zones, err := phrase.ReadZones(s, w)
			return strings.Join(s.Board.Names(zones), ", "), err
		},
	}
}

// starveOrder is STARVE.
type starveOrder struct{ zones []state.Zone }

func readStarve(s *state.Scenario, _ *state.Power, w syntax.Words) ([]core.Command, error) {
	zones, err := phrase.ReadZones(s, w)
	return []core.Command{starveOrder{zones}}, err
}

func (r starveOrder) Order(s *state.Scenario) rules.Order {
	return rules.Order{Text: "STARVE " + strings.Join(s.Board.Names(r.zones), ", "), Claims: []string{"starvation"}, Places: s.Board.Names(r.zones)}
}

func (starveOrder) Step() core.StepID { return core.NonCombatStep }

func (r starveOrder) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	m := state.Of[moduleState](t.Pos)
	convoys := m.choosing(t.Power)
	if len(convoys) == 0 {
		return core.Result{}, rules.Refuse("IN-10", "%s has no choice of where starvation falls.", t.Power.Subject())
	}
	eligible := func(z state.Zone) bool {
		return slices.ContainsFunc(convoys, func(c *convoy) bool { return starvable(t.Pos, c, z) })
	}
	limits := " and worth more than 1"
	if c := convoys[0]; c.continent != "" || c.began != nil {
		limits = ", worth more than 1, and " + c.choice()
	}
	for _, z := range lo.Filter(r.zones, func(z state.Zone, _ int) bool { return !eligible(z) }) {
		choices := t.Pos.Scenario.Board.Names(lo.Filter(t.Pos.HeldBy(t.Power), func(z state.Zone, _ int) bool { return eligible(z) }))
		advice := "Choose " + prose.SomeOf(choices) + "."
		if len(choices) == 0 {
			advice = "No territory is."
		}
		if refusal := o.Breaks("IN-10", "%s cannot starve: it must be yours%s. %s", t.Pos.Scenario.Board.Name(z), limits,
			advice); refusal != nil {
			return core.Result{}, refusal
		}
	}
	t.Do(rationed{Zones: t.Pos.Scenario.Board.Names(r.zones)})
	return core.Result{
		Rule: "IN-10", Note: "Each name takes one of this turn's starvations, and the last takes the rest.",
		Text: fmt.Sprintf("%s chose %s to go hungry.", t.Power.Subject(), prose.And(t.Pos.Scenario.Board.Names(r.zones))),
	}, nil
}
