// Package core is the orders and the turn of a sea-box game.
//
// Each order is a [Command]. A side's commands are first planned in an [Impulse],
// a dry run on a copy of the position. [Game.Check] stops there. [Game.Resolve]
// records the plan, has package battle fight its raids and combats, and plays the
// end of the turn.
//
// Modules add to the core through a [Registry]; it never names one.
package core

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

// Game is a position with the rules that it is played by.
type Game struct {
	Pos      *state.Position
	Registry *Registry
}

// Prompt says who is to act, or how the game ended.
func (g Game) Prompt(options rules.Options) rules.Prompt {
	p, last, mover := g.Pos, options.Int(state.LastTurnOption), g.Pos.Mover()
	if end := p.Outcome(options); end != nil {
		return rules.Prompt{Turn: min(p.Turn, last), Name: "game over", End: end}
	}
	task := fmt.Sprintf("Order up to %s and %s, and any searches, repairs and building. PASS if you want none.",
		prose.Count(mover.NavalMoves, "naval move"), prose.Count(mover.AirMoves, "air move"))
	if p.LastImpulse() {
		task += " The turn ends after this impulse."
	}
	prompt := rules.Prompt{
		Turn: p.Turn, Date: p.Scenario.Date(p.Turn), TurnsLeft: last*p.Scenario.Impulses - p.Elapsed(),
		Name:   fmt.Sprintf("turn %d, impulse %d, %s", p.Turn, p.Impulse, mover.Title),
		Acting: []rules.Duty{{Seat: mover.Seat, Task: task}},
	}
	if p.Elapsed() == 0 {
		prompt.Acting = append(prompt.Acting, rules.Duty{Seat: mover.Enemy.Seat, Optional: true,
			Task: "Look over your STANDING orders, which fight every combat for you. Change any that you want to, and write DONE."})
	}
	return prompt
}

// Parse reads one line as orders.
func (g Game) Parse(seat rules.Seat, line string) ([]rules.Order, error) {
	s := g.Pos.Scenario.Seated(seat)
	if s == nil {
		return nil, rules.RefuseUnseated()
	}
	return condition.Read(g.Vocabulary, line, func(line string) ([]rules.Order, error) {
		commands, err := syntax.Read(line, g.reader(s).read)
		if err != nil {
			return nil, err
		}
		return lo.Map(commands, func(c Command, _ int) rules.Order { return c.Order() }), nil
	})
}

// ParseStanding reads the words after STANDING.
func (g Game) ParseStanding(seat rules.Seat, line string) (rules.Standing, error) {
	s := g.Pos.Scenario.Seated(seat)
	if s == nil {
		return rules.Standing{}, rules.RefuseUnseated()
	}
	return condition.ReadStanding(func() condition.Vocabulary { return standing.Vocabulary(g.Pos.Scenario, condition.OfStanding) }, line,
		func(line string) (rules.Standing, error) {
			return standing.Parse(g.Pos.Scenario, g.Registry.Topics.For(s), line)
		})
}

// Check returns a verdict for each of a seat's orders.
func (g Game) Check(c rules.SeatContext, orders []rules.Order) []rules.Verdict {
	s := g.Pos.Scenario.Seated(c.Seat)
	if s == nil {
		return slices.Repeat([]rules.Verdict{{Refusal: rules.RefuseUnseated()}}, len(orders))
	}
	return condition.Check(g.Vocabulary, orders, func(orders []rules.Order) []rules.Verdict { return g.checkAll(c, s, orders) })
}
