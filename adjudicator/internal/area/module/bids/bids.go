// Package bids is the module of bids: money to spend on units before round 1
// (LG-1).
package bids

import (
	"fmt"
	"strconv"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/play"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

const limitOption = "bid-per-place"

func bidOption(pw *state.Power) string { return "bid-" + string(pw.Seat) }

// Load switches bids on if any power has the key "bid".
func Load(s *module.Setup) {
	l, r := s.Loader, s.Registry
	// A post may have a bid even where the game has none.
	s.Forum.Filters = append(s.Forum.Filters, filterPost)
	var options []rules.Option
	for i, pw := range s.Scenario.Powers {
		if bid := s.File.Powers[i].Bid; bid.Line > 0 {
			l.Require(bidOption(pw) != limitOption, bid.Line, "the seat %s can have no bid, since %s is another option", pw.Seat, limitOption)
			options = append(options, rules.Option{
				Name: bidOption(pw), Default: strconv.Itoa(l.Number(bid, "a bid", 0)), Max: state.MaxNumber,
				Help: "The bid of " + pw.Name + ". Set it before play begins (LG-1).",
			})
		}
	}
	if len(options) == 0 {
		return
	}
	r.AddOptions(options...)
	r.AddOptions(rules.Option{
		Name: limitOption, Default: "0", Max: state.MaxOfAType, Help: "The most units of a bid that go into one place, or 0 for no limit (LG-1).",
	})
	r.AddRule("LG-1", "Bids", "Before round 1, each power with a bid spends it on units at its usual prices, and places them at once. "+
		"They need no factory. They go into its own territories, into an ally's where it has units, or into sea zones where it has units and the "+
		"enemy has none. What it does not spend joins its treasury. All bids are made together, and everyone sees them before the first move.")
	module.Provide[core.Prelude](s, &r.Hooks.Prelude, "the phase before round 1", phase{})
	s.Present.Forms = append(s.Present.Forms, form)
	s.Choices.Controls = append(s.Choices.Controls, bidControls)
	s.Choices.Panels = append(s.Choices.Panels, bidPanel)
	s.StandIn.Alone = append(s.StandIn.Alone, placeBid)
}

// phase implements core.Prelude. No bid can spoil another, since each goes
// where its power is already.
type phase struct{}

func bidding(t *core.Turn) bool { return t.Prelude == phase{} }

func bidOf(t *core.Turn) int { return t.Options.Int(bidOption(t.Power)) }

func (phase) Name() string { return "bids" }

func (phase) Duties(p *state.Position, options rules.Options) (duties []rules.Duty) {
	for _, pw := range p.Scenario.Powers {
		if bid := options.Int(bidOption(pw)); bid > 0 {
			duties = append(duties, rules.Duty{Seat: pw.Seat, Task: fmt.Sprintf("PLACE units worth up to your bid of %s. You keep the change.", p.Scenario.Cash(bid))})
		}
	}
	return duties
}

func (phase) Admit(t *core.Turn, o *core.ParsedOrder) *rules.Refusal {
	if bidOf(t) == 0 {
		return rules.Refuse("LG-1", "You have no bid, and round 1 begins once the bids are placed. Until then you can give STANDING orders.")
	}
	switch o.Command.(type) {
	case economy.Purchase, economy.Placement, core.Heading:
		return nil
	}
	return rules.Refuse("LG-1", "A bid has only BUY and PLACE. Send the rest when your turn comes.")
}

func (phase) Play(t *core.Turn) {
	t.Segment("bids")
	t.Budget = core.Budget{Rule: "LG-1", Savings: t.Pos.Money(t.Power)}
	t.Rule(rules.Ruling{Rule: "LG-1", Text: fmt.Sprintf("%s got a bid of %s.", t.Power.Subject(), t.Pos.Scenario.Cash(bidOf(t)))},
		state.Paid{To: t.Power.Seat, Amount: bidOf(t), For: "bid"})
	play.CarryOut(t, core.PurchaseStep)
	play.CarryOut(t, core.PlacementStep)
}

func (phase) Execute(t *core.Turn, o *core.ParsedOrder) (core.Result, *rules.Refusal) {
	switch c := o.Command.(type) {
	case economy.Purchase:
		return c.ExecuteWith(t, o, buyLot)
	case economy.Placement:
		return c.ExecuteWith(t, o, "LG-1", func(t *core.Turn, o *core.ParsedOrder, l state.Lot) (string, *rules.Refusal) {
			return placeLot(t, o, l, c.At)
		})
	}
	return o.Command.Execute(t, o)
}

func (phase) Advise(t *core.Turn, last *core.ParsedOrder) {
	last.AddNote("%s of the bid is left, which you keep.", t.Pos.Scenario.Cash(t.Spendable()))
	if waiting := t.Pos.Reserve(t.Power); len(waiting) > 0 {
		last.AddNote("You have not placed %s, which will wait for a factory in your turn.", state.NameLots(waiting))
	}
}
