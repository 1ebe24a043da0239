package play

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/parse"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Upsets implements rules.Watcher. What matters is land that passes to the other
// side or from it, the other side's units, and how many "all" of the power's own are.
func Upsets(r *core.Registry, p *state.Position, seat rules.Seat, order rules.Order, change rules.Change) string {
	pw, entry := p.Scenario.PowerOf(seat), change.Latest()
	powers := p.Scenario.Owners
	if entry.Subject == entry.Place {
		now := p.Territories[p.Scenario.Board.ByName[entry.Place]].Owner
		was, _ := lo.Find(powers, func(other *state.Power) bool { return other.Title == state.OwnerIn(change.Before) })
		if was == now || p.SameSide(pw, was) && p.SameSide(pw, now) {
			return ""
		}
		return fmt.Sprintf("%s now belongs to %s.", entry.Place, now.Name)
	}
	owner, isForce := lo.Find(powers, func(other *state.Power) bool { return state.ForceSubject(other, entry.Place) == entry.Subject })
	if !isForce || !forceMatters(p, pw, owner, commandOf(r, pw, order), order.Places[0] == entry.Place, change) {
		return ""
	}
	switch who := prose.Capitalise(owner.Name); {
	case change.Before == nil:
		return fmt.Sprintf("%s now has %s in %s.", who, entry.State, entry.Place)
	case change.After == nil:
		return fmt.Sprintf("%s no longer has units in %s.", who, entry.Place)
	default:
		return fmt.Sprintf("%s had %s in %s, and now has %s.", who, change.Before.State, entry.Place, entry.State)
	}
}

// forceMatters reports whether a change in an owner's units matters to a power's
// command, whose target is the first place that it names.
func forceMatters(p *state.Position, pw, owner *state.Power, command core.Command, atTarget bool, change rules.Change) bool {
	move, moves := command.(movement.Move)
	_, places := command.(economy.Placement)
	switch {
	case owner == pw:
		return moves && !atTarget && slices.ContainsFunc(move.Lots, func(l state.Lot) bool {
			now := state.Lot{Type: l.Type, Count: state.CountOf(state.LotsOf(p.UnitsOf(pw, move.From)), l.Type)}
			return l.Count == state.All && (l.Type == nil || !state.Lists(change.Before, now))
		})
	case p.SameSide(pw, owner):
		return false
	}
	return change.After != nil || atTarget && !places
}

// Owns implements rules.Owner.
func Owns(r *core.Registry, p *state.Position, seat rules.Seat, order rules.Order) bool {
	pw := p.Scenario.PowerOf(seat)
	switch c := commandOf(r, pw, order).(type) {
	case movement.Move:
		return c.From != state.Nowhere && p.Has(c.From, func(u state.Unit) bool {
			return u.Owner == pw && slices.ContainsFunc(c.Lots, func(l state.Lot) bool { return l.Type == nil || l.Type == u.Type })
		})
	case economy.Placement:
		owns := func(z state.Zone) bool { return slices.Contains(pw.Economies(), p.Owner(z)) }
		builds := func(z state.Zone) bool { return owns(z) && p.HasFactory(z) }
		return owns(c.At) || p.Scenario.Board.IsSea(c.At) && slices.ContainsFunc(p.Scenario.Board.Neighbours(c.At), builds)
	}
	return false
}

// commandOf returns nil for an order that cannot be read.
func commandOf(r *core.Registry, pw *state.Power, order rules.Order) core.Command {
	commands, _ := parse.Commands(r, pw, order.Bare())
	return lo.FirstOrEmpty(commands)
}
