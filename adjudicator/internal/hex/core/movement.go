package core

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// leg is one unit's way through the movement step.
type leg struct {
	move order.Move
	// order is nil for a march that goes on from an earlier turn.
	order *ParsedOrder
	path  []terrain.Place
	// halted is set if contact has cut the path short (FW-5).
	halted bool
}

// playMovement plans every move before it makes any, because stacking counts
// only when all have ended (HX-5).
func playMovement(t *Turn) {
	f := t.Front()
	var legs []*leg
	for o, m := range OrdersOf[order.Move](t) {
		path, refusal := planMove(t, o, m, f, lastLeg(legs, m.Unit))
		if refusal == nil {
			legs = append(legs, &leg{move: m, order: o, path: path})
		} else if path = salvageMove(t, m, f); path != nil {
			legs = append(legs, &leg{move: m, order: o, path: path, halted: true})
		} else {
			t.Refuse(o, refusal)
		}
	}
	legs = addGroupMarches(t, legs, f)
	legs = addMarchesUnderWay(t, legs, f)
	for _, l := range haltAtContact(t, unstack(t, legs)) {
		walk(t, l, f)
	}
	acceptGroupMarches(t, legs)
}

// AfterMoves is a draft of a turn that has come as far as movement, with the
// moves on file made.
func AfterMoves(t *Turn) *Turn {
	draft := t.Draft()
	draft.Limits, draft.Orders = slices.Clone(t.Limits), t.Orders
	playMovement(draft)
	return draft
}

// HasMove reports whether a unit has a MOVE, MARCH or HOLD of its own.
func HasMove(t *Turn, u *state.Unit) bool {
	for _, m := range Planned[order.Move](t) {
		if m.Unit == u {
			return true
		}
	}
	return false
}

func lastLeg(legs []*leg, u *state.Unit) *leg {
	for _, l := range slices.Backward(legs) {
		if l.move.Unit == u {
			return l
		}
	}
	return nil
}

func addMarchesUnderWay(t *Turn, legs []*leg, f terrain.Front) []*leg {
	for _, u := range t.Side.Units {
		at, goal := t.Pos.At(u), t.Pos.Piece(u).Goal
		if goal == terrain.Nowhere || t.Side != t.Pos.Mover || lastLeg(legs, u) != nil {
			continue
		}
		l := &leg{move: order.Move{Unit: u, To: goal, March: true}, path: []terrain.Place{at}}
		if path := marchPath(t, u, at, goal, f); path != nil && !t.Pos.InContact(u.Side, at) {
			l.path = path
		}
		legs = append(legs, l)
	}
	return legs
}

func walk(t *Turn, l *leg, f terrain.Front) {
	u, end := l.move.Unit, terrain.End(l.path)
	where := t.Map.Label(end)
	rule, note, text := "HX-2", "It stays at "+where+".", u.Name+" stayed at "+where+"."
	var facts []rules.Fact
	if len(l.path) > 1 {
		verb := "moved"
		if l.move.March {
			verb = "marched"
		}
		var taken string
		facts, taken = state.Travel(t.Pos, u, "move", l.path)
		rule, note = describeRoute(t, l, f)
		text = fmt.Sprintf("%s %s from %s to %s.%s", u.Name, verb, t.Map.Name(l.path[0]), where, taken)
	}
	switch met := len(l.path) > 1 && t.MeetsHidden(end); {
	case met || l.halted:
		t.Contacts = append(t.Contacts, Contact{u, l.path})
		rule, facts = ruleContact, append(facts, state.EndMarch(t.Pos, u)...)
		text += lo.Ternary(t.MeetsHidden(end), " It met the enemy there.", " It got no further, since others had met the enemy.")
	case !l.move.March || end == l.move.To:
		facts = append(facts, state.EndMarch(t.Pos, u)...)
	case t.Pos.InContact(u.Side, end):
		facts = append(facts, state.EndMarch(t.Pos, u)...)
		note += " It meets the enemy there, which ends the march."
		text += " It met the enemy, which ended its march."
	default:
		facts = append(facts, state.MarchSet{Unit: u.Name, Goal: t.Map.Code(l.move.To)})
		note += " It marches on next turn."
	}
	t.Accept(l.order, rule, note)
	t.Rule(l.order, rules.Ruling{Rule: rule, Text: text, Tags: lo.Ternary(rule == ruleContact, []string{tagContact}, nil)}, facts...)
}

// describeRoute spells out a leg's route and cost, and returns the rule that allows it.
func describeRoute(t *Turn, l *leg, f terrain.Front) (rule, note string) {
	w, allowance := t.Pos.Walker(l.move.Unit, f), t.Allowance(l.move.Unit)
	note = fmt.Sprintf("Route: %s.", strings.Join(t.Map.Names(l.path), ", "))
	switch covered, cost := w.Follow(l.path, terrain.Unlimited); {
	case len(covered) == len(l.path) && cost <= allowance:
		note += fmt.Sprintf(" It costs %d of %s.", cost, prose.Count(allowance, "movement point"))
	case len(covered) == 2 && len(l.path) == 2 && allowance > 0:
		return "HX-3", note + fmt.Sprintf(" It costs %d, but a unit can always move one hex.", cost)
	}
	if w.Stops(terrain.End(l.path)) {
		note += " It ends in an enemy zone of control."
	}
	for _, at := range l.path {
		if known := t.Pos.LastKnownAt(at); known != "" && t.Pos.Presumed(state.MaxTurns, at).Occupies(t.Side.Enemy, at) {
			return "HX-2", note + fmt.Sprintf(" It stops short if the enemy is still at %s, which was last seen with %s.", t.Map.Name(at), known)
		}
	}
	return "HX-2", note
}

// CheckUnused refuses a special move, under its rule, to a unit that an earlier step has used.
func CheckUnused(t *Turn, o *ParsedOrder, u *state.Unit, rule string) *rules.Refusal {
	return o.Require(!t.Limited(u), rule, "%s already %s. Keep one of the two orders.", u.Name, t.Limits[u.ID].Reason)
}
