package seabox

import (
	"cmp"
	"regexp"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

var seatShape = regexp.MustCompile(`^[a-z][a-z0-9-]*$`)

func (l *loader) readSides(files []sideFile) {
	if len(files) != len(l.sides) || len(files[0].Units)+len(files[1].Units) > mostUnits {
		l.complain(0, "there must be two sides, first the one that runs the convoys, with at most %d units in all", mostUnits)
		return
	}
	l.unitNames = syntax.NewNames[*unit]("unit")
	p := &position{
		scenario: l.scenario, turn: 1, impulse: 1, owners: make([]*side, len(l.places)), weather: make([]weather, len(l.areas)),
		convoys: make([]int, len(l.places)), resting: make([]int, len(l.places)),
	}
	l.opening = p
	for i, f := range files {
		s := &side{id: i, seat: rules.Seat(l.word(f.Seat, "seat")), title: l.word(f.Title, "title")}
		s.name, s.unitNames = cmp.Or(f.Name.Value, s.title), syntax.NewNames[*unit]("unit")
		if !seatShape.MatchString(string(s.seat)) || i > 0 && (s.seat == l.sides[0].seat || s.title == l.sides[0].title) {
			l.complain(f.Seat.Line, "a seat is one lower-case word, and the two sides' seats and titles must differ")
		}
		s.navalMoves, s.airMoves = l.within(f.Moves.Naval, "naval", 1, mostFactor), l.within(f.Moves.Air, "air", 0, mostFactor)
		s.income, s.fuelIncome = l.within(f.Points.Income, "income", 0, mostStock), l.within(f.Fuel.Income, "income", 0, mostStock)
		p.points[i], p.fuel[i] = l.within(f.Points.Start, "start", 0, mostStock), l.within(f.Fuel.Start, "start", 0, mostStock)
		l.sides[i] = s
		l.readPorts(s, f)
		for _, u := range f.Units {
			l.readUnit(s, u)
		}
	}
	l.sides[0].enemy, l.sides[1].enemy = l.sides[1], l.sides[0]
}

func (l *loader) readPorts(s *side, f sideFile) {
	if len(f.Ports) == 0 {
		l.complain(f.Seat.Line, "%s needs a port", s.name)
	}
	for _, name := range f.Ports {
		if at := l.placeCalled(name); at != nil && (!at.port || l.opening.owner(at) != nil) {
			l.complain(name.Line, "%s is not a port, or is given out twice", at.name)
		} else if at != nil {
			l.opening.owners[at.id] = s
		}
	}
}

func (l *loader) readUnit(s *side, f unitFile) {
	u := &unit{id: len(l.units), name: l.name(f.Name), side: s, unitType: l.typeCalled(f.Type.Value), home: l.placeCalled(f.Base)}
	u.face, u.from = cmp.Or(f.Face, u.name), max(1, l.within(f.Turn, "turn", 0, mostTurns))
	_, isPlace := l.placeNames.Exact(u.name)
	switch {
	case u.home == nil:
		return
	case u.unitType == nil:
		l.complain(f.Type.Line, "there is no type called %s", prose.Quote(f.Type.Value))
		return
	case l.opening.owner(u.home) != s:
		l.complain(f.Base.Line, "%s is not a port of %s", u.home.name, s.name)
	case isPlace || !l.unitNames.Add(u, u.name, f.Aliases...):
		l.complain(f.Name.Line, "%s has the name or alias of another unit or of a place", u.name)
	case f.Unbuilt && u.cost == 0:
		l.complain(f.Name.Line, "%s is unbuilt, so its type needs a cost", u.name)
	}
	s.unitNames.Add(u, u.name, f.Aliases...)
	l.units, s.units = append(l.units, u), append(s.units, u)
	l.opening.pieces = append(l.opening.pieces, l.setUp(u, f))
}

func (l *loader) setUp(u *unit, f unitFile) piece {
	pc := piece{base: u.home}
	switch {
	case (f.Unbuilt || u.from > 1) && f.At.Line+f.On.Line > 0:
		l.complain(f.Name.Line, "%s comes later, so it begins at its base: leave out \"at\" and \"on\"", u.name)
	case f.Unbuilt:
	case u.from > 1:
		pc.due = u.from
	case f.On.Line > 0:
		ship, _ := l.unitNames.Exact(f.On.Value)
		if ship == nil || ship == u {
			l.complain(f.On.Line, "no carrier called %s is listed before %s", prose.Quote(f.On.Value), u.name)
		} else if why := l.opening.noDeck(u, ship); why != "" {
			l.complain(f.On.Line, "%s", why)
		} else {
			pc.carrier, pc.at, pc.box = ship, l.opening.of(ship).at, l.opening.of(ship).box
		}
	case f.At.Line > 0:
		pc.at, pc.box = lists.First(l.areaList([]textAt{f.At}), func(*place) bool { return true }), l.within(f.Box, "box", 0, topBox)
	default:
		pc.at = u.home
	}
	return pc
}
