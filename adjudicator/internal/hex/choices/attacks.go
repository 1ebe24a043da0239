package choices

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// offerAttacks attacks each of the enemy's hexes from the first of the standpoints
// that is next to it. The reach has the way to any but the selected hex.
func (s *Selection) offerAttacks(reach terrain.Reach, standpoints []terrain.Place) {
	for _, target := range s.Turn.Pos.Presumed(state.MaxTurns).Occupied(s.Side.Enemy) {
		from, found := lo.Find(standpoints, func(at terrain.Place) bool {
			return lo.EveryBy(s.Units, func(u *state.Unit) bool { return s.Map.CanEnter(u.Kind, at, target) })
		})
		if !found {
			continue
		}
		path, verb := []terrain.Place{from, target}, "Attack"
		if from != s.At {
			path, verb = append(reach.Path(from), target), "Move to "+s.Map.Name(from)+", attack"
		}
		offer := func(label, like string, units []*state.Unit, advance bool) {
			s.Offer(path, rules.Offer{Label: label, Kind: "attack", Like: like + s.Map.Code(target), Edit: s.joinAttack(s.movedTo(from), target, units, advance)})
		}
		offer(verb+" and advance", "attack ", s.Units, true)
		offer(verb+" and stay", "attack ", s.Units, false)
		// Stacks that are each too weak to attack alone can only begin together.
		if others := lo.Without(s.freeToAttack(target), s.Units...); len(others) > 0 {
			offer(verb+" with "+lo.Ternary(len(others) == 1, others[0].Name+" too", prose.Count(len(others), "more unit")), "attack by all ", slices.Concat(s.Units, others), true)
		}
	}
}

func (m *Menu) freeToAttack(target terrain.Place) []*state.Unit {
	return lo.Filter(m.Side.Units, func(u *state.Unit, _ int) bool {
		at := m.End.Pos.At(u)
		return terrain.OnMap(at) && at.Distance(target) == 1 && core.CanJoin(m.End, u, target)
	})
}

func (m *Menu) joinAttack(e rules.Edit, target terrain.Place, units []*state.Unit, advance bool) rules.Edit {
	return Join(m, e, func(a order.Attack) bool { return a.Target == target }, func(a order.Attack) order.Attack {
		a.Target, a.Units = target, lo.Union(a.Units, units)
		a.Advancing = lo.Filter(a.Units, func(u *state.Unit, _ int) bool {
			return lo.Ternary(slices.Contains(units, u), advance, slices.Contains(a.Advancing, u))
		})
		a.AllAdvance = a.AllAdvance && advance
		return a
	})
}

// attacksPanel has each unit's part in each attack.
func (m *Menu) attacksPanel() rules.Panel {
	var attacks []order.Attack
	for _, a := range core.Planned[order.Attack](m.End) {
		attacks = append(attacks, a)
	}
	for _, f := range m.End.Forecasts { // an assault from the sea needs no ATTACK order
		if f.Battle != nil && len(f.Battle.Landings) > 0 && !slices.ContainsFunc(attacks, func(a order.Attack) bool { return a.Target == f.At }) {
			attacks = append(attacks, order.Attack{Target: f.At})
		}
	}
	if len(attacks) == 0 {
		return rules.Panel{}
	}
	return rules.Panel{ID: "attacks", Title: "Attacks", Note: fmt.Sprintf("%d ordered", len(attacks)), Controls: func() (controls []rules.Control) {
		for _, a := range attacks {
			for _, u := range slices.Concat(a.Units, m.freeToAttack(a.Target)) {
				controls = append(controls, m.partIn(a, u))
			}
		}
		return controls
	}}
}

func (m *Menu) partIn(a order.Attack, u *state.Unit) rules.Control {
	attacks, advances, unit := slices.Contains(a.Units, u), slices.Contains(a.Advancing, u), []*state.Unit{u}
	// Who advances has no bearing on what is legal.
	like := lo.Ternary(attacks, "advance", "join "+u.Name+" at "+m.Map.Code(a.Target))
	return rules.Control{Heading: "Attack on " + m.Map.Label(a.Target), Label: u.Name, Note: m.End.Pos.Strength(u).String(), Options: []rules.Offer{
		{Label: "Keep out", Edit: m.Release([]string{u.Name}, core.Combat, core.Combat), Chosen: !attacks},
		{Label: "Attack", Edit: m.joinAttack(rules.Edit{}, a.Target, unit, false), Chosen: attacks && !advances, Like: like},
		{Label: "Advance", Edit: m.joinAttack(rules.Edit{}, a.Target, unit, true), Chosen: advances, Like: like},
	}}
}
