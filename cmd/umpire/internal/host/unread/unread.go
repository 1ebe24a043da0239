// Package unread has the rules for mail that reading has gone past: what it holds up,
// and what people are told of it. Package judge stores the records and applies them.
//
// # Failure policy
//
// A mail that the server withholds is never guessed at. It stops the deadlines that could
// fall against its sender, and their later mail to that game waits for it, for as long as
// it takes. A phase that could end without its sender waits for a bounded time. All else
// goes on. Only its sender, or someone who forces the phase, gives it up. A mail that was
// given up is not carried out, and its sender is told so.
package unread

import (
	"fmt"
	"slices"
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/record"
	"umpire/mailer"
)

// ExpectedWithin is how long a mail that came back empty is expected at any moment.
const ExpectedWithin = 10 * time.Minute

// How long a mail keeps a phase from ending, if the game's pace is no shorter. One whose
// sender is unknown does that in every game.
const (
	maxHold        = 24 * time.Hour
	maxHoldUnknown = time.Hour
)

// Mail is the record of a mail that is in the mailbox, and has yet to be judged.
type Mail struct {
	Place mailer.Place `json:"place"`
	// From is empty if the server does not tell, and Game if it shows no key.
	From string `json:"from,omitempty"`
	Game string `json:"game,omitempty"`
	// Bounce is set for what may tell that anyone's report has not reached them, and
	// Automatic for what will be ignored.
	Bounce    bool      `json:"bounce,omitempty"`
	Automatic bool      `json:"automatic,omitempty"`
	Arrived   time.Time `json:"arrived"`
	// Noticed is when reading went past it.
	Noticed time.Time `json:"noticed"`
	// Undated is set if the server gives no time, and Arrived is only when the judge noticed it.
	Undated bool   `json:"undated,omitempty"`
	Cause   string `json:"cause"`
	// Waiting is set if it can be read, and only waits for an earlier one.
	Waiting bool `json:"waiting,omitempty"`
	// ExpectedBy is until when nobody need hear of it. It is zero for one that was refused.
	ExpectedBy time.Time `json:"expected_by,omitzero"`
	Told       bool      `json:"told,omitempty"`
	// DroppedIn has the games in which it has been given up.
	DroppedIn []string `json:"dropped_in,omitempty"`
	// OvertakenIn has the games that have gone on without it.
	OvertakenIn []string `json:"overtaken_in,omitempty"`
}

// Key is that of the record of the mail at a place. Keys sort in a folder's order.
func Key(p mailer.Place) string {
	return fmt.Sprintf("%s%t/%d/%010d", record.Unread, p.Junk, p.Validity, p.UID)
}

// HoldsAll reports whether the mail may concern any game.
func (m Mail) HoldsAll() bool { return m.From == "" || m.Bounce }

// IsHarmless reports whether the mail holds nothing up.
func (m Mail) IsHarmless() bool { return m.Automatic || m.IsDroppedIn(m.Game) }

// IsDroppedIn reports whether the mail has been given up in a game.
func (m Mail) IsDroppedIn(game string) bool { return slices.Contains(m.DroppedIn, game) }

// IsFrom reports whether the mail is from one of those people, and may yet count in that game.
func (m Mail) IsFrom(game string, addresses ...string) bool {
	return slices.Contains(addresses, m.From) && (m.Game == "" || m.Game == game) && !m.Automatic && !m.IsDroppedIn(game)
}

// MayConcern is IsFrom, or that the mail may be from anyone or about anyone.
func (m Mail) MayConcern(game string, addresses ...string) bool {
	return m.HoldsAll() || m.IsFrom(game, addresses...)
}

// HoldsDeadline reports whether the mail may have come in time, with orders that the
// phase waits for, or with an official's word on the clock.
func (m Mail) HoldsDeadline(game adjudicator.Summary) bool {
	return m.mayHaveComeBy(game.Deadline) && (m.MayConcern(game.Name, game.Owing...) || m.IsFrom(game.Name, game.Officials...))
}

// HoldsPhaseUntil returns until when the open phase stays open for the mail, or zero. A
// player whom it does not wait for may have taken back their DONE, or changed a standing order.
func (m Mail) HoldsPhaseUntil(game adjudicator.Summary) time.Time {
	switch {
	case m.Bounce || !game.Deadline.IsZero() && !m.mayHaveComeBy(game.Deadline):
		return time.Time{}
	case m.From == "":
		return m.Noticed.Add(min(game.Pace, maxHoldUnknown))
	case m.IsFrom(game.Name, game.Players...) || m.IsFrom(game.Name, game.Officials...):
		return m.Noticed.Add(min(game.Pace, maxHold))
	}
	return time.Time{}
}

func (m Mail) mayHaveComeBy(t time.Time) bool { return m.Undated || !m.Arrived.After(t) }

// Precedes reports whether the mail may have come before another.
func (m Mail) Precedes(other Mail) bool {
	if m.Place.Junk != other.Place.Junk || m.Place.Validity != other.Place.Validity {
		// Two that are known to have come in the same second must not wait for each other.
		return m.Undated || m.Arrived.Before(other.Arrived) || m.Arrived.Equal(other.Arrived) && !m.Waiting
	}
	return m.Place.UID < other.Place.UID
}

// WaitsFor reports whether a mail that would change its game must wait for another. One whose
// sender is unknown would stop every game, so only the end of a phase waits for it, and briefly.
func (m Mail) WaitsFor(other Mail, endsPhase bool, now time.Time) bool {
	mayBeTheirs := other.From == "" && endsPhase && now.Before(other.ExpectedBy)
	return other.Precedes(m) && !m.IsDroppedIn(m.Game) && (mayBeTheirs || other.IsFrom(m.Game, m.From))
}
