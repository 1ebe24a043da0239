package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// ChangedOdds returns the verdicts on those of a seat's earlier orders whose odds the
// transaction has changed, by another order or a standing order, or by taking one away.
func ChangedOdds(tx *Tx, id rules.Seat) []view.Ruling {
	if tx.Before.Filing(id) == nil || tx.Game.Filing(id) == nil {
		return nil
	}
	was, now := seatView(tx.Before, id).SeatContext(id), seatView(tx.Game, id).SeatContext(id)
	earlier := func(o rules.Order) int { return tx.Before.Filing(id).Index(o.Number) }
	sameOrders := slices.EqualFunc(was.Orders, now.Orders, func(a, b rules.Order) bool { return a.Number == b.Number })
	if sameOrders && slices.Equal(was.Standing, now.Standing) || !slices.ContainsFunc(now.Orders, func(o rules.Order) bool { return earlier(o) >= 0 }) {
		return nil
	}
	var told []rules.Verdict
	return lo.FilterMap(oddsOnFile(tx.Game, id), func(verdict rules.Verdict, i int) (view.Ruling, bool) {
		o := now.Orders[i]
		if verdict.Odds == "" || earlier(o) < 0 {
			return view.Ruling{}, false
		}
		if told == nil {
			told = oddsOnFile(tx.Before, id)
		}
		return view.Ruling{Number: o.Number.String(), Order: o.Text, Rule: verdict.Rule, Text: prose.DropDoubleStops(verdict.Note)}, verdict.Odds != told[earlier(o)].Odds
	})
}

func oddsOnFile(g *game.Game, id rules.Seat) []rules.Verdict {
	v := seatView(g, id)
	seat := v.SeatContext(id)
	orders := seat.Orders
	seat.Orders, seat.WantsOdds = nil, true
	return v.Position().Check(seat, orders)
}
