package core

import (
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/rules"
)

// traceSupply puts each of the side's units in or out of supply (HX-8).
func traceSupply(t *Turn) {
	if trace, ok := t.registry.Hooks.TraceSupply.Get(); ok {
		trace(t)
		return
	}
	supplied := t.Pos.Supplied(t.Side)
	for _, u := range t.Side.Units {
		cutOff := t.Pos.OnMap(u) && !supplied[t.Pos.At(u)]
		if cutOff == t.Pos.Piece(u).CutOff {
			continue
		}
		text := u.Name + " was back in supply."
		if cutOff {
			text = u.Name + " could trace no supply, and has its values halved."
		}
		t.Rule(nil, rules.Ruling{Rule: "HX-8", Text: text}, state.SupplyTraced{Unit: u.Name, CutOff: cutOff})
	}
}
