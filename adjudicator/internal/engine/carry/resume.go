package carry

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
)

// restore puts back what else the game had, once every phase is kept.
func (c *Carried) restore() {
	before := c.before
	c.noteChanges(before.History)
	if c.news.Open != nil {
		if len(rules.Changes(c.was, c.now)) == 0 {
			c.tx.Emit(before.Offers()...)
		}
		return
	}
	c.settleOptions()
	switch g := c.tx.Game; {
	case g.Prompt().End != nil: // the position ends it
	case before.Prompt().End == nil: // it was conceded, drawn or called off
		play.EndGame(c.tx, *before.End)
	default:
		play.OpenNext(c.tx)
		c.news.Resumes = g.Phases.Open()
	}
}

// reopen opens the phase at which play resumes. That is the touched one, unless the
// position now asks for another, or for none.
func (c *Carried) reopen() {
	tx, g := c.tx, c.tx.Game
	c.ahead = play.WithdrawAhead(tx)
	c.settleOptions()
	compared := g.Phases.Get(c.touched.phase.Parent).Ending
	c.undone = c.lost
	if prompt := g.Prompt(); prompt.End == nil {
		play.OpenNext(tx)
		c.news.Resumes = g.Phases.Open()
		if i := slices.IndexFunc(c.lost, func(p *game.Phase) bool { return p.Matches(prompt) }); i >= 0 {
			c.draft, c.undone = c.lost[i], c.lost[i+1:]
			for _, p := range c.lost[:i+1] {
				c.repeatAdjustments(p)
			}
			compared, c.news.Redrafted = c.draft.Adjusted(), c.draft.Number
		}
	}
	c.noteChanges(compared)
}

// losses says what a view shows of the phases that are abandoned.
func (c *Carried) losses(v *game.View) outcome.PhasesAbandoned {
	losses := play.Losses(v, lo.Without(c.lost, c.draft))
	for i, lost := range losses.Phases {
		if !slices.Contains(c.undone, v.Phases.Get(lost.Number)) {
			losses.Phases[i].Adjustments = nil
		}
	}
	return losses
}

// settleOptions gives the game the options with which play goes on. They are those that it
// had, with an overruled one only if no OPTION has changed that since.
func (c *Carried) settleOptions() {
	g := c.tx.Game
	last := g.Phases.Latest()
	options := game.CarriedOptions(c.before.Options, g.Phases.Get(last.Succeeds()), last)
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if options[name] != g.Options[name] {
			c.tx.Emit(game.OptionSet{Name: name, Value: options[name]})
		}
	}
}

// noteChanges compares the present position with one of the old line.
func (c *Carried) noteChanges(old *game.History) {
	g := c.tx.Game
	c.was, c.now = g.FullPositionAt(old), g.FullPositionAt(g.History)
}

// repeatAdjustments makes a phase's adjustments again in the open phase. It goes by
// their words, since their facts were made for another position.
func (c *Carried) repeatAdjustments(p *game.Phase) {
	for _, a := range c.tx.Game.Adjustments(p) {
		if _, err := play.Adjust(c.tx, wordsOf(a)); err != nil {
			c.news.NotRepeated = append(c.news.NotRepeated, rules.AsRefusal(err).Verdict(a.Command))
			continue
		}
		c.tx.Emit(game.AdjustmentRepeated{Act: a.Act})
		c.news.Repeated = append(c.news.Repeated, a.Command)
	}
}

// Finish tells everybody what became of later play, and each player of their orders.
func (c *Carried) Finish() {
	tx, g := c.tx, c.tx.Game
	tx.TellEach(func(reader string) outcome.News {
		news := c.News(g.ViewerSince(tx.Before, reader))
		if news.Touch != nil && c.draft != nil && len(g.Roster.SeatsOf(reader)) > 0 {
			news.Touch.Illegal = nil // a player has them with the draft
		}
		return news
	})
	switch {
	case c.touched != nil:
		if c.draft != nil {
			play.Redraft(tx, c.draft)
		}
		play.MailBack(tx, lo.Without(c.lost, c.draft), c.ahead)
	case c.news.Open != nil:
		// A player's DONE stays, or the others could tell that an order had become illegal.
		for _, id := range g.Phases.Open().Seats() {
			play.RecheckSeat(tx, id, !g.Roster.Seat(id).StandIn)
		}
	}
}
