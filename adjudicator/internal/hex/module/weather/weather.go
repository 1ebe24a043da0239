// Package weather is the module of the seasons (ET-1). It slows movement and
// changes the die itself. Other modules ask it what else the weather forbids,
// and while it is switched off they find the weather fair.
package weather

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/hex/adjust"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Module holds the rules of one scenario.
type Module struct {
	// conditions begins with the weather of the first turn.
	conditions []*condition
	// months gives the weather for each face of the die, or one for all.
	months [12][]*condition
	// Before the turn thaw, frost changes the die by winterDie against the first side.
	thaw, winterDie int
}

type condition struct {
	name string
	// movement is in per cent, and supply is added to the length of a line overland.
	movement, die, supply    int
	frozen, grounded, bogged bool
}

// New returns the module, to be loaded for one scenario.
func New() *Module { return &Module{} }

// Register implements module.Module.
func (m *Module) Register(r *module.Registry) error {
	s := r.Scenario
	s.AddState(&weatherState{module: m, now: m.conditions[0]})
	r.AddFacts(weatherSet{})
	r.AddLedger(func(p *state.Position) []rules.Entry { return []rules.Entry{{Subject: "weather", State: m.Name(p)}} })
	r.AddSetting("weather NAME", m.set, "weather")
	r.Core.AddStep("weather", core.TurnStart, m.roll)
	r.Core.AddRules(m.rule(s))
	s.Hooks.AdjustMovement = append(s.Hooks.AdjustMovement, slow)
	r.Core.Hooks.Modifiers = append(r.Core.Hooks.Modifiers, m.firstWinter, modifier)
	r.Present.Alerts = append(r.Present.Alerts, m.alerts)
	r.Present.Charts = append(r.Present.Charts, m.chart())
	return nil
}

// weatherState is the module's part of a position.
type weatherState struct {
	module *Module
	now    *condition
}

func (s *weatherState) Clone() state.ModuleState { return new(*s) }

// SeenBy hides nothing: both sides have the same weather.
func (s *weatherState) SeenBy(*state.Position, *state.Side) state.ModuleState { return s.Clone() }

func current(p *state.Position) condition {
	if s := state.Of[*weatherState](p); s != nil {
		return *s.now
	}
	return condition{name: "clear", movement: state.Percent}
}

// Name is what the weather is now: "mud".
func (*Module) Name(p *state.Position) string { return current(p).name }

// Frozen reports whether there is frost.
func (*Module) Frozen(p *state.Position) bool { return current(p).frozen }

// Grounded reports whether the weather keeps aircraft from their missions.
func (*Module) Grounded(p *state.Position) bool { return current(p).grounded }

// Bogged reports whether the ground is too soft for armour to break through.
func (*Module) Bogged(p *state.Position) bool { return current(p).bogged }

// SupplyChange is added to the length of a supply line overland. It is 0 or less.
func (*Module) SupplyChange(p *state.Position) int { return current(p).supply }

type weatherSet struct {
	Weather string `json:"weather"`
}

func (weatherSet) Kind() (string, int) { return "hex.weather-set", 1 }

func (f weatherSet) Apply(a *state.Applier) {
	s := state.Of[*weatherState](a.Pos)
	if c := s.module.find(f.Weather); c != nil {
		s.now = c
	} else {
		a.Unknown("weather", f.Weather)
	}
}

func (m *Module) find(name string) *condition {
	c, _ := lo.Find(m.conditions, func(c *condition) bool { return c.name == name })
	return c
}

func (m *Module) names() []string {
	return lo.Map(m.conditions, func(c *condition, _ int) string { return c.name })
}

// roll settles the weather for both sides, as the first begins a turn.
func (m *Module) roll(t *core.Turn) {
	if !t.Side.First() {
		return
	}
	chances := m.months[t.Scenario.Calendar.Day(t.Pos.Turn).Month()-1]
	next := chances[0]
	if len(chances) > 1 {
		next = chances[t.Roll(dice.Label{Rule: "ET-1"}, state.Faces)-1]
	} else if fair := m.conditions[0]; next == fair && state.Of[*weatherState](t.Pos).now == fair {
		return
	}
	t.Announce(nil, rules.Ruling{
		Rule: "ET-1", Text: fmt.Sprintf("The weather for turn %d was %s.", t.Pos.Turn, next.name),
		Tags: []string{"weather-" + strings.ReplaceAll(next.name, " ", "-")},
	}, weatherSet{next.name})
}

// slow cuts movement points, rounding up.
func slow(p *state.Position, points int) int {
	return (points*current(p).movement + state.Percent - 1) / state.Percent
}

func modifier(t *core.Turn, _ core.Battle) core.Modifier {
	now := current(t.Pos)
	return core.Modifier{Die: now.die, Reason: now.name}
}

func (m *Module) inFirstWinter(p *state.Position) bool { return m.Frozen(p) && p.Turn < m.thaw }

func (m *Module) firstWinter(t *core.Turn, _ core.Battle) core.Modifier {
	if !m.inFirstWinter(t.Pos) {
		return core.Modifier{}
	}
	die := m.winterDie
	if t.Side.First() {
		die = -die
	}
	return core.Modifier{Die: die, Reason: "the first winter"}
}

func (m *Module) set(_ *state.Position, words syntax.Words) (adjust.Change, error) {
	name := strings.ToLower(words.Trim("to").String())
	if m.find(name) == nil {
		return adjust.Change{}, rules.Refuse("", "The weather can be %s.", prose.Or(m.names()))
	}
	return adjust.Changed(weatherSet{name}, "The weather is %s.", name), nil
}
