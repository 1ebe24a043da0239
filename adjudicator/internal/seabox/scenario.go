// Package seabox is the rule family for a war on trade, fought in sea areas
// that each have five boxes. docs/games/atlantic.md has its rules and its format.
//
// An impulse is first planned on a copy of the position, without dice. Check
// stops there; Resolve records the plan and then fights its raids and combats,
// in which standing orders make every choice for both sides. Convoy escorts
// are a module, in the files named escort*.go, behind the doctrine interface.
package seabox

import (
	"time"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const (
	dieSides = 10
	topBox   = 4
)

// scenario is all that never changes during a game.
type scenario struct {
	*chart
	sheet     rules.ScenarioInfo
	catalogue rules.FactTypes
	opening   *position

	start                   time.Time
	months, turns, impulses int
	// seasons has the weather for each month.
	seasons [12]*season

	// The first side runs the convoys, and the second hunts them.
	sides     [2]*side
	types     []*unitType
	units     []*unit
	unitNames *syntax.Names[*unit]

	convoy               convoyType
	chains               []chain
	needed               int
	combat, air, flak    table
	portFlak, buildTurns int

	doctrine doctrine
	verbs    []verb
	topics   []topic
}

type side struct {
	id          int
	seat        rules.Seat
	title, name string
	enemy       *side
	units       []*unit
	// unitNames lets a side shorten its own names without regard to the enemy's.
	unitNames *syntax.Names[*unit]

	navalMoves, airMoves int
	income, fuelIncome   int
}

func (s *side) runsConvoys() bool { return s.id == 0 }

// class is what the rules make of a unit.
type class string

const (
	warship      class = "warship"
	carrier      class = "carrier"
	submarine    class = "submarine"
	transport    class = "transport"
	amphibious   class = "amphibious"
	bomber       class = "bomber"
	fighter      class = "fighter"
	carrierPlane class = "carrier plane"
)

var classes = []class{warship, carrier, submarine, transport, amphibious, bomber, fighter, carrierPlane}

// unitType holds the values that like units share.
type unitType struct {
	name, code string
	class      class

	attack, asw, flak, dogfight, defence int
	movement, reach                      int
	planes, cargo                        int
	fuel, repair, cost                   int
}

func (t *unitType) flies() bool {
	return t.class == bomber || t.class == fighter || t.class == carrierPlane
}
func (t *unitType) floats() bool   { return !t.flies() }
func (t *unitType) dives() bool    { return t.class == submarine }
func (t *unitType) surfaced() bool { return t.floats() && !t.dives() }
func (t *unitType) carriesTroops() bool {
	return t.class == transport || t.class == amphibious
}

type unit struct {
	*unitType
	id         int
	name, face string
	side       *side
	// home is the port at which it arrives, and from the turn in which it
	// arrives or can first be built.
	home *place
	from int
}

// convoyType holds the values of convoy points, which have no names.
type convoyType struct {
	unitType
	// group is how many points one result falls on.
	group int
}

// chain is a run of areas along which cargo reaches home (SB-12).
type chain struct {
	name  string
	areas []*place
	most  int
	oil   bool
}

// Info implements rules.Scenario.
func (s *scenario) Info() *rules.ScenarioInfo { return &s.sheet }

// Open implements rules.Scenario.
func (s *scenario) Open() rules.Position { return s.opening.clone() }

// Decode implements rules.Scenario.
func (s *scenario) Decode(kind string, version int, data []byte) (rules.Fact, error) {
	return s.catalogue.Decode(kind, version, data)
}

func (s *scenario) seated(seat rules.Seat) *side {
	return lists.First(s.sides[:], func(side *side) bool { return side.seat == seat })
}

func (s *scenario) monthOf(turn int) time.Time { return s.start.AddDate(0, (turn-1)*s.months, 0) }

// date names a turn's months: "July-August 1940".
func (s *scenario) date(turn int) string {
	begins := s.monthOf(turn)
	ends := begins.AddDate(0, s.months-1, 0).Format("January 2006")
	if s.months == 1 {
		return ends
	}
	return begins.Month().String() + "-" + ends
}
