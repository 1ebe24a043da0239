package battle

import (
	"cmp"
	"slices"

	"github.com/samber/lo"
)

// targetClass is a set of the kinds of target that hits tell apart (WC-8).
type targetClass uint8

const (
	aircraft targetClass = 1 << iota
	submarines
	others
	anything = aircraft | submarines | others
)

// stack is a Group with the values that follow from the profile and its owner's plan.
type stack struct {
	Group
	class targetClass
	// value is what it hits on, without support, and dice how many it rolls.
	value, dice int
	// lostLast is set if the rules allow it as a loss only when nothing else is.
	lostLast bool
	// keepsDeck is set if its spare hit points wait for its turn to be lost.
	keepsDeck bool
	// supportive is set if it gives any support.
	supportive bool
	// lossRank is its place in its owner's own order of losses.
	lossRank int
	submerge Submerge
}

// roster is what never changes about one side: its stacks, in order of loss.
type roster struct {
	side      Side
	stacks    []stack
	keepsLand bool
	sideSupports
}

// setup is a Battle with its stacks sorted. Any number of fights can share it.
type setup struct {
	*Battle
	rosters [2]roster
	// landed counts the attackers that came by sea.
	landed int
	// outlook is made when the terms of retreat first ask for the odds.
	outlook *outlook
}

func (b *Battle) prepare() *setup {
	f := &setup{Battle: b, rosters: [2]roster{b.roster(Attacker, b.Attack), b.roster(Defender, b.Defend)}}
	for _, s := range f.rosters[Attacker].stacks {
		if s.BySea {
			f.landed += s.Count
		}
	}
	return f
}

func (b *Battle) roster(side Side, groups []Group) roster {
	r := roster{side: side, stacks: make([]stack, 0, len(groups))}
	for i, g := range groups {
		if g.Count <= 0 || !b.fights(g.Type) {
			continue
		}
		plan := b.Plans[g.Owner]
		s := b.stack(side, g)
		s.submerge, s.keepsDeck = plan.Submerge, plan.KeepDecks && g.Type.HitClosesDeck
		s.supportive = slices.ContainsFunc(b.supports(), func(row Support) bool { return row.isGivenBy(side, g) })
		if s.lossRank = slices.Index(plan.Losses, g.Type.Name); plan.AsListed {
			s.lossRank = i
		} else if s.lossRank < 0 {
			s.lossRank = len(plan.Losses)
		}
		r.stacks = append(r.stacks, s)
		r.keepsLand = r.keepsLand || side == Attacker && g.Type.Domain == Land && !plan.SpendLastLandUnit
	}
	orderLosses(r.stacks)
	r.sideSupports = b.supportsFor(side, r.stacks)
	return r
}

func (b *Battle) fights(t *Type) bool {
	if t.IsFacility() || t.AntiAircraft && !b.Profile.GunsTakeHits {
		return false
	}
	return t.Domain == Air || (t.Domain == Sea) == b.AtSea
}

func (b *Battle) stack(side Side, g Group) stack {
	t := g.Type
	s := stack{Group: g, class: others, value: min(t.Defence+g.Bonus, Faces), dice: max(t.DefenceDice, 1)}
	if side == Attacker {
		s.value, s.dice = min(t.Attack+g.Bonus+lo.Ternary(g.BySea, t.Marine, 0), Faces), max(t.AttackDice, 1)
	}
	switch {
	case t.Domain == Air:
		s.class = aircraft
	case t.Submarine:
		s.class = submarines
	case t.LostLast:
		s.lostLast = true
	case t.Freighter, t.IsTransport() && b.Profile.DefencelessTransports:
		s.value, s.lostLast = 0, true
	}
	return s
}

// orderLosses sorts each owner's stacks by its own plan, and then merges the
// owners by taking the cheapest of the stacks that they offer next.
func orderLosses(stacks []stack) {
	slices.SortStableFunc(stacks, func(a, b stack) int {
		return cmp.Or(cmp.Compare(a.Owner, b.Owner), falseFirst(a.lostLast, b.lostLast), cmp.Compare(a.lossRank, b.lossRank), compareByDefault(&a, &b))
	})
	for next := range stacks {
		best := next
		for i := next + 1; i < len(stacks); i++ {
			if stacks[i].Owner != stacks[i-1].Owner && compareByDefault(&stacks[i], &stacks[best]) < 0 {
				best = i
			}
		}
		offer := stacks[best]
		copy(stacks[next+1:best+1], stacks[next:best])
		stacks[next] = offer
	}
}

// compareByDefault is the default order of losses (WC-11). Troops that came by sea go
// before their like, since the others can still retreat.
func compareByDefault(a, b *stack) int {
	return cmp.Or(
		falseFirst(a.lostLast, b.lostLast), falseFirst(a.Loaded, b.Loaded),
		cmp.Compare(a.Type.Cost, b.Type.Cost), cmp.Compare(a.value, b.value), falseFirst(a.supportive, b.supportive),
		cmp.Compare(a.Type.Name, b.Type.Name), falseFirst(b.BySea, a.BySea),
	)
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}
