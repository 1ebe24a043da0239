package judge

import (
	"slices"
	"time"

	"umpire/adjudicator"
)

// hindsight is what the whole inbox tells a restored judge about its lost
// original's clock. That may have put deadlines off, for an outage or held-up
// mail, and no mail of the players' says so. But each reply names the last
// deadline that had fallen in its game.
type hindsight struct {
	// lived is the latest time at which the lost judge is known to have run.
	lived time.Time
	// replies are by thread.
	replies map[string][]sign
}

// sign is what one reply shows.
type sign struct {
	answered
	arrived time.Time
}

func (h *hindsight) note(r sign) {
	if r.thread != "" {
		h.replies[r.thread] = append(h.replies[r.thread], r)
		h.lived = latest(h.lived, r.last.Time)
	}
}

// proof returns the first lapse which shows that a game's open phase had ended by then.
func (h *hindsight) proof(s adjudicator.Summary, then time.Time) (first lapse, found bool) {
	for _, r := range h.replies[threadOf(s)] {
		if r.last.Phase >= s.Phase && !r.last.Time.After(then) && (!found || r.last.Phase < first.Phase) {
			first, found = r.last, true
		}
	}
	return first, found
}

// contests reports whether someone wrote after a game's deadline who knew of no
// later lapse than this phase's. Unless there is proof, their mail counts as in
// time, since it may have been acknowledged.
func (h *hindsight) contests(s adjudicator.Summary) bool {
	return slices.ContainsFunc(h.replies[threadOf(s)], func(r sign) bool { return r.last.Phase <= s.Phase && !r.arrived.Before(s.Deadline) })
}

// relive runs a game's clock up to then, as far as the lost judge did.
func (j *Judge) relive(name string, then time.Time) error {
	h := j.hindsight
	for s := j.index[name]; !s.Due.IsZero() && !j.stalled[name]; s = j.index[name] {
		at := s.Due
		switch fell, proven := h.proof(s, then); {
		case proven:
			if fell.Phase == s.Phase && fell.Time.After(at) && j.wouldEndPhase(s) {
				at = fell.Time // which the next deadline counts from
			}
		case at.After(then):
			return nil
		case at.Before(s.Deadline): // a reminder decides nothing
		case at.After(h.lived), h.contests(s) && j.wouldEndPhase(s):
			return nil
		}
		if err := j.begin(at).tick(name, at); err != nil {
			return err
		}
	}
	return nil
}

// wouldEndPhase tells a game's next tick from a reminder and the start of grace.
func (j *Judge) wouldEndPhase(s adjudicator.Summary) bool {
	d, fault := j.decide(s.Name, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Tick(j.host(s.Due)) })
	return fault == nil && endsPhase(s, d)
}
