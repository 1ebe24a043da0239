package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// position is a game in progress.
type position struct {
	*scenario
	round int
	mover *power
	// afterDice is set in a turn's second phase.
	afterDice bool
	// Resumed is set once a module's dice have ended a phase before the turn's
	// purchases. It says where the turn goes on, as in "after the vote".
	Resumed string
	// begun is set once round 1 is under way, so that it is too late for a prelude.
	begun bool
	end   *rules.End

	// stacks and grounds are indexed by zone. Copies of a position share their
	// stacks, so a stack is replaced and never changed.
	stacks  [][]unit
	grounds []ground
	// states is indexed by power, with the neutral last.
	states []state
	// relations has a row and a column for each of those. It is replaced, like a stack.
	relations []Relation
	lastID    int
	modules   []moduleState
}

// ground is what can change about a territory.
type ground struct {
	owner         *power
	value, damage int16
	// built counts this turn's placements, and taken marks a capture in it.
	built int16
	taken bool
}

// state is what can change about a power.
type state struct {
	money int
	// joined is set once it is in the war.
	joined bool
	// attacked is set once an enemy has entered its land or declared war on it.
	attacked bool
	// reserve holds what is bought and not placed. It is replaced, like a stack.
	reserve []lot
	// bought is set if the reserve has grown this turn.
	bought bool
	// known has a bit for each technology, and awaited for those that work from the next turn.
	known, awaited uint8
}

func (p *position) clone() *position {
	c := *p
	c.stacks, c.grounds, c.states = slices.Clone(p.stacks), slices.Clone(p.grounds), slices.Clone(p.states)
	c.modules = slices.Clone(p.modules)
	for i, m := range c.modules {
		c.modules[i] = m.copied()
	}
	return &c
}

func (p *position) owner(z zone) *power { return p.grounds[z].owner }

func (p *position) value(z zone) int { return int(p.grounds[z].value) }

func (p *position) money(pw *power) int { return p.states[pw.id].money }

func (p *position) reserve(pw *power) []lot { return p.states[pw.id].reserve }

// foreign reports whether a territory is neither a power's nor a friend's.
func (p *position) foreign(pw *power, z zone) bool { return !p.atSea(z) && !p.friends(pw, p.owner(z)) }

// secure reports whether a territory has been in friendly hands since the turn began.
func (p *position) secure(pw *power, z zone) bool {
	return p.friends(pw, p.owner(z)) && !p.grounds[z].taken
}

// holdsCapital is also true of a power that has none to lose.
func (p *position) holdsCapital(pw *power) bool {
	return pw != p.neutral && (pw.capital == nowhere || p.friends(pw, p.owner(pw.capital)))
}

// base is a power's capital or, if it has none, where it is strongest.
func (p *position) base(pw *power) zone {
	if pw.capital != nowhere {
		return pw.capital
	}
	z, _ := lists.Best(slices.Collect(p.everywhere), func(z zone) int {
		if p.owner(z) == pw {
			return far + len(p.own(pw, z))
		}
		return len(p.own(pw, z))
	})
	return z
}

func (p *position) has(z zone, test func(unit) bool) bool {
	return slices.ContainsFunc(p.stacks[z], test)
}

// units lists those in a zone that pass a test. It allocates nothing for none,
// which is what most searches find.
func (p *position) units(z zone, test func(unit) bool) (found []unit) {
	for _, u := range p.stacks[z] {
		if test(u) {
			found = append(found, u)
		}
	}
	return found
}

func (p *position) count(z zone, test func(unit) bool) int { return lo.CountBy(p.stacks[z], test) }

func (p *position) own(pw *power, z zone) []unit {
	return p.units(z, func(u unit) bool { return u.owner == pw })
}

// ownersIn lists whose units are in a zone, in turn order and the neutrals last.
func (p *position) ownersIn(z zone) (owners []*power) {
	for i := range p.stacks[z] {
		owners = lists.Including(owners, p.stacks[z][i].owner)
	}
	slices.SortFunc(owners, func(a, b *power) int { return a.id - b.id })
	return owners
}

// foes lists the units in a zone that would fight a power there.
func (p *position) foes(pw *power, z zone) []unit {
	return p.units(z, func(u unit) bool { return p.fights(pw, u) })
}

// hasFoes reports whether any unit in a zone would fight a power there.
func (p *position) hasFoes(pw *power, z zone) bool {
	return p.has(z, func(u unit) bool { return p.fights(pw, u) })
}

func (p *position) fights(pw *power, u unit) bool {
	return u.owner == p.neutral || p.enemies(pw, u.owner)
}

// blockaded reports whether an enemy surface warship is in a zone (WC-5).
func (p *position) blockaded(pw *power, z zone) bool {
	return p.has(z, func(u unit) bool { return u.kind.blocks && !u.submerged() && p.enemies(pw, u.owner) })
}

func (p *position) hasFactory(z zone) bool {
	return p.has(z, func(u unit) bool { return u.kind.Factory })
}

func (p *position) cargo(z zone, ship unit) []unit {
	return p.units(z, func(u unit) bool { return u.aboard == ship.id })
}

// find returns a unit by its id, and nowhere if it is gone.
func (p *position) find(id int) (unit, zone) {
	for z, stack := range p.stacks {
		for i := range stack {
			if stack[i].id == id {
				return stack[i], zone(z)
			}
		}
	}
	return unit{}, nowhere
}

func (p *position) territories(pw *power) (held []zone) {
	for z := range p.everywhere {
		if p.owner(z) == pw {
			held = append(held, z)
		}
	}
	return held
}

// inPlay reports whether a power has anything left to give orders to.
func (p *position) inPlay(pw *power) bool {
	for z := range p.everywhere {
		if p.owner(z) == pw && !p.sites[z].impassable || p.has(z, func(u unit) bool { return u.owner == pw }) {
			return true
		}
	}
	return false
}

// nextRoundOf is the round of a power's present turn, or else of its next.
func (p *position) nextRoundOf(pw *power) int {
	if pw.id < p.mover.id {
		return p.round + 1
	}
	return p.round
}

// newOpening returns a position with nothing on the board, once the scenario has
// its powers. Those with a round in which they join the war start at peace.
func newOpening(s *scenario) *position {
	p := &position{
		scenario: s, round: 1, mover: s.powers[0],
		stacks: make([][]unit, len(s.sites)), grounds: make([]ground, len(s.sites)), states: make([]state, len(s.powers)+1),
	}
	for _, pw := range append(slices.Clone(s.powers), s.neutral) {
		p.states[pw.id].joined = pw.joins == 0
	}
	p.relate()
	return p
}
