package politics

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/forum"
	"umpire/adjudicator/internal/syntax"
)

// translate takes the very action that a post names, since several may start the same war.
func (cfg *config) translate(t *forum.PostedTurn, l *forum.PostLine) bool {
	a, known := lo.Find(cfg.actions[t.Turn.Power], func(a *action) bool { return l.Kind == forum.Acted && syntax.Fold(a.name) == syntax.Fold(l.Rest) })
	if known {
		l.Commands = []core.Command{a}
	}
	return known
}
