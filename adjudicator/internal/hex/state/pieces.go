package state

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/terrain"
)

// Piece returns the state of a unit.
func (p *Position) Piece(u *Unit) *Piece { return &p.pieces[u.ID] }

// At returns where a unit is.
func (p *Position) At(u *Unit) terrain.Place { return p.pieces[u.ID].At }

// OnMap reports whether a unit is in a hex.
func (p *Position) OnMap(u *Unit) bool { return terrain.OnMap(p.At(u)) }

// Places is At for each of the units.
func (p *Position) Places(units []*Unit) []terrain.Place {
	return lo.Map(units, func(u *Unit, _ int) terrain.Place { return p.At(u) })
}

// Printed returns the values on the face of the counter that is showing.
func (p *Position) Printed(u *Unit) Values {
	return u.Values[len(u.Values)-max(1, p.pieces[u.ID].Steps)]
}

// Strength returns the values that count: halved, rounding up, for a unit out
// of supply (HX-8).
func (p *Position) Strength(u *Unit) Values {
	v := p.Printed(u)
	for _, adjust := range p.Scenario.Hooks.AdjustMovement {
		v.Movement = adjust(p, v.Movement)
	}
	if p.pieces[u.ID].CutOff {
		return Values{(v.Attack + 1) / 2, (v.Defence + 1) / 2, (v.Movement + 1) / 2}
	}
	return v
}

// FightsAsArmour reports whether a unit counts as armour in combat.
func (p *Position) FightsAsArmour(u *Unit) bool {
	return u.IsArmour() && !slices.ContainsFunc(p.Scenario.Hooks.DeniesArmour, func(denies func(*Position, *Unit) bool) bool { return denies(p, u) })
}

// Reduced reports whether a unit has lost a step, or all of them.
func (p *Position) Reduced(u *Unit) bool { return p.pieces[u.ID].Steps < len(u.Values) }

// Steps adds up the steps that some units have left.
func (p *Position) Steps(units []*Unit) int {
	return lo.SumBy(units, func(u *Unit) int { return p.pieces[u.ID].Steps })
}

// Expected reports whether a unit is still to come.
func (p *Position) Expected(u *Unit) bool {
	piece := p.pieces[u.ID]
	return piece.At == terrain.Nowhere && piece.Steps > 0 && !piece.Unseen && (u.Choice == nil || p.Bought(u.Choice))
}

// Fielded lists those of the units that are on the map.
func (p *Position) Fielded(units []*Unit) []*Unit {
	return lo.Filter(units, func(u *Unit, _ int) bool { return p.OnMap(u) })
}

// Stack lists a side's units in a place.
func (p *Position) Stack(s *Side, at terrain.Place) []*Unit {
	var units []*Unit
	for _, u := range p.UnitsOf(s) {
		if p.At(u) == at {
			units = append(units, u)
		}
	}
	return units
}

// Occupies reports whether a side has a unit in a place.
func (p *Position) Occupies(s *Side, at terrain.Place) bool {
	return slices.ContainsFunc(p.UnitsOf(s), func(u *Unit) bool { return p.At(u) == at })
}

// Occupied lists the hexes in which a side has units, by number.
func (p *Position) Occupied(s *Side) []terrain.Place {
	hexes := p.Places(p.Fielded(p.UnitsOf(s)))
	slices.Sort(hexes)
	return slices.Compact(hexes)
}

// Fits reports whether a unit could join its side's stack in a place (HX-5).
func (p *Position) Fits(u *Unit, at terrain.Place) bool {
	if !terrain.OnMap(at) || p.At(u) == at {
		return true
	}
	points := u.Stacking
	for _, other := range p.UnitsOf(u.Side) {
		if p.At(other) == at {
			points += other.Stacking
		}
	}
	return points <= p.Scenario.Stacking
}

// FitTogether is Fits for several units of one side.
func (p *Position) FitTogether(units []*Unit, at terrain.Place) bool {
	return StackingPoints(lo.Union(p.Stack(units[0].Side, at), units)) <= p.Scenario.Stacking
}

// Absence says why a unit that is not on the map cannot act, as a clause.
func (p *Position) Absence(u *Unit) string {
	switch piece := p.pieces[u.ID]; {
	case piece.Steps == 0:
		return u.Name + " has been eliminated"
	case piece.Unseen:
		if x, known := lo.First(p.LastKnown(func(x Sighting) bool { return x.Unit == u })); known {
			return fmt.Sprintf("%s is not in sight: it was last seen at %s, on %s", u.Name, p.Map.Label(x.At), x.Date())
		}
		return u.Name + " has not been recognised among the units in sight"
	case piece.At == terrain.InTransit:
		return u.Name + " is waiting to make its assault"
	case piece.At != terrain.Nowhere:
		return u.Name + " is off the map, in " + p.Map.Name(piece.At)
	case !p.Expected(u):
		return u.Name + " comes only with the option " + u.Choice.Name
	default:
		return fmt.Sprintf("%s has not arrived: it is due on turn %d", u.Name, u.Turn)
	}
}
