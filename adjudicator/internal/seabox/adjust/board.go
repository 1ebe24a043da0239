package adjust

import (
	"cmp"
	"slices"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

func (a adjuster) convoys(groups []string) ([]rules.Fact, error) {
	p, trader := a.pos, a.pos.Scenario.ConvoySide()
	verb, n, resting := groups[0], grammar.FirstNumber(groups[1]), groups[3] != ""
	at, err := p.Scenario.PlaceNames.Find(groups[2])
	if err != nil {
		return nil, err
	}
	has := p.Convoys[at.ID]
	if resting {
		has = p.Resting[at.ID]
	}
	switch verb {
	case "set":
		n -= has
	case "remove":
		n = -n
	}
	switch {
	case at.Port && p.Owner(at) != trader:
		return nil, rules.Refuse("", "%s is not a port of %s.", at.Name, trader.Name)
	case resting && !at.Port:
		return nil, rules.Refuse("", "Convoy points rest only in port.")
	case has+n < 0:
		return nil, rules.Refuse("", "There are only %d %s.", has, at.Where())
	case resting:
		return []rules.Fact{state.ConvoysChanged{At: at.Name, Resting: n}}, nil
	}
	return []rules.Fact{state.ConvoysChanged{At: at.Name, Ready: n}}, nil
}

func (a adjuster) findSide(typed string) (*state.Side, error) {
	sides := syntax.NewNames[*state.Side]("side")
	for _, s := range a.pos.Scenario.Sides {
		sides.Add(s, string(s.Seat), s.Title)
	}
	return sides.Find(typed)
}

func (a adjuster) owner(groups []string) ([]rules.Fact, error) {
	p := a.pos
	port, noPort := p.Scenario.PlaceNames.Find(groups[0])
	s, noSide := a.findSide(groups[1])
	if err := cmp.Or(noPort, noSide); err != nil {
		return nil, err
	}
	based := state.Select(s.Enemy.Units, func(u *state.Unit) bool { return p.Piece(u).Base == port })
	switch {
	case !port.Port:
		return nil, rules.Refuse("", "Nobody owns a sea area.")
	case len(based) > 0:
		return nil, rules.Refuse("", "%s is the base of %s. MOVE them, or SET each another base, first.", port.Name, state.Roster(based))
	case !s.RunsConvoys() && p.Convoys[port.ID]+p.Resting[port.ID] > 0:
		return nil, rules.Refuse("", "There are convoy points at %s. REMOVE them first.", port.Name)
	case slices.Equal(p.PortsOf(s.Enemy), []*state.Place{port}):
		return nil, rules.Refuse("", "%s is the last port of %s.", port.Name, s.Enemy.Name)
	}
	return []rules.Fact{state.PortTaken{Port: port.Name, Seat: s.Seat}}, nil
}

func (a adjuster) stock(groups []string) ([]rules.Fact, error) {
	s, err := a.findSide(groups[1])
	if err != nil {
		return nil, err
	}
	n := grammar.FirstNumber(groups[2])
	if groups[0] == "fuel" {
		return []rules.Fact{state.StocksChanged{Seat: s.Seat, Fuel: n - a.pos.Fuel[s.ID]}}, nil
	}
	return []rules.Fact{state.StocksChanged{Seat: s.Seat, Points: n - a.pos.Points[s.ID]}}, nil
}

func (a adjuster) delivered(groups []string) ([]rules.Fact, error) {
	return []rules.Fact{state.Delivered{Cargo: grammar.FirstNumber(groups[0]) - a.pos.Delivered}}, nil
}

func (a adjuster) turn(groups []string) ([]rules.Fact, error) {
	s := a.pos.Scenario
	turn, impulse := grammar.FirstNumber(groups[0]), grammar.FirstNumber(cmp.Or(groups[1], "1"))
	if turn < 1 || turn > s.Turns || impulse < 1 || impulse > s.Impulses {
		return nil, rules.Refuse("", "The game has turns 1 to %d, each with impulses 1 to %d.", s.Turns, s.Impulses)
	}
	return []rules.Fact{state.ImpulseBegan{Turn: turn, Impulse: impulse}}, nil
}

func (a adjuster) weather(groups []string) ([]rules.Fact, error) {
	area, err := a.pos.Scenario.PlaceNames.Find(groups[0])
	if err != nil {
		return nil, err
	}
	if area.Port {
		return nil, rules.Refuse("", "Only a sea area has weather.")
	}
	return []rules.Fact{state.WeatherChanged{Area: area.Name, Weather: groups[1]}}, nil
}
