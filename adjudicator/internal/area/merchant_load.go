package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/syntax"
)

const mostFreighters = 99

// PrepareMerchant adds the freighter of MM-3 and MM-4 to units that lack one, if
// the merchant marine is on.
func PrepareMerchant(f *schema.Scenario) {
	if f.Merchant != nil && !slices.ContainsFunc(f.Units, func(u schema.Unit) bool { return u.Freighter }) {
		ship := battle.Type{Name: "freighter", Domain: battle.Sea, Cost: 4, Move: 3, Freighter: true}
		f.Units = append(f.Units, schema.Unit{Type: ship, Short: schema.Text{Value: "frt"}})
	}
}

// LoadMerchant switches the module on if the scenario has the section "merchant-marine".
func LoadMerchant(s *Setup) {
	if s.File.Merchant == nil {
		s.Loader.Under("units")
		for _, u := range s.File.Units {
			s.Loader.require(!u.Freighter, u.Short.Line, "unit type %s: a freighter needs the merchant-marine module", u.Name)
		}
		s.Registry.AddNearMiss("This game has no freighters. To fight ships, MOVE to their zone; to strike a factory, BOMB it.",
			"raid", "ship", "assign", "reroute", "escort")
		return
	}
	if m := loadMerchant(s.Loader, s.File.Merchant); !s.Loader.Failed() {
		m.register(s)
	}
}

func (m *merchant) register(s *Setup) {
	r := s.Registry
	m.example = m.examples(s.Scenario)
	Attach(s.Scenario.opening, *m)
	r.AddVerbs(m.verbs()...)
	r.AddTopics(m.topics()...)
	r.AddOptions(m.options(s.Scenario)...)
	r.AddRules(m.clauses(s.Scenario)...)
	r.AddTables(m.routeTable(s.Scenario)...)
	r.AddFacts(freighterSet{}, freighterLost{}, fleetSet{}, funded{})

	r.AddAction(RaidStep, "raids on freighters", (*turn).raidFreighters)
	r.AddAction(AftermathStep, "prizes", (*turn).takePrizes)
	r.AddAction(VoyageStep, "freighters", (*turn).takePrizes)
	r.AddAction(VoyageStep, "freighters", (*turn).sailFreighters)
	r.AddAction(IncomeStep, "income", (*turn).grantFund)

	r.AddSetting("freighter POWER N sunk, or on ROUTE [in ZONE] [homeward] [with CARGO]", (*position).setFreighter)
	r.AddSetting("fleet POWER N", (*position).setFleet)
	r.AddSetting("fund POWER N", (*position).setFund)

	r.AddPurchasable(m.kind, shipyard{})
	r.Hooks.Missions = append(r.Hooks.Missions, MissionRule{Mission: raiding, Rule: "MM-7", Purpose: "to raid", InPlace: true, Check: (*turn).vetRaid})
	r.Hooks.Income = append(r.Hooks.Income, merchantAccount)
	r.Hooks.Reminders = append(r.Hooks.Reminders, merchantForm)
	r.Hooks.Ledger = append(r.Hooks.Ledger, merchantLedger)
	s.Present.Sections = append(s.Present.Sections, merchantDescribe)
	s.Present.Drawings = append(s.Present.Drawings, merchantDraw)
	s.StandIn.Buy = append(s.StandIn.Buy, buyFreighters)
	s.StandIn.Attack = append(s.StandIn.Attack, hunt)
	s.StandIn.NonCombat = append(s.StandIn.NonCombat, supply, assignEscorts)
}

