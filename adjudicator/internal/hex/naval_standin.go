package hex

import (
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

func (n *navy) standIn(s *standIn) {
	c := convoyOf(s.turn)
	switch {
	case c.invading():
		n.invade(s, c)
	case s.side == s.mover:
		n.guardCoast(s, c)
	default:
		s.lines = append(s.lines, "STANDING "+lists.Either(s.random.IntN(2) == 0, forceZBold, forceZCautious))
	}
}

func (c *convoy) send(s *standIn, v sail) {
	s.give(v)
	c.voyage(&filed{}, v)
}

// invade ships units to wherever brings them nearest the goal for the danger.
// A whim for each port keeps the enemy from learning its habits.
func (n *navy) invade(s *standIn, c *convoy) {
	whims := lists.Each(n.ports, func(place) int { return s.random.IntN(12) })
	queue := slices.Clone(s.side.units)
	slices.SortStableFunc(queue, func(a, b *unit) int { return int(b.kind - a.kind) }) // armour has fewest ports
	for _, u := range queue {
		best, most := nowhere, 0
		for _, to := range c.portsFor(u) {
			if gain := c.gain(s, u, to) + whims[slices.Index(n.ports, to)]; gain > most {
				best, most = to, gain
			}
		}
		if best == nowhere {
			continue
		}
		party := c.landingParty(u, best)
		for _, member := range party {
			c.send(s, sail{member, best})
		}
	}
}

// gain values a voyage, roughly in movement points saved.
func (c *convoy) gain(s *standIn, u *unit, to place) int {
	const waiting, marching, hopeless = 100, 14, -1000
	gain := waiting - s.toGoal.cost(to)
	if from := c.at(u); onMap(from) {
		gain = s.toGoal.cost(from) - s.toGoal.cost(to) - marching
	}
	if c.landingParty(u, to) == nil || u.kind == armour && !s.distances(u.kind, s.victory.goal).has(to) {
		return hopeless
	}
	if c.holder(to) != c.side {
		gain += 4 * s.worth(to)
	}
	if c.forceZThreatens(c.coast(to)) {
		gain -= (c.band(to).bold + c.band(to).cautious) / 4
	}
	// A lone beachhead among the enemy's reserves would be crushed.
	return gain - max(0, s.strengthNear(c.side.enemy, to)-s.strengthNear(c.side, to))
}

// landingParty returns the unit with the companions that it needs for good odds
// against a port's garrison, or nil if there are too few.
func (c *convoy) landingParty(u *unit, to place) []*unit {
	const odds = 3
	b := c.battle(to, nil)
	party, attack := []*unit{u}, b.attack+c.strength(u).attack
	lift, _, _ := c.lift(c.coast(to))
	for _, other := range c.side.units {
		room := len(party)+c.used[c.coast(to)] < lift && bulk(b.attackers)+bulk(party)+other.stacking <= c.stacking
		if attack < odds*b.defence && room && other != u && c.at(other) == c.at(u) && c.objection(rules.Order{}, sail{other, to}) == nil {
			party, attack = append(party, other), attack+c.strength(other).attack
		}
	}
	if attack < odds*b.defence {
		return nil
	}
	return party
}

// guardCoast takes off by sea the units that the enemy has passed. While the
// enemy has units to land, it keeps the East Coast ports manned and a reserve
// near the base.
func (n *navy) guardCoast(s *standIn, c *convoy) {
	const passed, reserve = 4, 10 // movement points
	lead := s.spearhead()
	threatened := slices.ContainsFunc(s.side.enemy.units, func(u *unit) bool { return u.kind == infantry && c.coast(s.at(u)) == eastCoast })
	for _, u := range s.fielded(s.side) {
		at := s.at(u)
		outflanked := s.pieces[u.id].cutOff || lead+passed < s.toGoal.cost(at)
		inReserve := at != n.base && s.toGoal.cost(at) <= reserve && lead > 2*reserve
		switch {
		case outflanked && len(c.portsFor(u)) > 0:
			c.send(s, sail{u, n.base})
		case at == n.harbour && s.random.IntN(3) > 0,
			threatened && !outflanked && (c.coast(at) == eastCoast || inReserve):
			s.settled[u.id] = true
		}
	}
}
