package choices

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Selection is the counters that are picked at one place, and the offers for them so far.
type Selection struct {
	*Menu
	At terrain.Place
	// Names has all that are picked, and Units those that are ground units.
	Names []string
	Units []*state.Unit

	// Freed takes the units out of the orders that they have from this place on, up to
	// combat. Turn is a dry run of what is left, up to the ordinary moves.
	Freed rules.Edit
	Turn  *core.Turn
	// Fresh is set if there are units and all begin the turn here, so that they can
	// be given an order that comes before the ordinary moves.
	Fresh bool

	// others is where the ordinary moves of Turn leave all the units that are not picked.
	others *state.Position
	// moves has the offers of ordinary moves.
	moves  []rules.Offer
	result rules.Selection
}

// Select implements rules.Menu.
func (m *Menu) Select(place string, picked map[string]int) *rules.Selection {
	at := m.Map.Decode(place)
	if at == terrain.Nowhere || m.Side != m.Pos.Mover {
		return nil
	}
	s := &Selection{Menu: m, At: at, result: rules.Selection{Location: m.Location(at)}}
	s.pick(picked)
	hooks := m.hooks.PausedOffers
	if !m.Pos.Paused {
		hooks = m.hooks.Offers
		s.offerOnLand()
	}
	for _, offer := range hooks {
		offer(s)
	}
	if cancel := m.Release(s.Names, core.SetUp, core.AfterCombat); len(cancel.Rewritten) > 0 {
		s.AddControl(family.TakeBack(cancel))
	}
	return &s.result
}

func (s *Selection) pick(asked map[string]int) {
	here := lo.Filter(s.counters, func(c Counter, _ int) bool { return c.At == s.At })
	groups := lo.Map(here, func(c Counter, _ int) view.Group {
		return s.Unit(c.Name, c.Note, s.assigned[c.Name])
	})
	family.Pick(groups, asked,
		func(i int) bool { return here[i].Unit != nil && here[i].ready && !groups[i].Ordered },
		func(i int) bool { return here[i].Unit != nil && here[i].ready },
		func(i int) bool { return here[i].ready },
		func(i int) bool { return here[i].Unit != nil },
		func(int) bool { return true })
	for i, c := range here {
		if groups[i].Picked > 0 {
			s.Names, s.Units = append(s.Names, c.Name), append(s.Units, c.Unit)
		}
	}
	s.Units, s.result.Groups = lo.Compact(s.Units), groups
}

// offerOnLand adds the core's own offers.
func (s *Selection) offerOnLand() {
	if len(s.Units) == 0 {
		return
	}
	first := lo.SliceToMap(s.Units, func(u *state.Unit) (string, core.Timing) {
		switch s.At {
		case s.Start.Pos.At(u):
			return u.Name, core.EarlyMovement
		case s.Early.Pos.At(u):
			return u.Name, core.Movement
		}
		return u.Name, core.AfterMovement
	})
	s.Freed = s.release(func(name string, when core.Timing) bool {
		from, picked := first[name]
		return picked && from <= when && when <= core.Combat
	})
	s.Fresh, s.Turn = s.AllAt(s.Start), s.DryRun(s.Freed, core.Movement-1)
	if !terrain.OnMap(s.At) {
		s.findOthers()
		return
	}
	standpoints := []terrain.Place{s.At}
	var reach terrain.Reach
	if s.AllAt(s.Turn) {
		s.findOthers()
		reach, standpoints = s.offerMoves()
		s.offerMarches()
	}
	s.offerAttacks(reach, standpoints)
}

// AllAt reports whether a dry run has all the picked units at the selected place.
func (s *Selection) AllAt(t *core.Turn) bool {
	return len(s.Units) > 0 && lo.EveryBy(s.Units, func(u *state.Unit) bool { return t.Pos.At(u) == s.At })
}

func (s *Selection) findOthers() {
	t := s.DryRun(s.Freed, core.Movement-1)
	for _, u := range s.Units {
		*t.Pos.Piece(u) = state.Piece{}
	}
	t.Play(core.Movement, core.Movement)
	s.others = t.Pos
}

// HasRoom reports whether the picked units could all end the turn's moves in a hex.
// It is for a selection that is Fresh.
func (s *Selection) HasRoom(at terrain.Place) bool { return s.others.FitTogether(s.Units, at) }

// Like returns a rules.Offer.Like for the units' way to a hex that HasRoom. Ways are alike if
// they pass the same places that other orders name, and end in none that one could depend on.
func (s *Selection) Like(kind string, path []terrain.Place) string {
	names := s.Map.Names(path[1:])
	for _, o := range s.Turn.Orders {
		switch c := o.Command.(type) {
		case order.Move, order.GroupMarch:
		case order.Attack:
			if len(c.Groups) > 0 && c.Target.Distance(terrain.End(path)) == 1 {
				return ""
			}
		default:
			if slices.Contains(o.Places, lo.LastOrEmpty(names)) {
				return ""
			}
			kind = prose.Commas(kind, prose.Commas(lo.Intersect(o.Places, names)...))
		}
	}
	return kind
}

// Offer adds an offer for the end of a path.
func (s *Selection) Offer(path []terrain.Place, o rules.Offer) {
	o.To, o.Path = s.Location(terrain.End(path)), lo.Map(path, func(at terrain.Place, _ int) view.Point { return s.Map.Point(at) })
	if o.Kind == "attack" && len(s.Units) > 0 {
		o.Joiners = s.joiners(o.Edit)
	}
	s.result.Offers = append(s.result.Offers, o)
}

// joiners names the counters that are not picked, and that an edit brings into an order.
func (s *Selection) joiners(e rules.Edit) (names []string) {
	orders, before := slices.Clone(e.Added), make([][]string, len(e.Added))
	for _, i := range slices.Sorted(maps.Keys(e.Rewritten)) {
		if o := e.Rewritten[i]; o != nil {
			old, _ := taskOf(s.End.Orders[i].Command)
			orders, before = append(orders, *o), append(before, old.Counters)
		}
	}
	for i, o := range s.dryRun(orders, core.SetUp-1).Orders { // it reads them, and plays none
		task, _ := taskOf(o.Command)
		names = lo.Union(names, lo.Without(task.Counters, slices.Concat(before[i], s.Names)...))
	}
	return names
}

// AddControl adds orders that lead to no other place. The selected one needs no heading.
func (s *Selection) AddControl(c rules.Control) {
	if c.Heading == s.Map.Label(s.At) {
		c.Heading = ""
	}
	s.result.Controls = append(s.result.Controls, c)
}

// SetNote says something of the place.
func (s *Selection) SetNote(note string) { s.result.Note = note }

// Each writes an order for each of the picked units.
func (s *Selection) Each(command func(*state.Unit) order.Command) []rules.Order {
	return lo.Map(s.Units, func(u *state.Unit, _ int) rules.Order { return command(u).Order(s.Map) })
}

// Shared searches for each of the picked units, and returns the search of the one that
// gets to fewest hexes, and those of them that all get to.
func (s *Selection) Shared(search func(*state.Unit) terrain.Reach) (terrain.Reach, []terrain.Place) {
	reaches := lo.Map(s.Units, func(u *state.Unit, _ int) terrain.Reach { return search(u) })
	least := slices.MinFunc(reaches, func(a, b terrain.Reach) int { return len(a.Hexes) - len(b.Hexes) })
	return least, lo.Filter(least.Hexes, func(at terrain.Place, _ int) bool {
		return lo.EveryBy(reaches, func(r terrain.Reach) bool { return slices.Contains(r.Hexes, at) })
	})
}
