package core

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// playCombat fights the ordered attacks in turn, and then the landings that no
// order joined.
func playCombat(t *Turn) {
	for o, a := range OrdersOf[order.Attack](t) {
		if t.Answered() {
			return
		}
		a = withGroups(t, a)
		if b, refusal := checkAttack(t, o, a); refusal != nil {
			t.Refuse(o, refusal)
		} else if !attackBlind(t, o, b, a.Advancing) {
			Fight(t, o, b, a.Advancing)
		}
	}
	for _, l := range t.Landings {
		if t.Pos.At(l.Unit) == terrain.InTransit && !slices.Contains(t.Fought, l.To) {
			Fight(t, nil, NewBattle(t, l.To, nil), nil)
		}
	}
}

// CheckTarget refuses, under a rule, an attack on a hex with no enemy in it.
func CheckTarget(t *Turn, rule string, target terrain.Place) *rules.Refusal {
	if t.Pos.Occupies(t.Side.Enemy, target) {
		return nil
	}
	advice := "An empty hex is taken by moving into it."
	if t.Pos.Occupies(t.Side, target) {
		advice = "Your own units are there: name a hex that the enemy holds."
	}
	return rules.Refuse(rule, "There is no enemy unit in %s. %s", t.Map.Label(target), advice)
}

// checkAttack judges an attack (HX-6). Once dice have been rolled, it goes in
// without the attackers that they have taken from it.
func checkAttack(t *Turn, o *ParsedOrder, a order.Attack) (Battle, *rules.Refusal) {
	if r := CheckTarget(t, "HX-6", a.Target); r != nil && !t.Blind(a.Target) {
		return Battle{}, r
	}
	if slices.Contains(t.Fought, a.Target) {
		if r := o.Breaks("HX-6", "A hex is attacked once a turn, and %s already is. Name all its attackers in one order.", t.Map.Label(a.Target)); r != nil {
			return Battle{}, r
		}
	}
	var able []*state.Unit
	var absences []*rules.Refusal
	for _, u := range a.Units {
		if r := checkAttacker(t, o.Order, u, a.Target); r != nil {
			absences = append(absences, r)
		} else if t.Pos.At(u) != terrain.InTransit {
			able = append(able, u)
		}
	}
	b := NewBattle(t, a.Target, able)
	if len(absences) > 0 && (t.DryRun() || len(b.Attackers) == 0) {
		return b, rules.Refuse(absences[0].Rule, "%s %s", absences[0].Text, WhoCouldAttack(t, a.Target))
	}
	if len(b.Attackers) == 0 {
		return b, rules.Refuse("HX-6", "The order names no attackers after \"with\". %s", WhoCouldAttack(t, a.Target))
	}
	if b.Hopeless && len(b.Landings) == 0 && t.KnowsDefenders(b) {
		if r := o.Breaks("HX-6", "%d against %d is worse than %s, the lowest odds allowed. %s",
			b.Attack, b.Defence, t.Scenario.Combat.Columns[0], WhoCouldAttack(t, a.Target)); r != nil {
			return b, r
		}
	}
	for _, r := range absences {
		t.Rule(o, rules.Ruling{Rule: r.Rule, Text: fmt.Sprintf("%s The attack on %s went in without it.", r.Reason(), t.Map.Name(a.Target))})
	}
	return b, nil
}

// CanAttack reports whether a unit may attack a hex from where it is.
func CanAttack(t *Turn, u *state.Unit, target terrain.Place) bool {
	return checkAttacker(t, rules.Order{}, u, target) == nil
}

// checkAttacker returns what keeps a unit out of an attack, if anything does.
func checkAttacker(t *Turn, o rules.Order, u *state.Unit, target terrain.Place) *rules.Refusal {
	at, limit := t.Pos.At(u), t.Limits[u.ID]
	for _, l := range t.Landings {
		if l.Unit == u && at == terrain.InTransit {
			if l.To == target {
				return nil
			}
			return rules.Refuse(l.Rule, "%s lands at %s, and can attack nothing else.", u.Name, t.Map.Name(l.To))
		}
	}
	if !terrain.OnMap(at) {
		return refuseAbsent(t, "HX-6", u)
	}
	switch e, adjacent := t.Map.Exit(at, target); {
	case at == target && t.Blind(target): // it has walked in, and found nobody (FW-6)
	case t.Engaged[u.ID] && limit.AttackRule != "":
		return o.Breaks(limit.AttackRule, "%s %s, and so cannot attack.", u.Name, limit.AttackReason)
	case t.Engaged[u.ID]:
		return o.Breaks("HX-6", "A unit attacks once a turn, and %s is in another attack.", u.Name)
	case !adjacent:
		return o.Breaks("HX-6", "%s ends its move at %s, which is not next to %s.", u.Name, t.Map.Label(at), t.Map.Label(target))
	case e.Cost[u.Kind] == terrain.Barred:
		return o.Breaks("HX-6", "%s is %s, and no road or railway leads from %s into %s.", u.Name, u.Kind, t.Map.Label(at), t.Map.Label(target))
	}
	return nil
}

// WhoCouldAttack advises on an attack from where the moves leave the units.
func WhoCouldAttack(t *Turn, target terrain.Place) string {
	var ready, near, advice []string
	f := t.Front()
	for _, u := range t.Fielded() {
		switch {
		case u.Engineer:
		case CanAttack(t, u, target):
			ready = append(ready, u.Name)
		case !t.Engaged[u.ID] && !HasMove(t, u):
			if hexes := t.Map.AttackHexes(u.Kind, target, t.Destinations(u, f)); len(hexes) > 0 {
				near = append(near, u.Name+" to "+t.Map.Name(hexes[0]))
			}
		}
	}
	if len(ready) > 0 {
		advice = append(advice, prose.And(ready)+" can attack it.")
	}
	if len(near) > 0 {
		advice = append(advice, "To bring up attackers, MOVE "+prose.Or(near)+".")
	}
	return cmp.Or(strings.Join(advice, " "), "No unit that is still free can attack it by land this turn.")
}
