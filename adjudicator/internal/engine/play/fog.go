package play

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// AnnounceSeen is Announce for news about play, which under fog is made for each reader's view.
func (tx *Tx) AnnounceSeen(news func(*game.View) outcome.News) {
	if !tx.Game.Options.Fog() {
		tx.Announce(news(tx.Game.View(game.PublicViewer())))
		return
	}
	tx.TellEach(func(reader string) outcome.News { return news(tx.ViewOf(reader)) })
}

// ViewOf is a reader's view, in which the transaction itself has uncovered nothing.
func (tx *Tx) ViewOf(reader string) *game.View {
	return tx.Game.View(tx.Game.ViewerSince(tx.Before, reader))
}

// withReasonsSeen gives each act in some news the reason that its reader may have now. A later
// act of the same mail can hide it, and the end of the game shows it.
func withReasonsSeen(tx *Tx, reader string, news []outcome.News) []outcome.News {
	g := tx.Game
	for i, n := range news {
		done, ok := n.(outcome.ActDone)
		if !ok || !g.Options.Fog() {
			continue
		}
		v := tx.ViewOf(reader)
		if g.End != nil {
			v = g.View(game.PublicViewer())
		}
		done.Act.Reason = v.Book()[done.Index].Reason
		news[i] = done
	}
	return news
}

// announceAbout tells everyone from whom fog does not hide a ruling.
func announceAbout(tx *Tx, ruling rules.Number, news outcome.News) {
	tx.Tell(lo.Reject(tx.Game.Roster.Everyone(), func(reader string, _ int) bool { return tx.ViewOf(reader).Hides(ruling) }), news)
}

// Change is a change of the position by an official, with nothing hidden.
type Change struct{ was, now rules.Position }

// SeenIn lists what differs, as far as a view shows.
func (c Change) SeenIn(v *game.View) []rules.Change {
	return rules.Changes(v.Filter(c.was), v.Filter(c.now))
}

// News is SeenIn as a piece of news.
func (c Change) News(v *game.View) outcome.News {
	return outcome.PositionChanged{Changes: c.SeenIn(v), Partial: !v.SeesAllPlay()}
}

// AlreadySeen tells whoever would go back to a phase what each side has learnt of the other
// since it opened, as far as the viewer knows that. Without fog there is no such news.
func AlreadySeen(g *game.Game, viewer game.Viewer, p *game.Phase) []outcome.News {
	switch {
	case !g.Options.Fog():
		return nil
	case g.End != nil:
		return []outcome.News{outcome.AlreadySeen{Lifted: true}}
	}
	phases := append([]*game.Phase{p}, g.Phases.LostBy(p)...)
	seenBy := func(viewer game.Viewer, reveals func(*rules.Ruling) bool) []view.Ruling {
		outcomes := lo.FlatMap(phases, func(p *game.Phase, _ int) []game.Ruling { return g.View(viewer).Outcomes(p) })
		return lo.FilterMap(outcomes, func(r game.Ruling, _ int) (view.Ruling, bool) { return r.Entry(), reveals(r.Outcome) })
	}
	sighting := func(r *rules.Ruling) bool { return slices.Contains(r.Tags, rules.TagSighting) }
	news := outcome.AlreadySeen{Both: seenBy(game.PublicViewer(), func(r *rules.Ruling) bool { return len(r.Dice) > 0 || sighting(r) })}
	for _, id := range g.Roster.AllSeats() {
		side := outcome.SideSeen{Seat: g.Info.SeatTitle(id), Hidden: !viewer.Trusted(id)}
		if !side.Hidden {
			side.Sightings = seenBy(game.SeatViewer(id), func(r *rules.Ruling) bool { return r.Secret && sighting(r) })
		}
		news.Sides = append(news.Sides, side)
	}
	return []outcome.News{news}
}
