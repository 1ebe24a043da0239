// Package state holds a sea-box game: the [Scenario], which never changes, the
// [Position], and the facts that change it. It also answers the questions that
// need no order and no die, such as how far a ship can go and what the convoys
// deliver.
package state

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// DieSides is the number of faces on every die of the game.
const DieSides = 10

// MaxStock bounds points, fuel and deliveries, far beyond any real figure.
const MaxStock = 9999

// The options that every scenario has.
const (
	PresenceOption   = "presence"
	OilOption        = "oil"
	LastTurnOption   = "last-turn"
	DeliveriesOption = "deliveries"
)

// Scenario is all that never changes during a game.
type Scenario struct {
	Opening *Position

	// Places holds the areas and then the ports, so a place's ID indexes Places,
	// and an area's indexes Areas too.
	Places, Areas, Ports []*Place
	PlaceNames           *syntax.Names[*Place]
	// Zones names the weather zones.
	Zones []string
	Chart *view.Chart

	Start time.Time
	// Months and Impulses are those of one turn.
	Months, Turns, Impulses int
	// Seasons has the weather for each month.
	Seasons [12]*Season

	// The first side runs the convoys, and the second hunts them.
	Sides     [2]*Side
	Types     []*UnitType
	Units     []*Unit
	UnitNames *syntax.Names[*Unit]

	Convoy ConvoyType
	Chains []Chain
	// Needed is the deliveries that win a game of full length, unless an option changes it.
	Needed int

	CombatTable, AirTable, FlakTable Table
	PortFlak, BuildTurns             int

	// Fog is nil if the scenario has no rules for fog of war.
	Fog *Fog
}

// Seated returns the side that a seat plays, or nil.
func (s *Scenario) Seated(seat rules.Seat) *Side {
	side, _ := lo.Find(s.Sides[:], func(side *Side) bool { return side.Seat == seat })
	return side
}

// Unit returns the unit that a fact names, or nil.
func (s *Scenario) Unit(name string) *Unit {
	u, _ := lo.Find(s.Units, func(u *Unit) bool { return u.Name == name })
	return u
}

// Place returns the place that a fact names, or nil.
func (s *Scenario) Place(name string) *Place {
	at, _ := lo.Find(s.Places, func(at *Place) bool { return at.Name == name })
	return at
}

// ConvoySide is the side that runs the convoys.
func (s *Scenario) ConvoySide() *Side { return s.Sides[0] }

// Season is the weather of a turn, which goes by its first month.
func (s *Scenario) Season(turn int) *Season { return s.Seasons[s.firstMonth(turn).Month()-1] }

// Date names a turn's months: "July-August 1940".
func (s *Scenario) Date(turn int) string {
	begins := s.firstMonth(turn)
	ends := begins.AddDate(0, s.Months-1, 0).Format("January 2006")
	if s.Months == 1 {
		return ends
	}
	return begins.Month().String() + "-" + ends
}

func (s *Scenario) firstMonth(turn int) time.Time { return s.Start.AddDate(0, (turn-1)*s.Months, 0) }

// Side is one of the two players.
type Side struct {
	ID   int
	Seat rules.Seat
	// Title is "Commonwealth", and Name, for sentences, "the Commonwealth".
	Title, Name string
	Enemy       *Side
	Units       []*Unit
	// UnitNames lets a side shorten its own names without regard to the enemy's.
	UnitNames *syntax.Names[*Unit]

	// NavalMoves and AirMoves are for an impulse, and the incomes for a turn.
	NavalMoves, AirMoves int
	Income, FuelIncome   int
}

// RunsConvoys tells the side that has convoys from the side that hunts them.
func (s *Side) RunsConvoys() bool { return s.ID == 0 }

// HasSubmarines goes by the side's whole order of battle, which is no secret.
func (s *Side) HasSubmarines() bool { return slices.ContainsFunc(s.Units, (*Unit).IsSubmarine) }

// Place is a sea area, or a port, which is also an air base.
type Place struct {
	ID   int
	Name string
	Port bool
	// Next holds the areas that can be entered from it.
	Next []*Place
	// Zone is an area's weather zone, and FlightCost the range that an aircraft
	// pays to enter it.
	Zone       string
	FlightCost int
	// Point is where it is drawn.
	Point view.Point
}

// The names a place within a sentence: "Brest" or "the North Sea".
func (at *Place) The() string {
	if at.Port {
		return at.Name
	}
	return "the " + at.Name
}

// Where says "at Brest" or "in the North Sea".
func (at *Place) Where() string {
	if at.Port {
		return "at " + at.The()
	}
	return "in " + at.The()
}
