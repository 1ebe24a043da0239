package replacements

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/adjust"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// airArm stands for a kind of unit in the name of a pool of air units.
const airArm = "air"

// balance is the module's part of a position.
type balance struct {
	module *Module
	// points is indexed by pool.
	points []int
}

func (b *balance) Clone() state.ModuleState { return &balance{b.module, slices.Clone(b.points)} }

func (b *balance) SeenBy(_ *state.Position, viewer *state.Side) state.ModuleState {
	return &balance{b.module, lo.Map(b.points, func(n, i int) int { return lo.Ternary(b.module.pools[i].side == viewer, n, 0) })}
}

func pointsHeld(p *state.Position) []int { return state.Of[*balance](p).points }

type poolSet struct {
	Pool   string `json:"pool"`
	Points int    `json:"points"`
}

func (poolSet) Kind() (string, int) { return "hex.pool-set", 1 }

// Essence implements rules.Distilled: a pool only keeps accounts.
func (poolSet) Essence() rules.Fact { return nil }

func (f poolSet) Apply(a *state.Applier) {
	b := state.Of[*balance](a.Pos)
	if i := b.module.poolIndex(f.Pool); i >= 0 {
		b.points[i] = f.Points
	} else {
		a.Unknown("pool", f.Pool)
	}
}

func (m *Module) poolIndex(name string) int {
	return slices.IndexFunc(m.pools, func(p pool) bool { return p.name == name })
}

func (m *Module) listPools() string {
	return prose.And(lo.Map(m.pools, func(p pool, _ int) string { return p.name }))
}

// ListPoints writes a side's part of some points: "1 German armour and 2 Finnish infantry".
func (m *Module) ListPoints(s *state.Side, points []int) string {
	var parts []string
	for i, n := range points {
		if n > 0 && m.pools[i].side == s {
			parts = append(parts, fmt.Sprintf("%d %s", n, prose.Capitalise(m.pools[i].name)))
		}
	}
	return prose.And(parts)
}

// Credit returns the facts that add a side's part of some points to its pools.
func (m *Module) Credit(p *state.Position, s *state.Side, points []int) []rules.Fact {
	return m.change(p, s, points, 1)
}

// debit takes points away, as far as there are any.
func (m *Module) debit(p *state.Position, s *state.Side, points []int) []rules.Fact {
	return m.change(p, s, points, -1)
}

func (m *Module) change(p *state.Position, s *state.Side, points []int, sign int) (facts []rules.Fact) {
	for i, n := range points {
		if n > 0 && m.pools[i].side == s {
			facts = append(facts, poolSet{m.pools[i].name, max(0, pointsHeld(p)[i]+sign*n)})
		}
	}
	return facts
}

func (m *Module) payIncome(t *core.Turn) {
	income := m.income.On(t.Pos.Turn)
	if facts := m.Credit(t.Pos, t.Side, income); len(facts) > 0 {
		text := fmt.Sprintf("%s received replacement points: %s.", prose.Capitalise(t.Side.Name), m.ListPoints(t.Side, income))
		t.Rule(nil, rules.Ruling{Rule: "ET-4", Text: text}, facts...)
	}
}

func (m *Module) ledger(p *state.Position) []rules.Entry {
	return lo.FilterMap(pointsHeld(p), func(points, i int) (rules.Entry, bool) {
		return rules.Entry{Subject: m.pools[i].name, State: prose.Count(points, "point")}, !p.Hides(m.pools[i].side)
	})
}

func (m *Module) setPool(_ *state.Position, words syntax.Words) (adjust.Change, error) {
	which, value := adjust.CutLast(words)
	name := strings.ToLower(which.Trim("to").String())
	if m.poolIndex(name) < 0 {
		return adjust.Change{}, rules.Refuse("", "Write a pool and a number. The pools are %s.", m.listPools())
	}
	points, err := adjust.Number(value, "A pool", 0, state.MaxPoints)
	return adjust.Changed(poolSet{name, points}, "The pool of %s has %s.", name, prose.Count(points, "point")), err
}
