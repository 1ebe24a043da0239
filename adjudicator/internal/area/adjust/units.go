package adjust

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/dialect"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

// addUnits adds units at a place, or sets how many are there.
func (a adjuster) addUnits(e sentence.Edit) (lines []string, err error) {
	z := a.zone(e.Place)
	pw, err := a.whose(e.Side, z, lo.Compact(append(a.owners(z, ""), a.holder(z))))
	if err != nil {
		return nil, err
	}
	var named, added, removed []state.Lot
	for _, f := range e.Forces {
		if f.At != nil || f.Number == 0 && (f.Definite || f.All || e.Action == sentence.Set) {
			return nil, sentence.ErrUnclear
		}
		lots, err := dialect.Count(a.pos, pw, f, "")
		if err != nil {
			return nil, err
		}
		named = state.MergeLots(named, lots...)
	}
	if e.Action == sentence.Put {
		e.Action = sentence.Add
	}
	for _, l := range named {
		now := state.CountOf(state.LotsOf(unitsOf(a.pos, pw, z)), l.Type)
		switch n, err := e.Result(l.Count, now); {
		case err != nil:
			return nil, err
		case n > now:
			added = append(added, state.Lot{Type: l.Type, Count: n - now})
		case n < now:
			removed = append(removed, state.Lot{Type: l.Type, Count: now - n})
		}
	}
	if len(removed) > 0 {
		lines = append(lines, fmt.Sprintf("REMOVE %s %s from %s", pw.Seat, state.ListLots(removed), e.Place))
	}
	if len(added) > 0 {
		lines = append(lines, fmt.Sprintf("ADD %s %s in %s", pw.Seat, state.ListLots(added), e.Place))
	}
	if len(lines) == 0 {
		return nil, rules.Refuse("", "%s has %s in %s already.", pw.Subject(), state.NameLots(named), e.Place)
	}
	return lines, nil
}

// takeUnits moves units to a goal, or removes them if there is none. Those of one
// power and place go together, since ships and their cargo cannot be parted.
func (a adjuster) takeUnits(forces []sentence.Force, side, goal string) ([]string, error) {
	type stack struct {
		power *state.Power
		from  string
	}
	var stacks []stack
	taken := map[stack][]state.Lot{}
	for _, f := range forces {
		z, err := a.origin(f, side, goal)
		if err != nil {
			return nil, err
		}
		pw, err := a.whose(side, z, a.owners(z, f.Kind))
		if err != nil {
			return nil, err
		}
		s := stack{pw, a.pos.Scenario.Board.Name(z)}
		lots, err := dialect.Count(a.pos, pw, f, s.from)
		if err != nil {
			return nil, err
		}
		stacks, taken[s] = append(stacks, s), state.MergeLots(taken[s], lots...)
	}
	return lo.Map(lo.Uniq(stacks), func(s stack, _ int) string {
		units := fmt.Sprintf("%s %s from %s", s.power.Seat, state.ListLots(taken[s]), s.from)
		if goal == "" {
			return "REMOVE " + units
		}
		return "MOVE " + units + " to " + goal
	}), nil
}

// origin is where a force is said to be, or else the only place but the goal at which its side has such units.
func (a adjuster) origin(f sentence.Force, side, goal string) (state.Zone, error) {
	if at := lo.Uniq(f.At); len(at) == 1 {
		return a.zone(at[0]), nil
	}
	if f.At != nil || f.Kind == "" {
		return state.Nowhere, sentence.ErrUnclear
	}
	zones := a.pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
		return a.pos.Scenario.Board.Name(z) != goal && slices.Contains(a.owners(z, f.Kind), a.power(side))
	})
	if len(zones) != 1 {
		return state.Nowhere, rules.Refuse("", "Say where to take %s from.", prose.Quote(f.Typed))
	}
	return zones[0], nil
}

// owners lists the powers that have units of a type in a zone, or of any type for no name.
func (a adjuster) owners(z state.Zone, typeName string) []*state.Power {
	return lo.Uniq(lo.FilterMap(a.pos.Stacks[z], func(u state.Unit, _ int) (*state.Power, bool) {
		return u.Owner.Leader(), typeName == "" || u.Type.Name == typeName
	}))
}

// holder is the power that has a territory, itself or by a treasury. It is nil at sea.
func (a adjuster) holder(z state.Zone) *state.Power {
	if owner := a.pos.Owner(z); owner != nil {
		return owner.Leader()
	}
	return nil
}

// whose returns the power that is named, or else the only one that can be meant in a zone.
func (a adjuster) whose(side string, z state.Zone, candidates []*state.Power) (*state.Power, error) {
	name := a.pos.Scenario.Board.Name(z)
	if side != "" {
		return a.power(side), nil
	}
	if len(candidates) == 0 {
		return nil, rules.Refuse("", "No power has such units in %s. To add some, say whose they are.", name)
	}
	// In "2 inf from China", the place may be meant as the power.
	if candidates = lo.Uniq(lo.Compact(append(candidates, a.power(name)))); len(candidates) > 1 {
		return nil, rules.Refuse("", "In %s those could be units of %s. Name the power.", name,
			prose.Or(lo.Map(candidates, func(pw *state.Power, _ int) string { return pw.Name })))
	}
	return candidates[0], nil
}
