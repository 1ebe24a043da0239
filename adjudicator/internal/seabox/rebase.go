package seabox

import (
	"cmp"
	"fmt"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// ferryFactor multiplies the range of an aircraft that need not fly back.
const ferryFactor = 2

// rebase moves an aircraft to a port or else to a carrier.
type rebase struct {
	unit *unit
	port *place
	ship *unit
}

func (r reader) readRebase(c *clauses) ([]command, error) {
	units, points, err := r.force(c.items(subject))
	if err := cmp.Or(err, c.only(subject, origin, target)); err != nil {
		return nil, err
	}
	port, noPort := r.placeNames.Find(c.text(target))
	ship, noShip := r.unitNames.Find(c.text(target))
	if _, exact := r.placeNames.Exact(c.text(target)); exact || noShip != nil {
		ship = nil
	} else if _, exact := r.unitNames.Exact(c.text(target)); exact || noPort != nil {
		port = nil
	}
	switch {
	case (port == nil) == (ship == nil):
		return nil, rules.Refuse("", "%s is not the name of one port or carrier.", prose.Quote(c.text(target)))
	case port != nil && !port.port:
		return nil, rules.Refuse("SB-2", "%s is a sea area. REBASE goes to a port or a carrier, and FLY to a sea area.", prose.Capitalise(port.the()))
	case points > 0 || lists.First(units, (*unit).floats) != nil:
		return nil, rules.Refuse("SB-2", "Only aircraft rebase. Ships SAIL to their new port.")
	}
	var commands []command
	for _, u := range units {
		commands = append(commands, rebase{u, port, ship})
	}
	return commands, nil
}

func (m rebase) order() rules.Order {
	o := rules.Order{Text: "REBASE " + m.unit.name + " to ", Claims: moveClaim(m.unit)}
	if m.ship != nil {
		o.Text += m.ship.name
	} else {
		o.Text, o.Places = o.Text+m.port.name, []string{m.port.name}
	}
	return o
}

func (rebase) stage() stage { return rebaseStage }

func (m rebase) plan(t *impulse, o *filed) *rules.Refusal {
	u, pc := m.unit, t.of(m.unit)
	doing := lists.Either(m.ship != nil && t.of(m.ship).escorting(), rebasingToEscort, rebasing)
	if r := t.fit(o, u, doing, "SB-2"); r != nil {
		return r
	}
	to, name := m.port, ""
	var landing rules.Fact
	switch {
	case pc.carrier == m.ship && (m.ship != nil || pc.at == m.port):
		return rules.Refuse("", "%s is %s already.", u.name, t.whereabouts(u))
	case m.ship != nil:
		if why := t.noDeck(u, m.ship); why != "" {
			return rules.Refuse("SB-2", "%s Name a port, or for carrier planes a carrier with room.", why)
		}
		to, name, landing = t.of(m.ship).at, m.ship.name, embarked{u.name, m.ship.name}
	case t.owner(to) != t.side:
		return t.notOurPort(to)
	default:
		name, landing = to.name, placing(u, to, 0, nil)
	}
	if !to.port && t.weather[to.id].foul() {
		if r := o.Breaks("SB-1", "%s is in the %s %s, where no aircraft can fly. The weather is rolled again for each impulse.", name, t.weather[to.id], to.where()); r != nil {
			return r
		}
	}
	if cost := landfall(flights(t.chart, pc.at), to).cost; pc.at != to && cost > ferryFactor*u.reach {
		if r := o.Breaks("SB-2", "%s can rebase %d range, twice its own, and %s is %d away. Go by a nearer port.", u.name, ferryFactor*u.reach, name, cost); r != nil {
			return r
		}
	}
	spent, r := t.spendAir(o, "SB-1", 1)
	if r != nil {
		return r
	}
	t.enter(o, spent, deed{rule: "SB-2", who: u.name, did: fmt.Sprintf("rebased to %s.", name), facts: []rules.Fact{landing}})
	return nil
}
