// Package stacking is the module of limits on how many units share a zone (ZN-2).
package stacking

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const rule = "ZN-2"

// The ways in which units come to a zone.
const move, attack, placement = "move", "attack", "placement"

// Whose units count against a limit.
const own, side, all = "own", "side", "all"

type limit struct {
	units    []*state.UnitType
	most     int
	counting string
	// on and powers are nil for all.
	on     []string
	powers []*state.Power
}

// limits implements core.StackingRule.
type limits []limit

// Load switches the module on if the scenario has the section "stacking".
func Load(s *module.Setup) {
	if len(s.File.Stacking) == 0 {
		return
	}
	s.Loader.Under("stacking")
	list := limits(lo.Map(s.File.Stacking, func(w schema.StackLimit, _ int) limit { return loadLimit(s.Loader, w) }))
	module.Provide[core.StackingRule](s, &s.Registry.Hooks.Stacking, "stacking", list)
	s.Registry.AddRules(core.Rule(rule, "Stacking", append(lo.Map(list, func(l limit, _ int) string { return l.text() }),
		"A move or an attack is bound in each zone that it enters, even in passing. Retreats, and aircraft that the judge lands, are not bound.")...))
	s.Registry.Hooks.Briefings = append(s.Registry.Hooks.Briefings, func(*state.Power) string { return "A zone takes only so many of some units (ZN-2)." })
}

func loadLimit(l *load.Loader, w schema.StackLimit) limit {
	l.Require(len(w.Units) > 0 && w.Most.Line > 0, max(w.Most.Line, lo.FirstOrEmpty(w.Units).Line), "a stacking limit needs a list of units, and most")
	lim := limit{
		units: l.UnitTypes(w.Units), most: l.Number(w.Most, "most", 0), powers: l.Powers(w.For),
		counting: lo.CoalesceOrEmpty(l.OneOf(w.Counting, "counting", own, side, all), own),
	}
	for _, way := range w.On {
		lim.on = append(lim.on, l.OneOf(way, "on", move, attack, placement))
	}
	return lim
}

// what is "2 tanks or guns of your side".
func (l limit) what() string {
	names := prose.Or(lo.Map(l.units, func(k *state.UnitType, _ int) string { return k.Noun(l.most) }))
	return fmt.Sprintf("%d %s %s", l.most, names, map[string]string{own: "of yours", side: "of your side", all: "of anybody's"}[l.counting])
}

func (l limit) text() string {
	ways := lo.Ternary(l.on == nil, []string{move, attack, placement}, l.on)
	text := fmt.Sprintf("No %s may bring a zone to more than %s", prose.Or(ways), l.what())
	if l.powers != nil {
		text += ", if you play " + prose.Or(state.NamePowers(l.powers))
	}
	return text + "."
}

func (l limit) binds(pw *state.Power, k *state.UnitType, way string) bool {
	return slices.Contains(l.units, k) && (l.on == nil || slices.Contains(l.on, way)) && (l.powers == nil || slices.Contains(l.powers, pw))
}

func (l limit) count(p *state.Position, pw *state.Power, units []state.Unit) int {
	return lo.CountBy(units, func(u state.Unit) bool {
		return slices.Contains(l.units, u.Type) && (l.counting == all || u.Owner.Leader() == pw || l.counting == side && p.Friends(pw, u.Owner))
	})
}

// Room implements core.StackingRule.
func (list limits) Room(p *state.Position, pw *state.Power, k *state.UnitType, z state.Zone) int {
	room := state.MaxOfAType
	for _, l := range list {
		if l.binds(pw, k, placement) {
			room = min(room, max(0, l.most-l.count(p, pw, p.Stacks[z])))
		}
	}
	return room
}

// arrival is what an order has brought to a zone, or through it.
type arrival struct {
	at     state.Zone
	units  []state.Unit
	placed bool
}

// arrivals has one for each zone, in the sequence of the facts.
func arrivals(t *core.Turn) (list []arrival) {
	add := func(zone string, units []state.Unit, placed bool) {
		z := t.Pos.Scenario.Board.ByName[zone]
		i := slices.IndexFunc(list, func(a arrival) bool { return a.at == z })
		if i < 0 {
			i, list = len(list), append(list, arrival{at: z, placed: placed})
		}
		list[i].units = append(list[i].units, units...)
	}
	find := func(ids ...int) []state.Unit {
		return lo.Map(ids, func(id, _ int) state.Unit { u, _ := t.Pos.Find(id); return u })
	}
	for _, fact := range t.Facts {
		switch f := fact.(type) {
		case state.Moved:
			for _, zone := range f.Path[1:] {
				add(zone, find(f.Units...), false)
			}
		case state.Bound:
			add(f.Beach, find(f.Units...), false)
		case state.Raised:
			add(f.Zone, t.Pos.Units(t.Pos.Scenario.Board.ByName[f.Zone], func(u state.Unit) bool { return u.Fresh && u.Type.Name == f.Unit }), true)
		}
	}
	return list
}

// Admit implements core.StackingRule.
func (list limits) Admit(t *core.Turn, o *core.ParsedOrder) *rules.Refusal {
	p, pw := t.Pos, t.Power.Leader()
	for _, a := range arrivals(t) {
		way := move
		if a.placed {
			way = placement
		} else if p.Foreign(pw, a.at) || p.HasFoes(pw, a.at) || p.Territories[a.at].Taken && !p.AfterDice {
			way = attack
		}
		landing := lo.FlatMap(p.Scenario.Board.Coast(a.at), func(z state.Zone, _ int) []state.Unit {
			return p.Units(z, func(u state.Unit) bool { return u.Aboard != 0 && u.Beach == a.at })
		})
		together := lo.UniqBy(slices.Concat(p.Stacks[a.at], landing, a.units), func(u state.Unit) int { return u.ID })
		for _, l := range list {
			if n := l.count(p, pw, together); n > l.most && slices.ContainsFunc(a.units, func(u state.Unit) bool { return l.binds(pw, u.Type, way) }) {
				return o.Breaks(rule, "No %s may bring %s to more than %s, and this makes %d.", way, p.Scenario.Board.Name(a.at), l.what(), n)
			}
		}
	}
	return nil
}
