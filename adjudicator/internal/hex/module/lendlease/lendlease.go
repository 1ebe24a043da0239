// Package lendlease is the module of the second side's aid through its Arctic
// ports (ET-5, EF-18).
package lendlease

import (
	"fmt"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// Weather closes a port that freezes.
type Weather interface{ Frozen(*state.Position) bool }

// Pools holds the replacement points that the aid adds to. Points are indexed by pool.
type Pools interface {
	ReadPoints(*load.Loader, schema.Figures) []int
	ListPoints(s *state.Side, points []int) string
	Credit(p *state.Position, s *state.Side, points []int) []rules.Fact
}

// Config is the scenario's section.
type Config struct {
	From  schema.Text `yaml:"from"`
	Ports []struct {
		Port    schema.Text    `yaml:"port"`
		Points  schema.Figures `yaml:"points"`
		Freezes schema.Text    `yaml:"freezes"`
	} `yaml:"ports"`
}

// Module holds the rules of one scenario.
type Module struct {
	weather Weather
	pools   Pools

	firstTurn int
	ports     []port
}

type port struct {
	at     terrain.Place
	points []int
	// freezeOption names the option under which frost closes it (EF-18).
	freezeOption string
}

// New returns the module, to be loaded for one scenario.
func New(weather Weather, pools Pools) *Module { return &Module{weather: weather, pools: pools} }

// Load implements module.Configured.
func (m *Module) Load(l *load.Loader, c *Config) {
	m.firstTurn = l.FirstTurnOf(c.From, "from")
	for _, row := range c.Ports {
		p := port{at: l.Town(row.Port, "port"), points: m.pools.ReadPoints(l, row.Points)}
		if row.Freezes.Line > 0 {
			p.freezeOption = l.Keyword(row.Freezes, "freezes")
		}
		m.ports = append(m.ports, p)
	}
}

// Register implements module.Module.
func (m *Module) Register(r *module.Registry) error {
	s, receiver := r.Scenario, r.Scenario.Sides[1]
	r.Core.AddStep("lend lease", core.Arrivals, m.deliver)
	sentences := []string{fmt.Sprintf(
		"Our design: from %s, %s receives more replacement points each turn through each of these ports that it holds and that is in supply by land.",
		s.Calendar.Month(m.firstTurn), receiver.Name)}
	for _, p := range m.ports {
		name := s.Map.Name(p.at)
		sentences = append(sentences, name+" brings "+m.pools.ListPoints(receiver, p.points)+".")
		if p.freezeOption != "" {
			r.Core.AddOptions(rules.Switch(p.freezeOption, "off", "A house rule: no lend lease comes through "+name+" in snow or heavy snow."))
			r.Core.AddRules(core.Rule("EF-18", "Frozen ports", fmt.Sprintf(
				"With the house rule %s, which is off unless the gamemaster sets it, lend lease treats %s as in enemy hands during snow and heavy snow.", p.freezeOption, name)))
		}
	}
	r.Core.AddRules(core.Rule("ET-5", "Lend lease", sentences...))
	return nil
}

func (m *Module) deliver(t *core.Turn) {
	if t.Side.First() || t.Pos.Turn < m.firstTurn {
		return
	}
	supplied := t.Pos.Supplied(t.Side)
	for _, p := range m.ports {
		none := "No lend lease came through " + t.Map.Name(p.at)
		switch {
		case t.Pos.Holder(p.at) != t.Side:
			t.Rule(nil, rules.Ruling{Rule: "ET-5", Text: none + ", which was held by " + t.Side.Enemy.Name + "."})
		case m.weather.Frozen(t.Pos) && t.Options.On(p.freezeOption):
			t.Rule(nil, rules.Ruling{Rule: "EF-18", Text: none + ", which was frozen."})
		case !supplied[p.at]:
			t.Rule(nil, rules.Ruling{Rule: "ET-5", Text: none + ", which was cut off."})
		default:
			text := fmt.Sprintf("Lend lease through %s brought replacement points: %s.", t.Map.Name(p.at), m.pools.ListPoints(t.Side, p.points))
			t.Rule(nil, rules.Ruling{Rule: "ET-5", Text: text, Tags: []string{"lend-lease"}}, m.pools.Credit(t.Pos, t.Side, p.points)...)
		}
	}
}
