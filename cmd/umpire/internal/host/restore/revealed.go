package restore

import (
	"slices"
	"time"

	"umpire/cmd/umpire/internal/host/judge"
	"umpire/mailer"
)

// maxClockSkew is how far the mail server's clock may run ahead of the judge's.
const maxClockSkew = 10 * time.Minute

// MayHaveRevealed reports whether the lost judge may have resolved a game's open
// phase with other orders than a mail of that time would leave on file.
func (e *evidence) MayHaveRevealed(game judge.GameClock, at time.Time) bool {
	return e.movedOn(game, at) || e.lacksMail(game, at) || e.mayHaveTimedOut(game, at)
}

// movedOn reports whether the lost judge is known to have been past the open phase by then.
func (e *evidence) movedOn(game judge.GameClock, at time.Time) bool {
	return slices.ContainsFunc(e.repliesTo(game), func(r reply) bool {
		return r.stamp.Phase > game.Phase && (r.arrived.Before(at) || r.stamp.Date.Add(maxClockSkew).Before(at))
	})
}

// lacksMail reports whether a mail of the open phase has left the inbox: a reply answers
// what the lost judge wrote during a gap, with a longer log and no later deadline. A gap
// alone may be deleted spam, and a longer log alone an extension.
func (e *evidence) lacksMail(game judge.GameClock, at time.Time) bool {
	return slices.ContainsFunc(e.repliesTo(game), func(r reply) bool {
		s := r.stamp
		return s.Phase == game.Phase && s.Events > game.Events && !r.arrived.After(at) && s.Deadline.Sub(game.Deadline) < maxClockSkew &&
			slices.ContainsFunc(e.gaps, func(g gap) bool { return s.Date.After(g.from) && !s.Date.After(g.to) })
	})
}

// mayHaveTimedOut reports whether the open phase's time had run out by then, and no
// reply shows that the lost judge kept it open. Silence proves nothing here: those
// who read the report of a timeout need not answer it.
func (e *evidence) mayHaveTimedOut(game judge.GameClock, at time.Time) bool {
	if game.Due.IsZero() || at.Before(e.deadline(game)) || e.endedByMail(game) {
		return false
	}
	stillOpen := func(r reply) bool {
		s := r.stamp
		return s.Phase == game.Phase && !s.Date.Before(at) || s.LastTimeout.Phase == game.Phase && s.LastTimeout.Time.After(at)
	}
	return !slices.ContainsFunc(e.repliesTo(game), stillOpen) && !at.Before(game.EarliestTimeout())
}

// endedByMail reports whether a reply shows that no deadline ended the open phase.
func (e *evidence) endedByMail(game judge.GameClock) bool {
	return slices.ContainsFunc(e.repliesTo(game), func(r reply) bool {
		return r.stamp.Phase > game.Phase && r.stamp.LastTimeout.Phase < game.Phase
	})
}

// gap is the time between two mails in the inbox whose numbers do not follow on.
type gap struct{ from, to time.Time }

// noteGap takes two mails that are neighbours in the inbox.
func (e *evidence) noteGap(before, after mailer.Arrival) {
	if after.Cursor.Validity == before.Cursor.Validity && after.Cursor.UID > before.Cursor.UID+1 {
		e.gaps = append(e.gaps, gap{before.Time, after.Time})
	}
}
