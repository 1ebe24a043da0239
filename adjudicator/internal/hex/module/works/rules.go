package works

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

func verbs(s *state.Scenario) []order.Verb {
	return []order.Verb{{Read: readBuild(false), Verb: rules.Verb{
		Word: "BUILD", Synonyms: []string{"CONSTRUCT"},
		Help:     "Begins a fort, an airfield or a large airfield in a supplied hex. It needs no unit, and finishes by itself.",
		Examples: core.Examples(s, "BUILD fort at NEAR", "BUILD large airfield at HOME"),
	}}, {Read: readBuild(true), Verb: rules.Verb{
		Word: "DEMOLISH", Help: "Gives up a fort or an empty airfield, to make room under the Active Air Limit.",
		Examples: core.Examples(s, "DEMOLISH airfield at NEAR"),
	}}}
}

func (m *Module) rules(s *state.Scenario) []rules.Rule {
	return []rules.Rule{
		core.Rule("ET-6", "Forts and airfields",
			fmt.Sprintf("Our design: the projects that can begin in a turn, before anything moves, are %s.", present.ForEachSide(s, m.starts)),
			fmt.Sprintf("A fort takes %s, an airfield %d and a large airfield %d, and a hex can have one fort and one airfield.",
				prose.Count(m.duration[fort], "turn"), m.duration[airfield], m.duration[largeAirfield]),
			fmt.Sprintf("A fort gives attacks on it %s. An enemy unit that enters a hex destroys what is built there.", present.Signed(m.fortDie))),
		core.Rule("EF-5", "The Active Air Limit",
			fmt.Sprintf("A side cannot begin an airfield beyond its Active Air Limit, nor a large one beyond %d%% of that limit.", largeShare),
			"Reading: the limit is on all that the side has, finished or begun, and the share is rounded down. Our design: the limits in the table."),
		core.Rule("EF-11", "Where work can begin",
			"As the first turn of work begins, the hex must be in supply by land, and either outside enemy zones of control or held by a friendly unit.",
			"After that, neither a zone nor isolation holds the work up. Reading: it is lost if the enemy takes the hex."),
	}
}

func (m *Module) chart(s *state.Scenario) view.Section {
	rows := lo.Map(m.airLimit, func(d state.Dated[[2]int], _ int) []string {
		return []string{s.Calendar.Month(d.From), strconv.Itoa(d.Value[0]), strconv.Itoa(d.Value[1])}
	})
	return present.Chart("Active Air Limit", "The airfields that a side may have, from each date.", []string{"From", s.Sides[0].Title, s.Sides[1].Title}, rows)
}
