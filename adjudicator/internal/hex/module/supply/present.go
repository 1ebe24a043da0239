package supply

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/view"
)

// hasStores reports whether a unit that is in supply would stay so at its next trace
// with no line: by a delivery (ET-3) or its turn of grace (EF-9).
func hasStores(p *state.Position, u *state.Unit) bool {
	held := state.Of[*stores](p)
	return slices.Contains(held.stocked[u.Side.ID], p.At(u)) || p.Map.IsCity(p.At(u)) && !held.isolated[u.ID]
}

func (m *Module) alerts(p *state.Position, s *state.Side) []string {
	units, wastes, limit := p.Fielded(s.Units), m.attrition(p, s), m.maxOverland(p)
	overland := m.search(p, s, p.Front(s), terrain.Nowhere, limit).overland
	return slices.Concat(
		present.UnitAlert("Encircled, and losing a step each turn unless relieved or supplied", units,
			func(u *state.Unit) bool { return p.Piece(u).CutOff && wastes(p.At(u)) }),
		present.UnitAlert(fmt.Sprintf("At the very end of a supply line, %d hexes from the railway", limit), units,
			func(u *state.Unit) bool { return overland.Cost(p.At(u)) == limit }),
	)
}

// status shows a unit's supply line, or where it is cut.
func (m *Module) status(t *core.Turn, u *state.Unit) (string, []terrain.Place) {
	if !t.Pos.OnMap(u) {
		return "", nil
	}
	at, f, limit := t.Pos.At(u), t.Front(), m.maxOverland(t.Pos)
	found := m.search(t.Pos, u.Side, f, at, terrain.Unlimited)
	path := found.overland.Path(at)
	if path != nil && len(path)-1 <= limit {
		return "Its supply line " + found.describe(t.Map, path) + ".", nil
	}
	direct := t.Map.HexesFrom(found.rail.Hexes).Path(at)
	switch {
	case direct == nil:
		return "It has no supply line, since no source can be reached by land.", nil
	case path != nil && len(direct)-1 > limit: // opening the direct way would not help
		return fmt.Sprintf("It has no supply line. The shortest that is open %s. That is %d too many: supply ends at %s.",
			found.describe(t.Map, path), len(path)-1-limit, t.Map.Name(path[limit])), nil
	}
	if source := direct[0]; len(direct) == 2 && f.Zone(source) && f.Zone(at) && slices.Contains(u.Side.SupplySources, source) {
		return fmt.Sprintf("It has no supply line. It and %s are both in an enemy zone of control, and there is no way round (EF-10).", t.Map.Name(source)), nil
	}
	cut, by := lo.FindOrElse(direct, direct[0], func(hex terrain.Place) bool { return !f.Open(hex) }), "an enemy zone of control"
	if f.Held(cut) {
		by = "an enemy unit"
	}
	return fmt.Sprintf("It has no supply line. The shortest, from the railway at %s, is cut at %s by %s.", t.Map.Name(direct[0]), t.Map.Label(cut), by), nil
}

// describe follows a line from its source, given its path overland.
func (l lines) describe(m *terrain.Map, path []terrain.Place) string {
	text := "starts at " + m.Name(path[0])
	if source := l.rail.Path(path[0])[0]; source != path[0] {
		text = fmt.Sprintf("runs by rail from %s to %s", m.Name(source), m.Name(path[0]))
	}
	if len(path) > 1 {
		text += ", and goes overland by " + strings.Join(m.Names(path[1:]), ", ")
	}
	return text
}

func (m *Module) form(t *core.Turn) ([]view.Section, []string) {
	if len(m.Unsupplied(t.Pos, t.Side)) == 0 {
		return nil, nil
	}
	return nil, []string{"SUPPLY " + view.Blank + " by air", "SUPPLY " + view.Blank + " by sea"}
}
