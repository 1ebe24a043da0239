// Package restore brings a judge that was restored from a backup to what the
// players have already been told. Package backup unpacks the files.
//
// It reads the inbox since the backup twice. The first pass collects evidence of
// which deadlines the lost judge enforced. The second gives the judge each mail
// at the time when it first arrived, so keys, tickets and dice come out the same.
// Last, every game gets new secrets, since the lost judge may have revealed more
// of them than the inbox shows.
//
// # Failure policy
//
// A restore can be stopped at any point, and CatchUp goes on from there. Where
// the evidence leaves doubt, a deadline does not fall and no die is rolled. A
// game that may differ from the lost judge's is paused, and its gamemaster told why.
package restore

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/doubt"
	"umpire/cmd/umpire/internal/host/judge"
	"umpire/cmd/umpire/internal/host/message"
	"umpire/cmd/umpire/internal/host/msgid"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/events"
	"umpire/mailer"
	"umpire/store"
)

// minTimeLeft is what every game has after a restore. The players may have orders
// to send again, or have been promised more time than the new judge knows of.
const minTimeLeft = 24 * time.Hour

const dateLayout = "Mon 2 Jan 15:04 MST"

// marker is the record of a folder that has yet to read its mail again.
type marker struct {
	Taken   time.Time `json:"taken"`
	Stopped time.Time `json:"stopped,omitzero"`
	// Cursor is how far the backup had read the inbox.
	Cursor store.Cursor `json:"cursor"`
	// Timeouts has, by thread, the last phase that a deadline had ended at the backup.
	Timeouts map[string]int `json:"timeouts,omitempty"`
}

