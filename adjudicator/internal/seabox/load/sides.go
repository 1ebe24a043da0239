package load

import (
	"cmp"
	"regexp"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/schema"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

var seatPattern = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

// readSides reads the sides and their units, and sets up the opening position.
func (l *loader) readSides(entries []schema.Side) {
	s := l.scenario
	if len(entries) != len(s.Sides) || len(entries[0].Units)+len(entries[1].Units) > maxUnits {
		l.failf(0, "there must be two sides, first the one that runs the convoys, with at most %d units in all", maxUnits)
		return
	}
	s.UnitNames, s.Opening = syntax.NewNames[*state.Unit]("unit"), state.NewPosition(s)
	for i, f := range entries {
		s.Sides[i] = l.readSide(i, f)
		l.readPorts(s.Sides[i], f)
		for _, u := range f.Units {
			l.readUnit(s.Sides[i], u)
		}
	}
	s.Sides[0].Enemy, s.Sides[1].Enemy = s.Sides[1], s.Sides[0]
}

func (l *loader) readSide(id int, f schema.Side) *state.Side {
	side := &state.Side{ID: id, Seat: rules.Seat(l.text(f.Seat, "seat")), Title: l.text(f.Title, "title")}
	side.Name, side.UnitNames = cmp.Or(f.Name.Value, side.Title), syntax.NewNames[*state.Unit]("unit")
	if first := l.scenario.Sides[0]; !seatPattern.MatchString(string(side.Seat)) || id > 0 && (side.Seat == first.Seat || side.Title == first.Title) {
		l.failf(f.Seat.Line, "a seat is one lower-case word, and the two sides' seats and titles must differ")
	}
	stock := func(n schema.Number, key string) int { return l.number(n, key, 0, state.MaxStock) }
	side.NavalMoves, side.AirMoves = l.number(f.Moves.Naval, "naval", 1, maxFactor), l.number(f.Moves.Air, "air", 0, maxFactor)
	side.Income, side.FuelIncome = stock(f.Points.Income, "income"), stock(f.Fuel.Income, "income")
	l.scenario.Opening.Points[id], l.scenario.Opening.Fuel[id] = stock(f.Points.Start, "start"), stock(f.Fuel.Start, "start")
	return side
}

func (l *loader) readPorts(side *state.Side, f schema.Side) {
	if len(f.Ports) == 0 {
		l.failf(f.Seat.Line, "%s needs a port", side.Name)
	}
	for _, name := range f.Ports {
		switch at := l.place(name); {
		case at == nil:
		case !at.Port || l.scenario.Opening.Owner(at) != nil:
			l.failf(name.Line, "%s is not a port, or is given out twice", at.Name)
		default:
			l.scenario.Opening.Owners[at.ID] = side
		}
	}
}

func (l *loader) readUnit(side *state.Side, f schema.Unit) {
	s := l.scenario
	u := &state.Unit{ID: len(s.Units), Name: l.name(f.Name), Side: side, UnitType: l.unitType(f.Type.Value)}
	base := l.place(f.Base)
	u.Face, u.FirstTurn = cmp.Or(f.Face, u.Name), max(1, l.number(f.Turn, "turn", 0, maxTurns))
	_, isPlace := s.PlaceNames.Exact(u.Name)
	switch {
	case base == nil:
		return
	case u.UnitType == nil:
		l.failf(f.Type.Line, "there is no type called %s", prose.Quote(f.Type.Value))
		return
	case s.Opening.Owner(base) != side:
		l.failf(f.Base.Line, "%s is not a port of %s", base.Name, side.Name)
	case isPlace || !s.UnitNames.Add(u, u.Name, f.Aliases...):
		l.failf(f.Name.Line, "%s has the name or alias of another unit or of a place", u.Name)
	case f.Unbuilt && u.Cost == 0:
		l.failf(f.Name.Line, "%s is unbuilt, so its type needs a cost", u.Name)
	}
	side.UnitNames.Add(u, u.Name, f.Aliases...)
	side.UnitNames.AddShortForm(u, u.Name, u.Face)
	s.UnitNames.AddShortForm(u, u.Name, u.Face)
	s.Units, side.Units = append(s.Units, u), append(side.Units, u)
	s.Opening.Pieces = append(s.Opening.Pieces, l.setUp(u, base, f))
}

func (l *loader) setUp(u *state.Unit, base *state.Place, f schema.Unit) state.Piece {
	p, pc := l.scenario.Opening, state.Piece{Base: base}
	switch {
	case (f.Unbuilt || u.FirstTurn > 1) && f.At.Line+f.On.Line > 0:
		l.failf(f.Name.Line, "%s comes later, so it begins at its base: leave out \"at\" and \"on\"", u.Name)
	case f.Unbuilt:
	case u.FirstTurn > 1:
		pc.Due = u.FirstTurn
	case f.On.Line > 0:
		ship, _ := l.scenario.UnitNames.Exact(f.On.Value)
		if ship == nil || ship == u {
			l.failf(f.On.Line, "no carrier called %s is listed before %s", prose.Quote(f.On.Value), u.Name)
		} else if why := p.WhyNotAboard(u, ship); why != "" {
			l.failf(f.On.Line, "%s", why)
		} else {
			pc.Carrier, pc.At, pc.Box = ship, p.Piece(ship).At, p.Piece(ship).Box
		}
	case f.At.Line > 0:
		pc.At, pc.Box = lo.FirstOrEmpty(l.areas(f.At)), l.number(f.Box, "box", 0, state.TopBox)
	default:
		pc.At = base
	}
	return pc
}

func (l *loader) placeConvoys(f schema.Convoy) {
	p, trader := l.scenario.Opening, l.scenario.ConvoySide()
	for _, c := range f.At {
		switch at, points := l.place(c.Place), l.number(c.Points, "points", 1, maxFactor); {
		case at == nil:
		case at.Port && p.Owner(at) != trader:
			l.failf(c.Place.Line, "%s is not a port of %s, which runs the convoys", at.Name, trader.Name)
		default:
			p.Convoys[at.ID] += points
		}
	}
}
