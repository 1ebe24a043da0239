// Package engine decides what comes of a mail, or of the passing of time: the
// events to store, and who is to be told what. It words no mail, and does no I/O.
//
// Receive reads a mail into commands, and runs each as a function of the
// mailHandler and the command: see runnerFor. Package seating says which seat a line
// is for, and argument reads the words after its verb. The steps that change the game
// are in play, lineup and review. What a player does wrong becomes a refusal in the
// receipt; an error is a fault of the judge's, and then nothing has happened.
package engine

import (
	"fmt"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/command"
	"umpire/adjudicator/internal/engine/argument"
	"umpire/adjudicator/internal/engine/lineup"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/scenario"
	"umpire/events"
)

// Host is all that a decision takes from outside the game.
type Host struct {
	Env play.Env
	// Games lists the host's games. It is called only for commands that need it.
	Games func() []outcome.Listing
	// MayCreate says whether the mail's sender may create a game.
	MayCreate bool
}

// Tick does what is due at env.Now, if anything is.
func Tick(g *game.Game, env play.Env) (play.Result, error) {
	tx := play.Begin(g, env)
	lineup.HandOver(tx)
	switch due := tx.Game.Due(); {
	case due.IsZero():
	case len(tx.Game.Phases.Open().WaitingFor()) == 0: // it has waited only for a mail
		play.Settle(tx)
	case !due.After(tx.Env.Now):
		play.Tick(tx)
	}
	if len(tx.Events()) == 0 && tx.Err() == nil {
		return play.Result{Game: g}, nil
	}
	return tx.Commit(nil)
}

// HandOver begins and ends the substitutions that are due, and leaves the clock alone.
func HandOver(g *game.Game, env play.Env) (play.Result, error) {
	if due := g.Roster.Handover(); due.IsZero() || due.After(env.Now) {
		return play.Result{Game: g}, nil
	}
	tx := play.Begin(g, env)
	lineup.HandOver(tx)
	return tx.Commit(nil)
}

// Outage puts the deadline off by time in which the players could not be heard.
func Outage(g *game.Game, lost time.Duration, cause string, env play.Env) (play.Result, error) {
	tx := play.Begin(g, env)
	play.MakeUpOutage(tx, lost, cause)
	return tx.Commit(nil)
}

// RenewSecret commits a game that has started to a new secret, and tells nobody.
func RenewSecret(g *game.Game, env play.Env) (play.Result, error) {
	tx := play.Begin(g, env)
	play.RenewSecret(tx)
	return tx.Commit(nil)
}

// Pause stops the clock and the dice of a game that is running, and tells nobody.
func Pause(g *game.Game, env play.Env) (play.Result, error) {
	tx := play.Begin(g, env)
	if g.Phases.Open() != nil && !g.Paused() {
		tx.Emit(game.ClockSwitched{Paused: true})
	}
	return tx.Commit(nil)
}

// Undeliverable tells the officials, or else the other players, that the game's
// mail does not reach someone.
func Undeliverable(g *game.Game, address, cause string, env play.Env) (play.Result, error) {
	tx := play.Begin(g, env)
	if g.Roster.TakesPart(address) {
		to := lo.Without(g.Roster.Officials(), address)
		if len(to) == 0 {
			to = lo.Without(g.Roster.Players(), address)
		}
		tx.Tell(to, outcome.MailUndeliverable{Address: address, Cause: prose.Clip(cause, command.MaxQuoted)})
	}
	return tx.Commit(nil)
}

// Import takes on another host's game, under its own name or a new one.
func Import(g *game.Game, name string, env play.Env) (play.Result, error) {
	if !gameName.MatchString(name) {
		return play.Result{}, fmt.Errorf("%q is no name for a game, which has up to 24 small letters, digits and hyphens", name)
	}
	tx := play.Begin(g, env)
	play.Import(tx, name)
	return tx.Commit(nil)
}

// SelfPlay has stand-ins play every seat of a new game, to its end.
func SelfPlay(s *scenario.Scenario, name string, env play.Env, options []string) (*game.Game, []events.Event, error) {
	tx := play.Begin(&game.Game{}, env)
	play.Create(tx, name, "", s)
	for _, id := range tx.Game.Roster.AllSeats() {
		tx.Emit(game.SeatFilled{Seat: id, StandIn: true})
	}
	for _, typed := range options {
		set, err := argument.Option(tx.Game, typed)
		if err != nil {
			return nil, nil, err
		}
		tx.Emit(set)
	}
	if tx.Err() == nil {
		play.Start(tx)
		play.Settle(tx)
	}
	return tx.Game, tx.Events(), tx.Err()
}
