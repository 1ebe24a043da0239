package air

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/choices"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Task implements choices.Assignment.
func (c flight) Task() choices.Task {
	return choices.Task{Counters: names(c.all()), When: core.AfterMovement, Without: func(freed []string) order.Command {
		isFreed := func(a *aircraft, _ int) bool { return slices.Contains(freed, a.name) }
		if rest := lo.Reject(c.planes, isFreed); len(rest) > 0 || len(c.planes) == 0 {
			return flight{c.task, c.target, rest, lo.Reject(c.escorts, isFreed)}
		}
		return nil
	}}
}

func counters(menu *choices.Menu) []choices.Counter {
	p := menu.Start.Pos
	return lo.Map(active(p, menu.Side), func(a *aircraft, _ int) choices.Counter {
		return choices.Counter{Name: a.name, Note: string(a.role) + " " + a.values(), At: baseOf(p, a)}
	})
}

// arrows has one from each base of each flight.
func arrows(menu *choices.Menu) (drawn []view.Arrow) {
	for _, o := range menu.End.Orders {
		c, _ := o.Command.(flight)
		for _, base := range lists.UniqMap(c.all(), func(a *aircraft, _ int) terrain.Place { return baseOf(menu.Start.Pos, a) }) {
			drawn = append(drawn, view.Arrow{Kind: "fly", Side: int(menu.Side.ID), Path: []view.Point{menu.Map.Point(base), menu.Map.Point(c.target)}})
		}
	}
	return drawn
}

func (m *Module) offer(s *choices.Selection) {
	picked := lo.Filter(active(s.Start.Pos, s.Side), func(a *aircraft, _ int) bool { return slices.Contains(s.Names, a.name) })
	if len(picked) == 0 {
		return
	}
	freed := s.Release(names(picked), core.AfterMovement, core.AfterMovement)
	t := s.DryRun(freed, core.AfterMovement)
	fighters, others := lo.FilterReject(picked, func(a *aircraft, _ int) bool { return a.role == fighter })
	// Fighters by themselves go as the escort of a mission, or else carry their own bombs.
	if len(others) == 0 {
		for _, c := range core.Planned[flight](t) {
			if c.task != transfer {
				offerFlight(s, t, freed, "Escort", flight{task: c.task, target: c.target, escorts: fighters})
			}
		}
		fighters, others = nil, fighters
	}
	for _, mission := range []struct {
		task    task
		label   string
		targets []terrain.Place
	}{
		{groundSupport, "Support an attack", t.Pos.Presumed(state.FreshTurns).Occupied(s.Side.Enemy)},
		{raid, "Bomb the base", raidTargets(t.Pos, s.Side)},
		{airlift, "Fly supplies in", m.supply.Unsupplied(t.Pos, s.Side)},
	} {
		for _, target := range mission.targets {
			offerFlight(s, t, freed, mission.label, flight{mission.task, target, others, fighters})
		}
	}
	m.offerTransfers(s, t, freed, picked)
}

// offerFlight adds a flight to the draft's mission with that task and target, if it has one.
func offerFlight(s *choices.Selection, t *core.Turn, freed rules.Edit, label string, c flight) {
	if !lo.EveryBy(c.all(), func(a *aircraft) bool { return inRange(t.Pos, a, c.target) }) {
		return
	}
	edit := choices.Join(s.Menu, freed, func(old flight) bool { return old.task == c.task && old.target == c.target }, func(old flight) flight {
		return flight{c.task, c.target, lo.Union(lo.Without(old.planes, c.escorts...), c.planes), lo.Union(lo.Without(old.escorts, c.planes...), c.escorts)}
	})
	offer := rules.Offer{Label: label, Kind: lo.Ternary(c.task == airlift, "move", "attack"), Edit: edit}
	// A mission that meets another order has odds to show, or that order to agree with.
	if !slices.ContainsFunc(s.Draft, func(o rules.Order) bool { return slices.Contains(o.Places, s.Map.Name(c.target)) }) {
		offer.Like = label
	}
	s.Offer([]terrain.Place{s.At, c.target}, offer)
}

func (m *Module) offerTransfers(s *choices.Selection, t *core.Turn, freed rules.Edit, picked []*aircraft) {
	shortest := slices.MinFunc(picked, func(a, b *aircraft) int { return a.radius - b.radius })
	for _, base := range lo.Without(m.bases.inTransferRange(t.Pos, shortest), s.At) {
		if len(basedAt(t.Pos, s.Side, base))+len(picked) <= m.bases.capacity(t.Pos, s.Side, base) {
			s.Offer([]terrain.Place{s.At, base}, rules.Offer{
				Label: "Transfer", Kind: "move", Like: "transfer",
				Edit: freed.Add(lo.Map(picked, func(a *aircraft, _ int) rules.Order {
					return flight{task: transfer, target: base, planes: []*aircraft{a}}.Order(s.Map)
				})...),
			})
		}
	}
}
