package air

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/syntax"
)

type role string

const (
	fighter   role = "fighter"
	bomber    role = "bomber"
	transport role = "transport"
)

// aircraft is what is printed on an air unit's counter, and when and where it enters play.
type aircraft struct {
	id                      int
	side                    *state.Side
	name                    string
	role                    role
	combat, bombing, radius int
	entry                   terrain.Place
	turn                    int
}

func (a *aircraft) values() string { return fmt.Sprintf("%d-%d-%d", a.combat, a.bombing, a.radius) }

func names(planes []*aircraft) []string {
	return lo.Map(planes, func(a *aircraft, _ int) string { return a.name })
}

func list(planes []*aircraft) string { return prose.And(names(planes)) }

func bombingFactors(planes []*aircraft) int {
	return lo.SumBy(planes, func(a *aircraft) int { return a.bombing })
}

// roster is a scenario's air units, and finds them in orders.
type roster struct {
	planes []*aircraft
	// index is by side.
	index [2]*syntax.Names[*aircraft]
}

func newRoster() *roster {
	return &roster{index: [2]*syntax.Names[*aircraft]{syntax.NewNames[*aircraft]("air unit"), syntax.NewNames[*aircraft]("air unit")}}
}

// find looks for a whole name or alias on either side.
func (r *roster) find(typed string) (*aircraft, bool) {
	if a, ok := r.index[0].Exact(typed); ok {
		return a, true
	}
	return r.index[1].Exact(typed)
}

// has reports whether a side has an air unit of that whole name or alias.
func (r *roster) has(s *state.Side, typed string) bool {
	_, ok := r.index[s.ID].Exact(typed)
	return ok
}
