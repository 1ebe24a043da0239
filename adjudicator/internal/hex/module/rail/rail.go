// Package rail is the module of rail movement (ET-7, EF-3, EF-4) and of
// converting the enemy's track to a side's own gauge (EF-2).
package rail

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
)

// Config is the scenario's section.
type Config struct {
	BroadGauge schema.Text    `yaml:"broad-gauge"`
	Regauged   []schema.Text  `yaml:"regauged"`
	Trains     schema.Figures `yaml:"trains"`
	Speed      schema.Number  `yaml:"hexes-per-point"`
	Entrain    schema.Number  `yaml:"entrain"`
	Detrain    schema.Number  `yaml:"detrain"`
	Labour     schema.Number  `yaml:"regauge"`
}

// Module holds the rules of one scenario.
type Module struct {
	// track lists the hexes with a railway.
	track []terrain.Place
	// laid is their gauge by country.
	laid gauges
	// trains is the units that each side can carry in a turn.
	trains [2]int
	// A movement point buys speed hexes by train. The rest are costs.
	speed, entrain, detrain, labour int
}

// New returns the module, to be loaded for one scenario.
func New() *Module { return &Module{} }

// Load implements module.Configured.
func (m *Module) Load(l *load.Loader, c *Config) {
	places, country := l.Scenario.Map, l.Text(c.BroadGauge, "broad-gauge")
	m.trains = l.BySide(c.Trains, "trains")
	m.speed, m.labour = l.Number(c.Speed, "hexes-per-point", 1, state.MaxFactor), l.Number(c.Labour, "regauge", 0, state.MaxFactor)
	m.entrain, m.detrain = l.Number(c.Entrain, "entrain", 0, state.MaxFactor), l.Number(c.Detrain, "detrain", 0, state.MaxFactor)
	m.track = lo.Filter(places.Board.Hexes(), func(at terrain.Place, _ int) bool { return hasTrack(places, at) })
	m.laid = make(gauges, places.Size())
	for _, at := range m.track {
		if places.Board.Country(at) == country {
			m.laid[at] = 1
		}
	}
	if country != "" && !slices.Contains(m.laid, 1) {
		l.Failf(c.BroadGauge.Line, "the map has no railway in a country called %s", prose.Quote(country))
	}
	opening := slices.Clone(m.laid)
	for _, name := range c.Regauged {
		opening[l.Place(name, "regauged", trackFinder(places))] = 0
	}
	l.Scenario.AddState(opening)
	l.Scenario.AddState(&gaugesSeen{[2]gauges{slices.Clone(opening), slices.Clone(opening)}})
}

// Register implements module.Module.
func (m *Module) Register(r *module.Registry) error {
	r.AddFacts(regauged{})
	r.AddLedger(m.ledger)
	r.AddSetting("gauge PLACES SIDE", setGauge, "gauge", "track")
	r.Core.AddVerbs(verbs(r.Scenario)...)
	registerDialect(&r.Dialect)
	// Trains run first, so that they never use track that is regauged in the same turn.
	r.Core.AddStep("rail movement", core.EarlyMovement, m.runTrains)
	r.Core.AddStep("gauge conversion", core.EarlyMovement, m.convert)
	r.Core.AddRules(m.rules(r.Scenario)...)
	r.Core.Hooks.UnitStatus = append(r.Core.Hooks.UnitStatus, m.status)

	r.Present.Alerts = append(r.Present.Alerts, m.alerts)
	r.Present.Forms = append(r.Present.Forms, m.form)
	r.Present.Draw = append(r.Present.Draw, m.draw)
	r.Present.Features = append(r.Present.Features, features)
	r.Choices.Offers = append(r.Choices.Offers, m.offerTrains, m.offerConversions)
	r.StandIn.BeforeMoves = append(r.StandIn.BeforeMoves, m.planEngineers)
	r.StandIn.Transport = append(r.StandIn.Transport, m.planTrain)
	return nil
}
