// Package air is the module of air units (ET-9 to ET-11, EF-6 to EF-8, EF-15).
// They are not units of the core: they hold no ground, and stay at their bases
// between missions.
package air

import (
	"slices"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/module"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/standin"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Weather can ground all missions.
type Weather interface {
	Grounded(*state.Position) bool
	Name(*state.Position) string
}

// Airfields are the bases that are not cities.
type Airfields interface {
	Airfield(*state.Position, *state.Side, terrain.Place) (found, large bool)
	// Hexes lists every hex that may have one, and AirfieldHexes a side's, finished or not.
	Hexes(*state.Position) []terrain.Place
	AirfieldHexes(*state.Position, *state.Side) []terrain.Place
	PlanAirfield(*standin.Plan, terrain.Place)
	ProtectAirfields(needed func(*state.Position, *state.Side, terrain.Place) bool)
}

// Supply takes what transports fly in.
type Supply interface {
	AllowAirlifts(read func(p order.Parser, to terrain.Place, rest syntax.Words) ([]order.Command, error))
	TakesDeliveries(*state.Position) bool
	Deliver(t *core.Turn, o *core.ParsedOrder, at terrain.Place, by string)
	Unsupplied(*state.Position, *state.Side) []terrain.Place
}

// Module holds the rules of one scenario.
type Module struct {
	weather Weather
	supply  Supply

	roster *roster
	bases  bases
	// surprise helps the first side's raids on turn 1.
	surprise int
	// The modified dice that turn an air unit back, shoot it down, and destroy one on the ground.
	abort, kill, hit int
}

// New returns the module, to be loaded for one scenario.
func New(weather Weather, airfields Airfields, supply Supply) *Module {
	return &Module{weather: weather, supply: supply, roster: newRoster(), bases: bases{airfields: airfields}}
}

// Register implements module.Module.
func (m *Module) Register(r *module.Registry) error {
	s, grammar, hooks := r.Scenario, &r.Core.Grammar, &r.Core.Hooks
	m.bases.airfields.ProtectAirfields(m.bases.needsAirfield)
	m.supply.AllowAirlifts(m.roster.readAirlift)

	r.AddFacts(aircraftSet{})
	r.AddLedger(ledger)
	s.Hooks.OtherCounters = append(s.Hooks.OtherCounters, parked)
	r.AddSetting("air UNIT at PLACE|destroyed|due", m.set, "air")
	r.Core.AddVerbs(m.verb(s))
	r.Core.AddTopics(slices.Concat(topics(s.Sides[0]), topics(s.Sides[1]))...)
	m.roster.registerDialect(&r.Dialect)
	grammar.OtherUnits = append(grammar.OtherUnits, m.roster.refuseAsGroundUnit)
	r.Core.AddStep("air reinforcements", core.Arrivals, m.bases.reinforce)
	r.Core.AddStep("air missions", core.AfterMovement, m.flyMissions)
	r.Core.AddStep("lost bases", core.TurnEnd, m.bases.evacuate)
	r.Core.AddRules(m.rules(s)...)
	hooks.Supports = append(hooks.Supports, support)
	hooks.ForecastNotes = append(hooks.ForecastNotes, m.warnOfBombers)
	hooks.BeforeRoll = append(hooks.BeforeRoll, m.scramble)

	r.Present.Sections = append(r.Present.Sections, describe)
	r.Present.Alerts = append(r.Present.Alerts, alerts)
	r.Present.Forms = append(r.Present.Forms, m.form)
	r.Present.Draw = append(r.Present.Draw, draw)
	r.Present.Features = append(r.Present.Features, m.features)
	r.Present.Status = append(r.Present.Status, m.status)
	r.Present.Charts = append(r.Present.Charts, m.bases.chart(), m.roster.chart(s))
	r.Choices.Counters = append(r.Choices.Counters, counters)
	r.Choices.Arrows = append(r.Choices.Arrows, arrows)
	r.Choices.Offers = append(r.Choices.Offers, m.offer)
	r.StandIn.BeforeMoves = append(r.StandIn.BeforeMoves, m.planAirfield)
	r.StandIn.SupportAttacks = append(r.StandIn.SupportAttacks, m.planMissions)
	return nil
}

// Find returns the name of the side's air unit that has that whole name or alias.
func (m *Module) Find(s *state.Side, typed string) (name string, ok bool) {
	a, ok := m.roster.index[s.ID].Exact(typed)
	if !ok {
		return "", false
	}
	return a.name, true
}

// Destroyed names a side's air units that have been lost.
func (m *Module) Destroyed(p *state.Position, s *state.Side) (names []string) {
	for _, a := range m.roster.planes {
		if a.side == s && forceOf(p).lost[a.id] {
			names = append(names, a.name)
		}
	}
	return names
}

// HasRoom reports whether a hex is a base of the side with room for another air unit.
func (m *Module) HasRoom(p *state.Position, s *state.Side, at terrain.Place) bool {
	return m.bases.hasRoom(p, s, at)
}

// Rebase returns the fact that puts an air unit at a base.
func (*Module) Rebase(p *state.Position, name string, base terrain.Place) rules.Fact {
	return aircraftSet{Unit: name, Base: p.Map.Code(base)}
}
