package hex

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

type sail struct {
	unit *unit
	to   place
}

func (v sail) order(s *scenario) rules.Order {
	return rules.Order{
		Text:   fmt.Sprintf("SAIL %s to %s", v.unit.name, s.name(v.to)),
		Claims: []string{"sail " + v.unit.name},
		Places: []string{s.name(v.to)},
	}
}

func readSail(r reader, ph phrase.Words) ([]command, error) {
	j, err := r.journey(ph, "SAIL unit to port")
	if err == nil && j.via != nil {
		err = rules.Refuse("NM-15", "A voyage calls nowhere on the way. Leave out \"via\".")
	}
	return lists.Each(j.units, func(u *unit) command { return sail{u, j.to} }), err
}

// readAssault settles a word that players use for both kinds of attack. Units
// off the map can only mean the one.
func readAssault(r reader, ph phrase.Words) ([]command, error) {
	voyages, err := readSail(r, ph)
	if err != nil || slices.ContainsFunc(voyages, func(c command) bool { return onMap(r.at(c.(sail).unit)) }) {
		return readAttack(r, ph)
	}
	return voyages, nil
}

// convoy is one side's naval movement segment.
type convoy struct {
	*turn
	navy *navy
	// began is the position as the segment began, which decides control (NM-9).
	began *position
	// used counts the voyages on each coast; sailed lists them.
	used   map[string]int
	sailed []sail
}

func convoyOf(t *turn) *convoy {
	n := moduleOf[*navy](t.position)
	c, ok := t.notes[n].(*convoy)
	if !ok {
		c = &convoy{turn: t, navy: n, began: t.clone(), used: map[string]int{}}
		t.notes[n] = c
	}
	return c
}

// navalMovement sails the first order that is legal, again and again, so that a
// voyage which makes room in a port need not be written before the one that
// needs it. Waived orders go last, lest they use up what a lawful one needs.
func navalMovement(t *turn) {
	var waiting []*filed
	for o := range ordersOf[sail](t) {
		waiting = append(waiting, o)
	}
	if waiting == nil {
		return
	}
	slices.SortStableFunc(waiting, func(a, b *filed) int { return min(len(a.Waived), 1) - min(len(b.Waived), 1) })
	c := convoyOf(t)
	for {
		i := slices.IndexFunc(waiting, func(o *filed) bool { return c.objection(o.Order, o.command.(sail)) == nil })
		if i < 0 {
			break
		}
		c.voyage(waiting[i], waiting[i].command.(sail))
		waiting = slices.Delete(waiting, i, i+1)
	}
	for _, o := range waiting {
		v := o.command.(sail)
		refusal := c.objection(o.Order, v)
		if ports := c.portsFor(v.unit); len(ports) > 0 {
			// Only the refusal of armour has the unit as its subject.
			refusal.Text += fmt.Sprintf(" %s can sail to %s.", lists.Either(refusal.Rule == "NM-9", "It", v.unit.name), prose.Or(lists.Each(ports, t.name)))
		}
		t.refuse(o, refusal)
	}
}

func (c *convoy) portsFor(u *unit) []place {
	if !c.isPort(c.at(u)) {
		return nil
	}
	return lists.Only(c.navy.ports, func(to place) bool { return c.objection(rules.Order{}, sail{u, to}) == nil })
}

func (c *convoy) isPort(at place) bool {
	return at == c.navy.offMap || slices.Contains(c.navy.ports, at)
}

func (c *convoy) invading() bool { return c.side == c.sides[0] }

// coast returns the sea area of a port, or "" for the base or an inland hex.
func (c *convoy) coast(at place) string {
	switch {
	case at == c.navy.offMap:
		return eastCoast
	case c.isPort(at):
		return c.board.Town(at).Port.Coast
	}
	return ""
}

// waters returns the sea area whose ships carry a voyage. Only a waiver makes
// one that does not begin on a coast.
func (c *convoy) waters(v sail) string {
	return cmp.Or(c.coast(c.at(v.unit)), c.coast(v.to), eastCoast)
}

func (c *convoy) hostile(at place) bool {
	return c.began.holder(at) == c.side.enemy || c.occupies(c.side.enemy, at)
}

func (c *convoy) earlier(u *unit) []sail {
	return lists.Only(c.sailed, func(v sail) bool { return v.unit == u })
}

