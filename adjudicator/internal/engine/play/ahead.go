package play

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Orders filed ahead wait with their seat. They are filed whether or not they are
// legal yet, and are judged when the seat's phase opens.

// FileAhead files a batch for a seat's next turn.
func FileAhead(tx *Tx, batch Batch) outcome.Verdicts {
	ahead, ledger := tx.Game.Ahead(batch.Seat), seatView(tx.Game, batch.Seat).Position().Ledger()
	plan := merge.NewPlan(numbered(ahead.Orders), batch.Orders, batch.Merge)
	for i, sub := range plan.Fresh { // there is no position yet that could settle a question
		plan.Fresh[i].Refusal = cmp.Or(sub.Refusal, sub.Question)
	}
	result := outcome.Verdicts{Notes: plan.Notes}
	var orders []game.AheadOrder
	for _, old := range ahead.Orders {
		if plan.Removes(old.Numbered()) {
			noteRemoval(plan, old.Numbered(), &result)
			continue
		}
		if plan.Repeats(old.Numbered()) { // the player has seen how things stand now
			old.Seen = entriesAt(ledger, old.Order.Places)
		}
		orders = append(orders, old)
	}
	filed := "Filed ahead."
	if r := &tx.Game.Roster; slices.ContainsFunc(r.PlayersOf(batch.Seat), func(address string) bool { return len(r.SeatsOf(address)) > 1 }) {
		filed = "Filed ahead for " + tx.Game.Info.SeatTitle(batch.Seat) + "."
	}
	for _, sub := range plan.Fresh {
		if sub.Refusal != nil {
			result.Refused = append(result.Refused, sub.Refusal.Verdict(sub.Typed))
			continue
		}
		result.Accepted = append(result.Accepted, view.Ruling{Order: sub.Order.Text, Text: filed})
		ahead.Last++
		orders = slices.Insert(orders, sub.PlaceIn(numbered(orders)), game.AheadOrder{
			Number: ahead.Last, Events: tx.Game.Length, Typed: prose.Clip(sub.Typed, command.MaxQuoted),
			Order: *sub.Order, Seen: entriesAt(ledger, sub.Order.Places),
		})
	}
	ahead.Seat, ahead.Orders = batch.Seat, orders
	tx.Emit(ahead)
	return result
}

func numbered(orders []game.AheadOrder) []rules.Order {
	return lo.Map(orders, func(o game.AheadOrder, _ int) rules.Order { return o.Numbered() })
}

func entriesAt(ledger []rules.Entry, places []string) []rules.Entry {
	var entries []rules.Entry
	for _, e := range ledger {
		if slices.Contains(places, e.Place) {
			entries = append(entries, e)
		}
	}
	return entries
}

// ClearAhead drops all that a seat has filed ahead, but for the orders that the options yield to.
func ClearAhead(tx *Tx, id rules.Seat, options merge.Options) {
	ahead := tx.Game.Ahead(id)
	newer := lo.Filter(ahead.Orders, func(o game.AheadOrder, _ int) bool { return options.YieldsTo(o.Numbered()) })
	tx.Emit(game.AheadFiled{Seat: id, Orders: newer, Last: ahead.Last})
}

// DoubtAhead takes back a DONE that was filed ahead.
func DoubtAhead(tx *Tx, id rules.Seat) {
	if ahead := tx.Game.Ahead(id); !ahead.Empty() {
		ahead.Done, ahead.Doubt = false, true
		tx.Emit(ahead)
	}
}

// judgeAhead files what a seat has sent ahead, now that its phase is open. An
// order runs only if it is legal, and nothing that matters to it has changed.
func judgeAhead(tx *Tx, id rules.Seat) {
	ahead := tx.Game.Ahead(id)
	if ahead.Empty() {
		return
	}
	position := seatView(tx.Game, id).Position()
	ledger := position.Ledger()
	batch := Batch{Seat: id, Merge: merge.Options{Add: true}}
	for _, o := range ahead.Orders {
		refusal := overtaken(position, id, o, entriesAt(ledger, o.Order.Places))
		batch.Orders = append(batch.Orders, merge.Submission{Typed: o.Typed, Order: &o.Order, Refusal: refusal})
	}
	tx.Emit(game.AheadFiled{Seat: id}, game.LuckGiven{Seat: id, Words: ahead.Luck})
	result := File(tx, batch)
	Mark(tx, game.FilingMarked{Seat: id, Done: ahead.Done && !result.Doubtful(), Doubt: ahead.Doubt || result.Doubtful()})
	tx.TellSeat(id, outcome.AheadJudged{Verdicts: result})
}

// maxChangesTold keeps the refusal of an order filed ahead short.
const maxChangesTold = 4

// overtaken returns the refusal of an order whose places have changed in a way
// that matters to it, or nil.
func overtaken(position rules.Position, id rules.Seat, o game.AheadOrder, now []rules.Entry) *rules.Refusal {
	var places, told []string
	for _, change := range rules.Compare(o.Seen, now) {
		if what := rules.Upsets(position, id, o.Order, change); what != "" {
			places, told = append(places, change.Latest().Place), append(told, what)
		}
	}
	if len(told) == 0 {
		return nil
	}
	if len(told) > maxChangesTold {
		told = append(told[:maxChangesTold], "The report has the rest.")
	}
	return rules.Refuse("", "Things have changed at %s since you filed this ahead. %s Send it again if you still want it.",
		prose.And(lo.Uniq(places)), strings.Join(told, " "))
}

// WithdrawAhead takes all orders filed ahead off the file, since they were written for a
// position that is being abandoned. It must come before the next phase opens, and MailBack
// gets what it returns.
func WithdrawAhead(tx *Tx) []game.AheadFiled {
	var withdrawn []game.AheadFiled
	for _, id := range tx.Game.Roster.AllSeats() {
		if ahead := tx.Game.Ahead(id); !ahead.Empty() {
			withdrawn = append(withdrawn, ahead)
			tx.Emit(game.AheadFiled{Seat: id})
		}
	}
	return withdrawn
}
