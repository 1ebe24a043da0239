package seabox

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// lookup finds what a fact names. For an unknown name it keeps an error and
// hands out a dummy, so that Evolve reads straight down.
type lookup struct {
	*position
	err error
}

func (l *lookup) unknown(what, name string) { l.err = fmt.Errorf("there is no %s %q", what, name) }

func (l *lookup) unit(name string) (*unit, *piece) {
	u := lists.First(l.units, func(u *unit) bool { return u.name == name })
	if u == nil {
		l.unknown("unit", name)
		return &unit{unitType: &unitType{}}, &piece{}
	}
	return u, l.of(u)
}

func (l *lookup) place(among []*place, name string) *place {
	at := lists.First(among, func(at *place) bool { return at.name == name })
	if at == nil {
		l.unknown("place", name)
		return among[0]
	}
	return at
}

func (l *lookup) side(seat rules.Seat) *side {
	s := l.seated(seat)
	if s == nil {
		l.unknown("seat", string(seat))
		return l.sides[0]
	}
	return s
}

// Apply implements rules.Position.
func (p *position) Apply(fact rules.Fact) error {
	l := lookup{position: p}
	switch f := fact.(type) {
	case moved:
		l.move(f)
	case embarked:
		_, plane := l.unit(f.Unit)
		ship, deck := l.unit(f.Carrier)
		*plane = piece{at: deck.at, box: deck.box, carrier: ship, base: plane.base, down: plane.down, damaged: plane.damaged}
	case turned:
		_, pc := l.unit(f.Unit)
		pc.down = f.Down
	case damaged:
		_, pc := l.unit(f.Unit)
		pc.damaged = true
	case repaired:
		_, pc := l.unit(f.Unit)
		pc.damaged = false
	case removed:
		_, pc := l.unit(f.Unit)
		*pc = piece{base: pc.base, lost: f.Lost, due: f.Due}
	case rebased:
		_, pc := l.unit(f.Unit)
		pc.base = l.place(p.ports, f.Base)
	case convoysChanged:
		at := l.place(p.places, f.At)
		p.convoys[at.id] += f.Ready
		p.resting[at.id] += f.Resting
	case stocksChanged:
		s := l.side(f.Seat)
		p.points[s.id] += f.Points
		p.fuel[s.id] += f.Fuel
	case delivered:
		p.delivered += f.Cargo
	case impulseBegan:
		if f.Turn < 1 || f.Impulse < 1 || f.Impulse > p.impulses {
			return fmt.Errorf("there is no impulse %d of turn %d", f.Impulse, f.Turn)
		}
		p.turn, p.impulse = f.Turn, f.Impulse
	case weatherChanged:
		w := slices.Index(weatherNames, f.Weather)
		if w < 0 {
			return fmt.Errorf("there is no weather %q", f.Weather)
		}
		p.weather[l.place(p.areas, f.Area).id] = weather(w)
	case portTaken:
		p.owners[l.place(p.ports, f.Port).id] = l.side(f.Seat)
	case fought:
		l.place(p.places, f.At)
	default:
		return fmt.Errorf("%T is not a fact of the sea-box family", fact)
	}
	return l.err
}

func (l *lookup) move(f moved) {
	u, pc := l.unit(f.Unit)
	if f.Box < 0 || f.Box > topBox {
		l.unknown("box", fmt.Sprint(f.Box))
		return
	}
	pc.at, pc.box = l.place(l.places, f.To), lists.Either(f.Escort, convoyBox, f.Box)
	pc.carrier, pc.due, pc.lost = nil, 0, false
	if pc.at.port {
		pc.base = pc.at
	}
	for _, plane := range l.aboard(u) {
		l.of(plane).at, l.of(plane).box = pc.at, pc.box
	}
}
