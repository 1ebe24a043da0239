package play

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/scenario"
	"umpire/adjudicator/internal/when"
)

const (
	defaultPace  = 3 * when.Day
	defaultGrace = when.Day
)

// Create begins a game's log. The gamemaster may be empty.
func Create(tx *Tx, name, gamemaster string, s *scenario.Scenario) {
	pace := cmp.Or(time.Duration(s.Rules.Info().PaceDays)*when.Day, defaultPace)
	tx.Emit(game.Created{ID: newID(tx, name), Name: name, Gamemaster: gamemaster, Scenario: s.Files}, game.NewPaceSet(pace, defaultGrace))
}

// Import takes on another host's game. It is paused, and committed to a new secret.
func Import(tx *Tx, name string) {
	g, id := tx.Game, newID(tx, name)
	tx.append(game.Imported{ID: id, Name: name, Commitment: commitment(tx, id, g.Commitment.Phase)})
	if g.End != nil {
		return // it is here to be looked at, which is no news
	}
	if tx.keyLog(); g.Started() && !g.Paused() {
		tx.Emit(game.ClockSwitched{Paused: true})
	}
	tx.reportsDue = true
	tx.Announce(outcome.GameImported{Game: name})
}

// newID differs from host to host, and between games of one name. It goes by the
// mail's arrival, so that the mail gives the same dice whenever it is read.
func newID(tx *Tx, name string) string {
	mac := hmac.New(sha256.New, tx.Env.Secrets.Master)
	born := tx.Env.Arrived
	if born.IsZero() {
		born = tx.Env.Now
	}
	fmt.Fprintf(mac, "game/%s/%d/%s", name, born.Unix(), tx.Game.Head)
	return fmt.Sprintf("%x", mac.Sum(nil)[:16])
}

// AvoidIDs sees to it that a new game gets none of these ids. Two games of one name
// that are created in one second would share theirs, and with it their dice and links.
func AvoidIDs(tx *Tx, name string, taken []string) {
	for slices.Contains(taken, newID(tx, name)) {
		tx.Env.Arrived = cmp.Or(tx.Env.Arrived, tx.Env.Now).Add(time.Second)
	}
}
