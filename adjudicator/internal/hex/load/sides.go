package load

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

func readSeats(l *Loader, files []schema.Side) bool {
	sides := &l.Scenario.Sides
	if !l.hasSection("sides", len(files) > 0) {
		return false
	}
	if len(files) != len(sides) {
		l.Failf(files[len(files)-1].Seat.Line, "a hex game has two sides, not %d", len(files))
		return false
	}
	for i, f := range files {
		s := &state.Side{ID: uint8(i), Seat: rules.Seat(l.Keyword(f.Seat, "seat")), Title: l.Text(f.Title, "title"), UnitIndex: syntax.NewNames[*state.Unit]("unit")}
		s.Name, sides[i] = cmp.Or(f.Name, s.Title), s
	}
	first, second := sides[0], sides[1]
	first.Enemy, second.Enemy = second, first
	if first.Seat == second.Seat || first.Title == second.Title {
		l.Failf(files[1].Seat.Line, "the two sides need different seats and titles")
	}
	return true
}

// ReadArmies reads each side's territory and units into the opening position.
func (l *Loader) ReadArmies() {
	s := l.Scenario
	readTerritory(l, l.File.Sides[0], l.File.Sides[1])
	s.UnitIndex = syntax.NewNames[*state.Unit]("unit")
	for _, town := range l.board.Towns() {
		l.AddName(town.Name)
	}
	for _, c := range s.Choices {
		l.AddName(c.Name)
	}
	for i, f := range l.File.Sides {
		readSide(l, s.Sides[i], f)
	}
	indexFaces(s.UnitIndex, s.Units)
	for _, side := range s.Sides {
		indexFaces(side.UnitIndex, side.Units)
	}
	if l.errors.Len() == 0 {
		// Retreats and stand-ins measure from these every turn.
		s.Map.Precompute(append(s.Victory.PrizeHexes(), s.Victory.Goal, s.Sides[0].Home, s.Sides[1].Home))
	}
}

func readTerritory(l *Loader, first, second schema.Side) {
	s := l.Scenario
	for _, town := range l.board.Towns() {
		s.GiveTown(town.Hex, s.Sides[1])
	}
	for _, country := range first.Countries {
		towns := lo.Filter(l.board.Towns(), func(t board.Town, _ int) bool { return l.board.Country(t.Hex) == country.Value })
		if len(towns) == 0 {
			l.Failf(country.Line, "the map has no town in a country called %s", prose.Quote(country.Value))
		}
		for _, town := range towns {
			s.GiveTown(town.Hex, s.Sides[0])
		}
	}
	for _, name := range first.Holds {
		at := l.Town(name, "holds")
		if s.GiveTown(at, s.Sides[0]); at != terrain.Nowhere && at == s.Victory.Goal {
			l.Failf(name.Line, "%s is the goal, so the game would be over before it began", s.Map.Name(at))
		}
	}
	if held := slices.Concat(second.Holds, second.Countries); len(held) > 0 {
		l.Failf(held[0].Line, "the second side holds every town that the first does not, so it needs no \"holds\"")
	}
}

func readSide(l *Loader, s *state.Side, f schema.Side) {
	l.lastLine = f.Seat.Line
	s.Briefing = l.Text(f.Briefing, "briefing")
	for _, line := range f.Sample {
		s.Sample = append(s.Sample, line.Value)
	}
	s.Home = l.Hex(f.Retreat, "retreat")
	s.SupplySources = lo.Map(f.Supply, func(at schema.Text, _ int) terrain.Place { return l.Town(at, "supply") })
	if len(f.Supply) == 0 || len(f.Units) == 0 || len(f.Units) > state.MaxUnits {
		l.Failf(f.Seat.Line, "%s needs a town under \"supply\", and from 1 to %d \"units\"", s.Seat, state.MaxUnits)
		return
	}
	s.DivertsArrivals = f.Diverts
	for _, group := range f.Groups {
		readGroup(l, s, group)
	}
	for _, unit := range f.Units {
		u := readUnit(l, s, unit)
		l.Scenario.AddUnit(u)
		indexUnit(l, u, unit)
		joinGroup(l, u, unit.Group)
		deploy(l, u, unit.At.Line)
	}
}

func readGroup(l *Loader, s *state.Side, f schema.Group) {
	g := &state.Group{Name: l.Text(f.Name, "name")}
	if !order.IsOneName(g.Name) {
		l.Failf(f.Name.Line, "orders could not name the group %s: use plain words, with a number only at the start", prose.Quote(g.Name))
	}
	for _, name := range append([]string{g.Name}, f.Aliases...) {
		order.KeepWhole(l.Scenario, name)
		if s.Group(name) != nil {
			l.Failf(f.Name.Line, "%s is already the name of another group", name)
		}
		g.Keys = append(g.Keys, syntax.Fold(name))
	}
	s.Groups = append(s.Groups, g)
	l.AddName(g.Name)
}
