package replacements

import (
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/lists"
)

// candidates lists the side's units that have lost something: the strongest first, and air units last.
func (m *Module) candidates(t *core.Turn) (all []replace) {
	for _, u := range lists.SortedByDesc(t.Side.Units, func(u *state.Unit) int { return u.Values[0].Defence }) {
		if t.Pos.Reduced(u) {
			all = append(all, replace{name: u.Name, unit: u})
		}
	}
	for _, name := range m.air.Destroyed(t.Pos, t.Side) {
		all = append(all, replace{name: name})
	}
	return all
}

// plan rebuilds before it fills up while the side is short of counters to hold a line with.
func (m *Module) plan(pl *standin.Plan) {
	t := pl.Turn
	candidates, outnumbered := m.candidates(t), len(t.Fielded()) < len(t.Pos.MayBeFielded(t.Side.Enemy))
	for _, eliminated := range []bool{outnumbered, !outnumbered} {
		for _, c := range candidates {
			if m.eliminated(t, c) == eliminated && m.judge(t, &core.ParsedOrder{}, &c) == nil {
				pl.Try(c, m.replaceSteps)
			}
		}
	}
}
