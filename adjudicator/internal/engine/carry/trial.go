package carry

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// trial is a later phase, decided again on a copy of the position.
type trial struct {
	phase *game.Phase
	// cause is 0 unless the change touches the phase.
	cause outcome.TouchCause
	// illegal has the refusals of its orders, by seat.
	illegal map[rules.Seat][]view.Ruling

	// was and now are the position before its dice, on the old line and the new.
	was, now rules.Position
	// resolution is its input on the new line, with the orders under their new numbers.
	resolution rules.Resolution
	// rulings and ending are how it comes out there.
	rulings []rules.Ruling
	ending  rules.Position
}

// try decides a closed phase again after the newest. If the change does not touch it,
// the old line moves on to its end.
func (c *Carried) try(p *game.Phase) *trial {
	g := c.tx.Game
	t := &trial{phase: p, was: c.old.Clone(), now: g.FullPositionAt(g.History), resolution: g.Resolution(p)}
	t.resolution.Options = game.CarriedOptions(p.Options, g.Phases.Get(p.Parent), g.Phases.Latest())
	if p.IsQuestion() {
		t.resolution.Earlier = g.EarlierForNext()
	}
	for _, orders := range t.resolution.Orders {
		for i := range orders {
			orders[i].Number.Phase = len(g.Phases) + 1
		}
	}
	if t.cause = t.adjust(g); t.cause != 0 {
		return t
	}
	c.old = t.was.Clone()
	if p.Resolved() {
		t.cause = t.decide(g)
		applyAll(c.old, g.FullFacts(p.Deciding, p.Ending))
	}
	return t
}

// adjust brings both lines up to the phase's dice.
func (t *trial) adjust(g *game.Game) outcome.TouchCause {
	p := t.phase
	if !t.asksAlike() {
		return outcome.OtherPhase
	}
	applyAll(t.was, g.FullFacts(g.Phases.Get(p.Parent).Ending, p.Adjusted()))
	for _, a := range g.Adjustments(p) {
		_, facts, err := t.now.Adjust(wordsOf(a))
		if err != nil {
			return outcome.AdjustmentRefused
		}
		applyAll(t.now, facts)
	}
	if !t.asksAlike() {
		return outcome.OtherPhase
	}
	return 0
}

// asksAlike reports whether both lines wait for the same seats in the same phase, or are both over.
func (t *trial) asksAlike() bool {
	was, now := t.was.Prompt(t.phase.Options), t.now.Prompt(t.resolution.Options)
	return was.Name == now.Name && (was.End == nil) == (now.End == nil) &&
		slices.EqualFunc(was.Acting, now.Acting, func(a, b rules.Duty) bool { return a.Seat == b.Seat })
}

// decide checks the phase's orders and plays them, with the dice that it had.
func (t *trial) decide(g *game.Game) outcome.TouchCause {
	p := t.phase
	t.illegal = map[rules.Seat][]view.Ruling{}
	for id, orders := range t.resolution.Orders {
		seat := rules.SeatContext{Seat: id, Options: t.resolution.Options, Standing: t.resolution.Standing[id]}
		for i, verdict := range g.View(game.SeatViewer(id)).Filter(t.now).Check(seat, orders) {
			if verdict.Refusal != nil {
				t.illegal[id] = append(t.illegal[id], verdict.Refusal.Verdict(orders[i].Text))
			}
		}
	}
	if len(t.illegal) > 0 {
		return outcome.OrderIllegal
	}
	var err error
	t.ending = t.now.Clone()
	t.rulings, err = t.resolution.Play(t.ending, g.Roller(p, p.Decision))
	// A family's fault in a phase that nobody played must not block the ruling.
	if err != nil || !t.answerHolds(g) && !slices.EqualFunc(t.comparable(g, t.was, g.FullOutcomes(p)), t.comparable(g, t.now, t.rulings), rules.Ruling.Same) {
		return outcome.OtherOutcome
	}
	return 0
}

// answerHolds reports whether the phase is a question in the overruled turn that is put
// as it was. What follows its answer is the rest of that turn, which the change is meant
// to alter. It must need no new die, since the phase's secret is known.
func (t *trial) answerHolds(g *game.Game) bool {
	p, parent := t.phase, g.Phases.Latest()
	if !p.IsQuestion() || parent.Redoes == 0 && !g.Phases.InOverruledTurn(parent) || g.RulesChangedSince(p) {
		return false
	}
	rolled := lo.FlatMap(t.rulings, func(r rules.Ruling, _ int) []dice.Die { return r.Dice })
	return ask.SameQuestion(t.was, t.now) && lo.Every(game.DiceOf(g.Record(p).Outcomes()), rolled)
}

// comparable returns what counts of a phase's rulings, which were made on a position.
// That leaves out the odds, and all but the essence of the facts. Under other rules it is
// not known which differences the change alone has caused, so everything counts.
func (t *trial) comparable(g *game.Game, position rules.Position, rulings []rules.Ruling) []rules.Ruling {
	position = position.Clone()
	return lo.Map(rulings, func(r rules.Ruling, _ int) rules.Ruling {
		if r.Order.Phase = 0; g.RulesChangedSince(t.phase) {
			return r
		}
		facts := r.Facts
		r.Luck, r.Facts = nil, nil
		for i, fact := range facts {
			if essence := rules.Essence(position, r, fact); essence != nil {
				r.Facts = append(r.Facts, essence)
			}
			applyAll(position, facts[i:i+1])
		}
		return r
	})
}

func wordsOf(a game.Adjustment) string { return command.Parse(a.Command).Args }

func applyAll(position rules.Position, facts []rules.Fact) {
	for _, fact := range facts {
		_ = position.Apply(fact) // the family made each for this very position
	}
}