// objection returns the first rule that a voyage breaks, if any.
func (c *convoy) objection(o rules.Order, v sail) *rules.Refusal {
	u, from := v.unit, c.at(v.unit)
	if earlier := c.earlier(u); len(earlier) > 0 {
		twice := lists.Either(from == inTransit, rules.Refuse, o.Breaks)
		if r := twice("NM-15", "A unit sails once a turn, and %s is already bound for %s. Keep one of the two orders.", u.name, c.name(earlier[0].to)); r != nil {
			return r
		}
	}
	switch {
	case from == nowhere:
		return rules.Refuse("NM-1", "%s.", c.absence(u))
	case from == v.to:
		return rules.Refuse("NM-1", "%s is already at %s.", u.name, c.name(from))
	case !onMap(v.to) && !c.invading():
		return rules.Refuse("NM-2", "%s belongs to %s, and is off the map.", c.name(v.to), c.side.enemy.name)
	}
	for _, rule := range []func(rules.Order, sail) *rules.Refusal{c.badPorts, c.badCourse, c.badLanding, c.noShips} {
		if r := rule(o, v); r != nil {
			return r
		}
	}
	return nil
}

func (c *convoy) badPorts(o rules.Order, v sail) *rules.Refusal {
	if from := c.at(v.unit); !c.isPort(from) {
		return o.Breaks("NM-1", "%s is at %s, which is not a port. Move it to one, and it can sail next turn.", v.unit.name, c.label(from))
	}
	if !c.isPort(v.to) {
		return o.Breaks("NM-1", "%s is not a port.", c.label(v.to))
	}
	return nil
}

func (c *convoy) badCourse(o rules.Order, v sail) *rules.Refusal {
	from, base := c.at(v.unit), c.name(c.navy.base)
	switch here, there := c.coast(from), c.coast(v.to); {
	case from == c.navy.base:
		return o.Breaks("NM-3", "%s is on neither coast, and nobody sails from it. %s can MOVE by land.", base, v.unit.name)
	case !c.invading() && v.to != c.navy.base:
		return o.Breaks("NM-7", "%s may sail only to %s.", prose.Capitalise(c.side.name), base)
	case c.invading() && v.to == c.navy.base:
		return o.Breaks("NM-3", "%s is on neither coast, and %s cannot sail to it.", base, c.side.name)
	case v.to == c.navy.offMap:
		return o.Breaks("NM-2", "No unit can be ordered to %s, which only takes those that turn back.", c.name(v.to))
	case here != there && here != "" && there != "":
		return o.Breaks("NM-2", "A voyage keeps to one coast: %s is on the %s, and %s is on the %s.", c.name(from), coastName(here), c.name(v.to), coastName(there))
	}
	return nil
}

func (c *convoy) badLanding(o rules.Order, v sail) *rules.Refusal {
	if v.unit.kind == armour && c.hostile(v.to) {
		if r := o.Breaks("NM-9", "Armour cannot make an amphibious assault, and %s is held by %s.", c.name(v.to), c.side.enemy.name); r != nil {
			return r
		}
	}
	there := c.stack(c.side, v.to)
	for _, l := range c.landings {
		if l.to == v.to {
			there = append(there, l.unit)
		}
	}
	if onMap(v.to) && bulk(there)+v.unit.stacking > c.stacking {
		return o.Breaks("NM-8", "%s would be overstacked: it has %d of its %d stacking points taken by %s, and %s needs %d.",
			c.name(v.to), bulk(there), c.stacking, prose.And(unitNames(there)), v.unit.name, v.unit.stacking)
	}
	return nil
}

// lift returns how many units the side may sail on a coast, and under what
// rule. Where that is none, it also gives the cause.
func (c *convoy) lift(coast string) (units int, rule, cause string) {
	n, harbour := c.navy, c.name(c.navy.harbour)
	switch {
	case !c.invading():
		return n.evacuations, "NM-7", ""
	case coast == eastCoast:
		return n.eastLift, "NM-4", ""
	case c.began.holder(n.harbour) != c.side:
		return 0, "NM-5", c.side.enemy.name + " holds " + harbour
	case n.shipping == untouched || n.shipping == scuttled:
		return 0, "NM-6", "it has not captured the shipping at " + harbour
	case n.shipping > c.turn.turn:
		return 0, "NM-6", fmt.Sprintf("the captured shipping is not usable before turn %d", n.shipping)
	}
	return n.westLift, "NM-6", ""
}

func (c *convoy) noShips(o rules.Order, v sail) *rules.Refusal {
	coast := c.waters(v)
	switch units, rule, cause := c.lift(coast); {
	case c.used[coast] < units:
		return nil
	case cause != "":
		return o.Breaks(rule, "%s cannot sail on the %s, because %s. %s can MOVE by land.", prose.Capitalise(c.side.name), coastName(coast), cause, v.unit.name)
	default:
		return o.Breaks(rule, "%s may sail %s a turn on the %s, and other orders have taken the ships. Cancel one, or sail %s next turn.",
			prose.Capitalise(c.side.name), prose.Count(units, "unit"), coastName(coast), v.unit.name)
	}
}
