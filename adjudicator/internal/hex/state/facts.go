package state

import (
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// CoreFacts lists a zero value of each fact that every scenario has.
func CoreFacts() []rules.Fact {
	return []rules.Fact{
		TurnBegan{}, Moved{}, MarchSet{}, Captured{}, Attacked{}, StepsLost{}, SupplyTraced{},
		Placed{}, OptionChosen{}, Scored{}, LossesSet{},
	}
}

// TurnBegan hands the move to a seat.
type TurnBegan struct {
	Turn int        `json:"turn"`
	Seat rules.Seat `json:"seat"`
}

// Kind implements rules.Fact.
func (TurnBegan) Kind() (string, int) { return "hex.turn-began", 1 }

// Apply implements Fact.
func (f TurnBegan) Apply(a *Applier) {
	a.Pos.Turn, a.Pos.Mover, a.Pos.Paused = f.Turn, a.Side(f.Seat), false
	a.Pos.knowledge[0].overflown, a.Pos.knowledge[1].overflown = nil, nil
}

// Moved is a unit's way from the first place of Path to the last.
type Moved struct {
	Unit string `json:"unit"`
	// How is a kind of view.Arrow.
	How  string   `json:"how"`
	Path []string `json:"path"`
}

// Kind implements rules.Fact.
func (Moved) Kind() (string, int) { return "hex.moved", 1 }

// Apply implements Fact.
func (f Moved) Apply(a *Applier) {
	_, piece := a.Piece(f.Unit)
	for _, code := range f.Path {
		piece.At = a.Place(code)
	}
}

// MarchSet begins a march, or with no goal ends it.
type MarchSet struct {
	Unit string `json:"unit"`
	Goal string `json:"goal,omitempty"`
}

// Kind implements rules.Fact.
func (MarchSet) Kind() (string, int) { return "hex.march-set", 1 }

// Apply implements Fact.
func (f MarchSet) Apply(a *Applier) {
	_, piece := a.Piece(f.Unit)
	piece.Goal = a.Place(f.Goal)
}

// Captured gives a town to a seat.
type Captured struct {
	Hex  string     `json:"hex"`
	Seat rules.Seat `json:"seat"`
}

// Kind implements rules.Fact.
func (Captured) Kind() (string, int) { return "hex.captured", 1 }

// Apply implements Fact.
func (f Captured) Apply(a *Applier) {
	if at := a.Hex(f.Hex); terrain.OnMap(at) {
		a.Pos.holders[at] = a.Side(f.Seat).ID
	}
}

// Attacked changes nothing by itself. Maps draw it.
type Attacked struct {
	Hex  string     `json:"hex"`
	Seat rules.Seat `json:"seat"`
	From []string   `json:"from,omitempty"`
}

// Kind implements rules.Fact.
func (Attacked) Kind() (string, int) { return "hex.attacked", 1 }

// Apply implements Fact.
func (Attacked) Apply(*Applier) {}

// StepsLost weakens or eliminates a unit, and counts toward its side's losses.
type StepsLost struct {
	Unit  string `json:"unit"`
	Steps int    `json:"steps"`
}

// Kind implements rules.Fact.
func (StepsLost) Kind() (string, int) { return "hex.steps-lost", 1 }

// Apply implements Fact.
func (f StepsLost) Apply(a *Applier) {
	u, piece := a.Piece(f.Unit)
	if f.Steps < 1 || f.Steps > piece.Steps {
		a.Unknown("step of", f.Unit)
		return
	}
	a.Pos.Losses[u.Side.ID] += f.Steps
	if piece.Steps -= f.Steps; piece.Steps == 0 {
		*piece = Piece{}
	}
}

// SupplyTraced puts a unit in or out of supply.
type SupplyTraced struct {
	Unit   string `json:"unit"`
	CutOff bool   `json:"cut_off"`
}

// Kind implements rules.Fact.
func (SupplyTraced) Kind() (string, int) { return "hex.supply-traced", 1 }

// Apply implements Fact.
func (f SupplyTraced) Apply(a *Applier) {
	_, piece := a.Piece(f.Unit)
	piece.CutOff = f.CutOff
}

// Placed puts a unit down without a journey or a loss. With no place, it is
// out of play: still to come if it has steps, else eliminated.
type Placed struct {
	Unit  string `json:"unit"`
	At    string `json:"at,omitempty"`
	Steps int    `json:"steps"`
}

// Kind implements rules.Fact.
func (Placed) Kind() (string, int) { return "hex.placed", 1 }

// Apply implements Fact.
func (f Placed) Apply(a *Applier) {
	u, piece := a.Piece(f.Unit)
	if f.Steps < 0 || f.Steps > len(u.Values) {
		a.Unknown("step of", f.Unit)
		return
	}
	if at := a.Place(f.At); at != piece.At {
		*piece = Piece{At: at}
	}
	piece.Steps = f.Steps
}

// OptionChosen buys a Choice, or takes it back.
type OptionChosen struct {
	Option string `json:"option"`
	Chosen bool   `json:"chosen"`
}

// Kind implements rules.Fact.
func (OptionChosen) Kind() (string, int) { return "hex.option-chosen", 1 }

// Apply implements Fact.
func (f OptionChosen) Apply(a *Applier) {
	if c := a.Pos.Scenario.Choice(f.Option); c != nil {
		a.Pos.bought[c.ID] = f.Chosen
	} else {
		a.Unknown("option", f.Option)
	}
}

// Scored gives the first side points, or takes them away.
type Scored struct {
	Points int `json:"points"`
}

// Kind implements rules.Fact.
func (Scored) Kind() (string, int) { return "hex.scored", 1 }

// Apply implements Fact.
func (f Scored) Apply(a *Applier) { a.Pos.awards += f.Points }

// LossesSet is a gamemaster's correction of the steps that a side has lost.
type LossesSet struct {
	Seat  rules.Seat `json:"seat"`
	Steps int        `json:"steps"`
}

// Kind implements rules.Fact.
func (LossesSet) Kind() (string, int) { return "hex.losses-set", 1 }

// Apply implements Fact.
func (f LossesSet) Apply(a *Applier) { a.Pos.Losses[a.Side(f.Seat).ID] = f.Steps }
