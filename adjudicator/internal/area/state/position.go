package state

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Position is a game in progress.
type Position struct {
	Scenario *Scenario
	Round    int
	Mover    *Power
	// AfterDice is set in a turn's second phase.
	AfterDice bool
	// Resumed is set once a module's dice have ended a phase before the turn's
	// purchases. It says where the turn goes on, as in "after the vote".
	Resumed string
	// Begun is set once round 1 is under way, so that it is too late for a prelude.
	Begun bool
	End   *rules.End

	// Stacks and grounds are indexed by zone. Copies of a position share their
	// stacks, so a stack is replaced and never changed.
	Stacks      [][]Unit
	Territories []Territory
	// PowerStates is indexed like Scenario.Owners.
	PowerStates []PowerState
	// relations has a row and a column for each of those. It is replaced, like a stack.
	relations []Relation
	// ties is laid out like relations, and is nil without politics. It and switches are replaced too.
	ties     []tie
	switches []bool
	lastID   int
	modules  []moduleState
}

// Territory is what can change about a territory.
type Territory struct {
	Owner         *Power
	Value, Damage int16
	// Built counts this turn's placements, and taken marks a capture in it.
	Built int16
	Taken bool
	// ceded marks land that was taken over this turn, without a fight.
	ceded bool
	// attacked marks land in which a battle has ever been fought.
	attacked bool
}

// Clone returns a copy that facts can change without touching the original.
func (p *Position) Clone() *Position {
	c := *p
	c.Stacks, c.Territories, c.PowerStates = slices.Clone(p.Stacks), slices.Clone(p.Territories), slices.Clone(p.PowerStates)
	c.modules = slices.Clone(p.modules)
	for i, m := range c.modules {
		c.modules[i] = m.copied()
	}
	return &c
}

// Owner is nil for a sea zone.
func (p *Position) Owner(z Zone) *Power { return p.Territories[z].Owner }

// Value is what a territory is worth now.
func (p *Position) Value(z Zone) int { return int(p.Territories[z].Value) }

// Money is a power's treasury.
func (p *Position) Money(pw *Power) int { return p.PowerStates[pw.Index].Money }

// Reserve is what a power has yet to place.
func (p *Position) Reserve(pw *Power) []Lot { return p.PowerStates[pw.Index].reserve }

// Foreign reports whether a territory is neither a power's nor a friend's, nor open to its troops in peace.
func (p *Position) Foreign(pw *Power, z Zone) bool {
	if p.Scenario.Board.IsSea(z) || p.Friends(pw, p.Owner(z)) {
		return false
	}
	is := p.Relationship(pw, p.Owner(z))
	return is == nil || is.Relation == War || !is.Troops
}

// OpensCanal reports whether a bank lets a power's ships through (WC-5).
func (p *Position) OpensCanal(pw *Power, bank Zone) bool {
	if is := p.Relationship(pw, p.Owner(bank)); is != nil {
		return is.Canals && !p.Territories[bank].Taken
	}
	return p.HeldAllTurn(pw, bank)
}

// IsAirfield reports whether a power's aircraft may land in a territory (WC-4).
func (p *Position) IsAirfield(pw *Power, z Zone) bool {
	if p.Contested(pw, z) {
		return false
	}
	if is := p.Relationship(pw, p.Owner(z)); is != nil {
		return is.Landing && !p.Territories[z].Taken
	}
	return p.HeldAllTurn(pw, z)
}

// HasClosedSky reports whether a territory is a minor's own, which no aircraft crosses until it has been attacked (PO-3).
func (p *Position) HasClosedSky(z Zone) bool {
	g := p.Territories[z]
	return g.Owner != nil && g.Owner.ClosedSkies && !g.attacked && p.Scenario.Board.Sites[z].Home == g.Owner
}

// HeldAllTurn reports whether a territory has been in friendly hands since the turn began.
func (p *Position) HeldAllTurn(pw *Power, z Zone) bool {
	return p.Friends(pw, p.Owner(z)) && !p.Territories[z].Taken
}

// CanBuildIn reports whether a territory has been a power's own since the turn began (WC-12).
func (p *Position) CanBuildIn(pw *Power, z Zone) bool {
	g := p.Territories[z]
	return g.Owner == pw && !g.Taken && !g.ceded
}

// CapitalsHeld counts those of a power's own that its side has.
func (p *Position) CapitalsHeld(pw *Power) int {
	return lo.CountBy(pw.Capitals, func(z Zone) bool { return p.Friends(pw, p.Owner(z)) })
}

// HoldsCapital reports whether a power has the capitals that it needs to buy and collect. One that has none to lose always has.
func (p *Position) HoldsCapital(pw *Power) bool {
	return p.Scenario.Seated(pw.Leader()) && p.CapitalsHeld(pw) >= min(pw.NeedsCapitals, len(pw.Capitals))
}

// IsFree reports whether a country's land goes back to it when it is retaken (WC-13). A minor's needs a capital (PO-3).
func (p *Position) IsFree(pw *Power) bool {
	return p.CapitalsHeld(pw) > 0 || pw.Capitals == nil && p.Scenario.Seated(pw.Leader())
}

// Base is a power's capital or, if it has none, where it is strongest.
func (p *Position) Base(pw *Power) Zone {
	if pw.Capital != Nowhere {
		return pw.Capital
	}
	z, _ := lists.MaxBy(slices.Collect(p.Scenario.Board.Zones), func(z Zone) int {
		if p.Owner(z) == pw {
			return Far + len(p.UnitsOf(pw, z))
		}
		return len(p.UnitsOf(pw, z))
	})
	return z
}

// HeldBy lists a power's territories.
func (p *Position) HeldBy(pw *Power) (held []Zone) {
	for z := range p.Scenario.Board.Zones {
		if p.Owner(z) == pw {
			held = append(held, z)
		}
	}
	return held
}

// InPlay reports whether a power has anything left to give orders to.
func InPlay(p *Position, pw *Power) bool {
	for z := range p.Scenario.Board.Zones {
		if owner := p.Owner(z); owner != nil && owner.Leader() == pw && !p.Scenario.Board.Sites[z].Impassable || p.Has(z, func(u Unit) bool { return u.Owner == pw }) {
			return true
		}
	}
	return false
}

// NextRoundOf is the round of a power's present turn, or else of its next.
func (p *Position) NextRoundOf(pw *Power) int {
	if pw.Leader().Index < p.Mover.Index {
		return p.Round + 1
	}
	return p.Round
}

// Waiting is what a power and its treasuries have yet to place.
func (p *Position) Waiting(pw *Power) []Lot {
	return MergeLots(nil, lo.FlatMap(pw.Economies(), func(own *Power, _ int) []Lot { return p.Reserve(own) })...)
}

// HasBought reports whether the reserve of a power, or of one of its treasuries, has grown this turn.
func (p *Position) HasBought(pw *Power) bool {
	return slices.ContainsFunc(pw.Economies(), func(own *Power) bool { return p.PowerStates[own.Index].Bought })
}
