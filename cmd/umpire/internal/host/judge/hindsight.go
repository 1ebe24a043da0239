package judge

import (
	"slices"
	"time"

	"umpire/adjudicator"
)

// hindsight is what the whole inbox tells a restored judge about its lost
// original's clock. That may have put deadlines off, for an outage or held-up
// mail, and only the stamps that replies bring back can show it.
type hindsight struct {
	// lived is the latest time at which the lost judge is known to have run.
	lived time.Time
	// back is the end of an earlier restore. A stamp from before it may be void.
	back time.Time
	// replies are by thread.
	replies map[string][]sign
	// wrote has the time of each sender's last mail that had no stamp.
	wrote map[string]time.Time
}

// sign is what one reply shows.
type sign struct {
	stamp
	arrived time.Time
}

func (h *hindsight) note(from string, st stamp, arrived time.Time) {
	if st.thread == "" || st.date.Before(h.back) {
		h.wrote[from] = latest(h.wrote[from], arrived)
		return
	}
	h.replies[st.thread] = append(h.replies[st.thread], sign{st, arrived})
	h.lived = latest(h.lived, st.date)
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

// deadline is the open phase's, with any extension that a reply shows since it was set.
func (h *hindsight) deadline(s adjudicator.Summary, set time.Time) time.Time {
	var newest stamp
	for _, r := range h.replies[threadOf(s)] {
		if r.phase == s.Phase && r.events > newest.events && !r.date.Before(set) {
			newest = r.stamp
		}
	}
	return latest(s.Deadline, newest.deadline)
}

// contested reports whether someone wrote after a deadline as if it had not
// fallen. It may have been put off further, and their orders acknowledged.
func (h *hindsight) contested(s adjudicator.Summary, deadline time.Time) bool {
	return slices.ContainsFunc(h.replies[threadOf(s)], func(r sign) bool { return r.last.Phase <= s.Phase && !r.arrived.Before(deadline) }) ||
		slices.ContainsFunc(s.Owing, func(address string) bool { return !h.wrote[address].Before(deadline) })
}

// relive runs a game's clock up to then, as far as the lost judge did.
func (j *Judge) relive(name string, then time.Time) error {
	for !j.index[name].Due.IsZero() && !j.stalled[name] {
		at, ticked := j.nextTick(j.index[name], then)
		if !ticked {
			return nil
		}
		if err := j.begin(at).tick(name, at); err != nil {
			return err
		}
	}
	return nil
}

// nextTick says when the lost judge's next tick of a game was, if it was by then.
func (j *Judge) nextTick(s adjudicator.Summary, then time.Time) (at time.Time, ticked bool) {
	h := j.hindsight
	if fell, proven := h.proof(s, then); proven {
		if fell.Phase == s.Phase && fell.Time.After(s.Due) && j.wouldEndPhase(s) {
			return fell.Time, true // which the next deadline counts from
		}
		return s.Due, true
	}
	deadline := h.deadline(s, j.begin(then).delay(s.Name).Excused)
	if s.Due.Before(s.Deadline) && deadline.Equal(s.Deadline) { // a reminder decides nothing
		return s.Due, !s.Due.After(then)
	}
	return deadline, !deadline.After(minTime(then, h.lived)) && !h.contested(s, deadline)
}

// wouldEndPhase tells a game's next tick from a reminder and the start of grace.
func (j *Judge) wouldEndPhase(s adjudicator.Summary) bool {
	d, fault := j.decide(s.Name, func(g *adjudicator.Game) (adjudicator.Decision, error) { return g.Tick(j.host(s.Due)) })
	return fault == nil && endsPhase(s, d)
}
