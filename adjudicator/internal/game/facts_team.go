package game

import (
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// TeamSet changes who holds a seat, and leaves the seat its orders. Its offers lapse,
// since other people made them.
type TeamSet struct {
	Seat    rules.Seat `json:"seat"`
	Holders []string   `json:"holders"`
}

// Kind implements rules.Fact.
func (TeamSet) Kind() (string, int) { return "team.set", 1 }

func (f TeamSet) apply(g *Game, _ time.Time) error {
	return onSeat(g, f.Seat, func(s *Seat) {
		setHolders(g, s, f.Holders)
		s.NeedsAll = s.NeedsAll && s.Shared()
		clear(s.offers[:])
		s.signOff.keep(g.Roster.PlayersOf(s.ID))
		s.aheadSignOff.keep(g.Roster.PlayersOf(s.ID))
	})
}

func setHolders(g *Game, s *Seat, holders []string) {
	r := &g.Roster
	gone, came := lo.Difference(s.Holders, holders)
	for _, address := range came {
		r.welcome(address)
	}
	s.Holders, r.Observers = holders, lo.Without(r.Observers, holders...)
	for _, address := range gone {
		r.updatePerson(address, func(p *person) {
			p.lostSeat, p.leftToOthers, p.backs = s.ID, len(holders) > len(came), [offerKinds]int{}
		})
		g.endLinksIfGone(address)
	}
}

// TeamRuleSet sets Seat.NeedsAll.
type TeamRuleSet struct {
	Seat     rules.Seat `json:"seat"`
	NeedsAll bool       `json:"needs_all,omitempty"`
}

// Kind implements rules.Fact.
func (TeamRuleSet) Kind() (string, int) { return "team.rule.set", 1 }

func (f TeamRuleSet) apply(g *Game, _ time.Time) error {
	return onSeat(g, f.Seat, func(s *Seat) { s.NeedsAll, s.signOff, s.aheadSignOff = f.NeedsAll, SignOff{}, SignOff{} })
}

// OfferBacked is one member's yes to an offer that needs their whole team. With no
// turn it takes that back. OfferMade follows the last yes.
type OfferBacked struct {
	Address string `json:"address"`
	Concede bool   `json:"concede,omitempty"`
	Turn    int    `json:"turn,omitempty"`
}

// Kind implements rules.Fact.
func (OfferBacked) Kind() (string, int) { return "offer.backed", 1 }

func (f OfferBacked) apply(g *Game, _ time.Time) error {
	g.Roster.updatePerson(f.Address, func(p *person) { p.backs[offerKind(f.Concede)] = f.Turn })
	return nil
}
