package state

import (
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// The helpers in this file make the facts of common changes. They apply nothing.

// Move puts a unit in a port or a box, which may be [ConvoyBox].
func Move(u *Unit, to *Place, box int, path []*Place) Moved {
	f := Moved{Unit: u.Name, To: to.Name, Box: box, Path: PlaceNames(path)}
	if box == ConvoyBox {
		f.Box, f.Escort = 0, true
	}
	return f
}

// TurnDown turns units face down.
func TurnDown(units ...*Unit) []rules.Fact { return turn(units, true) }

// TurnUp turns units face up.
func TurnUp(units ...*Unit) []rules.Fact { return turn(units, false) }

func turn(units []*Unit, down bool) (facts []rules.Fact) {
	for _, u := range units {
		facts = append(facts, Turned{u.Name, down})
	}
	return facts
}

// GoHome sends units to their bases, where they arrive face down.
func GoHome(p *Position, units ...*Unit) (facts []rules.Fact) {
	for _, u := range units {
		facts = append(facts, Move(u, p.Piece(u).Base, 0, nil), Turned{u.Name, true})
	}
	return facts
}

// Lose removes a unit as lost, with any planes that it carries.
func Lose(p *Position, u *Unit) (facts []rules.Fact) {
	for _, gone := range append(p.Aboard(u), u) {
		facts = append(facts, Removed{Unit: gone.Name, Lost: true})
	}
	return facts
}

// TurnBack sends convoy points to the nearest port, to rest there.
func TurnBack(p *Position, area *Place, points int) (*Place, []rules.Fact) {
	routes := p.Scenario.Flights(area)
	port := lists.SortedBy(p.PortsOf(p.Scenario.ConvoySide()), func(port *Place) int { return len(routes.To(port).Path) })[0]
	return port, []rules.Fact{ConvoysChanged{At: area.Name, Ready: -points}, ConvoysChanged{At: port.Name, Resting: points}}
}
