package area

import (
	"slices"

	"umpire/adjudicator/internal/family"
)

// Access is what modules add to the rules on where units may go. It belongs to the
// scenario, so that finding a way needs nothing but a position.
type Access struct {
	// Limits close zones to a power for the whole game.
	Limits []func(*power, zone) obstacle
	// Borders close a territory of a power's own side to a type of unit, which
	// means to stop there or to pass through.
	Borders []func(p *position, pw *power, k *kind, z zone, stops bool) obstacle
	// SeparateFleets is the id of a rule that keeps allies off each other's ships.
	SeparateFleets family.Single[string]
}

// obstacle is why a unit may not enter a zone. It is cheap to make, since a search
// meets many. The zero value is no obstacle.
type obstacle struct {
	// reason has a %s for the name of the zone.
	rule, reason string
	at           zone
}

// found reports whether there is an obstacle.
func (b obstacle) found() bool { return b.rule != "" }

// barred reports whether a power's units may never enter a zone.
func (a *Access) barred(pw *power, z zone) bool {
	return slices.ContainsFunc(a.Limits, func(limit func(*power, zone) obstacle) bool { return limit(pw, z).found() })
}

// fleetRule returns the id of the rule that keeps allies off each other's ships, or "".
func (a *Access) fleetRule() string {
	rule, _ := a.SeparateFleets.Get()
	return rule
}
