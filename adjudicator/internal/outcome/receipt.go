package outcome

import (
	"cmp"
	"fmt"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Receipt is the answer to a mail that was read.
type Receipt struct {
	// Proven is set if the mail carried its sender's key.
	Proven bool
	// Rejected is set if nothing in the mail was applied, because of a refusal.
	Rejected bool
	// Idle is set if the mail asked for nothing.
	Idle bool
	// Trial is CHECK or PREVIEW for a mail that was only tried.
	Trial command.Verb
	// Undone is set if the commands were run and their effects dropped, so that the
	// Verdicts are not on the record.
	Undone bool

	// Alerts are about the mail as a whole.
	Alerts []News
	// Finality has an entry for each set of orders that the mail touched.
	Finality []Finality
	// Waiting is an earlier request that a reply of CONFIRM releases, or nil. Those
	// that are AlsoWaiting need a reply to their own question.
	Waiting     *command.Held
	AlsoWaiting []*command.Held

	Verdicts Verdicts
	// Schedule is set if the mail started the game.
	Schedule *Schedule
	// Remarks say how another program's record was read.
	Remarks []string
	// News is the sender's. Doubts are what a trial would have been asked to confirm.
	News, Doubts []News

	// OrdersChanged lists the sender's seats whose orders on file are to be drawn,
	// and Standing those whose standing orders were asked for.
	OrdersChanged, Standing []rules.Seat
	Answers                 []Answer
	// FirstQuestion names the receipt if nothing else does.
	FirstQuestion command.Verb
	// Ignored holds the lines that were taken for chat.
	Ignored []command.Command

	// Report is set if STATUS or RESEND asked for a full one.
	Report *Report
	// ReportFollows is set if everyone gets a full report in a mail of its own.
	// PhaseAnswered then names the phase that was open as the mail arrived, if one was.
	ReportFollows bool
	PhaseAnswered string
}

// Verdicts is what became of some lines of a mail.
type Verdicts struct {
	Accepted, Refused []view.Ruling
	// Restated has the earlier orders whose odds have changed.
	Restated []view.Ruling
	// Cleared says what a CLEAR did, before the accepted orders were filed.
	Cleared string
	// Notes tell of lines that were neither, and of their effect on the orders on file.
	Notes []string
	// Dropped lists the orders that left the file because a resend lacked them.
	Dropped []string
}

// Add appends more verdicts.
func (v *Verdicts) Add(more Verdicts) {
	v.Accepted, v.Refused = append(v.Accepted, more.Accepted...), append(v.Refused, more.Refused...)
	v.Notes, v.Dropped = append(v.Notes, more.Notes...), append(v.Dropped, more.Dropped...)
	v.Restated = append(v.Restated, more.Restated...)
	v.Cleared = cmp.Or(more.Cleared, v.Cleared)
}

// Notef adds a note.
func (v *Verdicts) Notef(format string, args ...any) {
	v.Notes = append(v.Notes, fmt.Sprintf(format, args...))
}

// Doubtful reports whether the orders on file may not be what their player wants.
func (v *Verdicts) Doubtful() bool { return len(v.Refused)+len(v.Dropped) > 0 }

// Finality says whether a seat's orders are final after a mail.
type Finality struct {
	State FilingState
	Seat  string
	// Named is set if the reader writes for several seats, or for another's.
	Named     bool
	Phase     int
	PhaseName string

	// Turn names the one that orders are filed ahead for, if it is known to be a later one.
	Turn string

	// The rest is for orders that are not final.
	Obstacle Obstacle
	// Unanswered is set if the phase is a question, and no answer is on file.
	Unanswered bool
	// Unconfirmed is set if some of the orders wait for CONFIRM.
	Unconfirmed bool
	OnFile      int
	Route       Route
	// Awaits lists those of the team whose DONE is missing, if another has said it.
	Awaits []string
}

// FilingState is where a seat's orders stand.
type FilingState int

// The states.
const (
	NotDone       FilingState = iota // DONE was not said
	HeldBack                         // DONE was said, and not taken
	Final                            // the phase waits for others
	FinalResolved                    // the phase is resolved
	FiledAhead
	AheadNotDone // filed ahead without DONE
	NothingAhead // no order is filed ahead
	NotToAct     // DONE out of turn, with nothing filed ahead
	AwaitsTeam   // DONE was taken, and others of the team have yet to say it
	PassedOn     // the writer may not see the seat's file
)

// Obstacle is why a DONE was not taken.
type Obstacle int

// The obstacles.
const (
	NoObstacle Obstacle = iota
	OrdersDropped
	AwaitsConfirm
	LineRefused
	PassWithOrders
	NothingOnFile
	DoneInForm
	ChangedByTeam
)

// Route is the lines without which a player's answer would go to other orders.
type Route struct {
	// As is the seat to name with AS, if that is needed.
	As    rules.Seat
	Ahead bool
}
