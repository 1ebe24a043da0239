package state

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// Fact is a rules.Fact of this family. Facts are stored for ever: they give a
// unit by its name and a place by its code, and a change to the fields of one
// needs a new version.
type Fact interface {
	rules.Fact
	// Apply changes the applier's position. It judges nothing.
	Apply(*Applier)
}

// Apply changes the position by one fact, and fails if that names something unknown.
func (p *Position) Apply(f rules.Fact) error {
	kind, version := f.Kind()
	known, ok := f.(Fact)
	if !ok || !p.Scenario.Facts.Has(kind, version) {
		return fmt.Errorf("%s is not a fact of the scenario %s", kind, p.Scenario.Name)
	}
	a := Applier{Pos: p}
	known.Apply(&a)
	if a.err != nil {
		return fmt.Errorf("%s: %w", kind, a.err)
	}
	return nil
}

// Applier looks up the names in one fact. A look-up that fails notes the error
// and returns something harmless, which spares each fact the checking.
type Applier struct {
	Pos *Position
	err error
}

// Unknown fails the fact for a name that the scenario lacks.
func (a *Applier) Unknown(what, name string) { a.err = fmt.Errorf("unknown %s %q", what, name) }

// Piece looks up a unit and its state.
func (a *Applier) Piece(name string) (*Unit, *Piece) {
	u, _ := lo.Find(a.Pos.Units(), func(u *Unit) bool { return u.Name == name })
	if u == nil {
		a.Unknown("unit", name)
		return a.Pos.Scenario.Units[0], &Piece{}
	}
	return u, a.Pos.Piece(u)
}

// Place looks up a hex or a box. The empty code is terrain.Nowhere.
func (a *Applier) Place(code string) terrain.Place {
	at := a.Pos.Map.Decode(code)
	if at == terrain.Nowhere && code != "" {
		a.Unknown("place", code)
	}
	return at
}

// Hex looks up a place that has to be on the map.
func (a *Applier) Hex(code string) terrain.Place {
	at := a.Pos.Map.Decode(code)
	if !terrain.OnMap(at) {
		a.Unknown("hex", code)
	}
	return max(at, terrain.Nowhere)
}

// Side looks up a seat.
func (a *Applier) Side(seat rules.Seat) *Side {
	s := a.Pos.Scenario.Side(seat)
	if s == nil {
		a.Unknown("seat", string(seat))
		return a.Pos.Mover
	}
	return s
}
