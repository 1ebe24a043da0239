package play

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// The ways in which an official changes what has happened. What they return of a
// position is a Change, which shows only through a view.

// Enact puts an act in the book of rulings and, once the game runs, announces it.
func Enact(tx *Tx, act game.GamemasterRuled, details ...outcome.News) {
	g := tx.Game
	act.Phase = len(g.Phases)
	tx.Emit(act)
	if g.Started() {
		tx.AnnounceSeen(func(v *game.View) outcome.News {
			book := v.Book()
			told := lo.LastOrEmpty(book)
			return outcome.ActDone{Verb: command.Parse(act.Command).Verb, Authority: told.Authority, Act: told.GamemasterRuled, Index: len(book) - 1}
		})
		tx.Announce(details...)
	}
}

// Adjustment is an edit of the position.
type Adjustment struct {
	Number rules.Number
	// Text is the family's sentence on what was done.
	Text   string
	Change Change
}

// Adjust edits the position of the open phase, by the words after ADJUST.
func Adjust(tx *Tx, words string) (Adjustment, error) {
	g := tx.Game
	before := g.FullPositionAt(g.History)
	did, facts, err := before.Adjust(words)
	if err != nil {
		return Adjustment{}, err
	}
	ruling := rules.Ruling{Segment: "adjustment", Text: "By adjustment: " + did, Secret: g.Options.Fog()}
	number := g.Phases.Open().NextOutcome(ruling)
	tx.Emit(game.RulingMade{Number: number, Ruling: ruling})
	tx.Emit(facts...)
	tx.Stale = true
	return Adjustment{Number: number, Text: did, Change: Change{before, g.FullPositionAt(g.History)}}, nil
}

// Rollback opens a new phase on the position with which an earlier one opened,
// and returns how that differs from the present. Redraft completes it.
func Rollback(tx *Tx, to *game.Phase) (Change, error) {
	g := tx.Game
	position := g.FullPositionAt(to.Opening)
	prompt := position.Prompt(g.Options)
	if prompt.End != nil {
		return Change{}, rules.Refuse("", "Under the present options the game would be over there. %s", prompt.End.Text)
	}
	change := Change{g.FullPositionAt(g.History), position}
	MailBack(tx, g.Phases.LostBy(to), WithdrawAhead(tx))
	closeOpenPhase(tx)
	openPhase(tx, game.PhaseOpened{Repeats: to.Number}, prompt)
	return change, tx.err
}

// Redraft puts the orders of a phase that is being repeated back on file, not final.
func Redraft(tx *Tx, earlier *game.Phase) {
	g := tx.Game
	record := g.Record(earlier)
	for _, f := range record.Filings {
		if len(f.Orders) == 0 || g.Filing(f.Seat) == nil || len(g.Roster.Seat(f.Seat).Holders) == 0 {
			continue
		}
		batch := Batch{Seat: f.Seat, Merge: merge.Options{Add: true}}
		for _, order := range f.Orders {
			filed, _ := record.Ruling(order.Number.Index)
			batch.Orders = append(batch.Orders, merge.Submission{Typed: filed.Verdict.Typed, Order: &order})
		}
		result := File(tx, batch)
		Mark(tx, game.FilingMarked{Seat: f.Seat, Doubt: result.Doubtful()})
		tx.TellSeat(f.Seat, outcome.OrdersRedrafted{Phase: earlier.Number, Verdicts: result})
	}
}

// MailBack returns the orders of phases that are lost, and those that were filed ahead.
func MailBack(tx *Tx, lost []*game.Phase, ahead []game.AheadFiled) {
	for _, p := range lost {
		returnOrders(tx, p)
	}
	for _, filed := range ahead {
		tx.TellSeat(filed.Seat, outcome.AheadReturned{Ahead: filed})
	}
}

func closeOpenPhase(tx *Tx) {
	if tx.Game.Phases.Open() != nil {
		tx.Emit(game.PhaseClosed{})
	}
}

// Losses says what is abandoned with some phases, as far as a view shows.
func Losses(v *game.View, phases []*game.Phase) outcome.PhasesAbandoned {
	var losses outcome.PhasesAbandoned
	for _, p := range phases {
		rulings := lo.Filter(v.Rulings(p), func(r game.Ruling, _ int) bool { return r.Outcome != nil })
		lost := outcome.AbandonedPhase{Number: p.Number, Name: p.Name, Resolved: p.Resolved(), Outcomes: len(v.Outcomes(p))}
		for _, adjustment := range rulings[:len(rulings)-lost.Outcomes] {
			lost.Adjustments = append(lost.Adjustments, adjustment.Entry())
		}
		losses.Phases = append(losses.Phases, lost)
	}
	return losses
}
