package adjust

import (
	"errors"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// reversible is a module's fact that knows the adjustment which takes it back.
type reversible interface {
	Reversal(before *state.Position) string
}

// Reversal returns the adjustments that take back some facts, which led from one position to another.
// They name no unit by its id, and change money by a sum, so they still serve after more play.
func Reversal(before, after *state.Position, facts []rules.Fact) (lines []string) {
	s := before.Scenario
	var zones []string
	for _, fact := range slices.Backward(facts) {
		switch f := fact.(type) {
		case state.SwitchSet:
			lines = append(lines, fmt.Sprintf("SET switch %s %s", f.Switch, lo.Ternary(f.On, "off", "on")))
		case state.RelationSet:
			lines = append(lines, fmt.Sprintf("SET relationship %s and %s to %s", f.Power, f.With, before.Relationship(s.OwnerOf(f.Power), s.OwnerOf(f.With)).Name))
		case state.TechnologySet:
			lines = append(lines, fmt.Sprintf("SET technology %s %s off", f.Power, f.Technology))
		case state.Reserved:
			lines = append(lines, fmt.Sprintf("SET reserve %s less %d %s", f.Power, f.Count, f.Unit))
		case state.GroundSet:
			lines = append(lines, fmt.Sprintf("SET value %s %d", f.Zone, before.Value(s.Board.ByName[f.Zone])))
		case reversible:
			lines = append(lines, f.Reversal(before))
		case state.Raised:
			zones = append(zones, f.Zone)
		case state.Destroyed:
			zones = append(zones, f.Zone)
		case state.Captured:
			zones = append(zones, f.Zone)
		}
	}
	for _, pw := range s.Economies {
		if change := before.Money(pw) - after.Money(pw); change != 0 {
			lines = append(lines, fmt.Sprintf("MONEY %s %+d", pw.Seat, change))
		}
	}
	for _, name := range lo.Uniq(zones) {
		z := s.Board.ByName[name]
		lines = append(lines, surplus(after, before, z, "REMOVE %s %s from %s")...)
		if before.Owner(z) != after.Owner(z) {
			lines = append(lines, fmt.Sprintf("OWNER %s %s", name, before.Owner(z).Seat))
		}
		lines = append(lines, surplus(before, after, z, "ADD %s %s in %s")...)
	}
	return lines
}

// surplus words each power's units that one position has in a zone beyond those of another.
func surplus(p, other *state.Position, z state.Zone, format string) (lines []string) {
	for _, pw := range p.Scenario.Owners {
		there := state.LotsOf(other.UnitsOf(pw, z))
		more := lo.FilterMap(state.LotsOf(p.UnitsOf(pw, z)), func(l state.Lot, _ int) (state.Lot, bool) {
			l.Count -= state.CountOf(there, l.Type)
			return l, l.Count > 0
		})
		if len(more) > 0 {
			lines = append(lines, fmt.Sprintf(format, pw.Seat, state.ListLots(more), p.Scenario.Board.Name(z)))
		}
	}
	return lines
}

// Each makes adjustments in the manual's words, one after another, and changes the position.
func Each(r *core.Registry, p *state.Position, lines []string) (said string, all []rules.Fact, err error) {
	for _, line := range lines {
		done, facts, err := readManual(r, p, line)
		for _, f := range lo.Ternary(err == nil, facts, nil) {
			err = errors.Join(err, p.Apply(f))
		}
		if err != nil {
			return "", nil, err
		}
		if _, relates := lo.FirstOrEmpty(facts).(state.RelationSet); relates { // these are told together
			all = append(all, lo.Reject(facts, func(f rules.Fact, _ int) bool { return slices.Contains(all, f) })...)
		} else {
			said, all = prose.Join(" ", said, done), append(all, facts...)
		}
	}
	return prose.Join(" ", said, p.Scenario.TellRelations(all)), all, nil
}
