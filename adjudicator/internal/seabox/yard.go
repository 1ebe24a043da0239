package seabox

import (
	"cmp"
	"fmt"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

type repair struct{ unit *unit }

// build orders a unit, or else convoy points. A unit's port can be left out.
type build struct {
	unit   *unit
	points int
	port   *place
}

func (r reader) readRepair(c *clauses) ([]command, error) {
	units, points, err := r.force(c.items(subject))
	if err := cmp.Or(err, c.only(subject)); err != nil {
		return nil, err
	}
	if points > 0 {
		return nil, rules.Refuse("SB-12", "Convoy points need no repair: those that turned back can sail next turn. BUILD replaces those sunk.")
	}
	return lists.Each(units, func(u *unit) command { return repair{u} }), nil
}

func (r reader) readBuild(c *clauses) ([]command, error) {
	units, points, err := r.force(c.items(subject))
	port, noPort := r.place(c, target)
	if err := cmp.Or(err, noPort, c.only(subject, target)); err != nil {
		return nil, err
	}
	commands := lists.Each(units, func(u *unit) command { return build{unit: u, port: port} })
	if points > 0 && port == nil {
		return nil, rules.Refuse("", "Say at which port the convoy points are built.")
	} else if points > 0 {
		commands = append(commands, build{points: points, port: port})
	}
	return commands, nil
}

func (c repair) order() rules.Order {
	return rules.Order{Text: "REPAIR " + c.unit.name, Claims: []string{"repair of " + c.unit.name}}
}

func (c build) order() rules.Order {
	var o rules.Order
	if c.unit != nil {
		o.Text, o.Claims = "BUILD "+c.unit.name, []string{"building of " + c.unit.name}
	} else {
		o.Text, o.Claims = fmt.Sprintf("BUILD %d convoy", c.points), []string{"building of convoys at " + c.port.name}
	}
	if c.port != nil {
		o.Text, o.Places = o.Text+" at "+c.port.name, []string{c.port.name}
	}
	return o
}

func (repair) stage() stage { return yardStage }
func (build) stage() stage  { return yardStage }

func (c repair) plan(t *impulse, o *filed) *rules.Refusal {
	u := c.unit
	if !t.of(u).damaged {
		return rules.Refuse("SB-12", "%s is %s, and needs no repair.", u.name, t.whereabouts(u))
	}
	return t.pay(o, u.repair, deed{who: u.name, did: "went in for repair, to be ready next turn.", facts: []rules.Fact{repaired{u.name}, turned{u.name, true}}})
}

func (p *position) buildable(u *unit) bool {
	return p.of(u).at == nil && p.of(u).due == 0 && u.cost > 0 && u.from <= p.turn
}

func (c build) plan(t *impulse, o *filed) *rules.Refusal {
	if c.port != nil && t.owner(c.port) != t.side {
		return t.notOurPort(c.port)
	}
	u := c.unit
	if u == nil {
		return t.pay(o, c.points*t.convoy.cost, deed{
			who: convoyPoints(c.points), did: fmt.Sprintf("went on the slips at %s, to sail next turn.", c.port.name),
			facts: []rules.Fact{convoysChanged{At: c.port.name, Resting: c.points}},
		})
	}
	pc := t.of(u)
	switch {
	case pc.at != nil || pc.due > 0:
		return rules.Refuse("SB-12", "%s is %s, and needs no building.", u.name, t.whereabouts(u))
	case u.cost == 0:
		return rules.Refuse("SB-12", "%s cannot be replaced. HELP UNITS shows which types have a cost.", u.name)
	case u.from > t.turn:
		if r := o.Breaks("SB-12", "%s cannot be built before turn %d.", u.name, u.from); r != nil {
			return r
		}
	}
	port, due := cmp.Or(c.port, pc.base), t.turn+t.buildTurns
	return t.pay(o, u.cost, deed{
		who: u.name, did: fmt.Sprintf("went on order, due at %s in turn %d.", port.name, due),
		facts: []rules.Fact{removed{Unit: u.name, Due: due}, rebased{u.name, port.name}},
	})
}

func (t *impulse) pay(o *filed, cost int, d deed) *rules.Refusal {
	purse := t.points[t.side.id]
	if cost > purse {
		if r := o.Breaks("SB-12", "That costs %s, and you have %d left. More come at the end of the turn.", prose.Count(cost, "point"), purse); r != nil {
			return r
		}
		cost = purse
	}
	d.rule, d.facts = "SB-12", append(d.facts, stocksChanged{Seat: t.side.seat, Points: -cost})
	t.enter(o, fmt.Sprintf("It costs %s, which leaves %d.", prose.Count(cost, "point"), purse-cost), d)
	return nil
}
