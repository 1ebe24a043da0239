package play

import (
	"errors"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/sentence"
)

// Batch is orders for one seat. With none, filing it checks the file again.
type Batch struct {
	Seat   rules.Seat
	Orders []merge.Submission
	Merge  merge.Options
	// By is as in game.OrderJudged.
	By string
	// Blind is set if the verdicts are for someone who may not see the seat's secrets.
	Blind bool
	// Unread is set if nobody reads the verdicts' notes, so that they need no odds.
	Unread bool
}

// seatView is what a seat's orders are read and judged on, whoever wrote them.
func seatView(g *game.Game, id rules.Seat) *game.View { return g.View(game.SeatViewer(id)) }

// ParseOrder reads a line that is meant as an order. The seat's orders on file, and
// those above it in its mail, can settle what it means.
func ParseOrder(g *game.Game, id rules.Seat, line string, above ...merge.Submission) []merge.Submission {
	return parseOn(seatView(g, id), id, line, above)
}

// ParseBlind is ParseOrder with none of the seat's secrets to go by.
func ParseBlind(g *game.Game, id rules.Seat, line string, above ...merge.Submission) []merge.Submission {
	return parseOn(g.View(game.PublicViewer()), id, line, above)
}

func parseOn(v *game.View, id rules.Seat, line string, above []merge.Submission) []merge.Submission {
	seat := v.SeatContext(id)
	seat.Orders = slices.Clip(seat.Orders)
	for _, sub := range above {
		if sub.Order != nil {
			seat.Orders = append(seat.Orders, *sub.Order)
		}
	}
	orders, err := sentence.Read(v.Position(), seat, line)
	if errors.Is(err, rules.ErrNoOrder) { // it may be one for another of the writer's seats
		err = rules.Refuse("", "This is no order for %s. If it is a remark, begin it with #.", v.Info.SeatTitle(id))
	}
	if err != nil {
		return []merge.Submission{{Typed: line, Refusal: rules.AsRefusal(err)}}
	}
	parsed := make([]merge.Submission, len(orders))
	for i := range orders {
		parsed[i] = merge.Submission{Typed: line, Order: &orders[i]}
	}
	return parsed
}

// ParseStanding reads the words after STANDING.
func ParseStanding(g *game.Game, id rules.Seat, words string) (rules.Standing, error) {
	return seatView(g, id).Position().ParseStanding(id, words)
}

// Check judges order lines against the position and a seat's orders on file. It
// changes nothing.
func Check(g *game.Game, id rules.Seat, lines []string) (outcome.Verdicts, error) {
	return check(g, Batch{Seat: id}, lines)
}

func check(g *game.Game, batch Batch, lines []string) (outcome.Verdicts, error) {
	p, id := g.Phases.Open(), batch.Seat
	if p == nil {
		return outcome.Verdicts{}, game.ErrNoOpenPhase
	}
	if !p.Involves(id) {
		return outcome.Verdicts{}, fmt.Errorf("%s is not to act in %s", g.Info.SeatTitle(id), p.Name)
	}
	for _, line := range lines {
		batch.Orders = append(batch.Orders, ParseOrder(g, id, line, batch.Orders...)...)
	}
	tx := Begin(g, Env{})
	tx.Dry = true
	verdicts := File(tx, batch)
	return verdicts, tx.err
}

// File judges a batch together with the orders on file, and records each verdict.
func File(tx *Tx, batch Batch) outcome.Verdicts {
	onFile := slices.Clone(tx.Game.Filing(batch.Seat).Orders)
	plan := merge.NewPlan(onFile, batch.Orders, batch.Merge)
	result := outcome.Verdicts{Notes: plan.Notes}

	v := seatView(tx.Game, batch.Seat)
	c := newChecker(v.Position(), v.SeatContext(batch.Seat))
	kept, verdicts := c.judgePlan(onFile, plan)
	if batch.By != game.ByStandIn && !batch.Unread {
		verdicts = c.addOdds(kept, plan, verdicts)
	}

	for _, old := range onFile {
		i := slices.IndexFunc(kept, func(o rules.Order) bool { return o.Number == old.Number })
		if i >= 0 && verdicts[i].Refusal == nil {
			continue
		}
		tx.Emit(game.OrderWithdrawn{Number: old.Number, Seat: batch.Seat})
		if i < 0 {
			noteRemoval(plan, old, &result)
			continue
		}
		refusal := rules.Refuse(verdicts[i].Refusal.Rule, "It was on file as %s, but is no longer legal. %v", old.Number, verdicts[i].Refusal)
		record(tx, batch, merge.Submission{Typed: old.Text, Order: &old, Refusal: refusal}, rules.Verdict{}, &result)
	}
	verdicts = verdicts[len(kept):]
	for _, sub := range plan.Fresh {
		var verdict rules.Verdict
		if sub.Refusal == nil {
			verdict, verdicts = verdicts[0], verdicts[1:]
		}
		record(tx, batch, sub, verdict, &result)
	}
	return result
}

