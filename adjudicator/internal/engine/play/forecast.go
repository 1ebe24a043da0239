package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/engine/merge"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// maxPhasesInTurn bounds the search for the next turn of a seat that is out of play.
const maxPhasesInTurn = 4

// Turn is a phase in which orders can be tried without filing them: the open one, or
// a forecast of a seat's next.
type Turn struct {
	Seat rules.Seat
	// Number is a forecast's rules.Prompt.Turn.
	Number int

	checker checker
	onFile  []rules.Order
}

// OpenTurn returns the open phase, for a seat that acts in it.
func OpenTurn(g *game.Game, id rules.Seat) *Turn { return openTurn(seatView(g, id), id) }

func openTurn(v *game.View, id rules.Seat) *Turn {
	return &Turn{Seat: id, checker: newChecker(v.Position(), v.SeatContext(id)), onFile: v.Orders(id)}
}

// NextTurn returns the first turn after this one that falls to any of one person's
// seats, or nil if none is left. It is a forecast: the first seat's orders on file are
// played, all others pass, and the dice have nothing to do with the game's. So it
// gives no secret away.
func NextTurn(g *game.Game, seats ...rules.Seat) *Turn {
	return nextTurn(func(id rules.Seat) *game.View { return seatView(g, id) }, seats)
}

func nextTurn(viewFor func(rules.Seat) *game.View, seats []rules.Seat) *Turn {
	v := viewFor(seats[0])
	position := v.Position().Clone()
	resolution := rules.Resolution{Options: ask.Off(v.Options), Orders: map[rules.Seat][]rules.Order{seats[0]: slices.Clone(v.Orders(seats[0]))}}
	for range maxPhasesInTurn * len(v.Roster.Seats) {
		_, err := resolution.Play(position, dice.NewKey(nil, "forecast"))
		prompt := position.Prompt(v.Options)
		if err != nil || prompt.End != nil {
			break
		}
		if duty, ok := lo.Find(prompt.Acting, func(d rules.Duty) bool { return slices.Contains(seats, d.Seat) }); ok && !prompt.Continues {
			id, own := duty.Seat, viewFor(duty.Seat)
			return &Turn{Seat: id, Number: prompt.Turn, checker: newChecker(position, own.SeatContext(id)), onFile: numbered(own.Ahead(id).Orders)}
		}
		resolution.Orders = nil
	}
	return nil
}

// Verdicts judges the turn's orders on file as if they arrived in one mail.
func (t *Turn) Verdicts() []rules.Verdict {
	return t.checker.judgeAlone(&merge.Plan{Fresh: lo.Map(t.onFile, func(o rules.Order, _ int) merge.Submission {
		o.Number = rules.Number{}
		return merge.Submission{Order: &o}
	})})
}

// judgeAlone returns a verdict for each of a plan's fresh orders, with nothing on file.
func (c checker) judgeAlone(plan *merge.Plan) []rules.Verdict {
	_, accepted := c.judgePlan(nil, plan)
	accepted = c.addOdds(nil, plan, accepted)
	return lo.Map(plan.Fresh, func(sub merge.Submission, _ int) (verdict rules.Verdict) {
		if verdict.Refusal = sub.Refusal; sub.Refusal == nil {
			verdict, accepted = accepted[0], accepted[1:]
		}
		return verdict
	})
}

// allows reports whether a line is legal with no other order.
func (t *Turn) allows(line []merge.Submission) bool {
	return lo.EveryBy(line, func(sub merge.Submission) bool { return t.checker.accepts(nil, sub, &merge.Plan{}) })
}

// Fits reports of each of some parsed lines whether it could be the seat's, as against
// another's. It must plainly be the seat's, or be legal: with the other lines, or alone.
func (t *Turn) Fits(lines [][]merge.Submission) []bool {
	batch := slices.Concat(lines...)
	plain := t.plainlyOwn(batch)
	var refused map[string]bool // by what was typed
	return lo.Map(lines, func(line []merge.Submission, _ int) bool {
		if lo.EveryBy(line, plain) {
			return true
		}
		if refused == nil {
			refused = t.refusedOf(batch)
		}
		return !refused[line[0].Typed] || t.allows(line)
	})
}

// plainlyOwn returns a test for the orders of a batch that need no check: those about
// the seat's own units, or about one place that such an order names too. So is one that
// names no place: that the seat cannot afford a purchase does not make it another's.
func (t *Turn) plainlyOwn(batch []merge.Submission) func(merge.Submission) bool {
	owned, places := map[*rules.Order]bool{}, map[string]bool{}
	for _, sub := range batch {
		if owned[sub.Order] = rules.Owns(t.checker.position, t.Seat, *sub.Order); owned[sub.Order] {
			for _, place := range sub.Order.Places {
				places[place] = true
			}
		}
	}
	return func(sub merge.Submission) bool {
		named := sub.Order.Places
		return owned[sub.Order] || len(named) == 0 || len(named) == 1 && places[named[0]]
	}
}

func (t *Turn) refusedOf(batch []merge.Submission) map[string]bool {
	plan := merge.NewPlan(t.onFile, batch, merge.Options{MayResend: true})
	t.checker.settle(t.onFile, plan)
	return lo.SliceToMap(plan.Fresh, func(sub merge.Submission) (string, bool) { return sub.Typed, sub.Refusal != nil })
}
