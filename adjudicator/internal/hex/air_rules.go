package hex

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const (
	supportTopic  = "support"
	supportEnough = "support enough"
	supportDouble = "support double"
	supportNone   = "support none"

	interceptTopic  = "intercept"
	interceptEnough = "intercept enough"
	interceptAll    = "intercept all"
	interceptNone   = "intercept none"

	wavesTopic    = "waves"
	wavesRegroup  = "waves regroup"
	wavesSeparate = "waves separate"
)

func airTopics(s *side) []topic {
	return []topic{{
		StandingTopic: rules.StandingTopic{Topic: supportTopic, Default: supportEnough,
			Help: "The bombers that help each hex that is attacked, while they last: \"support enough\" (as many factors as can count), \"support double\" (twice that, against losses) or \"support none\"."},
		side: s, cues: []string{"support", "airsupport"},
		read: oneOf(supportTopic, map[string]string{"enough": supportEnough, "double": supportDouble, "none": supportNone, "never": supportNone}),
	}, {
		StandingTopic: rules.StandingTopic{Topic: interceptTopic, Default: interceptEnough,
			Help: "The fighters that meet each enemy mission in range: \"intercept enough\" (one for each of its units), \"intercept all\" or \"intercept none\"."},
		side: s, cues: []string{"intercept", "interception"},
		read: oneOf(interceptTopic, map[string]string{"enough": interceptEnough, "all": interceptAll, "none": interceptNone, "never": interceptNone}),
	}, {
		StandingTopic: rules.StandingTopic{Topic: wavesTopic, Default: wavesRegroup,
			Help: "What interceptors do that outnumber the escorts: \"waves regroup\" (join in against the escorts) or \"waves separate\" (go straight for the bombers)."},
		side: s, cues: []string{"waves", "wave"},
		read: oneOf(wavesTopic, map[string]string{"regroup": wavesRegroup, "separate": wavesSeparate}),
	}}
}

func (air *airForce) rulebook(s *scenario) rulebook {
	example := func(r role) string {
		planes := lists.Only(air.planes, func(a *aircraft) bool { return a.role == r })
		return append(planeNames(planes), string(r))[0]
	}
	return rulebook{
		verbs: []verb{{read: air.readFly, Verb: rules.Verb{
			Word: "FLY",
			Help: "Once all have moved, sends air units to support an attack, to bomb an airbase, or to a new base. Fighters named after \"escort\" go with them.",
			Examples: s.examples("FLY "+example(bomber)+" support FOE escort "+example(fighter),
				"FLY "+example(bomber)+" bomb GOAL", "FLY "+example(fighter)+" transfer HOME"),
		}}},
		topics: slices.Concat(airTopics(s.sides[0]), airTopics(s.sides[1])),
		segments: []segment{
			{"air reinforcements", arrivalStage, airArrivals}, {"air missions", airStage, missions}, {"lost bases", aftermathStage, evict},
		},
		settings: []setting{{[]string{"air"}, "air UNIT at PLACE|destroyed|due", setAircraft}},
		facts:    []rules.Fact{aircraftSet{}},
		hooks:    hooks{support: addSupport, scramble: scramble},
		tables:   []view.Section{air.baseChart(), air.roll(s)},
		rules:    air.rules(s),
	}
}

func (air *airRules) rules(s *scenario) []rules.Rule {
	return []rules.Rule{
		clause("ET-9", "Air units and bases",
			"Our design: an air unit reads air combat, bombing and range in hexes, and has one step. It needs a base with room: a city that its side holds, or a finished airfield.",
			"It flies once in each side's turn. In its own it flies after movement, and is back at its base when the mission is over.",
			fmt.Sprintf("A transfer to another base can go %d times its range, and meets no fighters or flak.", air.ferry),
			"When its base falls it flies to the nearest with room, away from the enemy if it can, and is lost if none is in reach."),
		clause("ET-10", "Interception",
			"Our design: fighters that have not flown in this side's turn meet an enemy mission whose target is in their range, as their standing order says. Raids are flown first.",
			"Each interceptor and each escort is a wave. Wave meets wave, the best interceptor first, and one that has no escort left to face goes on to one of the mission's units.",
			fmt.Sprintf("In each meeting both sides roll, adding their own air combat less the other's, up to %d either way: %d turns the other back, and %d shoots it down.", mostEdge, air.abort, air.kill)),
		clause("ET-11", "Bombing airbases",
			fmt.Sprintf("Our design: each unit that gets through to an airbase rolls and adds its bombing factor. On %d it destroys the air unit there that is best at air combat.", air.hit),
			fmt.Sprintf("On the first turn %s adds %d for surprise.", s.sides[0].name, air.surprise)),
		clause("EF-6", "Ground support",
			"Any number of bombers can fly to a battle, as insurance against losses. The factors that are left after air combat and flak add to their side's strength, but at most double it.",
			"So two 2-4-14 bombers can support a 4-4-4, and no more than 4 of their factors count.",
			"Reading: the cap is the supported units' own strength, in attack as in defence.",
			"Our design: the defender's bombers fly by standing order, with one escort if enemy fighters could meet them."),
		clause("EF-7", "Regrouping waves",
			"Interceptors that have more waves than the escorts can merge the spare ones, and so fight in fewer waves.",
			"Our design: a standing order decides it. Each spare wave joins one that faces an escort and adds its air combat, and a hit on such a wave falls on the last to join."),
		clause("EF-8", "Flak",
			"A city's flak fires at every enemy mission against its hex. An airfield's flak fires only at those that bomb the airbase.",
			fmt.Sprintf("Our design: after air combat it rolls at each unit but the escorts, adding the hex's flak less 1: %d turns it back, and %d shoots it down.", air.abort, air.kill)),
		clause("EF-15", "Transfers on the first turn",
			fmt.Sprintf("%s cannot order a transfer in its first turn, but forced transfers happen all the same.", prose.Capitalise(s.sides[1].name)),
			"Reading: the turn is that side's own first, and a transfer is forced when the unit is driven from its base."),
	}
}

func (air *airRules) baseChart() view.Section {
	row := func(name string, b baseRules) []string {
		return []string{name, strconv.Itoa(b.capacity), strconv.Itoa(b.flak)}
	}
	return chart("Airbases", "The air units that a base holds, and its flak. An airfield in a city adds to both.", []string{"Base", "Holds", "Flak"},
		[][]string{row("city", air.city), row(string(airfield), air.small), row(string(largeAirfield), air.large)})
}

func (air *airRules) roll(s *scenario) view.Section {
	return chart("Air units", "Values are air combat-bombing-range.", []string{"Unit", "Side", "Role", "Values", "Enters"},
		lists.Each(lists.Only(air.planes, func(a *aircraft) bool { return a.turn <= s.turns }), func(a *aircraft) []string {
			return []string{a.name, a.side.title, string(a.role), a.values(), s.name(a.entry) + lists.Either(a.turn == 0, "", ", turn "+strconv.Itoa(a.turn))}
		}))
}
