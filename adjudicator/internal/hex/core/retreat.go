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

func retreat(t *Turn, o *ParsedOrder, u *state.Unit) {
	ruling := rules.Ruling{Rule: "HX-7", Seat: u.Side.Seat}
	path := RetreatPath(t.Pos, u, rallyPoint(t, u.Side))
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
// be, or returns nil. Only if no such hex has room does it go on through full ones (HX-7).
func RetreatPath(p *state.Position, u *state.Unit, rally terrain.Place) []terrain.Place {
	f, toRally := p.Front(u.Side), p.Map.CostsFrom(terrain.Infantry, rally)
	seen := []terrain.Place{p.At(u)}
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
			return slices.MinFunc(roomy, func(a, b []terrain.Place) int {
				return cmp.Or(toRally.Cheaper(terrain.End(a), terrain.End(b)), cmp.Compare(terrain.End(a), terrain.End(b)))
			})
		}
		paths = longer
	}
	return nil
}
