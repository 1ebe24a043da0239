package game

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// FogHolds reports whether the game has fog of war, which lifts when it ends (FW-1).
func (g *Public) FogHolds() bool { return g.Options.Fog() && g.End == nil }

// sight is how much of play a view shows.
type sight struct {
	all bool
	// seat is whose knowledge shows otherwise. It is empty for what both sides know.
	seat rules.Seat
}

func (g *Game) sightOf(viewer Viewer) sight {
	switch {
	case !g.Options.Fog():
		return sight{all: true}
	case viewer.through != "":
		return sight{seat: viewer.through}
	case g.End != nil && !viewer.beforeEnd, lo.EveryBy(g.Roster.AllSeats(), viewer.Trusted):
		return sight{all: true}
	}
	return sight{seat: lo.FirstOrEmpty(viewer.seats)}
}

// knows reports whether an outcome shows. So do its facts. Those before any outcome have nil.
func (s sight) knows(outcome *rules.Ruling) bool {
	return s.all || outcome == nil || !outcome.Secret || s.seat != "" && outcome.Seat == s.seat
}

// SeesThrough is the seat as which the view shows play, or empty if fog leaves it all or only what both sides know.
func (v *View) SeesThrough() rules.Seat { return v.sight.seat }

// Hides reports whether fog keeps a ruling from the viewer, who must then not learn even its number.
func (v *View) Hides(number rules.Number) bool {
	r, found := v.Phases.ruling(number)
	return found && !v.sight.all && !v.shows(r)
}

// DisputesSeen lists the disputes, less those that fog hides.
func (v *View) DisputesSeen() []Dispute {
	return lo.Reject(v.Disputes, func(d Dispute, _ int) bool { return v.Hides(d.About) })
}

// OpenDisputes is Public.OpenDisputes, less those that fog hides.
func (v *View) OpenDisputes() []rules.Number {
	return slices.DeleteFunc(v.Public.OpenDisputes(), v.Hides)
}

// blurred returns an act without what fog hides of it.
func (v *View) blurred(act Act) Act {
	if !v.showsReason(act) {
		act.Reason, act.Command = "", "" // UPHOLD can have its reason on its own line
	}
	text := "adjusted the position"
	switch {
	case v.Hides(act.About):
		text, act.Topics = "ruled on something that you cannot see", []string{TopicGeneral}
	case v.sight.all || !act.adjusts:
		return act
	}
	act.GamemasterRuled = GamemasterRuled{Author: act.Author, Phase: act.Phase, Text: text, Topics: act.Topics}
	return act
}

// Lifted lists the live phases that an observer sees in full, because they are old enough (FW-2).
func (v *View) Lifted() []*Phase {
	delay, open := v.Options.Int(rules.FogDelayOption), v.Phases.Open()
	if !v.viewer.admitted || v.sight.all || delay == 0 || open == nil {
		return nil
	}
	return lo.Filter(v.Phases.Live(), func(p *Phase, _ int) bool { return p.Turn+delay < open.Turn })
}

// LookingBack returns the view with which to show one phase and those before it, and nothing later.
func (v *View) LookingBack(p *Phase) *View {
	if !slices.Contains(v.Lifted(), p) {
		return v
	}
	lifted := *v
	lifted.sight, lifted.seen = sight{all: true}, nil
	return &lifted
}
