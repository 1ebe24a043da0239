package carry

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// News returns what a viewer is told of later play.
func (c *Carried) News(viewer game.Viewer) outcome.LaterPlay {
	news, v := c.news, c.tx.Game.View(viewer)
	news.Changes = rules.Changes(v.Filter(c.was), v.Filter(c.now))
	if c.touched != nil {
		news.Abandoned = c.losses(v)
	}
	switch {
	case !v.SeesAllPlay(): // the cause, and the words of an adjustment, may lie in the fog
		news.Partial, news.Repeated, news.NotRepeated = true, nil, nil
		if c.touched != nil {
			news.Touch = &outcome.Touch{Phase: c.touched.phase, Cause: outcome.OtherOutcome, Blind: true}
		}
	case c.touched != nil:
		news.Touch = c.touched.explain(c.tx.Game, viewer)
	}
	return news
}

func (t *trial) explain(g *game.Game, viewer game.Viewer) *outcome.Touch {
	touch := &outcome.Touch{Phase: t.phase, Cause: t.cause}
	seats := lo.Filter(t.phase.Seats(), func(id rules.Seat, _ int) bool { return len(t.illegal[id]) > 0 })
	touch.Seats = g.Info.SeatTitles(seats)
	for _, id := range lo.Filter(seats, func(id rules.Seat, _ int) bool { return viewer.Trusted(id) }) {
		touch.Illegal = append(touch.Illegal, t.illegal[id]...)
	}
	if t.cause == outcome.OtherOutcome {
		// What follows a question cannot be played without the orders of the phase that it interrupts.
		touch.Blind = !lo.EveryBy(g.Roster.AllSeats(), viewer.Trusted)
		if lo.EveryBy(g.Phases.TurnBefore(t.phase), func(p *game.Phase) bool { return lo.EveryBy(p.Seats(), viewer.Trusted) }) {
			touch.Was, touch.Now = t.differences(g, viewer)
		}
	}
	return touch
}

// maxDifferencesTold keeps the news short. Further ones mostly follow from the first.
const maxDifferencesTold = 5

// differences finds the rulings in which the two lines part. The phase is going to be
// played again, so a fight that never took place must not give standing orders away: both
// lines are played with none but the viewer's own. What would happen instead is shown only
// to a viewer who knows all the orders behind it.
func (t *trial) differences(g *game.Game, viewer game.Viewer) (was, now []view.Ruling) {
	p := t.phase
	own := func(all map[rules.Seat]rules.StandingOrders) map[rules.Seat]rules.StandingOrders {
		return lo.PickBy(all, func(id rules.Seat, _ rules.StandingOrders) bool { return viewer.Trusted(id) })
	}
	play := func(r rules.Resolution, position rules.Position) []rules.Ruling {
		r.Standing, r.Earlier = own(r.Standing), slices.Clone(r.Earlier)
		for i := range r.Earlier {
			r.Earlier[i].Standing = own(r.Earlier[i].Standing)
		}
		rulings, _ := r.Play(position.Clone(), g.Roller(p, p.Decision)) // those before a fault serve as well
		return t.comparable(g, position, rulings)
	}
	before, after := play(g.Resolution(p), t.was), play(t.resolution, t.now)
	if g.RulesChangedSince(p) {
		before = t.comparable(g, t.was, g.FullOutcomes(p))
	} else if ask.Restarted(before) || ask.Restarted(after) { // the viewer's secrets alone do not lead to the question
		return nil, nil
	}
	gone, fresh := unmatched(before, after)
	published := g.View(viewer).Outcomes(p)
	for _, r := range gone {
		if told, found := lo.Find(published, func(told game.Ruling) bool { return told.Outcome.Text == r.Text }); found {
			was = append(was, told.Entry())
		}
	}
	if lo.EveryBy(p.Seats(), viewer.Trusted) {
		for _, r := range fresh {
			entry := game.Ruling{Outcome: &r}.Entry()
			entry.Number = ""
			now = append(now, entry)
		}
	}
	return lo.Slice(was, 0, maxDifferencesTold), lo.Slice(now, 0, maxDifferencesTold)
}

// unmatched returns the rulings that only one of two lists has. A roll and its losses can
// be separate rulings, so the last roll before them comes too, if it reads otherwise.
func unmatched(before, after []rules.Ruling) (gone, fresh []rules.Ruling) {
	for len(before) > 0 && len(after) > 0 && before[0].Same(after[0]) {
		if len(before[0].Dice) > 0 {
			if gone, fresh = nil, nil; before[0].Text != after[0].Text {
				gone, fresh = []rules.Ruling{before[0]}, []rules.Ruling{after[0]}
			}
		}
		before, after = before[1:], after[1:]
	}
	without := func(list, other []rules.Ruling) []rules.Ruling {
		return lo.Reject(list, func(r rules.Ruling, _ int) bool { return slices.ContainsFunc(other, r.Same) })
	}
	return append(gone, without(before, after)...), append(fresh, without(after, before)...)
}
