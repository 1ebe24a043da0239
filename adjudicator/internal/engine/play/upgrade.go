package play

import (
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/outcome"
)

// AdoptRules tells a running game what has changed in its rules since it was last
// played, and judges the orders on file by them. It comes before any new dice.
func AdoptRules(tx *Tx) {
	g := tx.Game
	if !g.Started() || g.End != nil {
		return
	}
	if changes := g.Info.ChangesSince(g.RulesAdopted); len(changes) > 0 {
		tx.Emit(game.RulesAdopted{Version: g.Info.RulesVersion})
		tx.Announce(outcome.RulesChanged{Changes: changes})
		Recheck(tx)
	}
}
