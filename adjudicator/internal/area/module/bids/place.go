package bids

import (
	"fmt"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// buyLot adds a lot to the reserve. A bid pays nothing but money for it.
func buyLot(t *core.Turn, _ *core.ParsedOrder, l state.Lot) (string, *rules.Refusal) {

	if l.Type.OffBoard {
		return "", rules.Refuse("LG-1", "%s cannot be part of a bid. Buy them in your turn.", prose.Capitalise(l.Type.Plural))
	}
	t.Do(state.Reserved{Power: t.Power.Seat, Unit: l.Type.Name, Count: l.Count})
	return "", nil
}

// placeLot places a lot, and buys what no BUY has bought of it.
func placeLot(t *core.Turn, o *core.ParsedOrder, l state.Lot, z state.Zone) (note string, r *rules.Refusal) {
	if short := (state.Lot{Type: l.Type, Count: l.Count - state.CountOf(t.Pos.Reserve(t.Power), l.Type)}); short.Count > 0 {
		price, refusal := economy.PriceOf(t, short)
		if refusal != nil {
			return "", refusal
		}
		if _, r = buyLot(t, o, short); r == nil {
			r = t.Spend(o, price, "units")
		}
		note = fmt.Sprintf("That is %s for %s.", t.Pos.Scenario.Cash(price), short)
	}
	if r == nil {
		r = checkBid(t, o, l, z)
	}
	economy.Deploy(t, l, z)
	return note, r
}

// canPlaceIn reports whether a zone is one into which a power's bid may go.
func canPlaceIn(p *state.Position, pw *state.Power, z state.Zone) bool {
	return p.Owner(z) == pw && !p.Scenario.Board.Sites[z].Impassable || len(p.UnitsOf(pw, z)) > 0 && !p.HasFoes(pw, z)
}

func checkBid(t *core.Turn, o *core.ParsedOrder, l state.Lot, z state.Zone) *rules.Refusal {
	k, limit := l.Type, t.Options.Int(limitOption)
	switch {
	case k.Domain == battle.Sea && !t.Pos.Scenario.Board.IsSea(z):
		return rules.Refuse("LG-1", "The ships of a bid go into a sea zone where you have units already.")
	case t.Pos.Scenario.Board.IsSea(z) && k.Domain != battle.Sea && (!k.LandsOnCarriers() || t.Pos.FreeDecks(t.Power, z, state.AnyUnit)+state.SealedDecks(t.Pos, z) < k.DeckSpaceFor(l.Count)):
		return rules.Refuse("LG-1", "There is no deck for %s in %s. Name a territory.", l, t.Pos.Scenario.Board.Name(z))
	case t.Pos.Foreign(t.Power, z):
		return rules.Refuse("LG-1", "%s is not yours. Name a territory of your own, or a place where you have units.", t.Pos.Scenario.Board.Name(z))
	case k.Factory && l.Count > economy.RoomFor(t, k, z):
		return rules.Refuse("LG-1", "A new factory needs a territory of your own, of some value and without one.%s", economy.WhereElse(t, k))
	case k.IsConstruction() && l.Count > economy.RoomFor(t, k, z):
		return rules.Refuse("LG-1", "There is no room for %s in %s.%s", l, t.Pos.Scenario.Board.Name(z), economy.WhereElse(t, k))
	}
	if b := pathfind.NewTraveller(t.Pos, t.Power, k, false, o.Waived).OutOfBounds(z); b.Found() {
		return o.Breaks(b.Rule, b.Reason, t.Pos.Scenario.Board.Name(z))
	}
	if !canPlaceIn(t.Pos, t.Power, z) {
		return o.Breaks("LG-1", "A bid goes into your own territories, or where you have units and the enemy has none, and so not into %s.", t.Pos.Scenario.Board.Name(z))
	}
	if limit > 0 && l.Count+t.Pos.Count(z, func(u state.Unit) bool { return u.Fresh && u.Owner == t.Power }) > limit {
		return o.Breaks("LG-1", "In this game a bid may put only %s into one place. Spread it out.", prose.Count(limit, "unit"))
	}
	return nil
}
