// Package fog is the module of fog of war on hexes (FW-3 to FW-10). It switches the option on,
// and has the orders that only fog makes sense of. What a side sees is in package state, and
// how a turn meets what was hidden in package core.
package fog

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Weather can ground reconnaissance.
type Weather interface {
	Grounded(*state.Position) bool
	Name(*state.Position) string
}

// Config is the scenario's section.
type Config struct {
	Flights   schema.Figures `yaml:"flights"`
	Range     schema.Number  `yaml:"range"`
	Radius    schema.Number  `yaml:"radius"`
	Cover     schema.Figures `yaml:"cover"`
	Remembers schema.Number  `yaml:"remembered"`
	Points    schema.Number  `yaml:"points"`
}

// Module holds the rules of one scenario.
type Module struct {
	weather Weather
	// flights is each side's in a turn. One goes up to reach hexes from a unit, and covers radius round its target.
	flights       [2]int
	reach, radius int
	// cover is the least roll that shows what is in a hex, by its terrain.
	cover map[string]int
	// points makes up to the first side for what fog costs an attacker.
	points int
	// hasAirUnits and exploits say which other modules FW-9 must speak of.
	hasAirUnits, exploits bool
}

// New returns the module, to be loaded for one scenario.
func New(weather Weather) *Module { return &Module{weather: weather} }

// Load implements module.Configured.
func (m *Module) Load(l *load.Loader, c *Config) {
	const maxRadius = 3
	m.flights, m.cover = l.BySide(c.Flights, "flights"), map[string]int{}
	m.reach, m.radius = l.Number(c.Range, "range", 1, state.MaxFactor), l.Number(c.Radius, "radius", 0, maxRadius)
	l.Scenario.Remembers = l.OptionalNumber(c.Remembers, "remembered", 1, state.MaxTurns)
	m.points = l.OptionalNumber(c.Points, "points", 0, state.MaxPoints)
	for _, name := range c.Cover.Names() {
		if !slices.ContainsFunc(l.Scenario.Map.Rows, func(row terrain.Row) bool { return row.Name == name }) {
			l.Failf(c.Cover[name].Line, "the terrain table has no %s", prose.Quote(name))
		}
		m.cover[name] = l.Number(c.Cover[name], name, 1, state.Faces)
	}
	m.hasAirUnits, m.exploits = l.Section("air") != nil, l.Section("exploitation") != nil
}

// Register implements module.Module. It must come after every module that has counters.
func (m *Module) Register(r *module.Registry) error {
	s, hooks := r.Scenario, &r.Core.Hooks
	s.RevealSetUp()
	r.AddFacts(state.FogFacts()...)
	r.Core.AddOptions(rules.FogOptions()...)
	r.Core.AddRules(append(rules.FogRules(), m.rules(s)...)...)
	r.Core.AddVerbs(verbs(s)...)
	r.Core.Grammar.Paraphrases = append(r.Core.Grammar.Paraphrases, paraphraseFlight, paraphraseContact)
	r.Core.AddStep("fog", core.SetUp, m.compensate)
	r.Core.AddStep("reconnaissance", core.SetUp, m.reconnoitre)
	r.Core.AddStep("contact", core.AfterMovement, meetContacts)
	hooks.Events = append(hooks.Events, contactEvent())
	hooks.ForecastNotes = append(hooks.ForecastNotes, warnOfUnknown)
	r.Present.Sections = append(r.Present.Sections, describe)
	r.Present.Features = append(r.Present.Features, features)
	r.Present.Forms = append(r.Present.Forms, m.form)
	r.Present.Draw = append(r.Present.Draw, draw)
	if m.points > 0 {
		r.Present.Awards = append(r.Present.Awards, present.Award{For: "Playing with fog", Points: m.points})
	}
	r.Choices.Offers = append(r.Choices.Offers, m.offerFlight, offerContact)
	r.Choices.Panels = append(r.Choices.Panels, m.panel)
	r.StandIn.BeforeMoves = append(r.StandIn.BeforeMoves, m.planFlights)
	r.StandIn.AfterOrders = append(r.StandIn.AfterOrders, planContacts)
	return nil
}

// compensate awards the points of FW-10, in the first phase.
func (m *Module) compensate(t *core.Turn) {
	if t.Options.Fog() && m.points > 0 && t.Side.First() && t.Pos.SettingUp() {
		text := fmt.Sprintf("%s received %s for attacking in fog.", prose.Capitalise(t.Side.Name), prose.Count(m.points, "victory point"))
		t.Announce(nil, rules.Ruling{Rule: "FW-10", Text: text}, state.Scored{Points: m.points})
	}
}

// needsFog refuses one of the module's orders in a game without fog.
func needsFog(t *core.Turn, verb string) *rules.Refusal {
	if t.Options.Fog() {
		return nil
	}
	return rules.Refuse(rules.RuleFog, "%s is for games with fog of war, and in this one you see every unit. Leave it out.", verb)
}
