package area

import (
	"fmt"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// buyBidLot adds a lot to the reserve. A bid pays nothing but money for it.
func buyBidLot(t *turn, _ *filed, l lot) (string, *rules.Refusal) {
	if r := CheckForSale(t, l.kind); r != nil {
		return "", r
	}
	if l.kind.OffBoard {
		return "", rules.Refuse("LG-1", "%s cannot be part of a bid. Buy them in your turn.", prose.Capitalise(l.kind.Plural))
	}
	t.do(reserved{Power: t.power.seat, Unit: l.kind.Name, Count: l.count})
	return "", nil
}

// placeBidLot places a lot, and buys what no BUY has bought of it.
func placeBidLot(t *turn, o *filed, l lot, z zone) (note string, r *rules.Refusal) {
	if short := (lot{l.kind, l.count - countOf(t.reserve(t.power), l.kind)}); short.count > 0 {
		price := short.count * t.power.price(l.kind)
		if _, r = buyBidLot(t, o, short); r == nil {
			r = t.spend(o, price, "units")
		}
		note = fmt.Sprintf("That is %s for %s.", t.cash(price), short)
	}
	if r == nil {
		r = t.vetBid(o, l, z)
	}
	t.field(l, z)
	return note, r
}

// bidSite reports whether a zone is one into which a power's bid may go.
func (p *position) bidSite(pw *power, z zone) bool {
	return p.owner(z) == pw && !p.sites[z].impassable || len(p.own(pw, z)) > 0 && !p.hasFoes(pw, z)
}

func (t *turn) vetBid(o *filed, l lot, z zone) *rules.Refusal {
	k, limit := l.kind, t.options.Int(bidLimitOption)
	switch {
	case k.Domain == battle.Sea && !t.atSea(z):
		return rules.Refuse("LG-1", "The ships of a bid go into a sea zone where you have units already.")
	case t.atSea(z) && k.Domain != battle.Sea && (!k.LandsOnCarriers() || t.freeDecks(t.power, z, anyUnit)+t.sealedDecks(z) < k.berths(l.count)):
		return rules.Refuse("LG-1", "There is no deck for %s in %s. Name a territory.", l, t.name(z))
	case t.foreign(t.power, z):
		return rules.Refuse("LG-1", "%s is not yours. Name a territory of your own, or a place where you have units.", t.name(z))
	case k.Factory && l.count > t.roomFor(k, z):
		return rules.Refuse("LG-1", "A new factory needs a territory of your own, of some value and without one.%s", t.elsewhere(k))
	}
	if b := t.traveller(t.power, k, false, o.Waived).outOfBounds(z); b.found() {
		return o.Breaks(b.rule, b.reason, t.name(z))
	}
	if !t.bidSite(t.power, z) {
		return o.Breaks("LG-1", "A bid goes into your own territories, or where you have units and the enemy has none, and so not into %s.", t.name(z))
	}
	if limit > 0 && l.count+t.count(z, func(u unit) bool { return u.fresh && u.owner == t.power }) > limit {
		return o.Breaks("LG-1", "In this game a bid may put only %s into one place. Spread it out.", prose.Count(limit, "unit"))
	}
	return nil
}