// noteRemoval says why an order has left the file.
func noteRemoval(plan *merge.Plan, old rules.Order, result *outcome.Verdicts) {
	if plan.Replaces(old) {
		result.Notef("%s is replaced.", old.Listed())
	} else {
		result.Dropped = append(result.Dropped, old.Text)
	}
}

// record emits the verdict on one order, and adds it to the result.
func record(tx *Tx, batch Batch, sub merge.Submission, verdict rules.Verdict, result *outcome.Verdicts) {
	g := tx.Game
	judged := game.OrderJudged{
		Number: g.Phases.Open().NextVerdict(batch.Seat), Seat: batch.Seat, Typed: prose.Clip(sub.Typed, command.MaxQuoted), By: batch.By,
		Rule: verdict.Rule, Text: prose.DropDoubleStops(verdict.Note),
	}
	onFile := g.Filing(batch.Seat).Orders
	if at := sub.PlaceIn(onFile); at < len(onFile) {
		judged.Above = onFile[at].Number.Index
	}
	if sub.Order != nil {
		order := *sub.Order
		order.Number = rules.Number{}
		judged.Order = &order
	}
	if sub.Refusal != nil {
		judged.Refused, judged.Rule, judged.Text = true, sub.Refusal.Rule, sub.Refusal.Text
	}
	tx.Emit(judged)
	entry := game.Ruling{Number: judged.Number, Verdict: &judged}.Entry()
	if tx.Dry {
		entry.Number = ""
	}
	if judged.Refused {
		v := seatView(g, batch.Seat)
		if batch.Blind {
			v = v.ForPublic()
		}
		entry.Text += v.Book().Precedent(judged.Rule)
		result.Refused = append(result.Refused, entry)
	} else {
		result.Accepted = append(result.Accepted, entry)
	}
}

// Recheck judges the orders on file again after the position or the rules have
// changed, and tells their owners.
func Recheck(tx *Tx) {
	g := tx.Game
	p := g.Phases.Open()
	if p == nil || !p.Matches(g.Prompt()) {
		return // Settle will cut the phase short, and mail its orders back
	}
	for _, id := range p.Seats() {
		if len(g.Filing(id).Orders) > 0 && RecheckSeat(tx, id, false) {
			tx.TellSeat(id, outcome.OrdersRechecked{})
		}
	}
}

// RecheckSeat judges one seat's orders on file again, and reports whether all still stand.
// If not, its player is told, and a doubt holds the dice back even if its DONE is kept.
func RecheckSeat(tx *Tx, id rules.Seat, keepDone bool) (stand bool) {
	result := File(tx, Batch{Seat: id})
	if result.Doubtful() {
		done := keepDone && tx.Game.Filing(id).Done
		Mark(tx, game.FilingMarked{Seat: id, Done: done, Doubt: true})
		tx.TellSeat(id, outcome.OrdersRechecked{Verdicts: result, StillDone: done})
	}
	return !result.Doubtful()
}

// Clear withdraws all of a seat's orders that the options do not yield to.
func Clear(tx *Tx, id rules.Seat, options merge.Options) {
	for _, order := range slices.DeleteFunc(slices.Clone(tx.Game.Filing(id).Orders), options.YieldsTo) {
		tx.Emit(game.OrderWithdrawn{Number: order.Number, Seat: id})
	}
	Mark(tx, game.FilingMarked{Seat: id})
}

// Mark emits a fact about a seat of the open phase, unless it would change nothing.
func Mark(tx *Tx, marked game.FilingMarked) {
	if f := tx.Game.Filing(marked.Seat); f.Done != marked.Done || f.Doubt != marked.Doubt {
		tx.Emit(marked)
	}
}
