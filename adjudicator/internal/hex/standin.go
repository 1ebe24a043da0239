package hex

import (
	"math/rand/v2"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// standIn plans one turn on a copy of the position, where it puts each unit
// down as soon as it has decided on it.
type standIn struct {
	*turn
	random *rand.Rand
	// lines are its standing orders, given the orders so far.
	lines []string
	given []rules.Order

	toGoal reach
	// These are indexed by unit. A settled unit has had its part decided.
	starts  []place
	reaches []reach
	settled []bool
	// errands holds where a module wants a unit to make for.
	errands map[*unit]place
}

// StandIn implements rules.Player.
func (p *position) StandIn(b rules.SeatContext, random *rand.Rand) []string {
	side := p.seated(b.Seat)
	if side == nil || side != p.mover && !p.settingUp() {
		return nil
	}
	s := &standIn{
		turn: p.rehearse(side, b.Options, nil, setUpStage), random: random,
		errands: map[*unit]place{}, settled: make([]bool, len(p.units)), toGoal: p.distances(infantry, p.victory.goal),
	}
	for _, m := range s.modules {
		m.standIn(s)
	}
	switch {
	case side != p.mover:
		s.shop()
	case p.book.campaign != nil:
		p.book.campaign(s)
	case !p.paused:
		s.campaign()
	}
	// The plan keeps the rules by construction on the shipped scenarios. This
	// keeps the promise on edited ones as well.
	for i, verdict := range p.Check(b, s.given) {
		if verdict.Refusal == nil {
			s.lines = append(s.lines, s.given[i].Text)
		}
	}
	return s.lines
}

func (s *standIn) give(c command) { s.given = append(s.given, c.order(s.scenario)) }

// try gives an order of an early segment, and plays it on the plan's position.
// It reports whether the order was legal.
func (s *standIn) try(c command, play func(*turn)) bool {
	o := &filed{Order: c.order(s.scenario), command: c}
	s.orders = []*filed{o}
	play(s.turn)
	if s.orders = nil; o.verdict.Refusal == nil {
		s.give(c)
	}
	return o.verdict.Refusal == nil
}

func (s *standIn) shop() {
	for _, c := range s.choices {
		if s.random.IntN(3) == 0 {
			s.give(choose{c})
		}
	}
}

func (s *standIn) campaign() {
	s.scout()
	var attacks []attack
	if s.side == s.sides[0] {
		attacks = s.attacks()
		s.pressOn()
	} else {
		s.garrison()
		attacks = s.attacks()
		s.holdLine()
	}
	s.issue(attacks)
}

// scout notes where each unit starts, and where it can get to.
func (s *standIn) scout() {
	f := s.front(s.side)
	s.starts, s.reaches = lists.Each(s.units, s.at), make([]reach, len(s.units))
	for _, u := range s.fielded(s.side) {
		s.reaches[u.id] = s.destinations(u, f)
	}
}

// issue writes the moves that bring each unit to where it was settled, and the attacks.
func (s *standIn) issue(attacks []attack) {
	for _, u := range s.fielded(s.side) {
		if to := s.at(u); to != s.starts[u.id] {
			s.give(move{unit: u, to: to})
		} else if s.pieces[u.id].goal != nowhere {
			s.give(move{unit: u})
		}
	}
	for _, a := range attacks {
		s.give(a)
	}
}

// free lists the units still to be decided on, nearest to a hex first.
func (s *standIn) free(near place) []*unit {
	units := lists.Only(s.fielded(s.side), func(u *unit) bool { return !s.settled[u.id] })
	slices.SortStableFunc(units, func(a, b *unit) int { return s.board.Distance(s.at(a), near) - s.board.Distance(s.at(b), near) })
	return units
}

func (s *standIn) settle(u *unit, at place) { s.pieces[u.id].at, s.settled[u.id] = at, true }

// head settles a unit in the hex in reach that has the lowest cost, and room.
func (s *standIn) head(u *unit, cost func(place) int) {
	best, lowest := s.at(u), cost(s.at(u))
	for _, at := range s.reaches[u.id].hexes {
		if c := cost(at); c < lowest && s.fits(u, at) {
			best, lowest = at, c
		}
	}
	s.settle(u, best)
}

// strengthNear adds up the attack that a side has within a move or so of a hex.
func (s *standIn) strengthNear(of *side, at place) int {
	const near = 5 // hexes
	total := 0
	for _, u := range of.units {
		if onMap(s.at(u)) && s.board.Distance(s.at(u), at) <= near {
			total += s.strength(u).attack
		}
	}
	return total
}

// enemyStacks lists the enemy's hexes, nearest to the goal first.
func (s *standIn) enemyStacks() []place {
	hexes := s.stacks(s.side.enemy)
	slices.SortStableFunc(hexes, func(a, b place) int { return s.toGoal.cost(a) - s.toGoal.cost(b) })
	return hexes
}

// spearhead is how far the enemy's leading unit is from the goal.
func (s *standIn) spearhead() int {
	if hexes := s.enemyStacks(); len(hexes) > 0 {
		return s.toGoal.cost(hexes[0])
	}
	return unlimited / 2
}
