package merchant

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// takePrizes gives a neutral's freighter to whoever has taken the neutral
// (MM-19), and sends a sheltering one to sea if its port has fallen.
func takePrizes(t *core.Turn) {
	m := state.Of[State](t.Pos)
	for _, f := range m.Fleet {
		if f.at != state.Nowhere || f.port == state.Nowhere {
			continue
		}
		switch holder := holderOf(t.Pos, f.port); {
		case f.owner == t.Pos.Scenario.Neutral && t.Pos.Scenario.Seated(holder):
			prize := m.newFreighter(holder)
			prize.prize, prize.port, prize.at = true, f.port, t.Pos.Scenario.Board.Coast(f.port)[0]
			t.Rule(rules.Ruling{Rule: "MM-19", Tags: []string{"freighter captured"}, Text: fmt.Sprintf("With %s, %s got its ship, now %s.", t.Pos.Scenario.Board.Name(f.port), holder.Name, prize)},
				freighterLost{Power: f.owner.Seat, Number: f.number}, newState(t.Pos.Scenario, prize, "captured"))
		case t.Pos.Enemies(f.owner, holder):
			port := f.port
			f.at, f.port, f.refuge = t.Pos.Scenario.Board.Coast(port)[0], state.Nowhere, state.Nowhere
			t.Rule(rules.Ruling{Rule: "MM-13", Seat: f.owner.Seat, Text: fmt.Sprintf("%s fell, and %s put out into %s.", t.Pos.Scenario.Board.Name(port), f.title(), t.Pos.Scenario.Board.Name(f.at))}, newState(t.Pos.Scenario, f, "fled"))
		}
	}
}

// diverted sends a freighter to join a route wherever that is nearest.
func diverted(p *state.Position, f Freighter, r *route) Freighter {
	if f.at == state.Nowhere {
		f.at = p.Scenario.Board.Coast(f.port)[0]
	}
	f.route, f.refuge, f.homeward, f.consigned = r, state.Nowhere, true, false
	return f
}

// sailFreighters is the freighters' part of their owner's non-combat move (MM-4).
func sailFreighters(t *core.Turn) {
	m := state.Of[State](t.Pos)
	var legs []leg
	for _, f := range m.of(t.Power) {
		if f.fresh {
			m.commission(t, f)
			continue
		}
		if f = m.steer(t, f); f.goal() != state.Nowhere && (f.at != state.Nowhere || f.port != f.goal()) {
			legs = append(legs, m.sail(t, f))
		}
	}
	ruleOnLegs(t, legs)
	m.follow(t)
}

// leg is a freighter after a move, and a ruling whose text lacks its subject.
type leg struct {
	ship   Freighter
	event  string
	ruling rules.Ruling
}

// ruleOnLegs makes one ruling of the legs that ships of one owner have in common.
func ruleOnLegs(t *core.Turn, legs []leg) {
	for len(legs) > 0 {
		owner, ruling := legs[0].ship.owner, legs[0].ruling
		alike := func(l leg) bool { return l.ship.owner == owner && l.ruling.Text == ruling.Text }
		group := lo.Filter(legs, func(l leg, _ int) bool { return alike(l) })
		legs = lo.Filter(legs, func(l leg, _ int) bool { return !alike(l) })
		numbers := lo.Map(group, func(l leg, _ int) string { return strconv.Itoa(l.ship.number) })
		ruling.Seat = owner.Seat
		ruling.Text = fmt.Sprintf("%s %s of %s %s", prose.Plural(len(group), "Freighter", "Freighters"), prose.And(numbers), owner.Name, ruling.Text)
		t.Rule(ruling, lo.Map(group, func(l leg, _ int) rules.Fact { return newState(t.Pos.Scenario, l.ship, l.event) })...)
	}
}

// commission ends the turn in which a ship was bought or captured.
func (m *State) commission(t *core.Turn, f Freighter) {
	f.fresh = false
	rule := "MM-3"
	if f.prize {
		rule = "MM-19"
	}
	ruling := rules.Ruling{Rule: rule}
	if r, ok := m.neediest(m.openRoutes(t.Pos, f.owner)); f.route == nil && ok && f.prize {
		f = diverted(t.Pos, f, r)
	} else if f.route == nil && ok {
		f = f.berthed(r)
	}
	if !f.prize && len(m.of(f.owner)) <= m.complete[f.owner.Index] && f.owner != m.programme.power {
		ruling.Tags = []string{"freighter replaced"}
	}
	ruling.Text = fmt.Sprintf("%s went into service, and is %s.", prose.Capitalise(f.title()), whereabouts(t.Pos.Scenario, f))
	t.Rule(ruling, newState(t.Pos.Scenario, f, "commissioned"))
}

