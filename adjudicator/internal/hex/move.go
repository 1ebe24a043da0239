package hex

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// move is a MOVE, a MARCH or, with no destination, a HOLD.
type move struct {
	unit  *unit
	to    place
	via   []place
	march bool
}

func (m move) order(s *scenario) rules.Order {
	o := rules.Order{Text: "HOLD " + m.unit.name, Claims: []string{moveClaim(m.unit)}}
	if m.to == nowhere {
		return o
	}
	o.Text = fmt.Sprintf(lists.Either(m.march, "MARCH %s toward %s", "MOVE %s to %s"), m.unit.name, s.name(m.to))
	o.Places = lists.Each(m.stops(), s.name)
	if m.via != nil {
		o.Text += " via " + strings.Join(o.Places[:len(m.via)], ", ")
	}
	return o
}

func moveClaim(u *unit) string { return "move " + u.name }

func (m move) stops() []place { return append(slices.Clone(m.via), m.to) }

func readMove(r reader, ph phrase.Words) ([]command, error) {
	if _, _, toward := ph.Cut("toward", "towards"); toward {
		return readMarch(r, ph)
	}
	j, err := r.journey(ph, "MOVE unit to place")
	if groups, _ := r.side.groupsIn(j.who); err == nil && groups != nil && j.via != nil {
		err = rules.Refuse("ET-14", "A group marches, and finds its own way. Leave out \"via\", or send it toward %s first.", r.name(j.via[0]))
	}
	return r.moves(j.who, j.units, move{to: j.to, via: j.via}), err
}

func readMarch(r reader, ph phrase.Words) ([]command, error) {
	j, err := r.journey(ph, "MARCH unit toward place")
	if err == nil && j.via != nil {
		err = rules.Refuse("", "A march finds its own way. Use MOVE with \"via\", or march toward %s first.", r.name(j.via[0]))
	}
	return r.moves(j.who, j.units, move{to: j.to, march: true}), err
}

func readHold(r reader, ph phrase.Words) ([]command, error) {
	ph, _, _ = ph.Cut("at", "in")
	ph = ph.Trim("position", "put")
	units, err := r.units(ph)
	return r.moves(ph, units, move{}), err
}

// leg is one unit's way through the movement segment.
type leg struct {
	move
	// order is nil for a march that goes on from an earlier turn.
	order *filed
	path  []place
}

// movement plans every move before it makes any, because stacking counts only
// when all have ended (HX-5).
func (t *turn) movement() {
	f := t.front(t.side)
	var legs []*leg
	for o, m := range ordersOf[move](t) {
		if path, refusal := t.plan(o, m, f, latest(legs, m.unit)); refusal != nil {
			t.refuse(o, refusal)
		} else {
			legs = append(legs, &leg{m, o, path})
		}
	}
	legs = t.groupLegs(legs, f)
	for _, u := range t.side.units {
		if goal := t.pieces[u.id].goal; goal != nowhere && t.side == t.mover && latest(legs, u) == nil {
			l := &leg{move: move{unit: u, to: goal, march: true}, path: []place{t.at(u)}}
			if path := t.marchPath(u, t.at(u), goal, f); path != nil && !t.inContact(u.side, t.at(u)) {
				l.path = path
			}
			legs = append(legs, l)
		}
	}
	for _, l := range t.unstack(legs) {
		t.walk(l, f)
	}
	t.groupVerdicts(legs)
}

func latest(legs []*leg, u *unit) *leg {
	for _, l := range slices.Backward(legs) {
		if l.unit == u {
			return l
		}
	}
	return nil
}

// inContact reports whether the enemy is next to a hex, which ends a march.
func (p *position) inContact(s *side, at place) bool {
	return slices.ContainsFunc(p.exits[at], func(e exit) bool { return p.occupies(s.enemy, e.to) })
}

// noRoom is HX-5 for units that arrive before the ordinary moves are made. It
// leaves out those that have orders to go somewhere else.
func (t *turn) noRoom(o *filed, arriving []*unit, at place) *rules.Refusal {
	staying := lists.Only(lists.Distinct(append(t.stack(t.side, at), arriving...)), func(u *unit) bool {
		return !slices.ContainsFunc(t.orders, func(other *filed) bool {
			d, ok := other.command.(departure)
			return ok && other != o && other.verdict == rules.Verdict{} && d.leaves(u, at)
		})
	})
	if bulk(staying) <= t.stacking {
		return nil
	}
	return o.Breaks("HX-5", "%s would end the move with %d stacking points, and the limit is %d. Move %s elsewhere.",
		t.label(at), bulk(staying), t.stacking, prose.Or(unitNames(staying)))
}

