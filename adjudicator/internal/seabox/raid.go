package seabox

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// raidKind is a way of attacking a port (SB-13).
type raidKind struct {
	word, noun string
	doing      action
	// hits is nil for a bombardment, which is by ships and falls on the yards.
	hits func(*unit) bool
}

var (
	bombardment  = &raidKind{word: "BOMBARD", noun: "bombardment", doing: "bombard the shore"}
	groundStrike = &raidKind{word: "STRIKE", noun: "ground strike", doing: "make a ground strike", hits: (*unit).flies}
	portAttack   = &raidKind{word: "ATTACK", noun: "port attack", doing: "make a port attack", hits: (*unit).floats}
	raids        = []*raidKind{groundStrike, portAttack, bombardment}
)

type raid struct {
	kind  *raidKind
	port  *place
	units []*unit
}

func (k *raidKind) verb(help, example string, synonyms ...string) verb {
	return verb{rules.Verb{Word: k.word, Synonyms: synonyms, Help: help, Examples: []string{example}}, func(r reader, c *clauses) ([]command, error) {
		port, noPort := r.object(c)
		if noPort == nil && !port.port {
			return nil, rules.Refuse("SB-13", "A %s is made on a port. To fight at sea, write %s.", k.noun, search{area: port}.order().Text)
		}
		units, points, err := r.force(c.items(means))
		if points > 0 {
			err = rules.Refuse("SB-13", "Convoy points cannot %s. Leave them out.", k.doing)
		}
		return []command{raid{k, port, units}}, cmp.Or(noPort, err, c.only(subject, target, means))
	}}
}

func (c raid) order() rules.Order {
	return rules.Order{
		Text:   fmt.Sprintf("%s %s with %s", c.kind.word, c.port.name, strings.Join(names(c.units), ", ")),
		Claims: []string{c.kind.noun + " of " + c.port.name}, Places: []string{c.port.name},
	}
}

func (raid) stage() stage { return raidStage }

func (c raid) plan(t *impulse, o *filed) *rules.Refusal {
	byAir := c.kind.hits != nil
	var raiders []*unit
	for _, named := range c.units {
		// A carrier's name stands for its planes.
		planes := lists.Either(byAir, t.aboard(named), nil)
		for _, u := range lists.Either(planes == nil, []*unit{named}, planes) {
			if r := t.fit(o, u, c.kind.doing, "SB-13"); r != nil {
				return r
			}
			raiders = append(raiders, u)
		}
	}
	raiders = slices.Compact(lists.Rising(raiders, func(u *unit) int { return u.id }))
	if r := c.feasible(t, o, raiders); r != nil {
		return r
	}
	var spent string
	var r *rules.Refusal
	if byAir {
		spent, r = t.spendAir(o, "SB-1", len(raiders))
	} else {
		spent, r = t.spendNaval(o, "SB-1", navalMove{nil, 0, c.port})
	}
	if r != nil {
		return r
	}
	t.assume(turning(raiders, true)...)
	factors := lists.Sum(raiders, raiding)
	o.verdict = rules.Verdict{Rule: "SB-13", Note: fmt.Sprintf("It turns %s face down, for %s%s. %s", roster(raiders), prose.Count(factors, "factor"),
		lists.Either(byAir, " before anti-aircraft fire", ""), spent)}
	s := t.side
	t.fights = append(t.fights, fight{rank: slices.Index(raids, c.kind)*len(t.places) + c.port.id, play: func(e *event) {
		c.play(e.battle(s, c.port, o.Number), raiders)
	}})
	return nil
}

func (c raid) feasible(t *impulse, o *filed, raiders []*unit) *rules.Refusal {
	if t.owner(c.port) != t.side.enemy {
		return rules.Refuse("SB-13", "%s is not an enemy port. Those are %s.",
			prose.Capitalise(c.port.the()), prose.And(placeNames(t.portsOf(t.side.enemy))))
	}
	for _, u := range raiders {
		if why := c.unable(t, u); why != "" {
			if r := o.Breaks("SB-13", "%s cannot %s: %s.", u.name, c.kind.doing, why); r != nil {
				return r
			}
		}
	}
	if c.kind.hits != nil && len(c.targets(t.position, t.side.enemy)) == 0 {
		return rules.Refuse("SB-13", "There is nothing at %s for a %s. STRIKE hits aircraft, and ATTACK hits ships.", c.port.name, c.kind.noun)
	}
	return nil
}

// unable says why a unit cannot join the raid, if it cannot.
func (c raid) unable(t *impulse, u *unit) string {
	pc, byAir := t.of(u), c.kind.hits != nil
	approach := "the " + prose.Or(placeNames(c.port.next))
	switch {
	case u.attack == 0 || byAir != u.flies() || u.dives():
		return "that takes " + lists.Either(byAir, "aircraft", "surface ships") + " with attack factors"
	case (!byAir || pc.carrier != nil) && !slices.Contains(c.port.next, pc.at):
		return "it must first be at sea in " + approach
	case byAir && pc.carrier == nil && pc.atSea():
		return "it is on patrol, and a raid is flown from a base or a carrier"
	case byAir && pc.carrier == nil && landfall(flights(t.chart, pc.at), c.port).cost > u.reach:
		return fmt.Sprintf("it has range %d, and needs %d from %s", u.reach, landfall(flights(t.chart, pc.at), c.port).cost, pc.at.name)
	case pc.atSea() && t.weather[pc.at.id].foul():
		return "it must wait for better weather " + pc.at.where()
	case !slices.ContainsFunc(c.port.next, func(area *place) bool { return !t.weather[area.id].foul() }):
		return "it must wait for better weather in " + approach
	}
	return ""
}

// raiding counts any unit's attack, since a gamemaster can let any unit raid.
func raiding(u *unit) int { return u.attack }

func (c raid) targets(p *position, s *side) []*unit {
	return lists.Only(p.counters(s, c.port), c.kind.hits)
}

func (c raid) play(b *battle, raiders []*unit) {
	own, port := b.forces[0], b.forces[1]
	// The round only keeps apart the dice of different raids on one port.
	b.round, own.units = slices.Index(raids, c.kind)+1, slices.Clone(raiders)
	b.announce(ruling("SB-13", own.side, "%s made a %s against %s, turning face down.", roster(raiders), c.kind.noun, c.port.name), c.kind.noun)
	b.Record(append(turning(raiders, true), fought{c.port.name})...)
	if c.kind.hits == nil {
		hits := len(b.fire(volley{from: own, weapon: guns, table: &b.combat, factors: lists.Sum(raiders, raiding)}))
		if lost := min(hits, b.points[port.side.id]); hits > 0 {
			b.tell("SB-13", own.side, "The damage to the yards cost %s %s.", port.side.name, prose.Count(lost, "point"))
			b.Record(stocksChanged{Seat: port.side.seat, Points: -lost})
		}
		return
	}
	port.units = c.targets(b.position, port.side)
	barrage := volley{from: port, weapon: ackAck, table: &b.flak, factors: b.portFlak + lists.Sum(port.units, ackAck.factors)}
	b.suffer(barrage, b.fire(barrage))
	w := weapon{name: "bombing", factors: raiding, hits: c.kind.hits}
	attack := volley{from: own, weapon: w, table: &b.combat, factors: own.factors(w), sheltered: true}
	b.suffer(attack, b.fire(attack))
}
