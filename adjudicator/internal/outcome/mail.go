// Package outcome is what the engine hands to the reports: who is to be told what,
// as typed values, each with the view that its reader may have of the game.
//
// Nothing here leads to a game.Game, so a report can show only what its view
// does. The only sentences are verdicts on single lines, and those of the log.
// A string field called Seat or Seats holds titles, such as "Japan".
package outcome

import (
	"time"

	"umpire/adjudicator/internal/audit"
	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// Mail is one mail to one person, before it is worded.
type Mail struct {
	To      string
	View    *game.View
	Content Content

	// Receipt marks the answer to the mail that was received.
	Receipt bool
	// Observer is set if the reader has no other part in the game, and Deadline
	// if the mail starts a clock for them.
	Observer, Deadline bool
	// Export asks the host to attach the game's log.
	Export bool
	// Asks is what a reply of CONFIRM will carry out.
	Asks *command.Held
	// Reminds is the ID of an earlier request, if a reply must count as one to its question.
	Reminds string
}

// Content is one of Receipt, Report, Note, ConfirmRequest, AddressRequest, EntryRequest, Invitation and DisputeFile.
type Content interface{ content() }

func (Receipt) content()        {}
func (Report) content()         {}
func (Note) content()           {}
func (ConfirmRequest) content() {}
func (AddressRequest) content() {}
func (DisputeFile) content()    {}

// Report is the full mail: what happened, the position, and what to do next.
type Report struct {
	News []News
	// Resolved lists the phases to tell.
	Resolved []*game.Phase
	// Welcome is nil unless the reader is new to the game.
	Welcome *Welcome
}

// Welcome is what a newcomer's briefing needs beyond the view.
type Welcome struct {
	// SampleFits lists the reader's seats whose sample turn would be accepted now.
	SampleFits []rules.Seat
}

// Note is a short mail that has only news.
type Note struct{ News []News }

// ConfirmRequest answers a mail that was not carried out, and quotes Mail.Asks.
type ConfirmRequest struct {
	// Unproven is set if the mail lacked its sender's key. Alias is where it came
	// from, if it had the key but not the address.
	Unproven bool
	Alias    string
	// KeyReplaced and KeyRevoked say what became of the key that it had instead.
	KeyReplaced, KeyRevoked bool
	// Doubts says why else it is asked about.
	Doubts []News
}

// AddressRequest asks a new address to confirm that it is the person's at OldAddress.
type AddressRequest struct{ OldAddress string }

// DisputeFile is all that its reader needs to settle a dispute.
type DisputeFile struct {
	Dispute game.DisputeRaised
	// Audit is zero if the ruling is hidden from the reader.
	Audit audit.Finding
}

// Resolved is a phase's result, to be published.
type Resolved struct {
	Phase *game.Phase
	// View is the public's, and Position what that shows at the end of the phase.
	View     *game.View
	Position rules.Position
}

// Schedule is how long a game can take.
type Schedule struct {
	Pace, Grace time.Duration
	TurnsLeft   int
	Zone        *time.Location
}

// ScheduleFor returns a game's schedule as it stands, for one reader.
func ScheduleFor(v *game.View, reader string) Schedule {
	return Schedule{Pace: v.Pace, Grace: v.Grace, TurnsLeft: v.Position().Prompt(v.Options).TurnsLeft, Zone: v.Roster.Zone(reader)}
}
