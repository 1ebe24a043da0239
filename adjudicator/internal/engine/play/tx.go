// Package play is the steps by which a game moves on, whoever asks for them: filing
// orders, resolving phases, running the clock, filling seats and going back. Each
// is a function of a Tx. None knows of the mail that led to it.
//
// A step returns an error only for a refusal. A fault of the judge's own goes to
// Tx.Fail, after which nothing more is emitted and Commit reports it.
package play

import (
	"fmt"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/events"
)

// Env is all that a transaction takes from outside the game.
type Env struct {
	Now time.Time
	// Arrived is when the mail in hand reached the inbox, if there is one.
	Arrived time.Time
	Secrets dice.Secrets
	// NoDice is set while the players may know the next secret. Nothing is resolved then.
	NoDice bool
	// AwaitsMail keeps the open phase from being resolved, unless it is forced.
	AwaitsMail bool
	Library    *scenario.Library
}

// Tx is one decision in the making. It works on a clone of the game, so that
// dropping it undoes everything.
type Tx struct {
	Env Env
	// Before is the game as it was, and Game as it is becoming.
	Before, Game *game.Game
	// Dry is set for a Tx that will be dropped. It must not touch an unrevealed key.
	Dry bool
	// Stale is set when the orders on file must be checked again. Recheck waits for
	// the end of the mail, since a later ADJUST may mend what an earlier broke.
	Stale bool

	events []events.Event
	// err is the first fault.
	err error

	notices   []notice
	mails     []outcome.Mail
	newcomers []string
	rekey     []string
	skipsMail bool
	resolved  []resolvedPhase
	// withdrawals are the offers that have ended by somebody's word.
	withdrawals []game.OfferMade
	// reportsDue is set when everyone is owed a full report.
	reportsDue bool
}

type notice struct {
	to   []string
	news []outcome.News
}

type resolvedPhase struct {
	phase *game.Phase
	// ending is the position as it closed, which an abridged game cannot rebuild.
	ending rules.Position
}

// Begin starts a transaction on a game, which stays as it is.
func Begin(g *game.Game, env Env) *Tx {
	env.Now = env.Now.UTC().Truncate(time.Second)
	return &Tx{Env: env, Before: g, Game: g.Clone()}
}

// Fork returns a transaction that goes on from tx, and can be dropped or take its place.
func (tx *Tx) Fork() *Tx {
	f := *tx
	f.Game = tx.Game.Clone()
	f.events, f.notices, f.mails = slices.Clip(tx.events), slices.Clip(tx.notices), slices.Clip(tx.mails)
	f.newcomers, f.rekey, f.resolved = slices.Clip(tx.newcomers), slices.Clip(tx.rekey), slices.Clip(tx.resolved)
	return &f
}

// DryFork returns a Fork that will be dropped.
func (tx *Tx) DryFork() *Tx {
	f := tx.Fork()
	f.Dry = true
	return f
}

// Emit appends facts to the log and applies them to the game.
func (tx *Tx) Emit(facts ...rules.Fact) {
	for _, fact := range facts {
		tx.keyLog()
		tx.append(fact)
	}
}

// keyLog gives the log a key for its seals, if it needs one.
func (tx *Tx) keyLog() {
	if tx.Game.NeedsLogKey() {
		tx.append(game.NewLogKey(tx.Env.Secrets, tx.Game))
	}
}

func (tx *Tx) append(fact rules.Fact) {
	if tx.err == nil {
		e, err := tx.Game.Append(fact, tx.Env.Now, tx.Env.Library)
		tx.events, tx.err = append(tx.events, e), err
	}
}

// Events returns what has been emitted so far.
func (tx *Tx) Events() []events.Event { return tx.events }

// Fail records a fault, unless err is nil or there has been one.
func (tx *Tx) Fail(err error) {
	if tx.err == nil {
		tx.err = err
	}
}

// Err returns the first fault.
func (tx *Tx) Err() error { return tx.err }

// Tell gives some people news.
func (tx *Tx) Tell(to []string, news ...outcome.News) {
	tx.notices = append(tx.notices, notice{to: game.People(to), news: news})
}

// TellEach tells everybody the news that is made for them. Those who are trusted with
// the same seats share one piece.
func (tx *Tx) TellEach(news func(reader string) outcome.News) {
	g := tx.Game
	trusted := func(address string) string { return fmt.Sprint(g.View(g.Roster.Viewer(address)).TrustedSeats()) }
	for _, alike := range lo.PartitionBy(g.Roster.Everyone(), trusted) {
		tx.Tell(alike, news(alike[0]))
	}
}

// Retract drops some of the news that one person alone has been told.
func (tx *Tx) Retract(address string, outdated func(outcome.News) bool) {
	tx.notices = lo.Reject(tx.notices, func(n notice, _ int) bool {
		return slices.Equal(n.to, []string{address}) && lo.EveryBy(n.news, outdated)
	})
}

// Announce tells everyone, observers too, so the news must hold no address.
func (tx *Tx) Announce(news ...outcome.News) { tx.Tell(tx.Game.Roster.Everyone(), news...) }

// TellSeat tells all who play a seat. A dry run tells nothing to someone who would
// only get the seat by it.
func (tx *Tx) TellSeat(id rules.Seat, news outcome.News) {
	tx.Tell(slices.DeleteFunc(tx.Game.Roster.PlayersOf(id), func(address string) bool {
		return tx.Dry && !tx.Before.Roster.Viewer(address).Trusted(id)
	}), news)
}

// NewsFor returns all that a person has been told.
func (tx *Tx) NewsFor(reader string) []outcome.News {
	var news []outcome.News
	for _, n := range tx.notices {
		if slices.Contains(n.to, reader) {
			news = append(news, n.news...)
		}
	}
	return withReasonsSeen(tx, reader, news)
}

// Send adds a mail that stands apart from its reader's news.
func (tx *Tx) Send(mail outcome.Mail) { tx.mails = append(tx.mails, mail) }

// Welcome has people get a report with a briefing, if the game has started.
func (tx *Tx) Welcome(addresses ...string) { tx.newcomers = append(tx.newcomers, addresses...) }

// SkipMail gives up the sender's mail that the host could not read.
func (tx *Tx) SkipMail() { tx.skipsMail = true }

// Rekey revokes a person's reply key.
func (tx *Tx) Rekey(address string) { tx.rekey = append(tx.rekey, address) }

// ReportsDue reports whether everyone will get a full report.
func (tx *Tx) ReportsDue() bool { return tx.reportsDue }
