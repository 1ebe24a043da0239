package core

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/rules"
)

// Upsets implements rules.Watcher. What matters is the enemy's units and works,
// and a town that falls to the enemy. A march copes with whatever it meets.
func (r *Registry) Upsets(p *state.Position, s *state.Side, o rules.Order, change rules.Change) string {
	commands, _ := r.Grammar.Parser(p, s).Parse(o.Bare())
	if isMarch(lo.FirstOrEmpty(commands)) {
		return ""
	}
	entry := change.Latest()
	if u := p.Scenario.Unit(entry.Subject); u != nil {
		if u.Side == s {
			return ""
		}
		return enemyChange(change)
	}
	if state.NamesUnknown(entry.Subject) {
		return fmt.Sprintf("What you see of the enemy at %s has changed.", entry.Place)
	}
	if entry.Subject == entry.Place && entry.State == state.HeldBy(s.Enemy) {
		return fmt.Sprintf("%s is now %s.", entry.Place, entry.State)
	}
	if change.After != nil && strings.HasPrefix(entry.State, string(s.Enemy.Seat)+", ") { // works, which begin with their side
		return fmt.Sprintf("The enemy has worked on its %s.", entry.Subject)
	}
	return ""
}

func isMarch(c order.Command) bool {
	move, _ := c.(order.Move)
	_, ofGroup := c.(order.GroupMarch)
	return move.March || ofGroup
}

// enemyChange passes over a unit that has only been told where to march.
func enemyChange(change rules.Change) string {
	if change.Before != nil && change.After != nil && state.WithoutGoal(*change.Before) == state.WithoutGoal(*change.After) {
		return ""
	}
	return change.String()
}
