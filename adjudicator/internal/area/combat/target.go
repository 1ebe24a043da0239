package combat

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// What a raid or a rocket is aimed at (WC-9, FA-3).

// NameTarget is a place, with the facility there if an order names one.
func NameTarget(s *state.Scenario, facility *state.UnitType, z state.Zone) string {
	if facility == nil {
		return s.Board.Name(z)
	}
	return facility.FacilityName() + " in " + s.Board.Name(z)
}

// enemyTargets lists the enemy's territories that have something to bomb.
func enemyTargets(t *core.Turn) []state.Zone {
	return t.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
		return t.Pos.Enemies(t.Power, t.Pos.Owner(z)) && len(t.Pos.Targets(z, nil)) > 0
	})
}

// targetsFor lists what a type could bomb in a zone, of the facility that is named if one is.
func targetsFor(p *state.Position, bomber, named *state.UnitType, z state.Zone) []state.Unit {
	return lo.Filter(p.Targets(z, named), func(u state.Unit, _ int) bool { return bomber.MayBomb(u.Type) })
}

func checkBombing(t *core.Turn, o *core.ParsedOrder, strike core.Strike) *rules.Refusal {
	board := t.Pos.Scenario.Board
	if !t.Pos.Foreign(t.Power, strike.To) || len(t.Pos.Targets(strike.To, strike.Target)) == 0 {
		steps := board.Distances(state.AnyZone, strike.From)
		targets := lists.SortedBy(lo.Filter(enemyTargets(t), func(z state.Zone, _ int) bool { return len(t.Pos.Targets(z, strike.Target)) > 0 }), func(z state.Zone) int { return steps[z] })
		advice, wanted := "", "factory"
		if len(targets) > 0 {
			advice = " You could bomb " + prose.SomeOf(board.Names(targets)) + "."
		}
		if strike.Target != nil {
			wanted = strike.Target.FacilityName()
		}
		return rules.Refuse("WC-9", "There is no enemy %s in %s.%s", wanted, board.Name(strike.To), advice)
	}
	for _, l := range strike.Ordered {
		switch {
		case l.Type == nil || l.Type.Bombing || l.Type.Escorts:
		case l.Type.Domain != battle.Air:
			return rules.Refuse("WC-9", "Only aircraft can bomb a factory.")
		default:
			if r := o.Breaks("WC-9", "%s cannot bomb a factory. Send bombers.", prose.Capitalise(l.Type.Plural)); r != nil {
				return r
			}
		}
	}
	return cmp.Or(append(lo.Map(strike.Going, func(l state.Lot, _ int) *rules.Refusal { return checkTarget(t, o, l.Type, strike) }), nil)...)
}

// checkTarget refuses a facility that a type cannot bomb, and an order that leaves the choice open.
func checkTarget(t *core.Turn, o *core.ParsedOrder, k *state.UnitType, strike core.Strike) *rules.Refusal {
	targets := targetsFor(t.Pos, k, strike.Target, strike.To)
	names := func(units []state.Unit) []string {
		return lo.Uniq(lo.Map(units, func(u state.Unit, _ int) string { return u.Type.FacilityName() }))
	}
	switch {
	case !k.Bombing:
	case len(targets) == 0:
		return o.Breaks("FA-3", "%s can bomb only %s.", prose.Capitalise(k.Plural), state.NameTypes(k.Bombs, prose.And))
	case len(names(targets)) > 1 && !targets[0].Type.Factory:
		return rules.Refuse("FA-3", `They could bomb the %s. Say which, as in "BOMB %s with".`, prose.Or(names(targets)), NameTarget(t.Pos.Scenario, targets[0].Type, strike.To))
	}
	return nil
}

// aim returns the sortie of a bomber in a zone, and the facility that it is for. A gamemaster may have let it bomb anything.
func aim(t *core.Turn, bomber state.Unit, z state.Zone) (core.Sortie, state.Unit) {
	sortie, _, _ := lo.FindLastIndexOf(t.Sorties, func(s core.Sortie) bool { return slices.Contains(s.Units, bomber.ID) })
	return sortie, lo.FirstOrEmpty(append(targetsFor(t.Pos, bomber.Type, sortie.Target, z), t.Pos.Targets(z, sortie.Target)...))
}

// Raiders lists the mover's aircraft that are over a zone for a raid, with their escorts.
func Raiders(t *core.Turn, z state.Zone) []state.Unit {
	return t.Pos.Units(z, func(u state.Unit) bool { return u.Owner == t.Power && u.Mission == state.Bombing })
}
