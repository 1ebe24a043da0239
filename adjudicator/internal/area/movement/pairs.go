package movement

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Units that blitz or ride beside others (SU-2).

// partnersOf lists the types that can do either for a type.
func (j *journey) partnersOf(k *state.UnitType) []*state.UnitType {
	return lo.Union(k.BlitzesWith, j.turn.Pos.RidesWith(j.turn.Power, k))
}

// pair finds a partner for each unit of a lot, or for none of them.
func (j *journey) pair(list []state.Lot) {
	free := list
	for _, l := range list {
		types := lo.Without(j.partnersOf(l.Type), l.Type)
		if lo.SumBy(types, func(k *state.UnitType) int { return state.CountOf(free, k) }) < l.Count {
			continue
		}
		left := l.Count
		for _, k := range types {
			if n := min(left, state.CountOf(free, k)); n > 0 {
				free, left = state.WithLot(free, state.Lot{Type: k, Count: -n}), left-n
				j.partners = lo.Assign(j.partners, map[*state.UnitType]*state.UnitType{l.Type: k})
			}
		}
	}
}

// rangeOf is a unit's own movement or, if it has not moved, that of a partner that carries it.
func (j *journey) rangeOf(u state.Unit, partner *state.UnitType) int {
	if partner == nil || u.MovesUsed > 0 || !slices.Contains(j.turn.Pos.RidesWith(u.Owner, u.Type), partner) {
		return u.MovesLeft()
	}
	return max(u.MovesLeft(), j.turn.Pos.WithTechnologies(u.Owner, partner).Move)
}

// lacksPartner is the refusal for a unit that could make the trip with one, and otherwise nil.
func (j *journey) lacksPartner(u state.Unit, via []state.Zone) *rules.Refusal {
	types := j.partnersOf(u.Type)
	if len(types) == 0 || j.partners[u.Type] != nil {
		return nil
	}
	if path, _ := j.travellerFor(u.Type).Paired().FindPath(j.From, j.To, via, j.rangeOf(u, types[0])); path == nil {
		return nil
	}
	return rules.Refuse("SU-2", "%s can get to %s only beside %s, one for one and on the same line.",
		prose.Capitalise(u.Type.Plural), j.turn.Pos.Scenario.Board.Name(j.To), state.NameTypes(types, prose.Or))
}

// Reach finds where a unit can go in a step, as one of some lots that move together.
func Reach(t *core.Turn, step core.StepID, u state.Unit, from state.Zone, together []state.Lot) pathfind.Paths {
	j := &journey{turn: t, order: &core.ParsedOrder{Step: step}}
	j.pair(together)
	return j.travellerFor(u.Type).Search(from, j.rangeOf(u, j.partners[u.Type]))
}
