package game

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// The reason that an all-seeing official gives may name anything, so fog keeps it from all
// but those who see everything, and the one side that it is about (FW-2).

// secrecy is what decides who may read an act's reason while fog holds.
type secrecy struct {
	// kept is set if the author had seen all play.
	kept bool
	// party is the seat that the act is about alone, if there is one.
	party rules.Seat
	// at tells the acts of one mail, which share its reason.
	at time.Time
}

// WroteFor is the text of the act of writing FOR a seat.
func (g *Public) WroteFor(id rules.Seat) string { return "wrote for " + g.Info.SeatTitle(id) }

func secrecyOf(g *Game, f GamemasterRuled, at time.Time) secrecy {
	if f.Reason == "" || !g.Roster.SeenBy(f.Author).All {
		return secrecy{}
	}
	s := secrecy{kept: true, at: at.UTC()}
	switch r, found := g.Phases.ruling(f.About); {
	case !found:
		s.party, _ = lo.Find(g.Roster.AllSeats(), func(id rules.Seat) bool { return f.Text == g.WroteFor(id) })
	case r.Verdict != nil:
		s.party = r.Verdict.Seat
	case r.Outcome.Secret:
		s.party = r.Outcome.Seat
	}
	return s
}

// showsReason goes by the viewer's own sight, since a late look at an old phase may find a new act about it.
func (v *View) showsReason(act Act) bool {
	sight := v.game.sightOf(v.viewer)
	if !act.kept || sight.all {
		return true
	}
	// The reason may be for another act of its mail.
	return act.party != "" && act.party == sight.seat && !slices.ContainsFunc(v.game.acts, func(other Act) bool {
		aboutPlay := other.party != "" || other.About != (rules.Number{}) || slices.Contains(other.Topics, TopicPosition)
		return other.Reason == act.Reason && other.at.Equal(act.at) && other.party != act.party && aboutPlay
	})
}

// ReasonsKeptFrom reports whether fog keeps from the public a reason that was given since an
// earlier state of the game, and lists the seats that it keeps one from.
func (g *Game) ReasonsKeptFrom(earlier *Game) (seats []rules.Seat, kept bool) {
	acts := lo.Filter(g.acts[len(earlier.acts):], func(act Act, _ int) bool { return act.kept })
	if len(acts) == 0 || !g.FogHolds() {
		return nil, false
	}
	byReason := lo.PartitionBy(acts, func(act Act) string { return act.Reason })
	return lo.Reject(g.Roster.AllSeats(), func(id rules.Seat, _ int) bool {
		return lo.EveryBy(byReason, func(alike []Act) bool { return slices.ContainsFunc(alike, g.View(SeatViewer(id)).showsReason) })
	}), true
}
