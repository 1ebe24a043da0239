package rail

import (
	"fmt"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

func verbs(s *state.Scenario) []order.Verb {
	return []order.Verb{{Read: readRail, Verb: rules.Verb{
		Word: "RAIL", Synonyms: []string{"ENTRAIN"},
		Help:     "Carries units that stand on your railway along it, before other moves. They can MOVE on with the points left.",
		Examples: core.Examples(s, "RAIL UNIT to HOME"),
	}}, {Read: readConvert, Verb: rules.Verb{
		Word: "CONVERT", Synonyms: []string{"REGAUGE"},
		Help: "Moves a unit along the track from one place to another, and regauges it. The unit first walks to the start, " +
			"which is its own hex if you name none, and afterwards to any place named after \"then\".",
		Examples: core.Examples(s, "CONVERT ENGINEER from NEAR to FOE"),
	}}}
}

func (m *Module) rules(s *state.Scenario) []rules.Rule {
	return []rules.Rule{
		core.Rule("ET-7", "Rail movement",
			fmt.Sprintf("Our design: the units that can go by train in a turn are %s.", present.ForEachSide(s, m.trains)),
			"A unit must begin on track of its side's gauge, and keeps to it, outside all enemy zones of control and enemy towns.",
			fmt.Sprintf("Boarding costs %s, and each further point carries it %d hexes. Weather does not slow trains.", prose.Count(m.entrain, "movement point"), m.speed),
			"It can neither attack nor exploit in that turn."),
		core.Rule("EF-2", "Regauging",
			"Any ground unit fits an unbroken run of the enemy's track to its own side's trains by travelling along it as its move, and may walk to the start and on from the end.",
			"The run has to include a hex that had the side's gauge before this turn.",
			fmt.Sprintf("Our design: each hex regauged costs %d more, except for railway engineers; track in a side's own countries counts as regauged; and both sides can regauge.", m.labour)),
		core.Rule("EF-3", "Detraining",
			fmt.Sprintf("Leaving the train costs nothing for a unit that stops in that hex. One that moves on pays %s for it.", prose.Count(m.detrain, "movement point"))),
		core.Rule("EF-4", "The edge of the map", "No train runs off the map, neither to leave it nor to come back on somewhere else."),
	}
}
