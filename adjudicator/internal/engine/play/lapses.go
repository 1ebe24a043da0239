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
	for _, about := range lo.Without(was.OpenDisputes(), g.OpenDisputes()...) {
		if slices.ContainsFunc(g.Disputes, func(d game.Dispute) bool { return d.About == about && !d.Settled }) {
			tx.Announce(outcome.DisputeLapsed{About: about})
		}
	}
}