// Mark prepares the store at path, a copy that was made at taken, to replace its
// original. That ran until stopped, which is zero if not known.
func Mark(path string, taken, stopped time.Time) (err error) {
	s, err := store.Open(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	cursor, err := s.Cursor()
	if err != nil {
		return err
	}
	m := marker{Taken: taken, Stopped: stopped, Cursor: cursor, Timeouts: map[string]int{}}
	records := record.Begin(s)
	records.Fail(record.Each(s, record.Timeout, func(thread string, t msgid.Timeout) { m.Timeouts[thread] = t.Phase }))
	records.Put(record.Restoring, m)
	if err := records.Err(); err != nil {
		return err
	}
	return s.Commit(store.Batch{Records: records.Writes()})
}

// Fetch offers each mail in the inbox that is past a cursor.
type Fetch func(after mailer.Cursor, each func(mailer.Arrival) error) error

// CatchUp reads the mail since the backup again, and does nothing unless the
// folder is marked. It must succeed before any other mail or deadline is handled.
func CatchUp(j *judge.Judge, fetch Fetch, now func() time.Time) error {
	recovery := j.Recovery()
	var m marker
	if marked, err := recovery.Record(record.Restoring, &m); !marked || err != nil {
		return err
	}
	found := newEvidence(lo.Latest(lo.Earliest(m.Stopped, now()), j.LastHeartbeat()))
	if _, err := recovery.Record(record.RestoreEnded, &found.earlierRestore); err != nil {
		return err
	}
	arrived := func(a mailer.Arrival) time.Time { return lo.Earliest(cmp.Or(a.Time, now()), now()) }

	previous := mailer.Arrival{Cursor: mailer.Cursor(m.Cursor), Time: m.Taken}
	err := fetch(previous.Cursor, func(a mailer.Arrival) error {
		found.noteGap(previous, a)
		previous = a
		letter, _ := a.Read() // the second pass tells its sender of any error
		if stamp, ok := recovery.AnsweredStamp(letter); ok {
			found.add(letter, stamp, arrived(a))
		}
		return nil
	})
	if err != nil {
		return err
	}

	recovery.Begin(found)
	cursor, err := j.Cursor()
	if err != nil {
		return err
	}
	if err := fetch(cursor, func(a mailer.Arrival) error { return j.Receive(a, arrived(a)) }); err != nil {
		return err
	}

	return recovery.Finish(func(r judge.LockedRecovery) error { return finish(r, found, m, now()) })
}

// finish runs each game's clock to where the lost judge stopped, renews its secret,
// pauses it if it is in doubt, and tells its people.
func finish(r judge.LockedRecovery, found *evidence, m marker, now time.Time) error {
	salt, announcements := rand.Text(), map[string]message.Message{}
	lost := found.lostGames(r.Games())
	for _, listed := range r.Games() {
		name := listed.Name
		if err := r.RepeatTicks(name, lo.Earliest(found.lastAlive, now)); err != nil {
			return err
		}
		game, err := r.Clock(name)
		if err != nil {
			return err
		}
		var log []events.Event
		if len(found.gaps) > 0 {
			log, _ = r.Log(name) // a damaged one fits no reply, and whatever needs it reports it
		}
		doubts := found.doubts(game, log, m, now)
		if i := slices.IndexFunc(lost, func(l doubt.LostGame) bool { return replaces(game.Summary, l) }); i >= 0 {
			doubts, lost = append(doubts, doubtReplaced), slices.Delete(lost, i, i+1)
		}
		// They are stored first, since the steps below change what they are drawn from.
		if err := r.AddDoubts(name, doubts, now); err != nil {
			return err
		}
		if game.Over && !game.DiceHeld && !found.movedOn(game, now) {
			continue
		}
		var hashLine string
		if game.Phase > 0 {
			if hashLine, err = r.RenewSecret(name, salt, now); err != nil {
				return err
			}
		}
		if err := giveTimeBack(r, found, game, now); err != nil {
			return err
		}
		why, err := r.PauseIfInDoubt(name, now)
		if err != nil {
			return err
		}
		if game, err = r.Clock(name); err != nil {
			return err
		}
		announcements[name] = found.announcement(game.Summary, m.Taken, hashLine, why)
	}
	return r.End(m.Taken, now, salt, announcements, lost)
}

// giveTimeBack extends a game's deadline by the time since the lost judge stopped.
func giveTimeBack(r judge.LockedRecovery, found *evidence, game judge.GameClock, now time.Time) error {
	now = now.Truncate(time.Second) // as deadlines are
	deadline := found.deadline(game)
	if since := lo.Latest(found.lastAlive, game.DeadlineSet); !since.IsZero() {
		deadline = deadline.Add(max(0, now.Sub(since)))
	}
	return r.Extend(game.Name, lo.Latest(deadline, now.Add(minTimeLeft)).Sub(game.Deadline), "the judge was restored from a backup", now)
}

// announcement tells a game's people where it stands.
func (e *evidence) announcement(game adjudicator.Summary, taken time.Time, hashLine string, doubts []string) message.Message {
	alert := fmt.Sprintf("The judge was restored from its backup of %s, and has read the mail since then again. The game is now at: %s.",
		taken.UTC().Format(dateLayout), game.Stage)
	if !game.Deadline.IsZero() {
		alert += " The deadline is " + game.Deadline.UTC().Format(dateLayout) + "."
	}
	m := message.Message{
		Subject: "The judge was restored from a backup",
		Alert:   alert,
		Advice: "You may get some mails twice. If two differ, the one that came later stands, and any report that goes beyond this point is void. " +
			"Reply STATUS to see your orders on file, and send again whatever is missing.",
	}
	if len(e.gaps) > 0 {
		m.Advice += " " + e.gapText() + " That may have been spam. If you wrote then, check with care, and repeat any NEW KEY."
	}
	if game.Paused && !game.Over {
		m.Advice = explainPause(game, doubts) + " " + m.Advice
		m.Alert += " It is paused: orders are filed, but nothing is resolved."
	}
	if hashLine != "" {
		m.Footer = []string{"The next dice come from a new secret. To check them, keep this mail: HELP DICE.", hashLine}
	}
	if len(game.Awaited) > 0 {
		m.Alert += " Orders on file are kept, but none is final now: if you had written DONE or PASS for this phase, write it again."
	}
	return m
}

// explainPause says why a game is paused, and who can end that.
func explainPause(game adjudicator.Summary, doubts []string) string {
	why := "It was paused before the restore."
	if len(doubts) > 0 {
		why = "It is paused because the judge cannot be sure that it is as you last saw it. " + strings.Join(doubts, " ")
	}
	if len(game.Officials) == 0 {
		return why + " It goes on when one player writes PROPOSE RESUME, and the others AGREE."
	}
	return why + " It goes on when the gamemaster or a deputy writes RESUME. To reach them, write PRESS TO gamemaster."
}
