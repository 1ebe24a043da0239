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

// Answer returns the answer to a question, if one is on file.
func (f *Filing) Answer() (rules.Order, bool) { return ask.AnswerAmong(f.Orders) }

// ReadsAsAnswer reports whether a line could be the answer to a question that has closed.
func ReadsAsAnswer(line string) bool { return ask.ReadsAsAnswer(line) }

// EarlierForNext is rules.Resolution.Earlier for a question that follows the newest phase.
// It has secret orders, so a phase, which is public, does not give it out.
func (g *Game) EarlierForNext() []rules.Played { return g.Phases.Latest().earlierForNext() }

func (p *Phase) earlierForNext() []rules.Played {
	if !p.Resolved() { // it was cut short, and is asked again
		return p.earlier
	}
	played := rules.Played{Options: p.Options, Orders: p.record.orders(), Standing: p.record.Standing, Dice: DiceOf(p.record.Outcomes())}
	return append(slices.Clip(p.earlier), played)
}

// awaitsAnswer reports whether a phase is interrupted by the open one. So is any whose
// place the interrupted one has taken, since it has the same orders.
func (ps Phases) awaitsAnswer(number int) bool {
	open := ps.Open()
	if !open.IsQuestion() {
		return false
	}
	p := ps.TurnOf(open)
	for p != nil && p.Number != number {
		p = ps.Get(p.Succeeds())
	}
	return p != nil
}

// MidBattle reports whether the position has stopped for a question, which may be yet to open.
func (g *Game) MidBattle() bool { return ask.Waits(g.position) }

// TurnBefore lists the phases of a question's turn that came before it, newest first.
func (ps Phases) TurnBefore(p *Phase) []*Phase {
	var before []*Phase
	for p.IsQuestion() {
		p = ps.Get(p.Parent)
		before = append(before, p)
	}
	return before
}

// InOverruledTurn reports whether p is a question in a turn that an OVERRULE decided again.
// The rest of that turn's orders are played in it, so it has its share of the change.
func (ps Phases) InOverruledTurn(p *Phase) bool {
	return slices.ContainsFunc(ps.TurnBefore(p), func(earlier *Phase) bool { return earlier.Redoes != 0 })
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
