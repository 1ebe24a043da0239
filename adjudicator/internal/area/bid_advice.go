package area

import (
	"cmp"
	"slices"

	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

func bidForm(t *turn) ([]view.Section, []string) {
	if !bidding(t) {
		return nil, nil
	}
	sites := t.zonesWhere(func(z zone) bool { return t.bidSite(t.power, z) })
	blocks := []view.Block{
		compose.Text("Your bid is %s. PLACE buys the units too, and you keep the change. Prices: %s.", t.cash(bidOf(t)), t.priceList(t.power)),
		compose.Text("They can go into: %s.", prose.Or(t.names(sites))),
	}
	if limit := t.options.Int(bidLimitOption); limit > 0 {
		blocks = append(blocks, compose.Text("No place may get more than %d.", limit))
	}
	return titled("Your choices", blocks...), slices.Repeat([]string{"PLACE ___ in ___"}, 3)
}

// placeBid spreads the cheapest troops over the most threatened places.
func placeBid(s *standIn) bool {
	if !bidding(s.turn) {
		return false
	}
	bidPhase{}.Play(s.turn)
	s.assess()
	sites := s.zonesWhere(func(z zone) bool { return !s.atSea(z) && s.bidSite(s.power, z) })
	sites = lists.Falling(sites, func(z zone) float64 { return s.danger[z] + s.lure[z] })
	troop := s.cheapest(isTroopKind)
	if troop == nil {
		return true
	}
	left, limit := bidOf(s.turn)/s.power.price(troop), s.options.Int(bidLimitOption)
	for i, z := range sites {
		n := min((left+len(sites)-i-1)/(len(sites)-i), cmp.Or(limit, mostOfAKind))
		if n > 0 && s.try(placement{lots: []lot{{troop, n}}, at: z, yard: nowhere}) {
			left -= n
		}
	}
	return true
}

// filterBidPost keeps only a post's bid while the bids are open, and otherwise all but that.
func filterBidPost(t *postedTurn) (settled bool) {
	if bidding(t.turn) {
		t.leave(func(l *postLine) bool { return l.Step != forum.Bid && l.Step != forum.Outside },
			"Only the post's bid was read. Send the post again when your turn comes (LG-1).")
		return true
	}
	t.leave(func(l *postLine) bool { return l.Step == forum.Bid },
		"No bid is open, so the post's was left out. Its units are on the board only if they were placed before round 1.")
	return false
}
