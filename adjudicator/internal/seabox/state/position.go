package state

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
)

// The boxes of a sea area run from 0 to TopBox.
const (
	TopBox = 4
	// ConvoyBox is the part of box 0 that holds the convoys and any escorts. A unit
	// there is on no patrol: it does not search, and it has no presence.
	ConvoyBox = TopBox + 1
)

// Position is a game in progress. Only [Position.Apply] changes one.
type Position struct {
	Scenario      *Scenario
	Turn, Impulse int
	// Pieces is indexed by a unit's ID.
	Pieces []Piece

	// These are indexed by a place's ID. Resting convoy points are in port, and
	// cannot sail until the next turn.
	Owners           []*Side
	Weather          []Weather
	Convoys, Resting []int

	// Points and Fuel are indexed by a side's ID.
	Points, Fuel [2]int
	Delivered    int
	// Battle is the place of the latest one, while an impulse is being resolved.
	Battle *Place

	// memories has what each side, by its ID, and then both sides have seen under fog.
	// One that is nil has only the set-up.
	memories [bothSides + 1]*memory
	// hidden is set, by ID, for a side whose pieces and convoys are only as last seen.
	hidden [2]bool
}

// NewPosition returns the first impulse on a scenario's map, with nothing on it.
func NewPosition(s *Scenario) *Position {
	return &Position{
		Scenario: s, Turn: 1, Impulse: 1, Owners: make([]*Side, len(s.Places)), Weather: make([]Weather, len(s.Areas)),
		Convoys: make([]int, len(s.Places)), Resting: make([]int, len(s.Places)),
	}
}

// Clone returns a copy that shares only what never changes.
func (p *Position) Clone() *Position {
	c := *p
	c.Pieces, c.Owners, c.Weather = slices.Clone(p.Pieces), slices.Clone(p.Owners), slices.Clone(p.Weather)
	c.Convoys, c.Resting = slices.Clone(p.Convoys), slices.Clone(p.Resting)
	return &c
}

// Piece is the state of one unit.
type Piece struct {
	// At is nil off the map. A plane on a carrier has the carrier's At and Box.
	At      *Place
	Box     int
	Carrier *Unit
	// Base is the port that it goes home to.
	Base              *Place
	FaceDown, Damaged bool
	// A unit off the map is Due in a turn, or Lost, or else yet to be built.
	Due  int
	Lost bool
}

// AtSea is false in port and off the map.
func (pc *Piece) AtSea() bool { return pc.At != nil && !pc.At.Port }

// Escorting reports whether it sits with the convoys.
func (pc *Piece) Escorting() bool { return pc.Box == ConvoyBox }

// Piece returns a unit's state.
func (p *Position) Piece(u *Unit) *Piece { return &p.Pieces[u.ID] }

// Owner is nil for a sea area, and for a port that neither side holds.
func (p *Position) Owner(at *Place) *Side { return p.Owners[at.ID] }

// Mover is the side whose impulse it is. The sides alternate straight through
// the game, so nobody writes twice running.
func (p *Position) Mover() *Side { return p.Scenario.Sides[p.Elapsed()%2] }

// Elapsed counts the impulses that have been played.
func (p *Position) Elapsed() int { return (p.Turn-1)*p.Scenario.Impulses + p.Impulse - 1 }

// LastImpulse reports whether the turn ends after this impulse.
func (p *Position) LastImpulse() bool { return p.Impulse >= p.Scenario.Impulses }

// UnitsAt lists a side's units at a place, with the planes on its carriers.
func (p *Position) UnitsAt(s *Side, at *Place) (units []*Unit) {
	for _, u := range s.Units {
		if p.Pieces[u.ID].At == at {
			units = append(units, u)
		}
	}
	return units
}

// Counters is [Position.UnitsAt] without the planes on carriers.
func (p *Position) Counters(s *Side, at *Place) []*Unit {
	return slices.DeleteFunc(p.UnitsAt(s, at), func(u *Unit) bool { return p.Piece(u).Carrier != nil })
}

// InBox lists a side's counters in one box of an area.
func (p *Position) InBox(s *Side, area *Place, box int) []*Unit {
	return slices.DeleteFunc(p.Counters(s, area), func(u *Unit) bool { return p.Piece(u).Box != box })
}

// Aboard lists the planes that a ship carries.
func (p *Position) Aboard(ship *Unit) (planes []*Unit) {
	if ship.Class != Carrier {
		return nil
	}
	for i := range p.Pieces {
		if p.Pieces[i].Carrier == ship {
			planes = append(planes, p.Scenario.Units[i])
		}
	}
	return planes
}

// ConvoysOf counts a side's convoy points at a place, less those that are resting.
func (p *Position) ConvoysOf(s *Side, at *Place) int {
	if !s.RunsConvoys() {
		return 0
	}
	return p.Convoys[at.ID]
}

// PortsOf lists the ports that a side holds.
func (p *Position) PortsOf(s *Side) []*Place {
	return lo.Filter(p.Scenario.Ports, func(port *Place, _ int) bool { return p.Owner(port) == s })
}

// Buildable reports whether a unit could be put on order now, its price aside (SB-12).
func (p *Position) Buildable(u *Unit) bool {
	return !p.Hides(u.Side) && p.Piece(u).At == nil && p.Piece(u).Due == 0 && u.Cost > 0 && u.FirstTurn <= p.Turn
}

// WhyNotAboard says why a plane cannot go aboard a ship. It is empty if it can.
func (p *Position) WhyNotAboard(plane, ship *Unit) string {
	switch {
	case plane.Class != CarrierPlane:
		return plane.Name + " cannot land on a carrier."
	case ship.Class != Carrier || ship.Side != plane.Side:
		return fmt.Sprintf("%s is not a carrier of %s.", ship.Name, plane.Side.Name)
	case p.Piece(ship).At == nil:
		return fmt.Sprintf("%s is %s.", ship.Name, p.Whereabouts(ship))
	case len(p.Aboard(ship)) >= ship.Planes:
		return fmt.Sprintf("%s has no room: it carries %s.", ship.Name, prose.Count(ship.Planes, "squadron"))
	}
	return ""
}
