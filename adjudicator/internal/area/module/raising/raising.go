// Package raising is the module of units that give their owner others, turn by turn (FA-5).
package raising

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const rule = "FA-5"

// raisers has what each type raises.
type raisers map[*state.UnitType][]state.Lot

// Load switches the module on if any type of unit has the key "raises".
func Load(s *module.Setup) {
	l, all := s.Loader, raisers{}
	l.Under("units")
	var sentences []string
	for i, k := range s.Scenario.UnitTypes {
		if w := s.File.Units[i].Raises; w.Value != "" {
			all[k] = l.Lots(w)
			l.Require(!state.HasType(all[k], func(made *state.UnitType) bool { return made.Factory || made.OffBoard }), w.Line, "no unit raises a factory or a freighter")
			sentences = append(sentences, fmt.Sprintf("Each %s raises %s.", k.Name, state.NameLots(all[k])))
		}
	}
	if sentences == nil {
		return
	}
	s.Registry.AddAction(core.IncomeStep, "raising", func(t *core.Turn) {
		for range t.Economies {
			all.raise(t)
		}
	})
	s.Registry.AddRules(core.Rule(rule, "Units that raise others", append(sentences,
		"That is as its owner collects, and needs the capital. The new units appear where it stands. Ships that are raised on land go to a sea zone beside it, "+
			"and troops that are raised at sea to a territory of the owner's beside it. A die picks among several.",
		fmt.Sprintf("None is raised where its owner has %d of the type.", state.MaxOfAType))...))
}

func (all raisers) raise(t *core.Turn) {
	if t.IsDryRun() || !t.Pos.HoldsCapital(t.Power) {
		return
	}
	before := t.Pos.Clone() // what is raised now raises nothing yet
	for z := range t.Pos.Scenario.Board.Zones {
		sources := before.Units(z, func(u state.Unit) bool { return u.Owner == t.Power && all[u.Type] != nil })
		lots := state.MergeLots(nil, lo.FlatMap(sources, func(u state.Unit, _ int) []state.Lot { return all[u.Type] })...)
		inPlace, beside := lo.FilterReject(lots, func(l state.Lot, _ int) bool {
			return l.Type.Domain == battle.Air || (l.Type.Domain == battle.Sea) == t.Pos.Scenario.Board.IsSea(z)
		})
		if put(t, sources, inPlace, z); len(beside) > 0 {
			put(t, sources, beside, pickNeighbour(t, z))
		}
	}
}

// pickNeighbour finds a sea zone beside a territory, or the power's own land beside a sea zone. It may be nowhere.
func pickNeighbour(t *core.Turn, z state.Zone) state.Zone {
	board := t.Pos.Scenario.Board
	open := lo.Filter(board.Neighbours(z), func(next state.Zone, _ int) bool {
		return !t.Pos.IsClosed(next) && lo.Ternary(board.IsSea(z), t.Pos.Owner(next) == t.Power, board.IsSea(next))
	})
	if len(open) < 2 {
		return lo.FirstOr(open, state.Nowhere)
	}
	slices.Sort(open)
	return open[t.Resolution.Roll(dice.Label{Rule: rule, Seat: string(t.Power.Seat), Place: board.Name(z)}, len(open))-1]
}

func put(t *core.Turn, sources []state.Unit, lots []state.Lot, z state.Zone) {
	if z == state.Nowhere {
		return
	}
	name := t.Pos.Scenario.Board.Name(z)
	var raised []state.Lot
	var facts []rules.Fact
	for _, l := range lots {
		owner := lo.Ternary(l.Type.IsFixture(), t.Power, t.Power.Leader())
		if l.Count = min(l.Count, state.MaxOfAType-state.CountOf(state.LotsOf(t.Pos.UnitsOf(owner, z)), l.Type)); l.Count > 0 {
			raised, facts = append(raised, l), append(facts, state.Raised{Power: owner.Seat, Unit: l.Type.Name, Count: l.Count, Zone: name})
		}
	}
	if facts != nil {
		t.Rule(rules.Ruling{Rule: rule, Tags: []string{"units raised"}, Text: prose.Capitalise(fmt.Sprintf("%s raised %s in %s.", state.NameForces(sources), state.NameLots(raised), name))}, facts...)
	}
}
