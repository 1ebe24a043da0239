package state

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Fog marks a position that is only what somebody sees of the true one. It never changes.
type Fog struct {
	// Viewer is nil for what both sides know.
	Viewer *Side
	// InSight is indexed by hex.
	InSight []bool
	// Sightings has the enemy's counters that are not among the position's units: last known
	// positions, and a module's counters that are in sight.
	Sightings []Sighting

	// units has each side's own, and then those that stand for units that are not recognised.
	units [2][]*Unit
}

// SeenBy returns what a side knows of a true position, or with nil what both sides know. It
// starts from nothing, and copies in only what is known.
func (p *Position) SeenBy(viewer *Side) *Position {
	s, fog := p.Scenario, &Fog{Viewer: viewer}
	if viewer != nil {
		p, fog.InSight = p.Clone(), p.InSight(viewer)
		p.look(viewer, fog.InSight) // an adjustment may have changed what is in sight
	} else {
		fog.InSight = p.frontLine()
	}
	seen := &Position{
		Scenario: s, Map: p.Map, Turn: p.Turn, Mover: p.Mover, Paused: p.Paused, Losses: p.Losses, Fog: fog,
		pieces: make([]Piece, len(s.Units)), holders: slices.Clone(p.holders), bought: slices.Clone(p.bought), awards: p.awards,
	}
	for _, side := range s.Sides {
		if fog.units[side.ID] = side.Units; side != viewer {
			seen.copyEnemy(p, side)
			continue
		}
		for _, u := range side.Units {
			*seen.Piece(u) = *p.Piece(u)
		}
		fog.Sightings = lo.Reject(p.Sightings(side), func(x Sighting, _ int) bool { return x.Current && x.onGround() })
	}
	seen.modules = lo.Map(p.modules, func(m ModuleState, _ int) ModuleState { return m.SeenBy(p, viewer) })
	return seen
}

// frontLine marks the hexes whose units stand next to the enemy's. Both sides see those, and know that.
func (p *Position) frontLine() []bool {
	seen := make([]bool, p.Map.Size())
	for _, u := range p.Fielded(p.Scenario.Units) {
		seen[p.At(u)] = p.InContact(u.Side, p.At(u))
	}
	return seen
}

// copyEnemy takes from the true position what a side's enemy knows of it.
func (p *Position) copyEnemy(truth *Position, s *Side) {
	k := truth.knowledge[s.Enemy.ID]
	p.Losses[s.ID] = max(0, p.Losses[s.ID]-k.unseenLosses)
	var inSight []Sighting
	for _, u := range s.Units {
		if !slices.Contains(k.destroyed, u) {
			*p.Piece(u) = Piece{Steps: len(u.Values), Unseen: true}
		}
		if truth.OnMap(u) && p.Fog.InSight[truth.At(u)] {
			inSight = append(inSight, truth.sighting(u))
		}
	}
	k.setSightings(inSight)
	for _, x := range k.sightings {
		p.put(s, x)
	}
}

// put makes a unit of a sighting, while the position's Fog is being made.
func (p *Position) put(s *Side, x Sighting) {
	if x.Unit != nil {
		*p.Piece(x.Unit) = x.Piece
		return
	}
	kind := terrain.Kind(slices.Index(terrain.KindNames(), x.Kind))
	u := &Unit{
		ID: len(p.pieces), Side: s, Face: "?", Kind: kind, Values: usualValues(s, kind, p.Turn), Stacking: 1, Unknown: true,
		Name: fmt.Sprintf("%s%s %d at %s", unknown, kind, len(p.Stack(s, x.At))+1, p.Map.Name(x.At)),
	}
	p.Fog.units[s.ID] = append(slices.Clip(p.Fog.units[s.ID]), u)
	p.pieces = append(p.pieces, Piece{At: x.At, Steps: len(u.Values)})
}

// unknown begins the name of a unit that is not recognised.
const unknown = "unknown "

// NamesUnknown reports whether a subject of a ledger is a unit that is not recognised.
func NamesUnknown(subject string) bool { return strings.HasPrefix(subject, unknown) }

// usualValues is what an unknown unit is taken to have: the mean of its side's counters of
// that kind that are due by the turn, and half that after a loss (FW-4).
func usualValues(s *Side, kind terrain.Kind, turn int) []Values {
	alike := lo.Filter(s.Units, func(u *Unit, _ int) bool { return u.Kind == kind && u.Turn <= turn && !u.Engineer })
	if len(alike) == 0 {
		alike = s.Units
	}
	mean := func(value func(Values) int) int {
		return (2*lo.SumBy(alike, func(u *Unit) int { return value(u.Values[0]) }) + len(alike)) / (2 * len(alike))
	}
	v := Values{mean(func(v Values) int { return v.Attack }), mean(func(v Values) int { return v.Defence }), mean(func(v Values) int { return v.Movement })}
	return []Values{v, {(v.Attack + 1) / 2, (v.Defence + 1) / 2, v.Movement}}
}

