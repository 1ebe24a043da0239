package state

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/rules"
)

// Apply changes the position by one fact. It judges nothing, and fails only on a
// fact that names something unknown.
func (p *Position) Apply(fact rules.Fact) error {
	a, s := applier{pos: p}, p.Scenario
	switch f := fact.(type) {
	case Moved:
		a.move(f)
	case WentHome:
		if _, pc := a.unit(f.Unit); a.err == nil {
			a.move(Moved{Unit: f.Unit, To: pc.Base.Name})
		}
	case Sighted:
		a.remember(f)
	case Embarked:
		_, plane := a.unit(f.Unit)
		ship, deck := a.unit(f.Carrier)
		*plane = Piece{At: deck.At, Box: deck.Box, Carrier: ship, Base: plane.Base, FaceDown: plane.FaceDown, Damaged: plane.Damaged}
	case Turned:
		_, pc := a.unit(f.Unit)
		pc.FaceDown = f.Down
	case Damaged:
		_, pc := a.unit(f.Unit)
		pc.Damaged = true
	case Repaired:
		_, pc := a.unit(f.Unit)
		pc.Damaged = false
	case Removed:
		_, pc := a.unit(f.Unit)
		*pc = Piece{Base: pc.Base, Lost: f.Lost, Due: f.Due}
	case Rebased:
		_, pc := a.unit(f.Unit)
		pc.Base = a.place(s.Ports, f.Base)
	case ConvoysChanged:
		at := a.place(s.Places, f.At)
		p.Convoys[at.ID] += f.Ready
		p.Resting[at.ID] += f.Resting
	case StocksChanged:
		side := a.side(f.Seat)
		p.Points[side.ID] += f.Points
		p.Fuel[side.ID] += f.Fuel
	case Delivered:
		p.Delivered += f.Cargo
	case ImpulseBegan:
		if f.Turn < 1 || f.Impulse < 1 || f.Impulse > s.Impulses {
			return fmt.Errorf("there is no impulse %d of turn %d", f.Impulse, f.Turn)
		}
		p.Turn, p.Impulse, p.Battle = f.Turn, f.Impulse, nil
	case WeatherChanged:
		w, ok := ParseWeather(f.Weather)
		if !ok {
			return fmt.Errorf("there is no weather %q", f.Weather)
		}
		p.Weather[a.place(s.Areas, f.Area).ID] = w
	case PortTaken:
		p.Owners[a.place(s.Ports, f.Port).ID] = a.side(f.Seat)
	case Fought:
		p.Battle = a.place(s.Places, f.At)
	default:
		return fmt.Errorf("%T is not a fact of the sea-box family", fact)
	}
	return a.err
}

// Assume applies facts that were made from this very position, and so cannot
// name anything unknown. It is for the copy on which a dry run is played.
func (p *Position) Assume(facts ...rules.Fact) {
	for _, f := range facts {
		_ = p.Apply(f)
	}
}

// applier looks up the names in one fact. A look-up that fails notes the error
// and returns something harmless, which spares each fact the checking.
type applier struct {
	pos *Position
	err error
}

func (a *applier) unknown(what, name string) { a.err = fmt.Errorf("there is no %s %q", what, name) }

func (a *applier) unit(name string) (*Unit, *Piece) {
	u := a.pos.Scenario.Unit(name)
	if u == nil {
		a.unknown("unit", name)
		return &Unit{UnitType: &UnitType{}}, &Piece{}
	}
	return u, a.pos.Piece(u)
}

func (a *applier) place(among []*Place, name string) *Place {
	at := a.pos.Scenario.Place(name)
	if !slices.Contains(among, at) {
		a.unknown("place", name)
		return among[0]
	}
	return at
}

func (a *applier) side(seat rules.Seat) *Side {
	s := a.pos.Scenario.Seated(seat)
	if s == nil {
		a.unknown("seat", string(seat))
		return a.pos.Scenario.Sides[0]
	}
	return s
}

func (a *applier) move(f Moved) {
	u, pc := a.unit(f.Unit)
	if f.Box < 0 || f.Box > TopBox {
		a.unknown("box", strconv.Itoa(f.Box))
		return
	}
	pc.At, pc.Box = a.place(a.pos.Scenario.Places, f.To), f.EndBox()
	pc.Carrier, pc.Due, pc.Lost = nil, 0, false
	if pc.At.Port {
		pc.Base = pc.At
	}
	for _, plane := range a.pos.Aboard(u) {
		a.pos.Piece(plane).At, a.pos.Piece(plane).Box = pc.At, pc.Box
	}
}
