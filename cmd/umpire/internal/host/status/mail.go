package status

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"umpire/cmd/umpire/internal/host/keys"
	"umpire/cmd/umpire/internal/host/outbox"
	"umpire/cmd/umpire/internal/host/unread"
)

// returnedCause is the judge's own wording, since a bounce's may be a forger's.
const returnedCause = "the provider took it and sent it back; the bounce is in the judge's inbox"

// Unread is a mail that the IMAP server lists, and that the judge has yet to read.
type Unread struct {
	UID  uint32 `json:"uid"`
	Junk bool   `json:"junk"`
	// From is empty if the server does not tell.
	From    string    `json:"from"`
	Arrived time.Time `json:"arrived"`
	Cause   string    `json:"cause"`
}

func (r *Report) addUnread(mails []unread.Mail) {
	withheld := 0
	for _, u := range mails {
		from := keys.Redact(u.From)
		r.Unread = append(r.Unread, Unread{u.Place.UID, u.Place.Junk, from, u.Arrived, u.Cause})
		if u.Waiting || u.IsHarmless() {
			continue
		}
		held := "its sender's later orders wait, and no deadline falls against them"
		if u.HoldsAll() {
			held = "no deadline falls in any game"
		}
		if withheld++; withheld <= maxListed {
			r.warn("The mail with %v, of %s from %s, cannot be read: %s. The judge keeps trying, and meanwhile %s. "+
				"To end that, its sender can write SKIP MAIL, or you can delete it.", u.Place, formatTime(u.Arrived), cmp.Or(from, "an unknown sender"), u.Cause, held)
		}
	}
	if more := withheld - maxListed; more > 0 {
		r.warn("%d more mails cannot be read. umpire status --json lists them.", more)
	}
}

func (r *Report) addFailures(failures []outbox.Failure, now time.Time) {
	inGames := 0
	for _, f := range failures {
		if now.Sub(f.Time) < outbox.FailureKeptFor {
			if r.Failed = append(r.Failed, f); f.Game != "" {
				inGames++
			}
		}
	}
	// Answers to spam fail every day, and need no attention.
	if inGames > 0 {
		r.warn("Mail of a game has failed for good in the last week, and its readers may not know whose turn it is. Addresses: %d.", inGames)
	}
}

func (r Report) printFailures(w io.Writer) {
	if len(r.Failed) > 0 {
		fmt.Fprintf(w, "\nFailed mail: %d\n", len(r.Failed))
	}
	for _, f := range r.Failed[max(0, len(r.Failed)-maxListed):] {
		row(w, "", formatTime(f.Time), f.Game, "to "+f.To, f.Cause)
	}
}
