// Package overrun is the module that lets armour crush weak units as it moves
// (ET-8). It rolls no die, so that the moves that count on it cannot lapse.
package overrun

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Weather can forbid overruns.
type Weather interface {
	Bogged(*state.Position) bool
	Name(*state.Position) string
}

// Forts cannot be overrun.
type Forts interface {
	HasFort(*state.Position, *state.Side, terrain.Place) bool
}

// Bonuses tell when an overrun owes its odds to EF-14.
type Bonuses interface{ HasRiverBonus(core.Battle) bool }

// Config is the scenario's section.
type Config struct {
	Odds schema.Number `yaml:"odds"`
	Cost schema.Number `yaml:"cost"`
}

// Module holds the rules of one scenario.
type Module struct {
	weather Weather
	forts   Forts
	bonuses Bonuses

	// An overrun needs odds of so many to 1, and has a cost in movement points.
	odds, cost int
}

// New returns the module, to be loaded for one scenario.
func New(weather Weather, forts Forts, bonuses Bonuses) *Module {
	return &Module{weather: weather, forts: forts, bonuses: bonuses}
}

// Load implements module.Configured.
func (m *Module) Load(l *load.Loader, c *Config) {
	m.odds, m.cost = l.Number(c.Odds, "odds", 2, state.MaxFactor), l.Number(c.Cost, "cost", 0, state.MaxFactor)
}

// Register implements module.Module.
func (m *Module) Register(r *module.Registry) error {
	s := r.Scenario
	r.Core.AddVerbs(order.Verb{Read: readOverrun, Link: "with", Verb: rules.Verb{
		Word:     "OVERRUN",
		Help:     "Drives units, with armour among them, up to a weak enemy and over it, before other moves. They can MOVE on with the points left, and attack.",
		Examples: core.Examples(s, "OVERRUN FOE with TANK"),
	}})
	r.Core.AddStep("overruns", core.EarlyMovement, m.play)
	r.Core.AddRules(core.Rule("ET-8", "Overruns",
		fmt.Sprintf("Our design: before the other moves, units that include armour can drive into an enemy hex, paying for the way and %d more. The victims' own zone does not hinder them.", m.cost),
		fmt.Sprintf("They need odds of %d-1, one higher for each point that an attack's die would lose and one lower for each that it would gain, except for outflanking, and never under 2-1.", m.odds),
		"No die is rolled: the defenders are eliminated. Cities and forts cannot be overrun.",
		"A unit overruns once a turn, in the sequence ordered. It may then move on with what it has left, unless it is in an enemy zone, and may attack."))
	r.Present.Forms = append(r.Present.Forms, m.form)
	r.Choices.Offers = append(r.Choices.Offers, m.offer)
	r.StandIn.BeforeMoves = append(r.StandIn.BeforeMoves, m.plan)
	return nil
}

// command is an OVERRUN.
type command struct {
	target terrain.Place
	units  []*state.Unit
}

func (c command) Order(m *terrain.Map) rules.Order {
	target := m.Name(c.target)
	return rules.Order{
		Text:   fmt.Sprintf("OVERRUN %s with %s", target, strings.Join(state.UnitNames(c.units), ", ")),
		Claims: append(lo.Map(c.units, func(u *state.Unit, _ int) string { return "overrun by " + u.Name }), order.TargetClaim(target)),
		Places: []string{target},
	}
}

// Leaves implements order.Departure.
func (c command) Leaves(u *state.Unit, at terrain.Place) bool {
	return at != c.target && slices.Contains(c.units, u)
}

func readOverrun(p order.Parser, words syntax.Words) ([]order.Command, error) {
	c := words.ClauseMap(order.WithWords, order.ToWords)
	target, err := p.Hex(slices.Concat(c[""], c["to"]))
	if err != nil {
		return nil, err
	}
	if len(c["with"]) == 0 {
		return nil, rules.Refuse("", "The order names no units. Write it like this: OVERRUN %s with unit, unit.", p.Map.Name(target))
	}
	units, err := p.Units(c["with"])
	return []order.Command{command{target, units}}, err
}
