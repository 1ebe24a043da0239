package merchant

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

func (m *State) options(s *state.Scenario) []rules.Option {
	options := []rules.Option{
		rules.Switch(allAtWarOption, "on", "Freighters carry arms only once every power is at war. Off, it is enough that sender and receiver are (MM-14)."),
	}
	growth := rules.Switch(growthOption, "off", "The USA gets no freighter fund. Its income rises by 5 each round instead, for five rounds (MM-16).")
	if plan := m.programme; module.IsWorld(s) {
		options = append(options, growth)
	} else if plan.power != nil && plan.growthFor > 0 {
		growth.Help = fmt.Sprintf("%s gets no freighter fund. Its income rises by %d each round instead, for %s (MM-16).", plan.power.Subject(), plan.grant, prose.Count(plan.growthFor, "round"))
		options = append(options, growth)
	}
	return options
}

func (m *State) topics() []core.Topic {
	return []core.Topic{{
		Name: freightersTopic, Synonyms: []string{"freighter"}, Default: "withdraw", Answers: []string{"stay"}, Local: true, Read: phrase.Choice("withdraw", "stay"),
		Concerns: func(pw *state.Power) bool { return m.maxShips[pw.Index] > 0 },
		Help:     `What raided freighters do after the first round: "freighters withdraw", or "freighters stay" while their escorts fight on.`,
	}, {
		Name: aidTopic, Default: otherPort, Answers: []string{"wait", "home"}, Read: phrase.Choice("wait", "home", otherPort),
		Concerns: func(pw *state.Power) bool { return slices.Contains(m.aid.from, pw) },
		Help:     `What a ship with aid does if its port has fallen: "aid wait", "aid home", or "aid other port", which waits if both have.`,
	}}
}

func worldRules() []rules.Rule {
	return []rules.Rule{
		core.Rule("MM-1", "The fleets", "The UK begins with 9 freighters, Japan and the USA with 6 each, Germany with 3, the USSR and France with 2 each, "+
			"and Italy with 1. China has none. Reading: the USA's other figure, 10, is the most that it may build up to."),
		core.Rule("MM-2", "Routes", "Every freighter serves one of its owner's routes, whose first port is the origin. Reading: each route's number of "+
			"ships binds. A new ship goes to an open route that is short, and a ship changes its route only under MM-13, MM-15 and MM-18. Germany, Japan, "+
			"the UK and the USA each begin with a spare: any one ship of the route that has too many. You may ASSIGN that, and a prize, to any open route. Our design: Japan's route to China ends at Shanghai."),
		core.Rule("MM-3", "New freighters", "One costs 4. Reading: it needs no factory, and appears at the origin of a route, from which it sails next "+
			"turn. You cannot buy beyond your starting number, or the USA beyond 10."),
		core.Rule("MM-4", "Sailing", "A freighter covers 3 sea zones a turn. Once it has arrived it turns round, and sails back from the next round on. It "+
			"neither waits nor strays, but for MM-9, MM-13 and MM-15. Reading: the judge sails it as its owner's turn ends, and movement that is left on "+
			"arrival is lost. Our design: a ship in port lies in the route's first or last sea zone, and can be raided there."),
		core.Rule("MM-5", "Enemy waters", "Enemy warships do not stop a freighter. Reading: it may also end its move among them, and they can attack on their own turn."),
		core.Rule("MM-6", "No fighting ship", "A freighter rolls no die and carries no troops. Its ordinary freight of raw materials, goods and oil earns nothing in itself."),
		core.Rule("MM-7", "Raiders", "Fighters, light bombers, submarines and warships may RAID freighters. Reading: heavy bombers may not. Our design: "+
			"the table of units says which bombers are heavy and which units are special, and an ordinary sea battle leaves freighters alone."),
		core.Rule("MM-8", "Escorts", "Destroyers and escorts alone defend freighters. Reading: those of allies join in, and all other ships stay out. Our "+
			"design: an escort attacks at 1 and defends at 2, and ESCORT makes such a ship follow a freighter as far as its movement allows."),
		core.Rule("MM-9", "Raids", "Freighters are hit last, like transports, and may withdraw after the first round. Reading: by standing order the "+
			"freighter falls back one zone along its route, which ends the raid. Even an unescorted one is not sunk without that round of dice; one "+
			"that stays on undefended is. A freighter is no transport for convoys, food or lend lease."),
		core.Rule("MM-10", "Sinking", "Whatever a freighter carries goes down with it."),
		core.Rule("MM-11", "The penalty", "Every round, each freighter that is missing costs 5% of its owner's production: two cost 4 of 40, three cost 15%, "+
			"and nine 45%. Reading: it is worked out on the total as you collect, and a half is rounded up."),
		core.Rule("MM-12", "A complete fleet", "The penalty stops once the fleet is whole again, for the USA as for the rest. Reading: every loss is charged "+
			"at least once, at your next collection, and after that each replacement lifts its own 5%. A whole fleet is the one you began with, or for the USA the largest that it has had, without prizes."),
		core.Rule("MM-13", "Closed routes", "If an enemy takes either port of its route, a freighter may REROUTE to another. If there is none, it may LAY UP "+
			"in a friendly port until one opens. Reading: it is not missing meanwhile, a neutral port closes nothing, and without an order the judge "+
			"does the first of these that it can. Our design: it sails there at its usual speed, and puts to sea again if its shelter falls."),
		core.Rule("MM-14", "Arms", "Once all powers are at war, a freighter can SHIP one aircraft, one tank or two artillery, but no infantry or special unit, and nothing "+
			"for its owner's own forces. Reading: these limits bind every power, and aid under MM-15 need not wait for the other powers. "+
			"The arms are unloaded, and become the receiver's, as the sender's next turn after the ship's arrival begins, so the enemy can always attack them. "+
			"With the option arms-need-all-at-war off, it is enough that sender and receiver are at war."),
		core.Rule("MM-15", "Aid to the USSR", "After the Axis has attacked the USSR, the UK and the USA may ship arms to it, through Murmansk or Archangel only. "+
			"If the port has fallen, the ship waits until it is retaken or carries its cargo home. Reading: it cannot unload in a port that the Axis "+
			"holds, it may use the other one instead, STANDING aid decides, and any British ship may be assigned to either lane. One that leaves them goes to a route that is short."),
		core.Rule("MM-16", "American shipbuilding", "At peace the USA has 18 for its first round. After that a quarter of that sum comes each round, for "+
			"freighters only. Reading: it is a flat 5 on top of its income, can be saved, and stops when the fleet reaches 10; the option us-income-grows "+
			"adds 5 more to its income each round for five rounds instead. Our design: while at peace it collects no more than 18."),
		core.Rule("MM-17", "American cargoes", "Until the USA is at war its ships carry only raw materials. Then they may take aircraft, tanks and artillery "+
			"along their routes to its allies."),
		core.Rule("MM-18", "The northern routes", "The American routes to the UK, Murmansk and Archangel open once the USSR is at war. Reading: any American "+
			"ship may then change to one that is short, and the two northern lanes share their three ships."),
		core.Rule("MM-19", "Prizes", "Some neutrals have a freighter, which goes to whoever conquers them. Reading: it fills a gap in your fleet, but never "+
			"raises the number that you must keep up. Our design: which neutrals they are."),
	}
}
