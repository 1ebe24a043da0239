package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// WithdrawOffer ends a seat's offer by somebody's word, which the caller announces.
func WithdrawOffer(tx *Tx, kind game.Offer, id rules.Seat) {
	withdrawal := game.OfferMade{Seat: id, Concede: kind == game.OfferConcession}
	tx.Emit(withdrawal)
	tx.withdrawals = append(slices.Clip(tx.withdrawals), withdrawal)
}

// tellLapses tells of each offer, proposal and dispute that the transaction has ended
// without an answer, whatever step did so. The end of the game says enough by itself.
func tellLapses(tx *Tx) {
	was, g := tx.Before, tx.Game
	if len(tx.events) == 0 || g.End != nil {
		return
	}
	for _, kind := range []game.Offer{game.OfferDraw, game.OfferConcession} {
		lapsed := slices.DeleteFunc(lo.Without(was.Offering(kind), g.Offering(kind)...), func(id rules.Seat) bool {
			return slices.Contains(tx.withdrawals, game.OfferMade{Seat: id, Concede: kind == game.OfferConcession})
		})
		if len(lapsed) > 0 {
			tx.Announce(outcome.OfferLapsed{Offer: kind, Seats: g.Info.SeatTitles(lapsed)})
		}
	}
	if p := was.OpenProposal(); p != nil && g.Proposal != nil && g.Proposal.Number == p.Number && g.OpenProposal() == nil {
		tx.Tell(g.Roster.Participants(), outcome.ProposalOvertaken{Number: p.Number})
	}
	for _, about := range LapsedDisputes(was, g) {
		announceAbout(tx, about, outcome.DisputeLapsed{About: about})
	}
	for _, moved := range changedDisputes(was, g) {
		if moved.Now != (rules.Number{}) {
			announceAbout(tx, moved.Was, moved)
		}
	}
}

// LapsedDisputes lists the rulings whose dispute was open, and has closed without an answer.
func LapsedDisputes(was, now *game.Game) []rules.Number {
	return lo.FilterMap(changedDisputes(was, now), func(d outcome.DisputeMoved, _ int) (rules.Number, bool) { return d.Was, d.Now == rules.Number{} })
}

// changedDisputes has the unsettled disputes whose ruling has another number now, or none.
func changedDisputes(was, now *game.Game) []outcome.DisputeMoved {
	var changed []outcome.DisputeMoved
	for i, d := range was.Disputes {
		before, open := was.Phases.Disputed(d)
		if after, _ := now.Phases.Disputed(now.Disputes[i]); open && after != before && !now.Disputes[i].Settled {
			changed = append(changed, outcome.DisputeMoved{Was: before, Now: after})
		}
	}
	return lo.Uniq(changed)
}
