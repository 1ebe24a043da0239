package play

import (
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// TurnSeen is OpenTurn or, if ahead, NextTurn, with no more of the seat's secrets
// than a view shows.
func TurnSeen(v *game.View, id rules.Seat, ahead bool) *Turn {
	if ahead {
		return nextTurn(func(rules.Seat) *game.View { return v }, []rules.Seat{id})
	}
	return openTurn(v, id)
}

// Position returns what the turn's orders are judged on, which the caller must not change.
func (t *Turn) Position() rules.Position { return t.checker.position }

// Context is the seat's, without its orders.
func (t *Turn) Context() rules.SeatContext { return t.checker.seat }

// OnFile returns the orders that the seat has filed for the turn.
func (t *Turn) OnFile() []rules.Order { return t.onFile }

// SetStanding has the turn judged as if the seat had given a standing order.
func (t *Turn) SetStanding(s rules.Standing) {
	t.checker.seat.Standing = t.checker.seat.Standing.With(s)
}

// JudgeAfresh judges a batch as a mail would that began with CLEAR. It returns what would
// be recorded, which is all but any needless heading, and the verdicts on those that are not refused.
func (t *Turn) JudgeAfresh(batch []merge.Submission, withOdds bool) (recorded []merge.Submission, accepted []rules.Verdict) {
	plan := merge.NewPlan(nil, batch, merge.Options{})
	brief := t.checker
	brief.retries = maxDraftRetries
	if _, accepted = brief.judgePlan(nil, plan); withOdds {
		accepted = brief.addOdds(nil, plan, accepted)
	}
	return plan.Fresh, accepted
}