// departure is an order that is sure to take a unit out of a hex.
type departure interface{ leaves(*unit, place) bool }

func (m move) leaves(u *unit, at place) bool {
	return m.unit == u && !m.march && m.to != nowhere && m.to != at
}

// unstack shortens marches and refuses moves until no move ends in an
// overstacked hex. Either can crowd another hex, so it takes them one by one.
func (t *turn) unstack(legs []*leg) []*leg {
	for {
		l, others := t.crowder(legs)
		switch {
		case l == nil:
			return legs
		case l.march:
			l.path = l.path[:len(l.path)-1]
		default:
			t.refuse(l.order, l.order.Breaks("HX-5",
				"%s would end the move with %d stacking points, and the limit is %d. Stop %s in another hex, or move %s elsewhere.",
				t.label(l.to), bulk(others)+l.unit.stacking, t.stacking, l.unit.name, prose.Or(unitNames(others))))
			legs = lists.Only(legs, func(other *leg) bool { return other != l })
		}
	}
}

// crowder picks the leg that has to give way, and returns it with the units
// that leave it no room. Marches yield to moves, and later orders to earlier.
func (t *turn) crowder(legs []*leg) (*leg, []*unit) {
	ends := lists.Each(t.units, t.at)
	for _, l := range legs {
		ends[l.unit.id] = lists.Last(l.path)
		if l.order != nil && slices.Contains(l.order.Waived, "HX-5") {
			ends[l.unit.id] = nowhere
		}
	}
	load := make([]int16, len(t.exits))
	for _, u := range t.side.units {
		if onMap(ends[u.id]) {
			load[ends[u.id]] += int16(u.stacking)
		}
	}
	for _, marching := range []bool{true, false} {
		for _, l := range slices.Backward(legs) {
			end := ends[l.unit.id]
			if l.march != marching || !onMap(end) || end == l.path[0] || int(load[end]) <= t.stacking || latest(legs, l.unit) != l {
				continue
			}
			return l, lists.Only(t.side.units, func(u *unit) bool { return u != l.unit && ends[u.id] == end })
		}
	}
	return nil, nil
}

func (t *turn) walk(l *leg, f front) {
	u, end := l.unit, lists.Last(l.path)
	rule, note, text := "HX-2", "It stays at "+t.label(end)+".", u.name+" stayed at "+t.label(end)+"."
	var facts []rules.Fact
	if len(l.path) > 1 {
		var taken string
		facts, taken = t.travel(u, "move", l.path)
		rule, note = t.itinerary(l, f)
		text = fmt.Sprintf("%s %s from %s to %s.%s", u.name, lists.Either(l.march, "marched", "moved"), t.name(l.path[0]), t.label(end), taken)
	}
	switch {
	case !l.march || end == l.to:
		facts = append(facts, t.halt(u)...)
	case t.inContact(u.side, end):
		facts = append(facts, t.halt(u)...)
		note += " It meets the enemy there, which ends the march."
		text += " It met the enemy, which ended its march."
	default:
		facts = append(facts, marchSet{Unit: u.name, Goal: t.code(l.to)})
		note += " It marches on next turn."
	}
	t.accept(l.order, rule, note)
	t.rule(l.order, rules.Ruling{Rule: rule, Text: text}, facts...)
}

// itinerary spells out a leg's route and cost, and returns the rule that allows it.
func (t *turn) itinerary(l *leg, f front) (rule, note string) {
	w, allowance := t.walker(l.unit, f), t.allowance(l.unit)
	note = fmt.Sprintf("Route: %s.", strings.Join(lists.Each(l.path, t.name), ", "))
	switch covered, cost := w.follow(l.path, unlimited); {
	case len(covered) == len(l.path) && cost <= allowance:
		note += fmt.Sprintf(" It costs %d of %s.", cost, prose.Count(allowance, "movement point"))
	case len(covered) == 2 && len(l.path) == 2 && allowance > 0:
		return "HX-3", note + fmt.Sprintf(" It costs %d, but a unit can always move one hex.", cost)
	}
	if w.stops(lists.Last(l.path)) {
		note += " It ends in an enemy zone of control."
	}
	return "HX-2", note
}
