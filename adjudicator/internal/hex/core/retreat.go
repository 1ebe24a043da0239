package core

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// retreatStack has the beaten defenders retreat, as their owner or its standing order says.
func retreatStack(t *Turn, o *ParsedOrder, b Battle) {
	stack := t.Pos.Stack(t.Side.Enemy, b.Target)
	rally, split := askRetreat(t, b, stack)
	for _, u := range stack {
		if split {
			rally, _ = askRetreat(t, b, []*state.Unit{u})
		}
		retreat(t, o, u, rally)
	}
}

func retreat(t *Turn, o *ParsedOrder, u *state.Unit, rally terrain.Place) {
	ruling := rules.Ruling{Rule: "HX-7", Seat: u.Side.Seat}
	path := RetreatPath(t.Pos, u, rally)
	if path == nil {
		ruling.Text = u.Name + " had nowhere to retreat, and was lost."
		t.Rule(o, ruling, state.Eliminate(t.Pos, u))
		return
	}
	facts, taken := state.Travel(t.Pos, u, "retreat", path)
	ruling.Text = fmt.Sprintf("%s retreated to %s.%s", u.Name, t.Map.Label(terrain.End(path)), taken)
	t.Rule(o, ruling, append(facts, state.EndMarch(t.Pos, u)...)...)
}

// RetreatPath finds a retreat of one hex, as near to the rallying point as can
// be, or returns nil (HX-7).
func RetreatPath(p *state.Position, u *state.Unit, rally terrain.Place) []terrain.Place {
	paths := retreatPaths(p, u)
	if len(paths) == 0 {
		return nil
	}
	toRally := p.Map.CostsFrom(terrain.Infantry, rally)
	return slices.MinFunc(paths, func(a, b []terrain.Place) int {
		return cmp.Or(toRally.Cheaper(terrain.End(a), terrain.End(b)), cmp.Compare(terrain.End(a), terrain.End(b)))
	})
}

// retreatPaths lists a unit's retreats of one hex. Only if no such hex has room do they go on through full ones.
func retreatPaths(p *state.Position, u *state.Unit) [][]terrain.Place {
	f, seen := p.Front(u.Side), []terrain.Place{p.At(u)}
	for paths := [][]terrain.Place{{p.At(u)}}; len(paths) > 0; {
		var longer [][]terrain.Place
		for _, path := range paths {
			for _, e := range p.Map.Exits(terrain.End(path)) {
				if e.Cost[u.Kind] != terrain.Barred && f.Open(e.To) && !slices.Contains(seen, e.To) {
					seen, longer = append(seen, e.To), append(longer, append(slices.Clone(path), e.To))
				}
			}
		}
		if roomy := lo.Filter(longer, func(path []terrain.Place, _ int) bool { return p.Fits(u, terrain.End(path)) }); len(roomy) > 0 {
			return roomy
		}
		paths = longer
	}
	return nil
}
