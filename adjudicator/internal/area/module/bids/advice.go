package bids

import (
	"cmp"
	"slices"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

func form(t *core.Turn) ([]view.Section, []string) {
	if !bidding(t) {
		return nil, nil
	}
	sites := t.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool { return canPlaceIn(t.Pos, t.Power, z) })
	blocks := []view.Block{
		compose.Text("Your bid is %s. PLACE buys the units too, and you keep the change. Prices: %s.", t.Pos.Scenario.Cash(bidOf(t)), t.Pos.PriceList(t.Power)),
		compose.Text("They can go into: %s.", prose.Or(t.Pos.Scenario.Board.Names(sites))),
	}
	if limit := t.Options.Int(limitOption); limit > 0 {
		blocks = append(blocks, compose.Text("No place may get more than %d.", limit))
	}
	return compose.SectionIfAny("Your choices", blocks...), slices.Repeat([]string{"PLACE ___ in ___"}, 3)
}

// placeBid spreads the cheapest troops over the most threatened places.
func placeBid(s *standin.Planner) bool {
	if !bidding(s.Turn) {
		return false
	}
	phase{}.Play(s.Turn)
	s.Assess()
	sites := s.Turn.Pos.Scenario.Board.ZonesWhere(func(z state.Zone) bool {
		return !s.Turn.Pos.Scenario.Board.IsSea(z) && canPlaceIn(s.Turn.Pos, s.Turn.Power, z)
	})
	sites = lists.SortedByDesc(sites, func(z state.Zone) float64 { return s.Danger[z] + s.Priority[z] })
	troop := s.Cheapest(standin.IsTroopType)
	if troop == nil {
		return true
	}
	left, limit := bidOf(s.Turn)/s.Turn.Pos.Price(s.Turn.Power, troop), s.Turn.Options.Int(limitOption)
	for i, z := range sites {
		n := min((left+len(sites)-i-1)/(len(sites)-i), cmp.Or(limit, state.MaxOfAType))
		if n > 0 && s.Try(economy.Placement{Lots: []state.Lot{{Type: troop, Count: n}}, At: z, Factory: state.Nowhere}) {
			left -= n
		}
	}
	return true
}

// filterPost keeps only a post's bid while the bids are open, and otherwise all but that.
func filterPost(t *forum.PostedTurn) (settled bool) {
	if bidding(t.Turn) {
		t.LeaveOut(func(l *forum.PostLine) bool { return l.Step != forum.Bid && l.Step != forum.Outside },
			"Only the post's bid was read. Send the post again when your turn comes (LG-1).")
		return true
	}
	t.LeaveOut(func(l *forum.PostLine) bool { return l.Step == forum.Bid },
		"No bid is open, so the post's was left out. Its units are on the board only if they were placed before round 1.")
	return false
}
