package state

import "umpire/adjudicator/internal/rules"

// Fact is a rules.Fact that knows how it changes a position.
type Fact interface {
	rules.Fact
	Apply(*Applier)
}

// BaseFacts returns a zero value of each fact of the base rules.
func BaseFacts() []Fact {
	return []Fact{
		Moved{}, Boarded{}, Bound{}, Landed{}, Engaged{}, Raised{}, Destroyed{}, Captured{}, Seized{},
		Paid{}, Reserved{}, Built{}, GroundSet{}, WarSet{}, DiceEnded{}, TurnBegan{}, Won{}, Embarked{}, TechnologySet{},
		SwitchSet{}, RelationSet{}, DamageSet{}, Converted{}, MovesGiven{},
	}
}

// Moved takes units, and any cargo, from the first zone of a path to the last.
type Moved struct {
	Units   []int    `json:"units"`
	Path    []string `json:"path"`
	Spent   int      `json:"spent,omitempty"`
	Mission Mission  `json:"mission,omitempty"`
	Halted  bool     `json:"halted,omitempty"`
	// Power is for the map.
	Power rules.Seat `json:"power"`
}

// Boarded puts a unit aboard a ship. With no ship, it frees an aircraft that was trapped there (DM-2),
// or puts back troops whose ship was sunk on its way to them (AD-4).
type Boarded struct {
	Unit int    `json:"unit"`
	From string `json:"from"`
	Zone string `json:"zone"`
	Ship int    `json:"ship"`
}

// Bound commits cargo, and its transports, to a beach.
type Bound struct {
	Units []int  `json:"units"`
	Zone  string `json:"zone"`
	Beach string `json:"beach"`
}

// Landed puts cargo ashore.
type Landed struct {
	Units []int      `json:"units"`
	Zone  string     `json:"zone"`
	Beach string     `json:"beach"`
	Power rules.Seat `json:"power"`
}

// Engaged marks the attacker's units in a battle.
type Engaged struct {
	Units []int  `json:"units"`
	Zone  string `json:"zone"`
}

// Raised brings new units on to the map.
type Raised struct {
	Power rules.Seat `json:"power"`
	Unit  string     `json:"unit"`
	Count int        `json:"count"`
	Zone  string     `json:"zone"`
	// Ready is set for a gamemaster's units, which can move at once.
	Ready  bool `json:"ready,omitempty"`
	Aboard int  `json:"aboard,omitempty"`
}

// Destroyed takes units off the board.
type Destroyed struct {
	Units []int  `json:"units"`
	Zone  string `json:"zone"`
	// Shipped is set for units that are no loss: arms that a freighter has taken aboard, and what an upgrade replaces.
	Shipped bool `json:"shipped,omitempty"`
}

// Captured gives a territory to a power.
type Captured struct {
	Zone  string     `json:"zone"`
	Power rules.Seat `json:"power"`
	// Quietly is set where the territory counts as held since the turn began.
	Quietly bool `json:"quietly,omitempty"`
	// Ceded is set where it does so for aircraft and ships, but nothing may be placed in it yet.
	Ceded bool `json:"ceded,omitempty"`
}

// Seized gives units, such as a factory, to another power.
type Seized struct {
	Units []int      `json:"units"`
	Zone  string     `json:"zone"`
	Power rules.Seat `json:"power"`
	// Ready lets them move in this turn.
	Ready bool `json:"ready,omitempty"`
}

// Paid is the only fact that changes a treasury. An empty party is the bank.
type Paid struct {
	From   rules.Seat `json:"from,omitempty"`
	To     rules.Seat `json:"to,omitempty"`
	Amount int        `json:"amount"`
	For    string     `json:"for"`
}

// Reserved adds to what a power has yet to place, or takes from it.
type Reserved struct {
	Power rules.Seat `json:"power"`
	Unit  string     `json:"unit"`
	Count int        `json:"count"`
}

// Built uses up some of a factory's output for the turn.
type Built struct {
	Zone  string `json:"zone"`
	Count int    `json:"count"`
}

// GroundSet gives a territory's value and its factory's damage.
type GroundSet struct {
	Zone   string `json:"zone"`
	Value  int    `json:"value"`
	Damage int    `json:"damage"`
}

// WarSet says whether a power is at peace, and whether it has been attacked.
type WarSet struct {
	Power    rules.Seat `json:"power"`
	AtPeace  bool       `json:"at_peace,omitempty"`
	Attacked bool       `json:"attacked,omitempty"`
}

// DiceEnded closes a turn's combat.
type DiceEnded struct{}

// TurnBegan opens a power's turn.
type TurnBegan struct {
	Round int        `json:"round"`
	Power rules.Seat `json:"power"`
}

// Won ends the game. It has no side for a draw.
type Won struct {
	Side string `json:"side,omitempty"`
	Text string `json:"text"`
}

// WithoutWording implements rules.Worded.
func (w Won) WithoutWording() rules.Fact { return Won{Side: w.Side} }

// Kind implements rules.Fact.
func (Moved) Kind() (string, int) { return "area.moved", 1 }

// Kind implements rules.Fact.
func (Boarded) Kind() (string, int) { return "area.boarded", 1 }

// Kind implements rules.Fact.
func (Bound) Kind() (string, int) { return "area.bound", 1 }

// Kind implements rules.Fact.
func (Landed) Kind() (string, int) { return "area.landed", 1 }

// Kind implements rules.Fact.
func (Engaged) Kind() (string, int) { return "area.engaged", 1 }

// Kind implements rules.Fact.
func (Raised) Kind() (string, int) { return "area.raised", 1 }

// Kind implements rules.Fact.
func (Destroyed) Kind() (string, int) { return "area.destroyed", 1 }

// Kind implements rules.Fact.
func (Captured) Kind() (string, int) { return "area.captured", 1 }

// Kind implements rules.Fact.
func (Seized) Kind() (string, int) { return "area.seized", 1 }

// Kind implements rules.Fact.
func (Paid) Kind() (string, int) { return "area.paid", 1 }

// Kind implements rules.Fact.
func (Reserved) Kind() (string, int) { return "area.reserved", 1 }

// Kind implements rules.Fact.
func (Built) Kind() (string, int) { return "area.built", 1 }

// Kind implements rules.Fact.
func (GroundSet) Kind() (string, int) { return "area.ground-set", 1 }

// Kind implements rules.Fact.
func (WarSet) Kind() (string, int) { return "area.war-set", 1 }

// Kind implements rules.Fact.
func (DiceEnded) Kind() (string, int) { return "area.dice-ended", 1 }

// Kind implements rules.Fact.
func (TurnBegan) Kind() (string, int) { return "area.turn-began", 1 }

// Kind implements rules.Fact.
func (Won) Kind() (string, int) { return "area.won", 1 }

// Embarked puts an aircraft on a new carrier, as if they were placed together.
type Embarked struct {
	Unit int    `json:"unit"`
	From string `json:"from"`
	Zone string `json:"zone"`
}

// Kind implements rules.Fact.
func (Embarked) Kind() (string, int) { return "area.embarked", 1 }

// TechnologySet gives a power a technology, at once or as the next turn begins,
// or takes it away.
type TechnologySet struct {
	Power      rules.Seat `json:"power"`
	Technology string     `json:"technology"`
	Delayed    bool       `json:"delayed,omitempty"`
	Lost       bool       `json:"lost,omitempty"`
}

// Kind implements rules.Fact.
func (TechnologySet) Kind() (string, int) { return "area.technology-set", 1 }
