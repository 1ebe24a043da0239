package report

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// openMatters has a line for each offer, proposal and dispute that waits for an answer,
// and tells a reader who can give that answer how.
func openMatters(r reader) []view.Block {
	return []view.Block{
		openProposal(r),
		openOffer(r, game.OfferDraw, "A draw is on offer from %s, until the end of %s.%s", " DRAW accepts it, and DRAW NO declines it."),
		openOffer(r, game.OfferConcession, "%s would concede if its allies do too, by the end of %s.%s", ""),
		openDisputes(r),
	}
}

// openProposal is not for observers, since its commands may have addresses.
func openProposal(r reader) view.Block {
	v := r.view
	p := v.OpenProposal()
	if p == nil || !r.takesPart() {
		return view.Block{}
	}
	awaited, commands := v.Roster.YetToAgree(p), strings.Join(p.Commands, "; ")
	if lo.Some(awaited, r.seats()) && !slices.Contains(p.Agreed, r.address) {
		return compose.Text("Proposal %d waits for your AGREE or DISAGREE: %s.", p.Number, commands)
	}
	return compose.Text("Proposal %d waits for %s: %s.", p.Number, cmp.Or(v.Info.SeatTitles(awaited), "one more AGREE"), commands)
}

func openOffer(r reader, kind game.Offer, format, advice string) view.Block {
	v := r.view
	offering := v.Offering(kind)
	if len(offering) == 0 {
		return view.Block{}
	}
	if lo.Every(offering, v.Roster.SeatsHeldBy(r.address)) {
		advice = ""
	}
	return compose.Text(format, v.Info.SeatTitles(offering), v.Info.TurnName(v.OfferEnds(kind)), advice)
}

func openDisputes(r reader) view.Block {
	open := lo.Map(r.view.OpenDisputes(), func(n rules.Number, _ int) string { return n.String() })
	switch {
	case len(open) == 0:
		return view.Block{}
	case r.isOfficial():
		return compose.Text("Disputes that wait for your UPHOLD or OVERRULE: %s.", prose.And(open))
	}
	return compose.Text("Disputes that wait for a ruling: %s.", prose.And(open))
}
