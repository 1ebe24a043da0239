// Package merchant is the module of the merchant marine: freighters, their routes,
// cargoes and escorts, and raids on them (MM).
package merchant

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
)

const maxFreighters = 99

// Prepare adds the freighter of MM-3 and MM-4 to units that lack one, if
// the merchant marine is on.
func Prepare(f *schema.Scenario) {
	if f.Merchant != nil && !slices.ContainsFunc(f.Units, func(u schema.Unit) bool { return u.Freighter }) {
		ship := battle.Type{Name: "freighter", Domain: battle.Sea, Cost: 4, Move: 3, Freighter: true}
		f.Units = append(f.Units, schema.Unit{Type: ship, Short: schema.Text{Value: "frt"}})
	}
}

// Load switches the module on if the scenario has the section "merchant-marine".
func Load(s *module.Setup) {
	if s.File.Merchant == nil {
		s.Loader.Under("units")
		for _, u := range s.File.Units {
			s.Loader.Require(!u.Freighter, u.Short.Line, "unit type %s: a freighter needs the merchant-marine module", u.Name)
		}
		s.Registry.AddNearMiss("This game has no freighters. To fight ships, MOVE to their zone; to strike a factory, BOMB it.",
			"raid", "ship", "assign", "reroute", "escort")
		return
	}
	if m := loadConfig(s.Loader, s.File.Merchant); !s.Loader.Failed() {
		m.guns = gunsOf(s)
		m.register(s)
	}
}

// gunsOf lists the artillery: with a table of supports, the slow land units that give any.
func gunsOf(s *module.Setup) []*state.UnitType {
	givers := lo.FlatMap(s.File.Supports, func(row schema.Support, _ int) []schema.Text { return row.From })
	return s.Scenario.TypesWhere(func(k *state.UnitType) bool {
		return k.Artillery || k.Domain == battle.Land && k.Move == 1 && slices.ContainsFunc(givers, func(name schema.Text) bool { return name.Value == k.Name })
	})
}

func (m *State) register(s *module.Setup) {
	r := s.Registry
	m.example = m.examples(s.Scenario)
	state.Attach(s.Scenario.Opening, *m)
	r.AddVerbs(m.verbs()...)
	r.AddTopics(m.topics()...)
	r.AddOptions(m.options(s.Scenario)...)
	r.AddRules(m.ruleTexts(s.Scenario)...)
	r.AddTables(m.routeTable(s.Scenario)...)
	r.AddFacts(freighterSet{}, freighterLost{}, fleetSet{}, lossesSet{}, Funded{})

	r.Hooks.TurnBegins = append(r.Hooks.TurnBegins, unloadArms)
	r.AddAction(core.RaidStep, "raids on freighters", raidFreighters)
	r.AddAction(core.AftermathStep, "prizes", takePrizes)
	r.AddAction(core.VoyageStep, "freighters", takePrizes)
	r.AddAction(core.VoyageStep, "freighters", sailFreighters)
	r.AddAction(core.IncomeStep, "income", grantFund)
	r.AddAction(core.IncomeStep, "income", settleLosses)

	r.AddSetting("freighter POWER N sunk, or on ROUTE [in ZONE] [homeward] [with CARGO]", setFreighter)
	r.AddSetting("fleet POWER N", setFleet)
	r.AddSetting("fund POWER N", setFund)

	r.AddPurchasable(m.unitType, shipyard{})
	r.Hooks.Missions = append(r.Hooks.Missions, core.MissionRule{Mission: raiding, Rule: "MM-7", Purpose: "to raid", InPlace: true, Check: checkRaid})
	r.Hooks.Income = append(r.Hooks.Income, addIncome)
	r.Hooks.Reminders = append(r.Hooks.Reminders, reminders)
	r.Hooks.Ledger = append(r.Hooks.Ledger, ledger)
	s.Present.Sections = append(s.Present.Sections, describe)
	s.Present.Drawings = append(s.Present.Drawings, draw)
	s.Choices.Panels = append(s.Choices.Panels, panel)
	s.StandIn.Buy = append(s.StandIn.Buy, buyFreighters)
	s.StandIn.Attack = append(s.StandIn.Attack, planRaids)
	s.StandIn.NonCombat = append(s.StandIn.NonCombat, shipArms, assignEscorts)
}

func loadConfig(l *load.Loader, f *schema.MerchantConfig) *State {
	l.Under("merchant-marine")
	powers := len(l.Scenario.Owners)
	m := &State{
		config:   &config{percent: l.Number(load.OrDefault(f.Penalty, 5), "penalty-percent", 1), maxShips: make([]int, powers), spares: make([]int, powers)},
		complete: make([]int, powers), uncharged: make([]int, powers), Fund: make([]int, powers),
	}
	ships := l.Scenario.TypesWhere(func(k *state.UnitType) bool { return k.Freighter })
	if !l.Require(len(ships) == 1, f.Penalty.Line, `the merchant marine needs one unit type with "freighter: true"`) {
		return m
	}
	m.unitType = ships[0]
	l.Require(len(f.Fleets) > 0, f.Penalty.Line, `the merchant marine needs "fleets", each with a "power" and its "routes"`)
	for _, fleet := range f.Fleets {
		if len(fleet.Routes) > 0 && len(fleet.Routes[0].Path) > 0 {
			load.ShareLine(&fleet.Power, &fleet.Routes[0].Path[0])
		}
		pw := l.Power(fleet.Power)
		for _, w := range fleet.Routes {
			r := loadRoute(l, m, pw, w)
			if r == nil || !l.Require(w.Ships.Value <= maxFreighters, w.Ships.Line, "a route has %d ships at most", maxFreighters) {
				continue
			}
			m.routes = append(m.routes, r)
			m.spares[pw.Index] += max(0, w.Ships.Value-r.planned)
			for range l.Number(w.Ships, "ships", 0) {
				ship := m.newFreighter(pw).berthed(r)
				ship.fresh = false
				m.Fleet = append(m.Fleet, ship)
			}
		}
		m.complete[pw.Index] = len(m.of(pw))
		m.maxShips[pw.Index] = max(m.complete[pw.Index], l.Number(fleet.Most, "most", 0))
	}
	for _, name := range f.Prizes {
		ship := m.newFreighter(l.Scenario.Neutral)
		ship.port, ship.fresh = l.Territory(name), false
		home := cmp.Or(l.Scenario.Board.Sites[ship.port].Home, l.Scenario.Neutral)
		l.Require(!l.Scenario.Seated(home.Leader()) && len(l.Scenario.Board.Coast(ship.port)) > 0, name.Line, "%s must be a neutral with a coast", name.Value)
		m.Fleet = append(m.Fleet, ship)
	}
	slices.SortStableFunc(m.Fleet, func(a, b Freighter) int { return a.owner.Index - b.owner.Index })
	if f.Aid != nil {
		m.aid.to, m.aid.from, m.aid.ports = l.Power(f.Aid.To), l.Powers(f.Aid.From), l.Territories(f.Aid.Ports)
	}
	if w := f.Programme; w != nil {
		m.programme.power, m.programme.peaceIncome = l.Power(w.Power), l.Number(w.PeaceIncome, "peace-income", 0)
		m.programme.grant, m.programme.growthFor = l.Number(w.Grant, "grant", 0), l.Number(w.GrowthFor, "growth-rounds", 0)
	}
	return m
}
