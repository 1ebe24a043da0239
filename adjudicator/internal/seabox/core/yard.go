package core

import (
	"cmp"
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
)

// Repair pays to mend a damaged unit (SB-12).
type Repair struct{ Unit *state.Unit }

func readRepair(r Reader, c *grammar.Clauses) ([]Command, error) {
	units, points, err := r.Names.Force(c.Items(grammar.Subject))
	if err := cmp.Or(err, c.Only(grammar.Subject)); err != nil {
		return nil, err
	}
	if points > 0 {
		return nil, rules.Refuse("SB-12", "Convoy points need no repair: those that turned back can sail next turn. BUILD replaces those sunk.")
	}
	return lo.Map(units, func(u *state.Unit, _ int) Command { return Repair{u} }), nil
}

// Order implements [Command].
func (c Repair) Order() rules.Order {
	return rules.Order{Text: "REPAIR " + c.Unit.Name, Claims: []string{"repair of " + c.Unit.Name}}
}

// Step implements [Command].
func (Repair) Step() Step { return YardStep }

// Plan implements [Command].
func (c Repair) Plan(t *Impulse, o *ParsedOrder) *rules.Refusal {
	u := c.Unit
	if !t.Pos.Piece(u).Damaged {
		return rules.Refuse("SB-12", "%s is %s, and needs no repair.", u.Name, t.Pos.Whereabouts(u))
	}
	return t.buy(o, u.Repair, orderResult{
		who: u.Name, did: "went in for repair, to be ready next turn.",
		facts: []rules.Fact{state.Repaired{Unit: u.Name}, state.Turned{Unit: u.Name, Down: true}},
	})
}

// Build orders a Unit, or else convoy Points (SB-12). A unit's Port can be nil,
// for its base.
type Build struct {
	Unit   *state.Unit
	Points int
	Port   *state.Place
}

func readBuild(r Reader, c *grammar.Clauses) ([]Command, error) {
	units, points, err := r.Names.Force(c.Items(grammar.Subject))
	port, noPort := r.Names.Place(c, grammar.To)
	if err := cmp.Or(err, noPort, c.Only(grammar.Subject, grammar.To)); err != nil {
		return nil, err
	}
	if points > 0 && port == nil {
		return nil, rules.Refuse("", "Say at which port the convoy points are built.")
	}
	commands := lo.Map(units, func(u *state.Unit, _ int) Command { return Build{Unit: u, Port: port} })
	if points > 0 {
		commands = append(commands, Build{Points: points, Port: port})
	}
	return commands, nil
}

// Order implements [Command].
func (c Build) Order() rules.Order {
	var o rules.Order
	if c.Unit != nil {
		o.Text, o.Claims = "BUILD "+c.Unit.Name, []string{"building of " + c.Unit.Name}
	} else {
		o.Text, o.Claims = fmt.Sprintf("BUILD %d convoy", c.Points), []string{"building of convoys at " + c.Port.Name}
	}
	if c.Port != nil {
		o.Text, o.Places = o.Text+" at "+c.Port.Name, []string{c.Port.Name}
	}
	return o
}

// Step implements [Command].
func (Build) Step() Step { return YardStep }

// Plan implements [Command].
func (c Build) Plan(t *Impulse, o *ParsedOrder) *rules.Refusal {
	u, p := c.Unit, t.Pos
	if c.Port != nil && p.Owner(c.Port) != t.Side {
		return t.refuseForeignPort(c.Port)
	}
	if u == nil {
		return t.buy(o, c.Points*p.Scenario.Convoy.Cost, orderResult{
			who: state.ConvoyPoints(c.Points), did: fmt.Sprintf("went on the slips at %s, to sail next turn.", c.Port.Name),
			facts: []rules.Fact{state.ConvoysChanged{At: c.Port.Name, Resting: c.Points}},
		})
	}
	pc := p.Piece(u)
	switch {
	case pc.At != nil || pc.Due > 0:
		return rules.Refuse("SB-12", "%s is %s, and needs no building.", u.Name, p.Whereabouts(u))
	case u.Cost == 0:
		return rules.Refuse("SB-12", "%s cannot be replaced. HELP UNITS shows which types have a cost.", u.Name)
	case u.FirstTurn > p.Turn:
		if r := o.Breaks("SB-12", "%s cannot be built before turn %d.", u.Name, u.FirstTurn); r != nil {
			return r
		}
	}
	port, due := cmp.Or(c.Port, pc.Base), p.Turn+p.Scenario.BuildTurns
	return t.buy(o, u.Cost, orderResult{
		who: u.Name, did: fmt.Sprintf("went on order, due at %s in turn %d.", port.Name, due),
		facts: []rules.Fact{state.Removed{Unit: u.Name, Due: due}, state.Rebased{Unit: u.Name, Base: port.Name}},
	})
}

// buy accepts an order that the side can pay for. If the rule is waived, it
// takes all that the side has.
func (t *Impulse) buy(o *ParsedOrder, cost int, result orderResult) *rules.Refusal {
	points := t.Pos.Points[t.Side.ID]
	if cost > points {
		if r := o.Breaks("SB-12", "That costs %s, and you have %d left. More come at the end of the turn.", prose.Count(cost, "point"), points); r != nil {
			return r
		}
		cost = points
	}
	result.rule, result.facts = "SB-12", append(result.facts, state.StocksChanged{Seat: t.Side.Seat, Points: -cost})
	t.accept(o, fmt.Sprintf("It costs %s, which leaves %d.", prose.Count(cost, "point"), points-cost), result)
	return nil
}
