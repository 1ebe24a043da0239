package combat

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// AttackOrder is an ATTACK that names no units. It sets the terms of a battle, or
// starts one at sea that the ships there could have avoided.
type AttackOrder struct {
	At    state.Zone
	Terms RetreatTerms
}

// Order implements core.Command.
func (a AttackOrder) Order(s *state.Scenario) rules.Order {
	text := "ATTACK " + s.Board.Name(a.At)
	if a.Terms.Given {
		text += " retreat " + retreatText(s, a.Terms)
	}
	return rules.Order{Text: text, Claims: []string{"terms in " + s.Board.Name(a.At)}, Places: []string{s.Board.Name(a.At)}}
}

// Step implements core.Command.
func (AttackOrder) Step() core.StepID { return core.CombatMoveStep }

// Execute implements core.Command.
func (a AttackOrder) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	if slices.ContainsFunc(t.Orders, func(other *core.ParsedOrder) bool {
		b, ok := other.Command.(AttackOrder)
		return ok && other != o && other.Executed && b.At == a.At && a.Terms.Given && b.Terms.Given
	}) {
		return core.Result{}, rules.Refuse("WC-10", "Another order says when to retreat from %s. Keep one of them.", t.Pos.Scenario.Board.Name(a.At))
	}
	o.Targets = []state.Zone{a.At}
	if c := a.Terms.When.If; c != nil {
		return core.Result{Rule: "WC-10", Note: "You retreat after the first round at whose end " + c.Echo() + "."}, nil
	}
	return core.Result{Rule: "WC-10"}, nil
}

// lastSender returns the last order that sent units to a zone, if any did.
func lastSender(t *core.Turn, z state.Zone) *core.ParsedOrder {
	for _, o := range slices.Backward(t.Orders) {
		if slices.Contains(o.Targets, z) && !core.Refused(o) {
			return o
		}
	}
	return nil
}

// Attackers lists the mover's units in a zone that join its battle. Cargo is not among them.
func Attackers(t *core.Turn, z state.Zone) []state.Unit {
	return t.Pos.Units(z, func(u state.Unit) bool {
		return u.Owner == t.Power && u.Aboard == 0 && u.Mission.JoinsBattle()
	})
}

// landingParty lists the troops in a sea zone that are bound for a beach.
func landingParty(t *core.Turn, z, beach state.Zone) []state.Unit {
	return t.Pos.Units(z, func(u state.Unit) bool {
		if u.Aboard == 0 || u.Beach != beach {
			return false
		}
		return t.Pos.Has(z, func(ship state.Unit) bool { return ship.ID == u.Aboard && ship.Mission != state.Retreating })
	})
}

// Invades reports whether any troops at sea are bound for a territory's beach.
func Invades(t *core.Turn, z state.Zone) bool {
	return slices.ContainsFunc(t.Pos.Scenario.Board.Coast(z), func(from state.Zone) bool { return len(landingParty(t, from, z)) > 0 })
}

// checkAttacks refuses what only the combat move as a whole shows to be wrong.
func checkAttacks(t *core.Turn) {
	for _, o := range lo.Filter(t.Orders, func(o *core.ParsedOrder, _ int) bool { return o.Step == core.CombatMoveStep && o.Executed }) {
		for _, z := range o.Targets {
			if r := checkAttack(t, o, z); r != nil && !core.Refused(o) {
				t.Refuse(o, r)
			}
		}
	}
}

func checkAttack(t *core.Turn, o *core.ParsedOrder, z state.Zone) *rules.Refusal {
	own := Attackers(t, z)
	if a, ok := o.Command.(AttackOrder); ok {
		contested := t.Pos.Foreign(t.Power, z) || t.Pos.Territories[z].Taken || t.Pos.HasFoes(t.Power, z)
		if !contested && !t.Pos.Has(z, func(u state.Unit) bool { return u.Owner == t.Power && !u.Mission.JoinsBattle() }) {
			return rules.Refuse("WC-1", "There is no enemy to attack in %s.", t.Pos.Scenario.Board.Name(z))
		}
		if len(t.Pos.UnitsOf(t.Power, z)) == 0 && !Invades(t, z) {
			return rules.Refuse("WC-1", "None of your units goes to %s. Send some, as in ATTACK %[1]s with 3 infantry from a place nearby.", t.Pos.Scenario.Board.Name(z))
		}
		if ways := WaysBack(t, z, own); a.Terms.To != state.Nowhere && !slices.Contains(ways, a.Terms.To) {
			return o.Breaks("WC-10", "A retreat goes to a place that one of the attacking land units or ships came from: %s.",
				cmp.Or(prose.Or(t.Pos.Scenario.Board.Names(ways)), "here there is none"))
		}
		return nil
	}
	if water, found := loneLanding(t, z); found && o.Verdict.Rule == "WC-7" {
		return o.Breaks("WC-7", "Enemy submarines are in %s, so a landing from there needs a warship of your own.", t.Pos.Scenario.Board.Name(water))
	}
	if t.Pos.Scenario.Board.IsSea(z) && t.Pos.Blockaded(t.Power, z) && len(own) > 0 && !slices.ContainsFunc(own, func(u state.Unit) bool { return u.Type.Attack > 0 }) {
		return o.Breaks("WC-6", "Transports cannot attack, and enemy %s are in %s. Send warships or aircraft there too.", t.Pos.Scenario.Blockers(), t.Pos.Scenario.Board.Name(z))
	}
	return nil
}

// loneLanding finds a sea zone from which transports would land past submarines, where the profile forbids that.
func loneLanding(t *core.Turn, beach state.Zone) (state.Zone, bool) {
	if !t.Pos.Scenario.Profile.SubmarinesStopLoneLandings {
		return state.Nowhere, false
	}
	return lo.Find(t.Pos.Scenario.Board.Coast(beach), func(z state.Zone) bool {
		return len(landingParty(t, z, beach)) > 0 && slices.ContainsFunc(t.Pos.Foes(t.Power, z), func(u state.Unit) bool { return u.Type.Submarine }) &&
			!t.Pos.Has(z, func(u state.Unit) bool {
				return u.Owner == t.Power && u.Type.Domain == battle.Sea && !u.Type.IsTransport()
			})
	})
}

// Beaches lists the enemy's territories for which troops in a sea zone are bound.
func Beaches(t *core.Turn, z state.Zone) []state.Zone {
	return lo.Filter(t.Pos.Scenario.Board.Neighbours(z), func(beach state.Zone, _ int) bool {
		return t.Pos.Hostile(t.Power, beach) && len(landingParty(t, z, beach)) > 0
	})
}

// Sender returns the last order that sent units to a zone or, failing that, from it to a beach. It may be nil.
func Sender(t *core.Turn, z state.Zone) *core.ParsedOrder {
	return cmp.Or(lo.Map(append([]state.Zone{z}, Beaches(t, z)...), func(goal state.Zone, _ int) *core.ParsedOrder { return lastSender(t, goal) })...)
}