func loadMerchant(l *loader, f *schema.MerchantConfig) *merchant {
	l.Under("merchant-marine")
	powers := len(l.powers) + 1
	m := &merchant{
		charter:  &charter{percent: l.bounded(orDefault(f.Penalty, 5), "penalty-percent", 1), ceiling: make([]int, powers)},
		complete: make([]int, powers), fund: make([]int, powers),
	}
	ships := l.kindsWhere(func(k *kind) bool { return k.Freighter })
	if !l.require(len(ships) == 1, f.Penalty.Line, `the merchant marine needs one unit type with "freighter: true"`) {
		return m
	}
	m.kind = ships[0]
	l.require(len(f.Fleets) > 0, f.Penalty.Line, `the merchant marine needs "fleets", each with a "power" and its "routes"`)
	for _, fleet := range f.Fleets {
		if len(fleet.Routes) > 0 && len(fleet.Routes[0].Path) > 0 {
			beside(&fleet.Power, &fleet.Routes[0].Path[0])
		}
		pw := l.power(fleet.Power)
		for _, w := range fleet.Routes {
			r := l.loadRoute(m, pw, w)
			if r == nil || !l.require(w.Ships.Value <= mostFreighters, w.Ships.Line, "a route has %d ships at most", mostFreighters) {
				continue
			}
			m.routes = append(m.routes, r)
			for range l.bounded(w.Ships, "ships", 0) {
				ship := m.launch(pw).berthed(r)
				ship.fresh = false
				m.fleet = append(m.fleet, ship)
			}
		}
		m.complete[pw.id] = len(m.of(pw))
		m.ceiling[pw.id] = max(m.complete[pw.id], l.bounded(fleet.Most, "most", 0))
	}
	for _, name := range f.Prizes {
		ship := m.launch(l.neutral)
		ship.port, ship.fresh = l.land(name), false
		l.require(l.sites[ship.port].home == l.neutral && len(l.coast(ship.port)) > 0, name.Line, "%s must be a neutral with a coast", name.Value)
		m.fleet = append(m.fleet, ship)
	}
	slices.SortStableFunc(m.fleet, func(a, b freighter) int { return a.owner.id - b.owner.id })
	if f.Aid != nil {
		m.aid.to, m.aid.from, m.aid.ports = l.power(f.Aid.To), l.Powers(f.Aid.From), l.Territories(f.Aid.Ports)
	}
	if w := f.Programme; w != nil {
		m.programme.power, m.programme.peaceIncome = l.power(w.Power), l.bounded(w.PeaceIncome, "peace-income", 0)
		m.programme.grant, m.programme.growthFor = l.bounded(w.Grant, "grant", 0), l.bounded(w.GrowthFor, "growth-rounds", 0)
	}
	return m
}

// loadRoute proves that a route is a connected path from a port to a port.
func (l *loader) loadRoute(m *merchant, pw *power, w schema.Route) *route {
	before, n := l.Mistakes(), len(w.Path)
	if n >= 2 && w.Name.Line == 0 {
		w.Name = schema.Text{Value: w.Path[0].Value + "-" + w.Path[n-1].Value, Line: w.Path[0].Line}
	}
	if !l.require(n >= 2 && routeKey(w.Name.Value) != "", max(w.Name.Line, w.Ships.Line), "a route needs a path of two ports, with or without the sea zones between them") {
		return nil
	}
	r := &route{
		name: w.Name.Value, owner: pw, origin: l.land(w.Path[0]), end: l.land(w.Path[n-1]), lane: l.SeaZones(w.Path[1 : n-1]),
		planned: max(w.Ships.Value, w.Planned.Value),
	}
	if w.OpensWith.Value != "" {
		r.opensWith = l.power(w.OpensWith)
	}
	if l.Mistakes() > before {
		return nil
	}
	if n == 2 {
		r.lane = l.shortestLane(r.origin, r.end)
		if !l.require(len(r.lane) > 0 && r.origin != r.end, w.Path[0].Line, "there is no way by sea from %s to %s", l.name(r.origin), l.name(r.end)) {
			return nil
		}
	}
	path := slices.Concat([]zone{r.origin}, r.lane, []zone{r.end})
	for i := 1; i < n && n > 2; i++ {
		l.require(l.atlas.Adjacent(path[i-1], path[i]), w.Path[i].Line, "the route %s is broken: %s does not touch %s", r.name, l.name(path[i-1]), l.name(path[i]))
		l.require(!slices.Contains(path[:i], path[i]), w.Path[i].Line, "the route %s comes to %s twice", r.name, l.name(path[i]))
	}
	l.require(!slices.ContainsFunc(m.routes, func(other *route) bool { return other.owner == pw && routeKey(other.name) == routeKey(r.name) }),
		w.Name.Line, "%s has two routes called %s", pw.seat, r.name)
	return r
}

// shortestLane is the fewest sea zones from one port's coast to another's, or nil.
func (s *scenario) shortestLane(origin, end zone) (lane []zone) {
	sails := func(z zone) bool { return s.atSea(z) && !s.sites[z].impassable }
	steps := s.distances(sails, end)
	for at := origin; at == origin || steps[at] > 1; {
		next, ok := lists.Best(lo.Filter(s.Neighbours(at), func(z zone, _ int) bool { return sails(z) }), func(z zone) int { return -steps[z] })
		if !ok || steps[next] == far {
			return nil
		}
		at, lane = next, append(lane, next)
	}
	return lane
}

// routeKey folds a route's name, so that "UK to Canada" is "UK-Canada".
func routeKey(name string) string {
	return syntax.Words(lo.Filter(syntax.FoldedWords(name), func(word string, _ int) bool { return !syntax.Is(word, "to", "the", "route") })).String()
}
