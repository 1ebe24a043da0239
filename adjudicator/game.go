// Package adjudicator referees games: seats, orders on file, deadlines, dice,
// rulings and reports, written once for every rule family.
//
// It is pure. A Game never changes: Receive, Tick and their kin take the time
// and the master key from a Host, and return a Decision with the events, the
// mails and the next Game. Replaying the events gives the same Game. What a
// player does wrong is answered in a mail; an error is a fault of the judge's,
// and then nothing has happened.
//
// This package is the front. Behind it, internal/engine decides, internal/report
// words what it decided, and internal/game holds the state.
package adjudicator

import (
	"time"

	"umpire/adjudicator/internal/audit"
	"umpire/adjudicator/internal/engine"
	"umpire/adjudicator/internal/engine/play"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/report"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
	"umpire/adjudicator/view"
	"umpire/events"
)

// Game is the state of one game. The zero Game stands for no game: it answers
// the commands that need none, and CREATE.
type Game struct {
	state game.Game
}

// ErrAbridged is the answer of an abridged game to a mail that needs its past.
// Nothing has happened, and the whole game can take the same mail.
var ErrAbridged = engine.ErrAbridged

// Receive carries out a mail, and writes its receipt and all that follows.
func (g *Game) Receive(mail Mail, host Host) (Decision, error) {
	result, confirmed, err := engine.Receive(&g.state, mail.forEngine(), engine.Host{Env: host.env(), Games: host.listings, MayCreate: host.MayCreate})
	d, err := g.decision(result, err)
	d.Confirmed = confirmed && err == nil
	return d, err
}

// Tick does what is due at host.Now: a reminder, the start of the grace
// period, or the resolution of a phase with what is on file.
func (g *Game) Tick(host Host) (Decision, error) {
	return g.decision(engine.Tick(&g.state, host.env()))
}

// HandOver lets in the substitutes whose first day has come, and puts out those whose last is
// over. Receive and Tick do that first, so a host needs it only for a time when neither is due.
func (g *Game) HandOver(host Host) (Decision, error) {
	return g.decision(engine.HandOver(&g.state, host.env()))
}

// Outage puts the deadline off by time in which the players could not be
// heard, or had not yet been told to act. The cause is a clause for them.
func (g *Game) Outage(lost time.Duration, cause string, host Host) (Decision, error) {
	return g.decision(engine.Outage(&g.state, lost, cause, host.env()))
}

// FormatLength writes a length of time as the mails do: "2 days 3 hours".
func FormatLength(d time.Duration) string { return when.Length(d) }

// RenewSecret commits a game that has started to the secret of the host's newest
// salt, and takes back every player's DONE. The host must then publish HashLine.
func (g *Game) RenewSecret(host Host) (Decision, error) {
	return g.decision(engine.RenewSecret(&g.state, host.env()))
}

// Pause does as the gamemaster's PAUSE, if the game is running. The host must tell its people.
func (g *Game) Pause(host Host) (Decision, error) {
	return g.decision(engine.Pause(&g.state, host.env()))
}

// HashLine is the small print that commits the judge to the next secret.
func (g *Game) HashLine() string { return report.CommitmentLine(g.state.Commitment) }

// Undeliverable tells the gamemaster, or else the other players, that the
// game's mail does not reach someone.
func (g *Game) Undeliverable(address, cause string, host Host) (Decision, error) {
	return g.decision(engine.Undeliverable(&g.state, address, cause, host.env()))
}

// Import takes on a game that was replayed from another host's export, under
// its own name or a new one. The game is paused, and committed to a new secret.
func (g *Game) Import(name string, host Host) (Decision, error) {
	return g.decision(engine.Import(&g.state, name, host.env()))
}

// Check judges order lines for a seat as CHECK does: against the position and
// that seat's orders on file. It changes nothing. The refusals come first.
func (g *Game) Check(seat string, orders ...string) ([]view.Ruling, error) {
	if g.state.Phases.Open() == nil {
		return nil, game.ErrNoOpenPhase
	}
	id, err := g.state.Scenario.FindSeat(seat)
	if err != nil {
		return nil, err
	}
	verdicts, err := play.Check(&g.state, id, orders)
	return append(verdicts.Refused, verdicts.Accepted...), err
}

// StandIn returns the lines that the stand-in would write for a seat now,
// without DONE. It reports false if the open phase does not wait for that seat.
func (g *Game) StandIn(seat string) ([]string, bool) {
	if !g.state.Phases.Open().WaitsFor(rules.Seat(seat)) {
		return nil, false
	}
	return play.StandInLines(&g.state, rules.Seat(seat)), true
}

// Audit is the result of deciding a game again.
type Audit struct {
	// Phases counts the resolved phases, abandoned ones too, and Dice their dice.
	Phases, Dice int
	// Faults lists what does not follow from the orders, the rules and the keys.
	Faults []string
	// Unchecked lists the phases that other rules decided. Their dice are checked.
	Unchecked []int
}

// Audit checks every die against the secret that was committed to, and decides
// every phase again from its stored orders. Replay has checked the hash chain.
func (g *Game) Audit() Audit { return Audit(audit.Game(&g.state)) }

// EventShown returns the number of the event that the value in a mail's log line
// stands for, or 0 if the log is not the one that the mail was written from.
func EventShown(log []events.Event, shown events.Hash) int { return game.EventShown(log, shown) }

// Abridge returns the game without the past that play no longer needs, in a
// small part of the memory. It decides as the whole game would in Receive, Tick,
// Outage and Undeliverable, or returns ErrAbridged, and the games that it leads
// to are abridged too. Only a whole game can be audited, or show its past.
func (g *Game) Abridge() *Game { return g.next(g.state.Abridge()) }

// Abridged reports whether the game lacks some of its past.
func (g *Game) Abridged() bool { return g.state.Abridged() }

// next returns the Game of a state, which is g itself if nothing has changed.
func (g *Game) next(state *game.Game) *Game {
	if state == &g.state {
		return g
	}
	return &Game{state: *state}
}
