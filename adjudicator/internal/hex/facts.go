package hex

import "umpire/adjudicator/internal/rules"

// Facts are stored for ever. They give a unit by its name and a place by its
// code, and a change to one's fields needs a new version.

func coreFacts() []rules.Fact {
	return []rules.Fact{
		turnBegan{}, moved{}, marchSet{}, captured{}, attacked{}, stepsLost{}, supplyTraced{},
		placed{}, optionChosen{}, scored{}, lossesSet{},
	}
}

type turnBegan struct {
	Turn int        `json:"turn"`
	Seat rules.Seat `json:"seat"`
}

// moved is a unit's way from the first place of Path to the last.
type moved struct {
	Unit string `json:"unit"`
	// How is a kind of view.Arrow.
	How  string   `json:"how"`
	Path []string `json:"path"`
}

// marchSet begins a march, or with no goal ends it.
type marchSet struct {
	Unit string `json:"unit"`
	Goal string `json:"goal,omitempty"`
}

type captured struct {
	Hex  string     `json:"hex"`
	Seat rules.Seat `json:"seat"`
}

// attacked changes nothing by itself. Maps draw it.
type attacked struct {
	Hex  string     `json:"hex"`
	Seat rules.Seat `json:"seat"`
	From []string   `json:"from,omitempty"`
}

type stepsLost struct {
	Unit  string `json:"unit"`
	Steps int    `json:"steps"`
}

type supplyTraced struct {
	Unit   string `json:"unit"`
	CutOff bool   `json:"cut_off"`
}

// placed puts a unit down without a journey or a loss. With no place, it is
// out of play: still to come if it has steps, else eliminated.
type placed struct {
	Unit  string `json:"unit"`
	At    string `json:"at,omitempty"`
	Steps int    `json:"steps"`
}

type optionChosen struct {
	Option string `json:"option"`
	Chosen bool   `json:"chosen"`
}

// scored gives the first side points, or takes them away.
type scored struct {
	Points int `json:"points"`
}

type lossesSet struct {
	Seat  rules.Seat `json:"seat"`
	Steps int        `json:"steps"`
}

func (turnBegan) Kind() (string, int)    { return "hex.turn-began", 1 }
func (moved) Kind() (string, int)        { return "hex.moved", 1 }
func (marchSet) Kind() (string, int)     { return "hex.march-set", 1 }
func (captured) Kind() (string, int)     { return "hex.captured", 1 }
func (attacked) Kind() (string, int)     { return "hex.attacked", 1 }
func (stepsLost) Kind() (string, int)    { return "hex.steps-lost", 1 }
func (supplyTraced) Kind() (string, int) { return "hex.supply-traced", 1 }
func (placed) Kind() (string, int)       { return "hex.placed", 1 }
func (optionChosen) Kind() (string, int) { return "hex.option-chosen", 1 }
func (scored) Kind() (string, int)       { return "hex.scored", 1 }
func (lossesSet) Kind() (string, int)    { return "hex.losses-set", 1 }
