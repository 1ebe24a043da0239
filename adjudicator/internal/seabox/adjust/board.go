package adjust

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/dialect"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/sentence"
)

// editBoard makes the facts of an edit that names no unit.
func (a adjuster) editBoard(e sentence.Edit) ([]rules.Fact, error) {
	side := a.pos.Scenario.Seated(rules.Seat(e.Side))
	switch {
	case e.Action == sentence.Own:
		return a.owner(a.pos.Scenario.Place(e.Place), side)
	case e.Only(dialect.Convoys) && (side == nil || side.RunsConvoys()):
		return a.editConvoys(e)
	case len(e.Figures) == 0 && side == nil && e.Place != "" && e.Action == sentence.Set:
		return a.weather(a.pos.Scenario.Place(e.Place), lo.Without(e.States, dialect.Weather))
	case !e.Bare():
	case e.Only(dialect.Fuel) && side != nil:
		n, err := change(e, dialect.Fuel, a.pos.Fuel[side.ID])
		return []rules.Fact{state.StocksChanged{Seat: side.Seat, Fuel: n}}, err
	case e.Only(dialect.Points) && side != nil:
		n, err := change(e, dialect.Points, a.pos.Points[side.ID])
		return []rules.Fact{state.StocksChanged{Seat: side.Seat, Points: n}}, err
	case e.Only(dialect.Delivered) && (side == nil || side.RunsConvoys()):
		n, err := change(e, dialect.Delivered, a.pos.Delivered)
		return []rules.Fact{state.Delivered{Cargo: n}}, err
	case e.Action == sentence.Set && side == nil && len(e.Figures) > 0 && len(lo.Without(lo.Keys(e.Figures), dialect.Turn, dialect.Impulse)) == 0:
		return a.turn(lo.ValueOr(e.Figures, dialect.Turn, a.pos.Turn), lo.ValueOr(e.Figures, dialect.Impulse, 1))
	}
	return nil, sentence.ErrUnclear
}

// change returns by how much an edit changes a figure.
func change(e sentence.Edit, figure sentence.Manner, now int) (int, error) {
	const maxFigure = 9999
	switch n, err := e.Result(e.Figures[figure], now); {
	case err != nil:
		return 0, err
	case e.Figures[figure] > maxFigure:
		return 0, rules.Refuse("", "A figure can be %d at most.", maxFigure)
	case n < 0:
		return 0, rules.Refuse("", "There are only %d, and a figure cannot be negative.", now)
	default:
		return n - now, nil
	}
}

func (a adjuster) editConvoys(e sentence.Edit) ([]rules.Fact, error) {
	switch {
	case len(lo.Without(e.States, dialect.Resting)) > 0, e.Place+e.From == "":
	case e.Place == "" && e.Action == sentence.Remove:
		return a.convoys(e, e.From, e.Action)
	case e.From == "" && e.Action == sentence.Put:
		return a.convoys(e, e.Place, sentence.Add)
	case e.From == "":
		return a.convoys(e, e.Place, e.Action)
	case e.Place != "" && e.Action != sentence.Remove:
		taken, notTaken := a.convoys(e, e.From, sentence.Remove)
		put, notPut := a.convoys(e, e.Place, sentence.Add)
		return append(taken, put...), cmp.Or(notTaken, notPut)
	}
	return nil, sentence.ErrUnclear
}

// convoys adds, removes or sets the convoy points of an edit at one place.
func (a adjuster) convoys(e sentence.Edit, placeName string, action sentence.Action) ([]rules.Fact, error) {
	p, trader, at := a.pos, a.pos.Scenario.ConvoySide(), a.pos.Scenario.Place(placeName)
	has, resting := p.Convoys[at.ID], len(e.States) > 0
	if resting {
		has = p.Resting[at.ID]
	}
	e.Action = action
	n, err := change(e, dialect.Convoys, has)
	switch {
	case at.Port && p.Owner(at) != trader:
		return nil, rules.Refuse("", "%s is not a port of %s.", at.Name, trader.Name)
	case resting && !at.Port:
		return nil, rules.Refuse("", "Convoy points rest only in port.")
	case err != nil:
		return nil, err
	case resting:
		return []rules.Fact{state.ConvoysChanged{At: at.Name, Resting: n}}, nil
	}
	return []rules.Fact{state.ConvoysChanged{At: at.Name, Ready: n}}, nil
}

func (a adjuster) owner(port *state.Place, s *state.Side) ([]rules.Fact, error) {
	p := a.pos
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

func (a adjuster) turn(turn, impulse int) ([]rules.Fact, error) {
	s := a.pos.Scenario
	if turn < 1 || turn > s.Turns || impulse < 1 || impulse > s.Impulses {
		return nil, rules.Refuse("", "The game has turns 1 to %d, each with impulses 1 to %d.", s.Turns, s.Impulses)
	}
	return []rules.Fact{state.ImpulseBegan{Turn: turn, Impulse: impulse}}, nil
}

func (a adjuster) weather(area *state.Place, states []sentence.Manner) ([]rules.Fact, error) {
	if len(states) != 1 || !slices.Contains(state.WeatherNames(), string(states[0])) {
		return nil, sentence.ErrUnclear
	}
	if area.Port {
		return nil, rules.Refuse("", "Only a sea area has weather.")
	}
	return []rules.Fact{state.WeatherChanged{Area: area.Name, Weather: string(states[0])}}, nil
}
