package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
)

// rebaseRangeFactor multiplies the range of an aircraft that need not fly back (SB-2).
const rebaseRangeFactor = 2

// Rebase moves an aircraft to a Port or else to a Carrier.
type Rebase struct {
	Unit    *state.Unit
	Port    *state.Place
	Carrier *state.Unit
}

func readRebase(r Reader, c *grammar.Clauses) ([]Command, error) {
	units, points, err := r.Names.Force(c.Items(grammar.Subject))
	if err := cmp.Or(err, c.Only(grammar.Subject, grammar.From, grammar.To)); err != nil {
		return nil, err
	}
	s, typed := r.Pos.Scenario, c.Text(grammar.To)
	port, noPort := s.PlaceNames.Find(typed)
	ship, noShip := s.UnitNames.Find(typed)
	// A whole name beats a shortening.
	if _, exact := s.PlaceNames.Exact(typed); exact || noShip != nil {
		ship = nil
	} else if _, exact := s.UnitNames.Exact(typed); exact || noPort != nil {
		port = nil
	}
	switch {
	case (port == nil) == (ship == nil):
		return nil, rules.Refuse("", "%s is not the name of one port or carrier.", prose.Quote(typed))
	case port != nil && !port.Port:
		return nil, rules.Refuse("SB-2", "%s is a sea area. REBASE goes to a port or a carrier, and FLY to a sea area.", prose.Capitalise(port.The()))
	case points > 0 || slices.ContainsFunc(units, (*state.Unit).IsShip):
		return nil, rules.Refuse("SB-2", "Only aircraft rebase. Ships SAIL to their new port.")
	}
	return lo.Map(units, func(u *state.Unit, _ int) Command { return Rebase{u, port, ship} }), nil
}

// Order implements [Command].
func (m Rebase) Order() rules.Order {
	o := rules.Order{Text: "REBASE " + m.Unit.Name + " to ", Claims: MoveClaim(m.Unit)}
	if m.Carrier != nil {
		o.Text += m.Carrier.Name
	} else {
		o.Text, o.Places = o.Text+m.Port.Name, []string{m.Port.Name}
	}
	return o
}

// Step implements [Command].
func (Rebase) Step() Step { return RebaseStep }

// Plan implements [Command].
func (m Rebase) Plan(t *Impulse, o *ParsedOrder) *rules.Refusal {
	u, p, pc := m.Unit, t.Pos, t.Pos.Piece(m.Unit)
	action := Rebasing
	if m.Carrier != nil && p.Piece(m.Carrier).Escorting() {
		action = RebasingToEscort
	}
	if r := t.checkReady(o, u, action, "SB-2"); r != nil {
		return r
	}
	to, name := m.Port, ""
	var landing rules.Fact
	switch {
	case pc.Carrier == m.Carrier && (m.Carrier != nil || pc.At == m.Port):
		return rules.Refuse("", "%s is %s already.", u.Name, p.Whereabouts(u))
	case m.Carrier != nil:
		if why := p.WhyNotAboard(u, m.Carrier); why != "" {
			return rules.Refuse("SB-2", "%s Name a port, or for carrier planes a carrier with room.", why)
		}
		to, name, landing = p.Piece(m.Carrier).At, m.Carrier.Name, state.Embarked{Unit: u.Name, Carrier: m.Carrier.Name}
	case p.Owner(to) != t.Side:
		return t.refuseForeignPort(to)
	default:
		name, landing = to.Name, state.Move(u, to, 0, nil)
	}
	if !to.Port && p.Weather[to.ID].Stormy() {
		if r := o.Breaks("SB-1", "%s is in the %s %s, where no aircraft can fly. The weather is rolled again for each impulse.", name, p.Weather[to.ID], to.Where()); r != nil {
			return r
		}
	}
	if cost, limit := p.Scenario.Flights(pc.At).To(to).Cost, rebaseRangeFactor*u.Range; pc.At != to && cost > limit {
		if r := o.Breaks("SB-2", "%s can rebase %d range, twice its own, and %s is %d away. Go by a nearer port.", u.Name, limit, name, cost); r != nil {
			return r
		}
	}
	spent, r := t.spendAir(o, "SB-1", 1)
	if r != nil {
		return r
	}
	t.accept(o, spent, orderResult{rule: "SB-2", who: u.Name, did: fmt.Sprintf("rebased to %s.", name), facts: []rules.Fact{landing}})
	return nil
}
