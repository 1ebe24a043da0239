package choices

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// movers are the units in a zone to which one step of the turn could give another move.
type movers struct {
	step core.StepID
	// turn is a dry run to the end of the draft's moves in that step.
	turn  *core.Turn
	units []state.Unit
}

// moversIn has an entry for each of the steps with moves that the phase has.
func (m *Menu) moversIn(z state.Zone) (steps []movers) {
	free := func(t *core.Turn, step core.StepID, busy func(state.Unit) bool) {
		if t != nil {
			steps = append(steps, movers{step, t, t.Pos.Units(z, func(u state.Unit) bool {
				return u.Owner == m.Power && u.MovesLeft() > 0 && u.Beach == state.Nowhere && !busy(u)
			})})
		}
	}
	// What has been sent into battle stays there, and what is to sail later has its order.
	free(m.Before(core.RaidStep), core.CombatMoveStep, func(u state.Unit) bool {
		later, stays := lo.Find(m.End.Pos.Stacks[z], func(other state.Unit) bool { return other.ID == u.ID })
		return !stays && u.Aboard == 0 || u.Mission != state.Travelling && (later.Fought || u.Type.Domain == battle.Air)
	})
	if m.Before(core.NonCombatStep) != nil {
		free(m.End, core.NonCombatStep, func(u state.Unit) bool { return u.Mission == state.Landing })
	}
	return steps
}

// freeUnits lists the units that any of the steps could move, each as the last of those finds it.
func freeUnits(steps []movers) (units []state.Unit) {
	for _, s := range slices.Backward(steps) {
		units = append(units, s.units...)
	}
	return lo.UniqBy(units, func(u state.Unit) int { return u.ID })
}

// Spots implements rules.Menu.
func (m *Menu) Spots() (spots []view.Spot) {
	ordered := m.orderedUnits()
	for z := range m.Scenario.Board.Zones {
		before, after := m.Start.Pos.UnitsOf(m.Power, z), m.End.Pos.UnitsOf(m.Power, z)
		if len(before)+len(after) > 0 {
			free := freeUnits(m.moversIn(z))
			spots = append(spots, view.Spot{
				Location: m.location(z),
				Ordered:  lo.CountBy(before, func(u state.Unit) bool { return ordered[u.ID] }),
				Arriving: len(lo.Without(state.IDs(after), state.IDs(before)...)),
				Ready:    lo.CountBy(free, func(u state.Unit) bool { return !ordered[u.ID] || u.Aboard != 0 }),
			})
		}
	}
	return spots
}

// orderedUnits has the ids of those that the draft moves or places.
func (m *Menu) orderedUnits() map[int]bool {
	ordered := map[int]bool{}
	for _, f := range m.End.Facts {
		switch f := f.(type) {
		case state.Moved:
			for _, id := range f.Units {
				ordered[id] = true
			}
		case state.Boarded:
			ordered[f.Unit] = true
		case state.Bound:
			for _, id := range f.Units {
				ordered[id] = true
			}
		}
	}
	for _, stack := range m.End.Pos.Stacks {
		for _, u := range stack {
			if u.Fresh {
				ordered[u.ID] = true
			}
		}
	}
	return ordered
}

// selection is the units that are picked in one zone, and the offers for them so far.
type selection struct {
	*Menu
	at    state.Zone
	steps []movers
	// free has all that could be picked.
	free, picked []state.Lot
	result       rules.Selection
}

// Select implements rules.Menu.
func (m *Menu) Select(place string, picked map[string]int) *rules.Selection {
	z, known := m.Scenario.Board.ByName[place]
	if !known {
		return nil
	}
	s := &selection{Menu: m, at: z, steps: m.moversIn(z), result: rules.Selection{Location: m.location(z)}}
	if s.pick(picked); len(s.picked) > 0 {
		s.offerMoves()
		for _, offers := range m.hooks.Offers {
			s.result.Offers = append(s.result.Offers, offers(m, z, s.picked)...)
		}
	}
	s.result.Controls = slices.Concat(s.result.Controls, m.moveControls(z), m.retreatControls(z), m.placeControls(z))
	for _, controls := range m.hooks.Controls {
		s.result.Controls = append(s.result.Controls, controls(m, z)...)
	}
	return &s.result
}

// pick has a group for each type, since that is all that an order can tell apart.
func (s *selection) pick(asked map[string]int) {
	units := freeUnits(s.steps)
	s.free = state.LotsOf(units)
	groups := lo.Map(s.free, func(l state.Lot, _ int) view.Group {
		like := lo.Filter(units, func(u state.Unit, _ int) bool { return u.Type == l.Type })
		note := prose.Count(slices.Max(lo.Map(like, func(u state.Unit, _ int) int { return u.MovesLeft() })), "move")
		return view.Group{ID: l.Type.Name, Label: l.Type.Noun(l.Count), Note: lo.Ternary(like[0].Aboard != 0, "aboard", note), Count: l.Count}
	})
	family.Pick(groups, asked,
		func(i int) bool {
			k := s.free[i].Type
			return k.Domain != battle.Air && (!k.LacksCombatMove() || s.Scenario.Board.IsSea(s.at))
		},
		func(i int) bool { return s.free[i].Type.Domain == battle.Air },
		func(int) bool { return true })
	for i, g := range groups {
		s.picked = state.WithLot(s.picked, state.Lot{Type: s.free[i].Type, Count: g.Picked})
	}
	s.result.Groups = groups
}

// moveControls change the draft's moves from a zone and to it.
func (m *Menu) moveControls(z state.Zone) []rules.Control {
	var controls []rules.Control
	var all rules.Edit
	for i, move := range Commands[movement.Move](m) {
		if move.From != z && move.To != z {
			continue
		}
		way := lo.Ternary(move.From == z, "To "+m.Scenario.Board.Name(move.To), "From "+cmp.Or(m.Scenario.Board.NameIfAny(move.From), "elsewhere"))
		all = all.Drop(i)
		for _, l := range lo.Filter(move.Lots, func(l state.Lot, _ int) bool { return l.Count != state.All }) {
			controls = append(controls, rules.Control{Heading: way + ": " + strings.ToLower(m.label(move)), Label: l.Type.Plural, Stepper: m.lotStepper(i, move, l)})
		}
	}
	if len(all.Rewritten) == 0 {
		return nil
	}
	back := family.TakeBack(all)
	m.dropSpoilt(&back.Options[0])
	return append(controls, back)
}

func (m *Menu) lotStepper(i int, move movement.Move, l state.Lot) *rules.Stepper {
	stepper := family.Stepper(l.Count, func(n int) (e rules.Edit) {
		changed := move
		changed.Lots = withCount(move.Lots, l.Type, n)
		if e = e.Rewrite(i, changed.Order(m.Scenario)); len(changed.Lots) == 0 {
			e = e.Drop(i)
		}
		return e
	})
	m.dropSpoilt(stepper.Less)
	if move.From != state.Nowhere && state.CountOf(state.LotsOf(freeUnits(m.moversIn(move.From))), l.Type) == 0 {
		stepper.More = nil
	}
	return stepper
}

// withCount returns a list with so many of a type, in place of those that it has.
func withCount(lots []state.Lot, k *state.UnitType, n int) []state.Lot {
	others := lo.Reject(lots, func(l state.Lot, _ int) bool { return l.Type == k })
	if n == 0 {
		return others
	}
	return state.MergeLots(others, state.Lot{Type: k, Count: n})
}
