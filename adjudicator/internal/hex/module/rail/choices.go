package rail

import (
	"strconv"

	"umpire/adjudicator/internal/hex/choices"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Task implements choices.Assignment.
func (c trainMove) Task() choices.Task {
	return choices.Task{Counters: []string{c.unit.Name}, When: core.EarlyMovement}
}

// Task implements choices.Assignment.
func (c conversion) Task() choices.Task {
	return choices.Task{Counters: []string{c.unit.Name}, When: core.EarlyMovement}
}

// beforeWork is the selection's dry run with the gauges that the turn began with,
// which are those that trains and new conversions go by.
func beforeWork(s *choices.Selection) *core.Turn {
	t := s.Turn.Draft()
	copy(state.Of[gauges](t.Pos), state.Of[gauges](s.Pos))
	copy(t.Limits, s.Turn.Limits)
	return t
}

// like is Selection.Like for a unit that arrives before the others have moved.
func like(s *choices.Selection, kind string, path []terrain.Place) string {
	if to := terrain.End(path); !s.Start.Pos.FitTogether(s.Units, to) || !s.Turn.Pos.FitTogether(s.Units, to) {
		return ""
	}
	return s.Like(kind, path)
}

func (m *Module) offerTrains(s *choices.Selection) {
	if !s.Fresh {
		return
	}
	t, f := beforeWork(s), s.Turn.Front()
	if !canBoard(t.Pos, s.Units[0], f) || m.trainsLeft(s.Turn) < len(s.Units) {
		return
	}
	lines, stations := s.Shared(func(u *state.Unit) terrain.Reach { return openLines(t, s.At, f, m.maxHexes(t.Pos, u)) })
	for _, to := range stations {
		if path := lines.Path(to); to != s.At && s.HasRoom(to) {
			s.Offer(path, rules.Offer{
				Label: "By rail", Kind: "move", Note: strconv.Itoa(lines.Cost(to)) + prose.Plural(lines.Cost(to), " hex.", " hexes."), Like: like(s, "rail", []terrain.Place{s.At, to}),
				Edit: s.Freed.Add(s.Each(func(u *state.Unit) order.Command { return trainMove{u, to} })...),
			})
		}
	}
}

func (m *Module) offerConversions(s *choices.Selection) {
	if !s.Fresh || len(s.Units) > 1 || !terrain.OnMap(s.At) {
		return
	}
	t, f := beforeWork(s), s.Turn.Front()
	for c := range m.conversions(t, s.Units[0], f) {
		if w, refusal := m.planWork(t, &core.ParsedOrder{Order: rules.Order{Waived: []string{"HX-5"}}}, c, f, state.Of[gauges](t.Pos)); refusal == nil && s.HasRoom(c.to) {
			s.Offer(w.path, rules.Offer{
				Label: "Regauge from " + s.Map.Name(c.from), Kind: "move", Like: like(s, "conversion", w.path), Edit: s.Freed.Add(c.Order(s.Map)),
			})
		}
	}
}
