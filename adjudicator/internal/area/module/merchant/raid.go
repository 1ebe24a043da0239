package merchant

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const freightersTopic = "freighters"

// raiding is the mission of units that attack freighters.
const raiding state.Mission = "raid"

func (m *State) enemiesIn(p *state.Position, pw *state.Power, z state.Zone) []Freighter {
	return lo.Filter(m.in(z), func(f Freighter, _ int) bool { return p.Enemies(pw, f.owner) })
}

func canRaid(k *state.UnitType) bool {
	return k.Domain != battle.Land && k.Attack > 0 && !k.HeavyBomber
}

func raiderNames(s *state.Scenario) string {
	return prose.Or(lo.Map(s.TypesWhere(canRaid), func(k *state.UnitType, _ int) string { return k.Plural }))
}

// checkRaid is MM-7.
func checkRaid(t *core.Turn, o *core.ParsedOrder, strike core.Strike) *rules.Refusal {
	m := state.Of[State](t.Pos)
	if len(m.enemiesIn(t.Pos, t.Power, strike.To)) == 0 {
		steps := t.Pos.Scenario.Board.Distances(state.AnyZone, strike.From)
		zones := t.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool { return len(m.enemiesIn(t.Pos, t.Power, z)) > 0 })
		slices.SortStableFunc(zones, func(a, b state.Zone) int { return steps[a] - steps[b] })
		advice := ""
		if len(zones) > 0 {
			advice = " You could raid " + prose.SomeOf(t.Pos.Scenario.Board.Names(zones)) + "."
		}
		return rules.Refuse("MM-7", "No enemy freighter is in %s.%s", t.Pos.Scenario.Board.Name(strike.To), advice)
	}
	for _, l := range strike.Going {
		if l.Type.Domain == battle.Land {
			return rules.Refuse("MM-7", "Land units cannot attack freighters. Send %s.", raiderNames(t.Pos.Scenario))
		}
		if !canRaid(l.Type) {
			if r := o.Breaks("MM-7", "%s cannot attack freighters. Send %s.", prose.Capitalise(l.Type.Plural), raiderNames(t.Pos.Scenario)); r != nil {
				return r
			}
		}
	}
	return nil
}

// raidFreighters plays each raid. Only destroyers and escorts defend (MM-8).
func raidFreighters(t *core.Turn) {
	m := state.Of[State](t.Pos)
	for z := range t.Battlefields() {
		raiders := t.Pos.Units(z, func(u state.Unit) bool { return u.Owner == t.Power && u.Mission == raiding })
		if len(raiders) == 0 {
			continue
		}
		prey := m.enemiesIn(t.Pos, t.Power, z)
		timid := func(f Freighter) bool { return t.StandingOn(f.owner, freightersTopic, z) == "withdraw" }
		first := m.raid(t, z, raiders, prey)
		if slices.ContainsFunc(prey, timid) {
			first.RoundLimit = 1
		}
		result := combat.Fight(t, first)
		if result.Outcome != battle.BrokenOff {
			continue
		}
		prey = m.enemiesIn(t.Pos, t.Power, z)
		ruleOnLegs(t, lo.Map(lo.Filter(prey, func(f Freighter, _ int) bool { return timid(f) }), func(f Freighter, _ int) leg { return withdrawal(t, f) }))
		if bold := lo.Filter(prey, func(f Freighter, _ int) bool { return !timid(f) }); len(bold) > 0 {
			rest := m.raid(t, z, first.Remaining(first.Attack), bold)
			rest.Continue(t, result)
			combat.Fight(t, rest)
		}
	}
}

// raid sets up the battle, with a unit standing in for each freighter.
func (m *State) raid(t *core.Turn, z state.Zone, raiders []state.Unit, prey []Freighter) *combat.Engagement {
	defenders := lo.Filter(t.Pos.Foes(t.Power, z), func(u state.Unit, _ int) bool { return canEscort(u.Type) })
	for i, f := range prey {
		defenders = append(defenders, state.Unit{ID: -1 - i, Type: m.unitType, Owner: f.owner, Laden: f.loaded(), TurnState: state.NewTurnState()})
	}
	e := combat.Engage(t, z, raiders, defenders)
	e.Rule, e.Title, e.Prey = "MM-9", "Raid in "+t.Pos.Scenario.Board.Name(z), "freighter"
	e.LossTag = func(u state.Unit) string {
		if u.Type == m.unitType {
			return "freighter sunk"
		}
		return ""
	}
	e.Sink = func(lost []state.Unit) ([]rules.Fact, string) {
		facts, also := combat.Sink(t, z, lo.Filter(lost, func(u state.Unit, _ int) bool { return u.ID > 0 }))
		var names []string
		var sunk []Freighter
		for _, u := range lo.Filter(lost, func(u state.Unit, _ int) bool { return u.ID < 0 }) {
			f := prey[-1-u.ID]
			sunk = append(sunk, f)
			if names = append(names, f.title()); f.loaded() { // MM-10
				names[len(names)-1] += ", with " + f.Cargo.String() + " aboard"
			}
		}
		t.Resolution.Count(t.Figure(z, e.Prey), len(sunk))
		named := ""
		if len(names) > 0 {
			named = " (" + prose.And(names) + ")"
		}
		return append(facts, m.sink(sunk...)...), also + named
	}
	return e
}

// withdrawal takes a freighter one zone back along its route (MM-9). One that
// has not left its port's waters stays there.
func withdrawal(t *core.Turn, f Freighter) leg {
	text := "broke away, and stayed in " + t.Pos.Scenario.Board.Name(f.at) + "."
	if f.route != nil && f.port == state.Nowhere {
		if i := slices.Index(f.route.lane, f.at); i >= 0 {
			back := -1
			if f.homeward {
				back = 1
			}
			if i += back; i >= 0 && i < len(f.route.lane) {
				f.at = f.route.lane[i]
				text = "withdrew to " + t.Pos.Scenario.Board.Name(f.at) + "."
			}
		}
	}
	return leg{f, "withdrew", rules.Ruling{Rule: "MM-9", Text: text}}
}
