package play

import (
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
	"umpire/adjudicator/internal/when"
)

// AdoptRules tells a running game what has changed in its rules since it was last
// played, and judges the orders on file by them. It comes before any new dice, and
// leaves time to act on it.
func AdoptRules(tx *Tx) {
	g := tx.Game
	if !g.Started() || g.End != nil {
		return
	}
	changes := g.Info.ChangesSince(g.RulesAdopted)
	if len(changes) == 0 {
		return
	}
	tx.Emit(game.RulesAdopted{Version: g.Info.RulesVersion})
	tx.Announce(outcome.RulesChanged{Changes: changes})
	Recheck(tx)
	if least := min(g.Pace, when.Day); !g.Due().IsZero() && timeLeft(tx) < least {
		allow(tx, least)
	}
}
