package state

import (
	"slices"

	"umpire/adjudicator/internal/lists"
)

// Class is what the rules make of a unit.
type Class string

// The classes, as a scenario spells them.
const (
	Warship      Class = "warship"
	Carrier      Class = "carrier"
	Submarine    Class = "submarine"
	Transport    Class = "transport"
	Amphibious   Class = "amphibious"
	Bomber       Class = "bomber"
	Fighter      Class = "fighter"
	CarrierPlane Class = "carrier plane"
)

// Classes lists every class.
func Classes() []Class {
	return []Class{Warship, Carrier, Submarine, Transport, Amphibious, Bomber, Fighter, CarrierPlane}
}

// UnitType holds the values that like units share.
type UnitType struct {
	Name, Code string
	Class      Class

	Attack, ASW, Flak, Dogfight, Defence int
	Movement, Range                      int
	// Planes is the squadrons that it carries, and Cargo its worth in convoy points.
	Planes, Cargo int
	// Fuel turns it face up. Repair and Cost are in points, and a Cost of 0
	// means that it cannot be built.
	Fuel, Repair, Cost int
}

// IsAircraft is true of bombers, fighters and carrier planes.
func (t *UnitType) IsAircraft() bool {
	return t.Class == Bomber || t.Class == Fighter || t.Class == CarrierPlane
}

// IsShip is true of all but aircraft, and so of submarines too.
func (t *UnitType) IsShip() bool { return !t.IsAircraft() }

// IsSubmarine is true of the one class that dives.
func (t *UnitType) IsSubmarine() bool { return t.Class == Submarine }

// IsSurfaceShip is true of every ship but a submarine.
func (t *UnitType) IsSurfaceShip() bool { return t.IsShip() && !t.IsSubmarine() }

// CarriesTroops is true of transports and amphibious ships.
func (t *UnitType) CarriesTroops() bool { return t.Class == Transport || t.Class == Amphibious }

// Unit is a named ship, flotilla or squadron. Its state is a [Piece].
type Unit struct {
	*UnitType
	ID int
	// Face is the short name on its counter.
	Name, Face string
	Side       *Side
	// FirstTurn is the turn in which it arrives, or can first be built.
	FirstTurn int
}

// Strength ranks units, for standing orders that speak of the weakest or strongest.
func (u *Unit) Strength() int {
	return u.Attack + u.ASW + u.Dogfight + u.Defence + 4*u.Planes + 3*u.Cargo
}

// Select returns the units that pass a test, such as (*Unit).IsAircraft.
func Select(units []*Unit, test func(*Unit) bool) (selected []*Unit) {
	for _, u := range units {
		if test(u) {
			selected = append(selected, u)
		}
	}
	return selected
}

// InOrder returns the units as the scenario lists them, each once.
func InOrder(units []*Unit) []*Unit {
	return slices.Compact(lists.SortedBy(units, func(u *Unit) int { return u.ID }))
}

// ConvoyType holds the values of convoy points, which have no names.
type ConvoyType struct {
	UnitType
	// Group is how many points one result falls on.
	Group int
}
