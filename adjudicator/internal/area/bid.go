package area

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Bids (LG-1) are a phase before round 1, in which all bidders act at once. No
// bid can spoil another, since each goes where its power is already.

const bidLimitOption = "bid-per-place"

func bidOption(pw *power) string { return "bid-" + string(pw.seat) }

func (l *loader) loadBids(f *schema.Scenario) (book rulebook) {
	l.part = "powers"
	for i, pw := range l.powers {
		if bid := f.Powers[i].Bid; bid.Line > 0 {
			l.require(bidOption(pw) != bidLimitOption, bid.Line, "the seat %s can have no bid, since %s is another option", pw.seat, bidLimitOption)
			book.options = append(book.options, rules.Option{
				Name: bidOption(pw), Default: strconv.Itoa(l.bounded(bid, "a bid", 0)), Max: mostOfAnything,
				Help: "The bid of " + pw.name + ". Set it before play begins (LG-1).",
			})
		}
	}
	if book.options == nil {
		return book
	}
	book.options = append(book.options, rules.Option{
		Name: bidLimitOption, Default: "0", Max: mostOfAKind, Help: "The most units of a bid that go into one place, or 0 for no limit (LG-1).",
	})
	book.rules = []rules.Rule{ruleText("LG-1", "Bids", "Before round 1, each power with a bid spends it on units at its usual prices, and places them at once. "+
		"They need no factory. They go into its own territories, into an ally's where it has units, or into sea zones where it has units and the "+
		"enemy has none. What it does not spend joins its treasury. All bids are made together, and everyone sees them before the first move.")}
	return book
}

// bidders lists the powers whose bids the game is waiting for.
func (p *position) bidders(options rules.Options) []*power {
	if p.begun {
		return nil
	}
	return lists.Only(p.powers, func(pw *power) bool { return options.Int(bidOption(pw)) > 0 })
}

func (t *turn) bidding() bool { return t.bidders(t.options) != nil }

func (t *turn) bid() int { return t.options.Int(bidOption(t.power)) }

func (p *position) bidDuties(options rules.Options) []rules.Duty {
	return lists.Each(p.bidders(options), func(pw *power) rules.Duty {
		return rules.Duty{Seat: pw.seat, Task: fmt.Sprintf("PLACE units worth up to your bid of %s. You keep the change.", p.cash(options.Int(bidOption(pw))))}
	})
}

func (t *turn) admitToBid(o *filed) *rules.Refusal {
	if t.bid() == 0 {
		return rules.Refuse("LG-1", "You have no bid, and round 1 begins once the bids are placed. Until then you can give STANDING orders.")
	}
	switch o.command.(type) {
	case purchase, placement, part:
		return nil
	}
	return rules.Refuse("LG-1", "A bid has only BUY and PLACE. Send the rest when your turn comes.")
}

func (t *turn) playBid() {
	t.segment("bids")
	t.savings = t.money(t.power)
	t.rule(rules.Ruling{Rule: "LG-1", Text: fmt.Sprintf("%s got a bid of %s.", t.power.Name(), t.cash(t.bid()))}, paid{To: t.power.seat, Amount: t.bid(), For: "bid"})
	t.carryOut(buyStage)
	t.carryOut(placeStage)
}

func (p *position) resolveBids(r *rules.Resolution) {
	for _, pw := range p.bidders(r.Options) {
		p.resolving(r, pw).playBid()
	}
	r.Record(turnBegan{Round: p.round, Power: p.mover.seat})
}

// bid places a lot, and buys what no BUY has bought of it.
func (pl placement) bid(t *turn, o *filed, l lot) (note string, r *rules.Refusal) {
	if short := (lot{l.kind, l.count - countOf(t.reserve(t.power), l.kind)}); short.count > 0 {
		price := short.count * t.power.price(l.kind)
		if _, r = t.procure(o, short); r == nil {
			r = t.spend(o, price, "units")
		}
		note = fmt.Sprintf("That is %s for %s.", t.cash(price), short)
	}
	if r == nil {
		r = t.vetBid(o, l, pl.at)
	}
	t.field(l, pl.at)
	return note, r
}

// bidSite reports whether a zone is one into which a power's bid may go.
func (p *position) bidSite(pw *power, z zone) bool {
	return p.owner(z) == pw && !p.sites[z].impassable || p.own(pw, z) != nil && p.foes(pw, z) == nil
}

func (t *turn) vetBid(o *filed, l lot, z zone) *rules.Refusal {
	k, limit := l.kind, t.options.Int(bidLimitOption)
	switch {
	case k.domain == sea && !t.atSea(z):
		return rules.Refuse("LG-1", "The ships of a bid go into a sea zone where you have units already.")
	case t.atSea(z) && k.domain != sea && (!k.seaborne || t.freeDecks(t.power, z, anyUnit)+t.sealedDecks(z) < k.berths(l.count)):
		return rules.Refuse("LG-1", "There is no deck for %s in %s. Name a territory.", l, t.name(z))
	case t.foreign(t.power, z):
		return rules.Refuse("LG-1", "%s is not yours. Name a territory of your own, or a place where you have units.", t.name(z))
	case k.factory && l.count > t.roomFor(t.power, k, z):
		return rules.Refuse("LG-1", "A new factory needs a territory of your own, of some value and without one.%s", t.elsewhere(k))
	}
	if b := t.traveller(t.power, k, false, o).outOfBounds(z); b.found() {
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

func (t *turn) bidForm() ([]view.Section, []string) {
	sites := lists.Only(slices.Collect(t.everywhere), func(z zone) bool { return t.bidSite(t.power, z) })
	blocks := []view.Block{
		paragraph("Your bid is %s. PLACE buys the units too, and you keep the change. Prices: %s.", t.cash(t.bid()), t.priceList(t.power)),
		paragraph("They can go into: %s.", prose.Or(t.names(sites))),
	}
	if limit := t.options.Int(bidLimitOption); limit > 0 {
		blocks = append(blocks, paragraph("No place may get more than %d.", limit))
	}
	return titled("Your choices", blocks...), slices.Repeat([]string{"PLACE ___ in ___"}, 3)
}

// placeBid spreads the cheapest troops over the most threatened places.
func (s *standIn) placeBid() {
	s.playBid()
	s.assess()
	sites := lists.Only(slices.Collect(s.everywhere), func(z zone) bool { return !s.atSea(z) && s.bidSite(s.power, z) })
	sites = lists.Falling(sites, func(z zone) float64 { return s.danger[z] + s.lure[z] })
	troop := s.cheapest(isTroopKind)
	if troop == nil {
		return
	}
	left, limit := s.bid()/s.power.price(troop), s.options.Int(bidLimitOption)
	for i, z := range sites {
		n := min((left+len(sites)-i-1)/(len(sites)-i), lists.Either(limit > 0, limit, mostOfAKind))
		if n > 0 && s.try(placement{lots: []lot{{troop, n}}, at: z, yard: nowhere}) {
			left -= n
		}
	}
}
