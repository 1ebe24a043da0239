package area

import "umpire/adjudicator/internal/rules"

// fact is a rules.Fact that knows how it changes a position.
type fact interface {
	rules.Fact
	apply(*folding)
}

// coreFacts returns a zero value of each fact of the base rules.
func coreFacts() []fact {
	return []fact{
		moved{}, boarded{}, bound{}, landed{}, engaged{}, raised{}, destroyed{}, captured{}, seized{},
		paid{}, reserved{}, built{}, groundSet{}, warSet{}, diceEnded{}, turnBegan{}, won{}, embarked{}, technologySet{},
	}
}

// moved takes units, and any cargo, from the first zone of a path to the last.
type moved struct {
	Units   []int    `json:"units"`
	Path    []string `json:"path"`
	Spent   int      `json:"spent,omitempty"`
	Mission mission  `json:"mission,omitempty"`
	Halted  bool     `json:"halted,omitempty"`
	// Power is for the map.
	Power rules.Seat `json:"power"`
}

type boarded struct {
	Unit int    `json:"unit"`
	From string `json:"from"`
	Zone string `json:"zone"`
	Ship int    `json:"ship"`
}

// bound commits cargo, and its transports, to a beach.
type bound struct {
	Units []int  `json:"units"`
	Zone  string `json:"zone"`
	Beach string `json:"beach"`
}

// landed puts cargo ashore.
type landed struct {
	Units []int      `json:"units"`
	Zone  string     `json:"zone"`
	Beach string     `json:"beach"`
	Power rules.Seat `json:"power"`
}

// engaged marks the attacker's units in a battle.
type engaged struct {
	Units []int  `json:"units"`
	Zone  string `json:"zone"`
}

// raised brings new units on to the map.
type raised struct {
	Power rules.Seat `json:"power"`
	Unit  string     `json:"unit"`
	Count int        `json:"count"`
	Zone  string     `json:"zone"`
	// Ready is set for a gamemaster's units, which can move at once.
	Ready  bool `json:"ready,omitempty"`
	Aboard int  `json:"aboard,omitempty"`
}

type destroyed struct {
	Units []int  `json:"units"`
	Zone  string `json:"zone"`
}

type captured struct {
	Zone  string     `json:"zone"`
	Power rules.Seat `json:"power"`
	// Quietly is set where the territory counts as held since the turn began.
	Quietly bool `json:"quietly,omitempty"`
}

// seized gives units, such as a factory, to another power.
type seized struct {
	Units []int      `json:"units"`
	Zone  string     `json:"zone"`
	Power rules.Seat `json:"power"`
}

// paid is the only fact that changes a treasury. An empty party is the bank.
type paid struct {
	From   rules.Seat `json:"from,omitempty"`
	To     rules.Seat `json:"to,omitempty"`
	Amount int        `json:"amount"`
	For    string     `json:"for"`
}

// reserved adds to what a power has yet to place, or takes from it.
type reserved struct {
	Power rules.Seat `json:"power"`
	Unit  string     `json:"unit"`
	Count int        `json:"count"`
}

// built uses up some of a factory's output for the turn.
type built struct {
	Zone  string `json:"zone"`
	Count int    `json:"count"`
}

// groundSet gives a territory's value and its factory's damage.
type groundSet struct {
	Zone   string `json:"zone"`
	Value  int    `json:"value"`
	Damage int    `json:"damage"`
}

type warSet struct {
	Power    rules.Seat `json:"power"`
	AtPeace  bool       `json:"at_peace,omitempty"`
	Attacked bool       `json:"attacked,omitempty"`
}

// diceEnded closes a turn's combat.
type diceEnded struct{}

type turnBegan struct {
	Round int        `json:"round"`
	Power rules.Seat `json:"power"`
}

type won struct {
	Side string `json:"side,omitempty"`
	Text string `json:"text"`
}

// WithoutWording implements rules.Worded.
func (w won) WithoutWording() rules.Fact { return won{Side: w.Side} }

func (moved) Kind() (string, int)     { return "area.moved", 1 }
func (boarded) Kind() (string, int)   { return "area.boarded", 1 }
func (bound) Kind() (string, int)     { return "area.bound", 1 }
func (landed) Kind() (string, int)    { return "area.landed", 1 }
func (engaged) Kind() (string, int)   { return "area.engaged", 1 }
func (raised) Kind() (string, int)    { return "area.raised", 1 }
func (destroyed) Kind() (string, int) { return "area.destroyed", 1 }
func (captured) Kind() (string, int)  { return "area.captured", 1 }
func (seized) Kind() (string, int)    { return "area.seized", 1 }
func (paid) Kind() (string, int)      { return "area.paid", 1 }
func (reserved) Kind() (string, int)  { return "area.reserved", 1 }
func (built) Kind() (string, int)     { return "area.built", 1 }
func (groundSet) Kind() (string, int) { return "area.ground-set", 1 }
func (warSet) Kind() (string, int)    { return "area.war-set", 1 }
func (diceEnded) Kind() (string, int) { return "area.dice-ended", 1 }
func (turnBegan) Kind() (string, int) { return "area.turn-began", 1 }
func (won) Kind() (string, int)       { return "area.won", 1 }
