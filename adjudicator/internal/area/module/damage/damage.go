// Package damage is the module of hits that last beyond the battle, and of their repair (DM).
package damage

import (
	"cmp"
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

// The times at which units mend.
const (
	turnStart = "turn-start"
	turnEnd   = "turn-end"
	never     = "never"
)

// yard is a base that mends some types, by so many hits a turn.
type yard struct {
	base  *state.UnitType
	units []*state.UnitType
	hits  int
}

// yards is empty if units mend wholly, wherever they are.
type yards []yard

// Load switches the module on if the scenario has the section "lasting-damage".
func Load(s *module.Setup) {
	l, r, w := s.Loader, s.Registry, s.File.Damage
	if w == nil {
		return
	}
	l.Under("lasting-damage")
	mends := cmp.Or(l.OneOf(w.Mends, "mends", turnStart, turnEnd, never), turnStart)
	all := yards(lo.Map(w.Yards, func(y schema.Yard, _ int) yard {
		return yard{l.UnitType(y.Base), l.UnitTypes(y.Units), l.Number(load.OrDefault(y.Hits, 1), "hits", 1)}
	}))

	r.AddOpening(core.CombatMoveStep, "repairs", func(t *core.Turn) {
		if mends == turnStart && !t.Pos.AfterDice {
			all.mend(t, func(u state.Unit) bool { return u.Owner == t.Power })
		}
		freeGuests(t)
	})
	if mends == turnEnd {
		r.AddAction(core.UpkeepStep, "repairs", func(t *core.Turn) { all.mend(t, state.AnyUnit) })
	}
	r.AddRule("DM-1", "Damage that lasts", all.ruleText(mends))
	if carriers := s.Scenario.TypesWhere(func(k *state.UnitType) bool { return k.HitClosesDeck }); carriers != nil {
		r.AddRule("DM-2", "Damaged carriers", "No aircraft land on damaged "+state.NameTypes(carriers, prose.Or)+". A defender's that have no other deck may fly one zone after "+
			"the battles (WC-11). An ally's that were cargo stay aboard, and can do nothing until the ship is mended. By default a carrier takes its hit after other "+
			"ships have taken theirs, and before any unit is lost: STANDING carriers hit last puts that off.")
	}
}

func (all yards) ruleText(mends string) string {
	text := "A unit that survives a hit stays damaged"
	switch mends {
	case never:
		return text + " for good."
	case turnStart:
		text += " until its owner's next combat move begins"
	default:
		text += " until a turn ends"
	}
	if len(all) == 0 {
		return text + "."
	}
	places := lo.Map(all, func(y yard, _ int) string {
		return fmt.Sprintf("a working %s mends %s of %s", y.base.Name, prose.Count(y.hits, "hit"), state.NameTypes(y.units, prose.Or))
	})
	return text + " with it at a base of its side, which for a ship is on the coast of its zone. There " + prose.And(places) + ", for nothing. " +
		"That needs its owner's capital or, at a base of one of its treasuries, that treasury's."
}

// hits is how many a unit in a zone can have mended now.
func (all yards) hits(p *state.Position, u state.Unit, z state.Zone) (hits int) {
	if len(all) == 0 {
		return u.Hits()
	}
	for _, y := range all {
		for base := range p.BasesFor(u, z, y.base) {
			// With two treasuries either capital will do, but not at a base of the one that has lost its own.
			funded := slices.ContainsFunc(u.Owner.Economies(), p.HoldsCapital) && (base.Owner.Leader() != u.Owner || p.HoldsCapital(base.Owner))
			if funded && slices.Contains(y.units, u.Type) {
				hits = max(hits, min(y.hits, u.Hits()))
			}
		}
	}
	return hits
}

func (all yards) mend(t *core.Turn, due func(state.Unit) bool) {
	for z := range t.Pos.Scenario.Board.Zones {
		mended := t.Pos.Units(z, func(u state.Unit) bool { return u.Hits() > 0 && due(u) && all.hits(t.Pos, u, z) > 0 })
		if len(mended) == 0 {
			continue
		}
		text := fmt.Sprintf("%s in %s %s mended.", state.NameForces(mended), t.Pos.Scenario.Board.Name(z), prose.Plural(len(mended), "was", "were"))
		t.Rule(rules.Ruling{Rule: "DM-1", Text: text, Tags: []string{"unit mended"}},
			lo.Map(mended, func(u state.Unit, _ int) rules.Fact { return t.Pos.SetDamage(z, u, u.Hits()-all.hits(t.Pos, u, z)) })...)
	}
}

// freeGuests lets aircraft leave the carriers that are whole again (DM-2).
func freeGuests(t *core.Turn) {
	for z := range t.Pos.Scenario.Board.Zones {
		name := t.Pos.Scenario.Board.Name(z)
		freed := t.Pos.Units(z, func(u state.Unit) bool {
			return u.IsTrapped() && t.Pos.Has(z, func(ship state.Unit) bool { return ship.ID == u.Aboard && ship.Decks() > 0 })
		})
		if len(freed) > 0 {
			t.Rule(rules.Ruling{Rule: "DM-2", Text: fmt.Sprintf("%s in %s can fly again.", state.NameForces(freed), name)},
				lo.Map(freed, func(u state.Unit, _ int) rules.Fact { return state.Boarded{Unit: u.ID, From: name, Zone: name} })...)
		}
	}
}