// FreshTurns is how old a last known position can be, and still be worth attacking.
const FreshTurns = 1

// Presumed returns a copy of the position on which the enemy still stands where it was seen
// at most some turns ago, in any hex or else in those given. It is for advice and plans. With nothing to add it is p itself.
func (p *Position) Presumed(turns int, only ...terrain.Place) *Position {
	if p.Fog == nil || p.Fog.Viewer == nil {
		return p
	}
	presumed := lo.Filter(p.Fog.Sightings, func(x Sighting, _ int) bool {
		return x.onGround() && p.Turn-x.Turn <= turns && (len(only) == 0 || slices.Contains(only, x.At))
	})
	if len(presumed) == 0 {
		return p
	}
	c := p.Clone()
	c.Fog = new(*p.Fog)
	for _, x := range presumed {
		c.put(p.Fog.Viewer.Enemy, x)
	}
	return c
}

// Hides reports whether the position has only what is known of a side, and not all of it.
func (p *Position) Hides(s *Side) bool { return p.Fog != nil && p.Fog.Viewer != s }

// OutOfSight reports whether a hex may hold units that the position lacks.
func (p *Position) OutOfSight(at terrain.Place) bool {
	return p.Fog != nil && terrain.OnMap(at) && !p.Fog.InSight[at]
}

// UnitsOf lists a side's units, with any that stand for those that are not recognised.
func (p *Position) UnitsOf(s *Side) []*Unit {
	if p.Fog == nil {
		return s.Units
	}
	return p.Fog.units[s.ID]
}

// Units is UnitsOf for both sides.
func (p *Position) Units() []*Unit {
	if p.Fog == nil {
		return p.Scenario.Units
	}
	return slices.Concat(p.Fog.units[:]...)
}

// MayBeFielded lists a side's units that are on the map or, for all that the position shows, could be.
func (p *Position) MayBeFielded(s *Side) []*Unit {
	return lo.Filter(s.Units, func(u *Unit, _ int) bool {
		return p.OnMap(u) || p.Piece(u).Unseen && u.Turn <= p.Turn && u.NeedsOption == ""
	})
}

// LastKnown lists the Fog's sightings that pass a test. Without fog there are none.
func (p *Position) LastKnown(test func(Sighting) bool) []Sighting {
	if p.Fog == nil {
		return nil
	}
	return lo.Filter(p.Fog.Sightings, func(x Sighting, _ int) bool { return test(x) })
}

// LastKnownAt says what was last seen in a hex that is out of sight, and when, or returns "".
func (p *Position) LastKnownAt(at terrain.Place) string {
	there := p.LastKnown(func(x Sighting) bool { return x.At == at && !x.Current })
	return prose.And(lo.Map(lo.PartitionBy(there, Sighting.Date), func(alike []Sighting, _ int) string {
		return ListSightings(alike) + " (" + alike[0].Date() + ")"
	}))
}

// DescribeOutOfSight says that a hex is, and what was last seen there.
func (p *Position) DescribeOutOfSight(at terrain.Place) string {
	if known := p.LastKnownAt(at); known != "" {
		return fmt.Sprintf("%s is out of sight, and was last seen with %s.", p.Map.Name(at), known)
	}
	return p.Map.Name(at) + " is out of sight."
}

func (x Sighting) onGround() bool { return slices.Contains(terrain.KindNames(), x.Kind) }

// Date is "turn 3", or "set-up".
func (x Sighting) Date() string {
	if x.Turn == 0 {
		return "set-up"
	}
	return "turn " + strconv.Itoa(x.Turn)
}

// ListSightings names those that are recognised, and counts the rest: "6 Indian and 2 infantry units".
func ListSightings(sightings []Sighting) string {
	known, rest := lo.FilterReject(sightings, func(x Sighting, _ int) bool { return x.Unit != nil })
	parts := lo.Map(known, func(x Sighting, _ int) string { return x.Unit.Name })
	for _, alike := range lo.PartitionBy(rest, func(x Sighting) string { return x.Kind }) {
		parts = append(parts, prose.Count(len(alike), alike[0].Kind+" unit"))
	}
	return prose.And(parts)
}

func (p *Position) lastKnownLedger() []rules.Entry {
	hexes := lists.UniqMap(p.Fog.Sightings, func(x Sighting, _ int) terrain.Place { return x.At })
	return lo.FilterMap(hexes, func(at terrain.Place, _ int) (rules.Entry, bool) {
		there := p.LastKnownAt(at)
		return rules.Entry{Subject: "last seen at " + p.Map.Name(at), State: there}, there != ""
	})
}
