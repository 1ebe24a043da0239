// Package treasuries is the module of a power that has more than one treasury (TT-1). The base
// rules buy, place and collect for each.
package treasuries

import (
	"fmt"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Load switches the module on if the scenario has the section "treasuries".
func Load(s *module.Setup) {
	r := s.Registry
	var sentences []string
	for _, pw := range s.Scenario.Economies[len(s.Scenario.Powers):] {
		sentences = append(sentences, fmt.Sprintf(`%s plays %s too: write "BUY 2 infantry for %s".`, pw.Lead.Subject(), pw.Name, pw.Title))
	}
	if sentences == nil {
		return
	}
	r.AddRules(core.Rule("TT-1", "Two treasuries", append(sentences, "Each treasury has its own capital, land, money and factories, and places only what it has bought. "+
		"PLACE and REPAIR go by whose site it is. All units that move or fight are the one power's, and technologies are shared. "+
		"Where the map gives a conquest to the other treasury, any plunder goes with it.")...))
	r.AddOpening(core.CombatMoveStep, "treasuries", handOver)
	r.Hooks.Briefings = append(r.Hooks.Briefings, func(pw *state.Power) string {
		if pw.Treasuries == nil {
			return ""
		}
		return fmt.Sprintf("You also buy for %s, which has money and factories of its own (TT-1).", prose.And(state.NamePowers(pw.Treasuries)))
	})
}

// handOver gives the mover the units that its treasuries have come by otherwise than by placing them.
func handOver(t *core.Turn) {
	if t.Power.Treasuries == nil {
		return
	}
	for z := range t.Pos.Scenario.Board.Zones {
		if units := t.Pos.Units(z, func(u state.Unit) bool { return u.Owner.Lead == t.Power && !u.Type.IsFixture() }); len(units) > 0 {
			name := t.Pos.Scenario.Board.Name(z)
			t.Rule(rules.Ruling{Rule: "TT-1", Text: fmt.Sprintf("%s in %s joined %s.", state.NameForces(units), name, t.Power.Name)},
				state.Seized{Units: state.IDs(units), Zone: name, Power: t.Power.Seat, Ready: true})
		}
	}
}
