package merchant

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// ruleTexts are the merchant marine's rules in a scenario's own names and figures.
func (m *State) ruleTexts(s *state.Scenario) []rules.Rule {
	fleets := lo.Map(lo.Filter(s.Powers, func(pw *state.Power, _ int) bool { return m.maxShips[pw.Index] > 0 }), func(pw *state.Power, _ int) string {
		ceiling := ""
		if m.maxShips[pw.Index] > m.complete[pw.Index] {
			ceiling = fmt.Sprintf(" (up to %d)", m.maxShips[pw.Index])
		}
		return fmt.Sprintf("%s %d", pw.Title, m.complete[pw.Index]) + ceiling
	})
	texts := map[string]string{
		"MM-1": "The freighters at the start: " + prose.AndOrNone(fleets) + ". No other power can buy any.",
		"MM-2": "Every freighter serves one of its owner's routes, whose first port is the origin. Each route's number of ships binds: a new ship " +
			"goes to an open route that is short, and a ship stays on its route while that is open. You may ASSIGN a prize, or a ship beyond its route's number, to any open route.",
		"MM-3": fmt.Sprintf("One costs %d. It needs no factory, and appears at the origin of a route, from which it sails next turn. You cannot buy "+
			"beyond the number in MM-1.", m.unitType.Cost),
		"MM-4": fmt.Sprintf("The judge sails a freighter %s as its owner's turn ends. Once it has arrived it turns round, and sails back from the next "+
			"round on. It neither waits nor strays unless it is raided or a port of its route falls. A ship in port lies in the route's first or last sea "+
			"zone, and can be raided there.", prose.Count(m.unitType.Move, "sea zone")),
		"MM-7": "These may RAID freighters: " + module.Plurals(s, canRaid) + ". An ordinary sea battle leaves freighters alone.",
		"MM-8": "These alone defend freighters, also those of allies: " + module.Plurals(s, canEscort) + ". All other ships stay out. ESCORT makes such a ship " +
			"follow a freighter as far as its movement allows.",
		"MM-9": "Freighters are hit last, and may withdraw after the first round: by standing order a freighter falls back one zone along its route, " +
			"which ends the raid. One that stays on undefended is sunk. A freighter is no transport for convoys, food or lend lease.",
		"MM-11": fmt.Sprintf("Every round, each freighter that is missing costs %d%% of its owner's income. It is worked out on the total as you "+
			"collect, and a half is rounded up.%s", m.percent, lo.Ternary(len(s.Economies) > len(s.Powers), " Each of its treasuries pays that share.", "")),
		"MM-12": "Every loss is charged at least once, at your next collection. After that each replacement lifts its own share of the penalty. " +
			"A whole fleet is the largest that you have had, without prizes.",
		"MM-14": "Once all powers are at war, a freighter can SHIP arms from a port of its route to an ally's. They are unloaded, and become " +
			"that ally's, as the sender's next turn after the arrival begins. It holds " +
			m.freighterLoads(s) + ". It carries no troops, and nothing for its owner's own forces.",
		"MM-15": "", "MM-16": "", "MM-17": "", "MM-18": "", "MM-19": "",
	}
	if m.aid.to != nil {
		texts["MM-15"] = fmt.Sprintf("Once %s %s, %s may ship arms to it, through %s only, and need not wait for other powers to join the war. "+
			"Their ships may change to those lanes. If the port has fallen, STANDING aid says "+
			"whether the ship waits, takes its cargo home or uses another.", m.aid.to.Name, lo.Ternary(s.HasPolitics(), "is at war", "has been attacked"),
			prose.AndOrNone(module.PowerNames(m.aid.from)), prose.Or(s.Board.Names(m.aid.ports)))
	}
	if plan := m.programme; plan.power != nil {
		atPeace := ""
		if plan.peaceIncome > 0 {
			atPeace = fmt.Sprintf(" At peace it collects no more than %d.", plan.peaceIncome)
		}
		texts["MM-16"] = fmt.Sprintf("%s gets %d a round on top of its income, for freighters only. It can be saved, and stops when the fleet reaches %d.",
			plan.power.Subject(), plan.grant, m.maxShips[plan.power.Index]) +
			atPeace
		texts["MM-17"] = fmt.Sprintf("Until %s is at war its ships carry only raw materials.", plan.power.Name)
	}
	if slices.ContainsFunc(m.routes, func(r *route) bool { return r.opensWith != nil }) {
		texts["MM-18"] = "Some routes open only once a power is at war. The table of routes says which. A ship may change to one that is short."
	}
	if prizes := m.of(s.Neutral); len(prizes) > 0 {
		texts["MM-19"] = "Whoever conquers " + prose.Or(lo.Map(prizes, func(f Freighter, _ int) string { return s.Board.Name(f.port) })) +
			" gets a freighter. It fills a gap in your fleet, but never raises the number that you must keep up."
	}
	return module.Retell(s, worldRules(), texts, map[string]string{"MM-15": "Aid", "MM-16": "Shipbuilding", "MM-17": "Cargoes at peace", "MM-18": "Later routes"})
}

// freighterLoads says what one freighter holds (MM-14).
func (m *config) freighterLoads(s *state.Scenario) string {
	if module.IsWorld(s) {
		return "one aircraft, one tank or two artillery"
	}
	arms := s.TypesWhere(func(k *state.UnitType) bool { return m.capacityFor(k) > 0 })
	return cmp.Or(prose.Or(lo.Map(arms, func(k *state.UnitType, _ int) string { return state.Lot{Type: k, Count: m.capacityFor(k)}.String() })), "none of this map's units")
}

type exampleOrders struct{ raid, assign, layUp, escort, ship string }

// examples has an order for each of the module's verbs, on a route of the scenario.
func (m *State) examples(s *state.Scenario) exampleOrders {
	if module.IsWorld(s) || len(m.routes) == 0 {
		return exampleOrders{
			raid:   "RAID North Atlantic with 2 submarines from Biscay",
			assign: "ASSIGN freighter 3 to UK-Canada",
			layUp:  "LAY UP freighter 3 in Canada",
			escort: "ESCORT freighter 3 with 1 destroyer",
			ship:   "SHIP 2 artillery on freighter 7 to Murmansk",
		}
	}
	r := m.routes[0]
	first := func(test func(*state.UnitType) bool) string {
		return state.ListLots([]state.Lot{{Type: append(s.TypesWhere(test), m.unitType)[0], Count: 1}})
	}
	return exampleOrders{
		raid:   fmt.Sprintf("RAID %s with %s from %s", s.Board.Name(r.lane[0]), first(canRaid), s.Board.Name(append(s.Board.Coast(r.lane[0]), r.origin)[0])),
		assign: "ASSIGN freighter 1 to " + r.name,
		layUp:  "LAY UP freighter 1 in " + s.Board.Name(r.origin),
		escort: "ESCORT freighter 1 with " + first(canEscort),
		ship:   fmt.Sprintf("SHIP %s on freighter 1 to %s", first(func(k *state.UnitType) bool { return m.capacityFor(k) > 0 }), s.Board.Name(r.end)),
	}
}
