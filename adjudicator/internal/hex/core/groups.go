package core

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
)

// addGroupMarches adds the marches of the army groups (ET-14). A unit that is
// named in an attack stays for it.
func addGroupMarches(t *Turn, legs []*leg, f terrain.Front) []*leg {
	for o, m := range OrdersOf[order.GroupMarch](t) {
		for _, u := range m.Group.Units {
			if !t.Pos.OnMap(u) || lastLeg(legs, u) != nil || t.Limited(u) || namedInAttack(t, u) {
				continue
			}
			l := &leg{move: order.Move{Unit: u}, order: o, path: []terrain.Place{t.Pos.At(u)}}
			if m.To != terrain.Nowhere {
				if path := marchPath(t, u, t.Pos.At(u), m.To, f); path != nil {
					l.move, l.path = order.Move{Unit: u, To: m.To, March: true}, path
				}
			}
			legs = append(legs, l)
		}
	}
	return legs
}

// acceptGroupMarches gives each group's order one verdict for all its units.
func acceptGroupMarches(t *Turn, legs []*leg) {
	for o := range OrdersOf[order.GroupMarch](t) {
		var ends []string
		for _, l := range legs {
			switch {
			case l.order != o:
			case len(l.path) == 1:
				ends = append(ends, l.move.Unit.Name+" stays at "+t.Map.Name(l.path[0]))
			default:
				ends = append(ends, l.move.Unit.Name+" to "+t.Map.Name(terrain.End(l.path)))
			}
		}
		t.Accept(o, "ET-14", cmp.Or(strings.Join(ends, "; "), "None of its units is without another order")+".")
	}
}

func namedInAttack(t *Turn, u *state.Unit) bool {
	for _, a := range Planned[order.Attack](t) {
		if slices.Contains(a.Units, u) {
			return true
		}
	}
	return false
}

// withGroups adds to an attack the units of its groups that can join it.
func withGroups(t *Turn, a order.Attack) order.Attack {
	for _, g := range a.Groups {
		a.Units = slices.Concat(a.Units, lo.Filter(g.Units, func(u *state.Unit, _ int) bool { return !namedInAttack(t, u) && CanJoin(t, u, a.Target) }))
	}
	if a.AllAdvance {
		a.Advancing = a.Units
	}
	return a
}

// CanJoin reports whether a unit would be in an attack by its group.
func CanJoin(t *Turn, u *state.Unit, target terrain.Place) bool {
	return t.Pos.Strength(u).Attack > 0 && t.Pos.OnMap(u) && CanAttack(t, u, target)
}
