package area

import (
	"fmt"
	"strconv"

	"umpire/adjudicator/internal/rules"
)

const bidLimitOption = "bid-per-place"

func bidOption(pw *power) string { return "bid-" + string(pw.seat) }

// LoadBids switches bids on if any power has the key "bid".
func LoadBids(s *Setup) {
	l, r := s.Loader, s.Registry
	// A post may have a bid even where the game has none.
	s.Forum.Filters = append(s.Forum.Filters, filterBidPost)
	var options []rules.Option
	for i, pw := range s.Scenario.powers {
		if bid := s.File.Powers[i].Bid; bid.Line > 0 {
			l.require(bidOption(pw) != bidLimitOption, bid.Line, "the seat %s can have no bid, since %s is another option", pw.seat, bidLimitOption)
			options = append(options, rules.Option{
				Name: bidOption(pw), Default: strconv.Itoa(l.bounded(bid, "a bid", 0)), Max: mostOfAnything,
				Help: "The bid of " + pw.name + ". Set it before play begins (LG-1).",
			})
		}
	}
	if len(options) == 0 {
		return
	}
	r.AddOptions(options...)
	r.AddOptions(rules.Option{
		Name: bidLimitOption, Default: "0", Max: mostOfAKind, Help: "The most units of a bid that go into one place, or 0 for no limit (LG-1).",
	})
	r.AddRule("LG-1", "Bids", "Before round 1, each power with a bid spends it on units at its usual prices, and places them at once. "+
		"They need no factory. They go into its own territories, into an ally's where it has units, or into sea zones where it has units and the "+
		"enemy has none. What it does not spend joins its treasury. All bids are made together, and everyone sees them before the first move.")
	Provide[Prelude](s, &r.Hooks.Prelude, "the phase before round 1", bidPhase{})
	s.Present.Forms = append(s.Present.Forms, bidForm)
	s.StandIn.Alone = append(s.StandIn.Alone, placeBid)
}

// bidPhase implements core.Prelude. No bid can spoil another, since each goes
// where its power is already.
type bidPhase struct{}

func bidding(t *turn) bool { return t.Prelude == bidPhase{} }

func bidOf(t *turn) int { return t.options.Int(bidOption(t.power)) }

func (bidPhase) Name() string { return "bids" }

func (bidPhase) Duties(p *position, options rules.Options) (duties []rules.Duty) {
	for _, pw := range p.powers {
		if bid := options.Int(bidOption(pw)); bid > 0 {
			duties = append(duties, rules.Duty{Seat: pw.seat, Task: fmt.Sprintf("PLACE units worth up to your bid of %s. You keep the change.", p.cash(bid))})
		}
	}
	return duties
}

func (bidPhase) Admit(t *turn, o *filed) *rules.Refusal {
	if bidOf(t) == 0 {
		return rules.Refuse("LG-1", "You have no bid, and round 1 begins once the bids are placed. Until then you can give STANDING orders.")
	}
	switch o.command.(type) {
	case purchase, placement, part:
		return nil
	}
	return rules.Refuse("LG-1", "A bid has only BUY and PLACE. Send the rest when your turn comes.")
}

func (bidPhase) Play(t *turn) {
	t.segment("bids")
	t.Budget = Budget{Rule: "LG-1", Savings: t.money(t.power)}
	t.rule(rules.Ruling{Rule: "LG-1", Text: fmt.Sprintf("%s got a bid of %s.", t.power.Name(), t.cash(bidOf(t)))},
		paid{To: t.power.seat, Amount: bidOf(t), For: "bid"})
	t.carryOut(PurchaseStep)
	t.carryOut(PlacementStep)
}

func (bidPhase) Execute(t *turn, o *filed) (deed, *rules.Refusal) {
	switch c := o.command.(type) {
	case purchase:
		return c.ExecuteWith(t, o, buyBidLot)
	case placement:
		return c.ExecuteWith(t, o, "LG-1", func(t *turn, o *filed, l lot) (string, *rules.Refusal) { return placeBidLot(t, o, l, c.at) })
	}
	return o.command.carry(t, o)
}

func (bidPhase) Advise(t *turn, last *filed) {
	last.remark("%s of the bid is left, which you keep.", t.cash(t.Spendable()))
	if waiting := t.reserve(t.power); len(waiting) > 0 {
		last.remark("You have not placed %s, which will wait for a factory in your turn.", speltLots(waiting))
	}
}