// steer does the first thing possible for a ship whose route is closed (MM-13).
func (m *State) steer(t *core.Turn, f Freighter) Freighter {
	open := m.openRoutes(t.Pos, f.owner)
	ordered := slices.ContainsFunc(t.Orders, func(o *core.ParsedOrder) bool {
		l, ok := o.Command.(layUpOrder)
		return ok && o.Executed && l.number == f.number
	})
	switch {
	case m.carriesAid(t.Pos, f):
		return m.steerAid(t, f)
	case ordered, f.refuge == state.Nowhere && f.route != nil && lostPort(t.Pos, f.route) == state.Nowhere:
		return f
	case len(open) > 0:
		r, _ := m.neediest(open)
		if slices.Contains(open, f.route) {
			r = f.route
		}
		if f.at == state.Nowhere && f.port == state.Nowhere {
			f = f.berthed(r)
		} else {
			f = diverted(t.Pos, f, r)
		}
		t.Rule(rules.Ruling{Rule: "MM-13", Tags: []string{"freighter rerouted"}, Text: fmt.Sprintf("%s switched to the route %s.", prose.Capitalise(f.title()), r.name)}, newState(t.Pos.Scenario, f, "diverted"))
	case f.at != state.Nowhere && (f.refuge == state.Nowhere || t.Pos.Foreign(f.owner, f.refuge)):
		steps := t.Pos.Scenario.Board.Distances(t.Pos.Scenario.Board.IsSea, f.at)
		ports := t.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
			return !t.Pos.Scenario.Board.IsSea(z) && !t.Pos.Foreign(f.owner, z) && steps[z] < state.Far
		})
		port, ok := lists.MaxBy(ports, func(z state.Zone) int { return -steps[z] })
		if !ok {
			f.route, f.refuge = nil, state.Nowhere
			t.Rule(rules.Ruling{Rule: "MM-13", Text: prose.Capitalise(f.title()) + " had no route and no port, and stayed where it was."}, newState(t.Pos.Scenario, f, "adrift"))
			return f
		}
		f.refuge, f.consigned = port, false
		t.Rule(rules.Ruling{Rule: "MM-13", Text: fmt.Sprintf("%s had no open route, and made for shelter in %s.", prose.Capitalise(f.title()), t.Pos.Scenario.Board.Name(port))}, newState(t.Pos.Scenario, f, "sent to shelter"))
	}
	return f
}

// courseOf lists the sea zones between a freighter and its port, from its own.
// Enemy ships do not stop it (MM-5).
func courseOf(p *state.Position, f Freighter) []state.Zone {
	goals := p.Scenario.Board.Coast(f.goal())
	if f.refuge == state.Nowhere {
		goals = f.route.lane
	}
	path := []state.Zone{f.at}
	if f.at == state.Nowhere {
		path = p.Scenario.Board.Coast(f.port)[:1]
	}
	for steps := p.Scenario.Board.Distances(p.Scenario.Board.IsSea, goals...); steps[lo.LastOrEmpty(path)] > 0; {
		next, ok := lists.MaxBy(p.Scenario.Board.Coast(lo.LastOrEmpty(path)), func(z state.Zone) int { return -steps[z] })
		if !ok || steps[next] >= steps[lo.LastOrEmpty(path)] {
			return path
		}
		path = append(path, next)
	}
	if f.refuge != state.Nowhere {
		return path
	}
	lane := slices.Clone(f.route.lane)
	if f.homeward {
		slices.Reverse(lane)
	}
	return append(path, lane[slices.Index(lane, lo.LastOrEmpty(path))+1:]...)
}

func (m *State) sail(t *core.Turn, f Freighter) leg {
	course, port := courseOf(t.Pos, f), f.goal()
	path := course[:min(len(course), m.unitType.Move+1)]
	f.at, f.port = lo.LastOrEmpty(path), state.Nowhere
	ruling := rules.Ruling{Rule: "MM-4"}
	switch {
	case len(path) < len(course) || !t.Pos.Scenario.Board.Atlas.Adjacent(f.at, port):
		ruling.Text = fmt.Sprintf("sailed to %s, bound for %s.", t.Pos.Scenario.Board.Name(f.at), t.Pos.Scenario.Board.Name(port))
	case t.Pos.Enemies(f.owner, holderOf(t.Pos, port)):
		ruling.Rule, ruling.Text = "MM-15", fmt.Sprintf("waited in %s for %s to be retaken.", t.Pos.Scenario.Board.Name(f.at), t.Pos.Scenario.Board.Name(port))
	case f.refuge != state.Nowhere:
		f.at, f.port = state.Nowhere, port
		ruling.Rule, ruling.Text, ruling.Tags = "MM-13", "lay up in "+t.Pos.Scenario.Board.Name(port)+".", []string{"freighter laid up"}
	case canUnload(t.Pos, f, port):
		f.port = port
		ruling.Text = fmt.Sprintf("reached %s, to unload as the next turn of %s begins.", t.Pos.Scenario.Board.Name(port), f.owner.Name)
	default:
		f.port, f.homeward = port, !f.homeward
		ruling.Text = "reached " + t.Pos.Scenario.Board.Name(port) + "."
	}
	return leg{f, "sailed", ruling}
}

// follow brings each escort as near its freighter as it can come (MM-8).
func (m *State) follow(t *core.Turn) {
	for _, f := range m.of(t.Power) {
		for _, id := range f.escorts {
			u, z := t.Pos.Find(id)
			if z == state.Nowhere || f.at == state.Nowhere {
				continue
			}
			if path := pathfind.Approach(t.Pos, u, z, t.Pos.Scenario.Board.Distances(t.Pos.Scenario.Board.IsSea, f.at)); len(path) > 1 {
				t.Rule(rules.Ruling{Rule: "MM-8", Text: fmt.Sprintf("The %s of %s followed it to %s.", u.Type.Name, f.title(), t.Pos.Scenario.Board.Name(lo.LastOrEmpty(path)))},
					state.Moved{Units: []int{id}, Path: t.Pos.Scenario.Board.Names(path), Spent: len(path) - 1, Power: t.Power.Seat})
			}
		}
	}
}
