package adjudicator

import (
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/report"
	"umpire/adjudicator/view"
	"umpire/events"
)

// Host is all that a decision takes from outside the game.
type Host struct {
	Now time.Time
	// Arrived is when the mail in hand reached the inbox, if there is one. A new
	// game's id goes by it, so the mail gives the same dice whenever it is read.
	Arrived time.Time
	// Master is the key from which every phase's secret is derived.
	Master []byte
	// Salts has one for each restore from a backup, oldest first. New secrets use the last.
	Salts []string
	// NoDice is set while the players may know the next secret. A mail's orders are
	// filed then, but it resolves no phase.
	NoDice bool
	// AwaitsMail is set while an earlier mail that may bear on the open phase is unread.
	// The last DONE leaves that phase open then, for a later mail or Tick to resolve.
	AwaitsMail bool
	Library    *Library
	// Games lists the host's games. It is called only for commands that need it.
	Games func() []Summary
	// MayCreate says whether the mail's sender may create a game.
	MayCreate bool
}

// Decision is what came of a mail or of the passing of time. A host commits
// all of it in one transaction, or none.
type Decision struct {
	// Game is the state after Events.
	Game   *Game
	Events []events.Event
	Mails  []Outgoing
	// Results holds the public record of each phase that was resolved.
	Results []view.Replay
	// Rekey lists the people whose reply keys are revoked, before Mails go out.
	Rekey []string
	// SkipsMail is set if the sender has given up their withheld mail.
	SkipsMail bool
	// Confirmed is set if the mail used up its Held request.
	Confirmed bool
	// Dropped has the ID of each request that the mail withdrew.
	Dropped []string
	// Prose is set if the mail had no order, and no command in its own words, as is
	// true of most that a machine writes.
	Prose bool
	// OverLimit is set if the mail was refused whole for its size.
	OverLimit bool
	// Entry, if set, is for RequestEntry on each hidden game of its name.
	Entry *Entry
}

// Outgoing is one mail to one person.
type Outgoing struct {
	To     string
	Report view.Report
	// Receipt marks the answer to the mail that was received.
	Receipt bool
	// Observer and Deadline are as in events.Notice.
	Observer, Deadline bool
	// Export asks the host to attach the game's log.
	Export bool
	// Asks is what a reply of CONFIRM will carry out. The host keeps it.
	Asks *Held
	// Reminds is the ID of an earlier request, if a reply must count as one to its question.
	Reminds string
	// TeamWrote is the number of the event by which the reader's team last changed its orders.
	// A reply to the mail knows of that change.
	TeamWrote int
}

func (h Host) env() play.Env {
	env := play.Env{Now: h.Now, Arrived: h.Arrived, Secrets: dice.Secrets{Master: h.Master, Salts: h.Salts}, NoDice: h.NoDice, AwaitsMail: h.AwaitsMail}
	if h.Library != nil {
		env.Library = h.Library.scenarios
	}
	return env
}

func (h Host) listings() []outcome.Listing {
	if h.Games == nil {
		return nil
	}
	return lo.Map(h.Games(), func(s Summary, _ int) outcome.Listing {
		return outcome.Listing{ID: s.ID, Name: s.Name, Scenario: s.Scenario, Stage: s.Stage, Over: s.Over, Hidden: s.Hidden(), People: s.People, FreeSeats: s.FreeSeats}
	})
}

// decision has the engine's result put into words, unless there was a fault.
func (g *Game) decision(result play.Result, err error) (Decision, error) {
	if err != nil {
		return Decision{}, err
	}
	d := Decision{Game: g.next(result.Game), Events: result.Events, Rekey: result.Rekey, Dropped: result.Dropped, Prose: result.Prose, OverLimit: result.OverLimit}
	d.Entry, d.SkipsMail = (*Entry)(result.Entry), result.SkipsMail
	writer := report.NewWriter(result.Time, result.Seal)
	for _, mail := range result.Mails {
		d.Mails = append(d.Mails, Outgoing{
			To: mail.To, Report: writer.Write(mail), Receipt: mail.Receipt, TeamWrote: result.Game.LastChangeByTeam(mail.To),
			Observer: mail.Observer, Deadline: mail.Deadline, Export: mail.Export, Asks: heldForHost(mail.Asks), Reminds: mail.Reminds,
		})
	}
	for _, resolved := range result.Resolved {
		d.Results = append(d.Results, report.Result(resolved))
	}
	return d, nil
}
