package area

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const freightersTopic = "freighters"

// raiding is the mission of units that attack freighters.
const raiding mission = "raid"

func (m *merchant) prey(p *position, pw *power, z zone) []freighter {
	return lo.Filter(m.in(z), func(f freighter, _ int) bool { return p.enemies(pw, f.owner) })
}

func raids(k *kind) bool { return k.Domain != battle.Land && k.Attack > 0 && !k.HeavyBomber }

func (s *scenario) raiders() string {
	return prose.Or(lo.Map(s.kindsWhere(raids), func(k *kind, _ int) string { return k.Plural }))
}

// vetRaid is MM-7.
func (t *turn) vetRaid(o *filed, strike Strike) *rules.Refusal {
	m := Of[merchant](t.position)
	if len(m.prey(t.position, t.power, strike.To)) == 0 {
		steps := t.distances(anywhere, strike.From)
		zones := t.zonesWhere(func(z zone) bool { return len(m.prey(t.position, t.power, z)) > 0 })
		slices.SortStableFunc(zones, func(a, b zone) int { return steps[a] - steps[b] })
		advice := ""
		if len(zones) > 0 {
			advice = " You could raid " + some(t.names(zones)) + "."
		}
		return rules.Refuse("MM-7", "No enemy freighter is in %s.%s", t.name(strike.To), advice)
	}
	for _, l := range strike.Going {
		if l.kind.Domain == battle.Land {
			return rules.Refuse("MM-7", "Land units cannot attack freighters. Send %s.", t.raiders())
		}
		if !raids(l.kind) {
			if r := o.Breaks("MM-7", "%s cannot attack freighters. Send %s.", prose.Capitalise(l.kind.Plural), t.raiders()); r != nil {
				return r
			}
		}
	}
	return nil
}

// raidFreighters plays each raid. Only destroyers and escorts defend (MM-8).
func (t *turn) raidFreighters() {
	m := Of[merchant](t.position)
	for z := range t.everywhere {
		raiders := t.units(z, func(u unit) bool { return u.owner == t.power && u.mission == raiding })
		if len(raiders) == 0 {
			continue
		}
		prey := m.prey(t.position, t.power, z)
		timid := func(f freighter) bool { return t.standingOn(f.owner, freightersTopic, z) == "withdraw" }
		first := m.raid(t, z, raiders, prey)
		if slices.ContainsFunc(prey, timid) {
			first.RoundLimit = 1
			first.Chances = func(chances battle.Odds) string {
				return fmt.Sprintf("on average %.1f ships are sunk before the freighters can withdraw", chances.UnitsLost[battle.Defender])
			}
		}
		result := t.fight(first)
		if result.Outcome != battle.BrokenOff {
			continue
		}
		prey = m.prey(t.position, t.power, z)
		t.logbook(lo.Map(lo.Filter(prey, func(f freighter, _ int) bool { return timid(f) }), func(f freighter, _ int) leg { return t.withdrawal(f) }))
		if bold := lo.Filter(prey, func(f freighter, _ int) bool { return !timid(f) }); len(bold) > 0 {
			rest := m.raid(t, z, first.present(first.Attack), bold)
			rest.carryOn(result)
			t.fight(rest)
		}
	}
}

// raid sets up the battle, with a unit standing in for each freighter.
func (m *merchant) raid(t *turn, z zone, raiders []unit, prey []freighter) *engagement {
	defenders := lo.Filter(t.foes(t.power, z), func(u unit, _ int) bool { return guards(u.kind) })
	for i, f := range prey {
		defenders = append(defenders, unit{id: -1 - i, kind: m.kind, owner: f.owner, laden: f.loaded(), exertion: Rested()})
	}
	e := t.engage(z, raiders, defenders)
	e.rule, e.title = "MM-9", "Raid in "+t.name(z)
	e.LossTag = func(u unit) string {
		if u.kind == m.kind {
			return "freighter sunk"
		}
		return ""
	}
	e.sink = func(lost []unit) ([]rules.Fact, string) {
		facts, also := t.sink(z, lo.Filter(lost, func(u unit, _ int) bool { return u.id > 0 }))
		var names []string
		for _, u := range lo.Filter(lost, func(u unit, _ int) bool { return u.id < 0 }) {
			f := prey[-1-u.id]
			facts = append(facts, freighterLost{Power: f.owner.seat, Number: f.number})
			if names = append(names, f.title()); f.loaded() { // MM-10
				names[len(names)-1] += ", with " + f.cargo.String() + " aboard"
			}
		}
		named := ""
		if len(names) > 0 {
			named = " (" + prose.And(names) + ")"
		}
		return facts, also + named
	}
	return e
}

// withdrawal takes a freighter one zone back along its route (MM-9). One that
// has not left its port's waters stays there.
func (t *turn) withdrawal(f freighter) leg {
	text := "broke away, and stayed in " + t.name(f.at) + "."
	if f.route != nil {
		if i := slices.Index(f.route.lane, f.at); i >= 0 {
			back := -1
			if f.homeward {
				back = 1
			}
			if i += back; i >= 0 && i < len(f.route.lane) {
				f.at = f.route.lane[i]
				text = "withdrew to " + t.name(f.at) + "."
			}
		}
	}
	return leg{f, "withdrew", rules.Ruling{Rule: "MM-9", Text: text}}
}
