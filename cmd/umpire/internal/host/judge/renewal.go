package judge

import (
	"time"

	"umpire/adjudicator"
	"umpire/cmd/umpire/internal/host/record"
)

// The judge that a restore replaces may have revealed any secret from the backup's
// open phases on. Whoever knows a secret can choose their dice. So a restore rolls
// from those secrets only for mail that came before they can have been revealed,
// and ends by giving every game new ones.

// secretInDoubt reports whether a restore must roll no dice for a game's mail of that time.
func (t *tx) secretInDoubt(name string, at time.Time) bool {
	if t.j.history == nil || !t.j.index.Has(name) {
		return false
	}
	clock, err := LockedRecovery{t.j}.Clock(name)
	t.records.Fail(err)
	return clock.DiceHeld || t.j.history.MayHaveRevealed(clock, at)
}

// holdDice keeps a game from rolling until the restore has ended.
func (t *tx) holdDice(name string) { t.records.Put(record.DiceHeld+name, true) }

// RenewSecret commits a game to a secret from a new salt, and holds its dice until
// End adopts that salt. It returns the line that publishes the commitment, or "" for
// a game that is damaged.
func (r LockedRecovery) RenewSecret(name, salt string, now time.Time) (hashLine string, err error) {
	t, host := r.j.begin(now), r.j.host(now)
	host.Salts = []string{salt}
	t.holdDice(name)
	err = t.decideAndCommit(name, func(g *adjudicator.Game) (adjudicator.Decision, error) {
		d, err := g.RenewSecret(host)
		if err == nil {
			hashLine = d.Game.HashLine()
		}
		return d, err
	})
	return hashLine, err
}

// releaseDice has all later commitments use the salt, and lets every game roll again.
func (t *tx) releaseDice(salt string) (salts []string) {
	t.records.Get(record.Salts, &salts)
	salts = append(salts, salt)
	t.records.Put(record.Salts, salts)
	for key := range t.records.Committed(record.DiceHeld) {
		t.records.Delete(key)
	}
	return salts
}
