package air

import (
	"fmt"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func (m *Module) verb(s *state.Scenario) order.Verb {
	example := func(r role) string {
		if a, ok := lo.Find(m.roster.planes, func(a *aircraft) bool { return a.role == r }); ok {
			return a.name
		}
		return string(r)
	}
	return order.Verb{Read: m.roster.readFly, Verb: rules.Verb{
		Word: "FLY",
		Help: "Once all have moved, sends air units to support an attack, to bomb an airbase, or to a new base. Fighters named after \"escort\" go with them.",
		Examples: core.Examples(s, "FLY "+example(bomber)+" support FOE escort "+example(fighter),
			"FLY "+example(bomber)+" bomb GOAL", "FLY "+example(fighter)+" transfer HOME"),
	}}
}

func (m *Module) rules(s *state.Scenario) []rules.Rule {
	return []rules.Rule{
		core.Rule("ET-9", "Air units and bases",
			"Our design: an air unit reads air combat, bombing and range in hexes, and has one step. It needs a base with room: a city that its side holds, or a finished airfield.",
			"It flies once in each side's turn. In its own it flies after movement, and is back at its base when the mission is over.",
			fmt.Sprintf("A transfer to another base can go %d times its range, and meets no fighters or flak.", m.bases.transferFactor),
			"When its base falls it flies to the nearest with room, away from the enemy if it can, and is lost if none is in reach."),
		core.Rule("ET-10", "Interception",
			"Our design: fighters that have not flown in this side's turn meet an enemy mission whose target is in their range, as their standing order says. Raids are flown first.",
			"Each interceptor and each escort is a wave. Wave meets wave, the best interceptor first, and one that has no escort left to face goes on to one of the mission's units.",
			fmt.Sprintf("In each meeting both sides roll, adding their own air combat less the other's, up to %d either way: %d turns the other back, and %d shoots it down.", maxEdge, m.abort, m.kill)),
		core.Rule("ET-11", "Bombing airbases",
			fmt.Sprintf("Our design: each unit that gets through to an airbase rolls and adds its bombing factor. On %d it destroys the air unit there that is best at air combat.", m.hit),
			fmt.Sprintf("On the first turn %s adds %d for surprise.", s.Sides[0].Name, m.surprise)),
		core.Rule("EF-6", "Ground support",
			"Any number of bombers can fly to a battle, as insurance against losses. The factors that are left after air combat and flak add to their side's strength, but at most double it.",
			"So two 2-4-14 bombers can support a 4-4-4, and no more than 4 of their factors count.",
			"Reading: the cap is the supported units' own strength, in attack as in defence.",
			"Our design: the defender's bombers fly by standing order, with one escort if enemy fighters could meet them."),
		core.Rule("EF-7", "Regrouping waves",
			"Interceptors that have more waves than the escorts can merge the spare ones, and so fight in fewer waves.",
			"Our design: a standing order decides it. Each spare wave joins one that faces an escort and adds its air combat, and a hit on such a wave falls on the last to join."),
		core.Rule("EF-8", "Flak",
			"A city's flak fires at every enemy mission against its hex. An airfield's flak fires only at those that bomb the airbase.",
			fmt.Sprintf("Our design: after air combat it rolls at each unit but the escorts, adding the hex's flak less 1: %d turns it back, and %d shoots it down.", m.abort, m.kill)),
		core.Rule("EF-15", "Transfers on the first turn",
			fmt.Sprintf("%s cannot order a transfer in its first turn, but forced transfers happen all the same.", prose.Capitalise(s.Sides[1].Name)),
			"Reading: the turn is that side's own first, and a transfer is forced when the unit is driven from its base."),
	}
}

func (b *bases) chart() view.Section {
	row := func(name string, kind baseKind) []string {
		return []string{name, strconv.Itoa(kind.capacity), strconv.Itoa(kind.flak)}
	}
	return present.Chart("Airbases", "The air units that a base holds, and its flak. An airfield in a city adds to both.", []string{"Base", "Holds", "Flak"},
		[][]string{row("city", b.city), row("airfield", b.small), row("large airfield", b.large)})
}

func (r *roster) chart(s *state.Scenario) view.Section {
	var rows [][]string
	for _, a := range r.planes {
		if a.turn <= s.Calendar.Turns {
			rows = append(rows, []string{a.name, a.side.Title, string(a.role), a.values(), present.Entry(s, a.entry, a.turn)})
		}
	}
	return present.Chart("Air units", "Values are air combat-bombing-range.", []string{"Unit", "Side", "Role", "Values", "Enters"}, rows)
}
