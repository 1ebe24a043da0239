package play

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/events"
)

// Result is what came of a transaction.
type Result struct {
	Time time.Time
	// Game is the state after Events.
	Game     *game.Game
	Events   []events.Event
	Mails    []outcome.Mail
	Resolved []outcome.Resolved
	// Seal is what the mails show of the log. It is zero if there is nothing to show.
	Seal events.Hash
	// Rekey lists the people whose reply keys are revoked, before Mails go out.
	Rekey []string
	// SkipsMail is set if the sender has given up their withheld mail.
	SkipsMail bool
	// Prose is set if it answers a mail with no order and no command in its own words.
	Prose bool
	// OverLimit is set if it answers a mail that was refused whole for its size.
	OverLimit bool
	// Dropped has the ID of each request that the mail withdrew.
	Dropped []string
	// Entry is for the host to pass on to any hidden game of its name.
	Entry *outcome.Entry
}

// After returns the result as if an earlier one had been part of it.
func (r Result) After(earlier Result) Result {
	r.Events, r.Mails, r.Rekey = slices.Concat(earlier.Events, r.Events), slices.Concat(earlier.Mails, r.Mails), slices.Concat(earlier.Rekey, r.Rekey)
	return r
}

// Commit ends the transaction, and addresses a mail to all who are owed one. The
// receipt, if there is one, goes first and has its reader's news already.
func (tx *Tx) Commit(receipt *outcome.Mail) (Result, error) {
	if tx.err != nil {
		return Result{}, tx.err
	}
	tellLapses(tx)
	g := tx.Game
	result := Result{Time: tx.Env.Now, Game: g, Events: tx.events, Rekey: tx.rekey, SkipsMail: tx.skipsMail}
	if receipt != nil {
		result.Mails = append(result.Mails, *receipt)
	}
	result.Mails = append(result.Mails, tx.mails...)
	for _, reader := range game.People(g.Roster.Everyone(), tx.Before.Roster.Everyone(), substitutesOf(tx.Before)) {
		if !g.Roster.Has(reader) && tx.Before.Roster.Has(reader) {
			result.Rekey = append(result.Rekey, reader)
		}
		if mail, ok := mailFor(tx, reader, receipt != nil && receipt.To == reader); ok {
			result.Mails = append(result.Mails, mail)
		}
	}
	// A mail that follows no event has nothing new to vouch for, and a seal of the
	// whole log would show whether another seat has written since the last.
	if result.Seal = g.SealAtLastClose(); len(tx.events) > 0 {
		result.Seal = g.Seal()
	}
	for _, r := range tx.resolved {
		public := g.View(game.PublicViewer())
		result.Resolved = append(result.Resolved, outcome.Resolved{Phase: r.phase, View: public, Position: public.Filter(r.ending)})
	}
	return result, nil
}

// substitutesOf includes those who have no part in the game yet, and may be owed news all the same.
func substitutesOf(g *game.Game) []string {
	return lo.Map(g.Roster.Substitutions, func(s game.Substitution, _ int) string { return s.Substitute })
}

// mailFor returns a person's report or note, if they are owed either.
func mailFor(tx *Tx, reader string, hasReceipt bool) (outcome.Mail, bool) {
	g := tx.Game
	member, newcomer, news := g.Roster.Has(reader), slices.Contains(tx.newcomers, reader), tx.NewsFor(reader)
	mail := outcome.Mail{To: reader, Observer: member && !g.Roster.TakesPart(reader)}
	switch {
	case member && g.Started() && (tx.reportsDue || newcomer):
		report := outcome.Report{News: news, Resolved: lo.FilterMap(tx.resolved, func(r resolvedPhase, _ int) (*game.Phase, bool) {
			// What is carried forward has been told, but for the rest of the overruled turn.
			return r.phase, !r.phase.KeepsDice || g.Phases.InOverruledTurn(r.phase)
		})}
		if newcomer {
			report.Welcome = WelcomeFor(g, reader)
		}
		mail.Content, mail.Deadline, mail.Export = report, len(g.Owes(reader)) > 0, g.End != nil && g.Roster.TakesPart(reader)
	case len(news) > 0 && !hasReceipt:
		mail.Content, mail.Deadline = outcome.Note{News: news}, len(g.Owes(reader)) > 0 && g.Phases.Open().InGrace
	default:
		return outcome.Mail{}, false
	}
	mail.View = g.View(g.Roster.Viewer(reader))
	return mail, true
}

// WelcomeFor tries the sample turn of each of a person's seats, so that their
// briefing offers it for copying only if it would work now.
func WelcomeFor(g *game.Game, reader string) *outcome.Welcome {
	return &outcome.Welcome{SampleFits: slices.DeleteFunc(g.Roster.SeatsOf(reader), func(id rules.Seat) bool {
		orders := lo.Filter(g.Info.Seat(id).Sample, func(line string, _ int) bool { return command.Parse(line).Verb == command.Chat })
		verdicts, err := check(g, Batch{Seat: id, Unread: true}, orders)
		return err != nil || len(verdicts.Refused) > 0
	})}
}
