package game

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// What waits for an answer: offers to end the game, proposals and disputes.

// offerStands reports whether an offer of some turn does. It stands through the turn
// after that, so that every seat can answer it.
func (g *Public) offerStands(turn int) bool {
	p := g.Phases.Open()
	return p != nil && turn > 0 && p.Turn <= turn+1
}

// Offering lists the seats whose offer stands.
func (g *Public) Offering(kind Offer) []rules.Seat {
	return g.Roster.seatsWhere(func(s *Seat) bool { return g.offerStands(s.offers[kind]) })
}

// OfferEnds is the last turn in which all of the offers of a kind still stand. There must be one.
func (g *Public) OfferEnds(kind Offer) int {
	return 1 + lo.Min(lo.Map(g.Offering(kind), func(id rules.Seat, _ int) int { return g.Roster.Seat(id).offers[kind] }))
}

// Backers lists those of a seat's team whose yes to an offer stands. Only the team is told of them.
func (g *Game) Backers(kind Offer, id rules.Seat) []string {
	return lo.Filter(g.Roster.Seat(id).Holders, func(address string, _ int) bool { return g.offerStands(g.Roster.people[address].backs[kind]) })
}

// OpenProposal returns the proposal that waits for agreement, or nil. One that
// would abandon phases lapses when play goes on.
func (g *Public) OpenProposal() *Proposal {
	if p := g.Proposal; p != nil && (!p.GoesBack || p.phase == len(g.Phases)) {
		return p
	}
	return nil
}

// YetToAgree lists the seats whose vote a proposal lacks. Each has one, which any of
// its holders casts, unless it NeedsAll.
func (r *Roster) YetToAgree(p *Proposal) []rules.Seat {
	return r.seatsWhere(func(s *Seat) bool {
		return !lo.Every(p.Agreed, s.Holders) && (s.NeedsAll || !lo.Some(p.Agreed, s.Holders))
	})
}

// OpenDisputes lists the rulings whose dispute is neither settled, nor closed by going back,
// under the numbers that they have now.
func (g *Public) OpenDisputes() []rules.Number {
	var open []rules.Number
	for _, d := range g.Disputes {
		if about, stands := g.Phases.Disputed(d); stands && !d.Settled && !slices.Contains(open, about) {
			open = append(open, about)
		}
	}
	return open
}
