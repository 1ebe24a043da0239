package state

import (
	"slices"

	"umpire/adjudicator/internal/family"
)

// Access is what modules add to the rules on where units may go. It belongs to the
// scenario, so that finding a way needs nothing but a position.
type Access struct {
	// Limits close zones to all of a power's units.
	Limits []func(*Position, *Power, Zone) Obstacle
	// Borders close a territory of a power's own side to a type of unit, which
	// means to stop there or to pass through.
	Borders []func(p *Position, pw *Power, k *UnitType, z Zone, stops bool) Obstacle
	// Waters close a sea zone to a power's ships in the non-combat move.
	Waters []func(*Position, *Power, Zone) Obstacle
	// SeparateFleets is the id of a rule that keeps allies off each other's ships.
	SeparateFleets family.Single[string]
}

// Obstacle is why a unit may not enter a zone. It is cheap to make, since a search
// meets many. The zero value is no obstacle.
type Obstacle struct {
	// Reason has a %s for the name of the zone.
	Rule, Reason string
	At           Zone
}

// Found reports whether there is an obstacle.
func (b Obstacle) Found() bool { return b.Rule != "" }

// Barred reports whether a zone is out of bounds for a power's units.
func (p *Position) Barred(pw *Power, z Zone) bool {
	return slices.ContainsFunc(p.Scenario.Access.Limits, func(limit func(*Position, *Power, Zone) Obstacle) bool { return limit(p, pw, z).Found() })
}

// FleetRule returns the id of the rule that keeps allies off each other's ships, or "".
func (a *Access) FleetRule() string {
	rule, _ := a.SeparateFleets.Get()
	return rule
}
