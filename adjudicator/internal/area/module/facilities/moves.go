// Package facilities is the module of bases that add to movement (FA-4). It also words the
// rules of facilities, sites and kinds of factory, which the base rules play from each type's keys.
package facilities

import (
	"fmt"
	"math"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// bonus is movement that a base gives to some types.
type bonus struct {
	base  *state.UnitType
	units []*state.UnitType
	moves int
}

type bonuses []bonus

// Load adds the rules that the scenario's types call for, and any section "bonus-moves".
func Load(s *module.Setup) {
	l := s.Loader
	addRules(s.Registry)
	if len(s.File.BonusMoves) == 0 {
		return
	}
	l.Under("bonus-moves")
	all := bonuses(lo.Map(s.File.BonusMoves, func(w schema.BonusMove, _ int) bonus {
		l.Require(w.Moves.Value <= math.MaxInt8, w.Moves.Line, "moves may be %d at most", math.MaxInt8)
		return bonus{l.UnitType(w.Base), l.UnitTypes(w.Units), l.Number(load.OrDefault(w.Moves, 1), "moves", 1)}
	}))
	for base, own := range lo.GroupBy(all, func(b bonus) *state.UnitType { return b.base }) {
		// A naval base inland could only be a slip.
		base.Site.NeedsCoast = base.Facility && lo.EveryBy(own, func(b bonus) bool {
			return lo.EveryBy(b.units, func(k *state.UnitType) bool { return k.Domain == battle.Sea })
		})
	}
	s.Registry.AddOpening(core.CombatMoveStep, "bases", all.give)
	s.Registry.AddRules(core.Rule("FA-4", "Bases and movement", append(lo.Map(all, func(b bonus, _ int) string {
		return fmt.Sprintf("A working %s adds %d to the move of %s.", b.base.Name, b.moves, state.NameTypes(b.units, prose.And))
	}), "That is for the whole turn, if the unit begins its combat move at a base of its side, after any repairs. A ship draws on the coast of its zone, "+
		"and other units only on their own territory. Only the greatest bonus counts. A base that serves only ships needs a coast.")...))
}

func (all bonuses) movesOf(p *state.Position, u state.Unit, z state.Zone) (moves int) {
	for _, b := range all {
		if b.moves > moves && u.Aboard == 0 && slices.Contains(b.units, u.Type) {
			for range p.BasesFor(u, z, b.base) {
				moves = b.moves
			}
		}
	}
	return moves
}

func (all bonuses) give(t *core.Turn) {
	if t.Pos.AfterDice {
		return
	}
	var facts []rules.Fact
	var places []string
	for z := range t.Pos.Scenario.Board.Zones {
		movesOf := func(u state.Unit) int { return all.movesOf(t.Pos, u, z) }
		served := t.Pos.Units(z, func(u state.Unit) bool { return u.Owner == t.Power && movesOf(u) > 0 })
		if len(served) == 0 {
			continue
		}
		places = append(places, t.Pos.Scenario.Board.Name(z))
		for _, alike := range lo.PartitionBy(served, movesOf) {
			facts = append(facts, state.MovesGiven{Zone: t.Pos.Scenario.Board.Name(z), Units: state.IDs(alike), Moves: movesOf(alike[0])})
		}
	}
	if facts != nil {
		t.Rule(rules.Ruling{Rule: "FA-4", Text: fmt.Sprintf("Bases added to the moves of %s in %s.", t.Power.Name, prose.And(places))}, facts...)
	}
}
