package game

import (
	"slices"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/rules"
)

// A question in the middle of a battle is a phase of its own. The phase that it interrupts
// has closed, but the rest of its orders are still to be played (package ask).

// IsQuestion reports whether a phase, which may be nil, is a question.
func (p *Phase) IsQuestion() bool { return p != nil && p.Interrupts != 0 }

// TurnOf returns the phase that p interrupts, or else p, which may be nil.
func (ps Phases) TurnOf(p *Phase) *Phase {
	if p.IsQuestion() {
		return ps.Get(p.Interrupts)
	}
	return p
}

// HasAnswer reports whether the answer to a question is on file.
func (f *Filing) HasAnswer() bool { return ask.Answered(f.Orders) }

// EarlierForNext is rules.Resolution.Earlier for a question that follows p.
func (p *Phase) EarlierForNext() []rules.Played {
	if !p.Resolved() { // it was cut short, and is asked again
		return p.earlier
	}
	played := rules.Played{Options: p.Options, Orders: p.record.orders(), Standing: p.record.Standing, Dice: DiceOf(p.record.Outcomes())}
	return append(slices.Clip(p.earlier), played)
}

// awaitsAnswer reports whether a phase is interrupted by the open one.
func (ps Phases) awaitsAnswer(number int) bool {
	open := ps.Open()
	return open.IsQuestion() && ps.isOrCarries(ps.TurnOf(open), number)
}

// VerdictBehind returns a verdict itself, or the one on the order that led to an outcome,
// which after a question can be of an earlier phase. It reports false if no order did.
func (g *Game) VerdictBehind(ruling Ruling) (Ruling, bool) {
	if ruling.Verdict == nil {
		if behind, found := g.Phases.ruling(ruling.Outcome.Order); found {
			ruling = behind
		}
	}
	return ruling, ruling.Verdict != nil
}
