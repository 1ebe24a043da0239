package movement

import (
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
)

// Timing is what a line itself says of when it is carried out.
type Timing int

// The timings. Early is before the dice and Late after; for Untimed, StepOf decides.
const (
	Untimed Timing = iota
	Early
	Late
)

// StepOf decides whether a move is made before the dice. Ships sail when they
// are told to; troops and aircraft that go among friends wait (WC-1), unless troops leave a battle (ZN-3).
func StepOf(t *core.Turn, m Move, belowHeading bool) core.StepID {
	switch {
	case m.Timing == Early:
		return core.CombatMoveStep
	case m.Timing == Late || belowHeading || t.Pos.AfterDice:
		return core.NonCombatStep
	case IsAttack(t, m), (t.Pos.Scenario.Board.IsSea(m.To) || m.From != state.Nowhere && t.Pos.Contested(t.Power, m.From)) &&
		slices.ContainsFunc(m.Lots, func(l state.Lot) bool { return l.Type == nil || l.Type.Domain != battle.Air }):
		return core.CombatMoveStep
	}
	return core.NonCombatStep
}

// BarredBeforeDice reports whether a move goes where no combat move may (PO-4). Below COMBAT it is
// refused and not put off, since its player counts on having that land for the attacks.
func BarredBeforeDice(t *core.Turn, m Move) bool {
	owner := t.Pos.Owner(m.To)
	if owner == nil || m.Timing != Untimed || t.Pos.AfterDice {
		return false
	}
	is := t.Pos.Relationship(t.Power, owner)
	return is != nil && !is.CombatMove
}

// MayGoEarly reports whether a move waits for the dice only because it goes among
// friends, and not because its line or a heading says so.
func MayGoEarly(t *core.Turn, o *core.ParsedOrder) bool {
	afterDice := false
	for _, above := range t.Orders[:slices.Index(t.Orders, o)] {
		if heading, ok := above.Command.(core.Heading); ok {
			afterDice = heading.AfterDice
		}
	}
	m, moves := o.Command.(Move)
	return moves && m.Timing == Untimed && o.Step == core.NonCombatStep && !afterDice && !t.Pos.AfterDice && !o.IsConditional()
}

// IsAttack reports whether a move, made before the dice, would be an attack.
func IsAttack(t *core.Turn, m Move) bool {
	flies := !slices.ContainsFunc(m.Lots, func(l state.Lot) bool { return l.Type == nil || l.Type.Domain != battle.Air })
	hostile := func(z state.Zone) bool { return t.Pos.Hostile(t.Power, z) }
	return hostile(m.To) || !flies && slices.ContainsFunc(m.Via, hostile) ||
		t.Pos.Scenario.Board.IsSea(m.To) && t.Pos.Has(m.To, func(u state.Unit) bool {
			return !t.Pos.SameSide(t.Power, u.Owner) && (inTheWar(t, u.Owner) || combat.DeclaredOn(t, u.Owner))
		})
}

// inTheWar reports whether ships of another side can be attacked without a declaration.
func inTheWar(t *core.Turn, owner *state.Power) bool {
	if t.Pos.Scenario.HasPolitics() {
		return t.Pos.Enemies(t.Power, owner)
	}
	return t.Pos.AtWar(owner)
}

// BringForward makes a combat move of a line that only brings up the units of
// an attack that is stuck, as when a tank's two steps stand on two lines.
func BringForward(t *core.Turn, stuck []*core.ParsedOrder) bool {
	for _, o := range t.Orders {
		if o.Command == (core.Heading{AfterDice: true}) {
			break
		}
		first, ok := o.Command.(Move)
		if !ok || o.Step != core.NonCombatStep || first.Timing != Untimed || core.Refused(o) || o.IsConditional() {
			continue
		}
		for _, other := range stuck {
			if then, ok := other.Command.(Move); ok && then.From == first.To &&
				slices.ContainsFunc(then.Lots, func(l state.Lot) bool { return state.CountOf(first.Lots, l.Type) != 0 }) {
				o.Step = core.CombatMoveStep
				return true
			}
		}
	}
	return false
}
