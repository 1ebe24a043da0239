// Package supply is the module that ties supply to the railways (ET-2, EF-9,
// EF-10) in place of the core's path of any length, and delivers it by sea and
// air (ET-3). Its scenarios have a continuous front, so it also switches the
// stand-in to that plan.
package supply

import (
	"cmp"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/sentence"
	"umpire/adjudicator/internal/syntax"
)

// Weather shortens supply lines.
type Weather interface{ SupplyChange(*state.Position) int }

// Railways carry supply from its sources.
type Railways interface {
	Network(p *state.Position, s *state.Side, f terrain.Front, banned func(from, to terrain.Place) bool) terrain.Reach
}

// Config is the scenario's section.
type Config struct {
	Overland schema.Number  `yaml:"overland"`
	Convoys  schema.Figures `yaml:"convoys"`
}

// Module holds the rules of one scenario.
type Module struct {
	weather  Weather
	railways Railways
	// readAirlift is nil in a scenario without air units.
	readAirlift func(p order.Parser, to terrain.Place, rest syntax.Words) ([]order.Command, error)

	// overland is the hexes that a line can run from the railway in fair weather.
	overland int
	convoys  [2]int
}

// New returns the module, to be loaded for one scenario.
func New(weather Weather, railways Railways) *Module {
	return &Module{weather: weather, railways: railways}
}

// Load implements module.Configured.
func (m *Module) Load(l *load.Loader, c *Config) {
	m.overland, m.convoys = l.Number(c.Overland, "overland", 1, state.MaxFactor), l.BySide(c.Convoys, "convoys")
}

// Register implements module.Module.
func (m *Module) Register(r *module.Registry) error {
	s := r.Scenario
	s.AddState(&stores{isolated: make([]bool, len(s.Units))})
	r.AddFacts(isolationSet{}, stockSet{})
	r.AddLedger(ledger)
	r.AddSetting("isolated UNIT yes|no", setIsolation, "isolated", "isolation")
	r.AddSetting("stock SIDE PLACE yes|no", setStock, "stock")
	r.Core.AddVerbs(m.verb(s))
	r.Dialect.Words = append(r.Dialect.Words, func(l *sentence.Lexicon, _ *state.Side) { l.AddVerb("SUPPLY", "airlift") })
	r.Core.Grammar.Paraphrases = append(r.Core.Grammar.Paraphrases, paraphrase)
	r.Core.AddStep("convoys", core.AfterMovement, m.sailConvoys)
	r.Core.AddRules(m.rules(s)...)
	r.Core.Hooks.UnitStatus = append(r.Core.Hooks.UnitStatus, m.status)

	r.Present.Alerts = append(r.Present.Alerts, m.alerts)
	r.Present.HasStores = append(r.Present.HasStores, hasStores)
	r.Present.Forms = append(r.Present.Forms, m.form)
	r.Choices.Panels = append(r.Choices.Panels, m.panel)
	r.StandIn.AfterMoves = append(r.StandIn.AfterMoves, m.planConvoys)
	return cmp.Or(
		s.Hooks.SuppliedHexes.Provide("supply lines", "supply", m.suppliedHexes),
		r.Core.Hooks.TraceSupply.Provide("tracing supply", "supply", m.traceSupply),
		r.StandIn.Campaign.Provide("the stand-in's campaign", "supply", standin.HoldFront),
	)
}
