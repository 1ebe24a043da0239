package judge

import (
	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/gameindex"
	"umpire/cmd/umpire/internal/host/keys"
)

// A mail that a rate limit is sure to drop is not worth reading. These checks try the
// limits in a transaction that is dropped, and so count nothing.

// isCappedByHeader reports whether a letter can be dropped with its body unread.
func (t *tx) isCappedByHeader(in *incoming) bool {
	from := t.identify(*in)
	if !t.j.policy.isPersonal(in.letter) || from.Proven || from.HadKey || from.Alias != "" {
		return false // with a key, its body or its signature may yet give it another count
	}
	// The body may be a CREATE, which has counts of its own. No game can have this name.
	creating := keys.Sender{Game: gameindex.NamesakeMark, Address: from.Address}
	return t.isCapped(creating, adjudicator.Outline{}) && t.isCapped(from, adjudicator.Outline{})
}

// isCapped reports whether a mail would be dropped in silence, whatever its game made of it.
func (t *tx) isCapped(from keys.Sender, outline adjudicator.Outline) bool {
	dropsSilently := func(d adjudicator.Decision) bool {
		trial := t.j.begin(t.now)
		trial.trusted = t.trusted
		return !trial.mayAnswer(from, d) && len(trial.batch.Notices) == 0
	}
	idle, active := adjudicator.Decision{}, adjudicator.Decision{Confirmed: true}
	switch {
	case t.j.history != nil: // a restore may have to carry it out all the same
		return false
	case !from.Proven, outline.OnlyAsks:
		return dropsSilently(idle)
	case outline.AsksNewKey:
		return false
	}
	return dropsSilently(active)
}
