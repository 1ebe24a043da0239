package supply

import (
	"fmt"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/rules"
)

func (m *Module) verb(s *state.Scenario) order.Verb {
	return order.Verb{Read: m.readSupply, Verb: rules.Verb{
		Word: "SUPPLY", Synonyms: []string{"RESUPPLY"},
		Help:     "Supplies the units in one hex once all have moved: by air with a transport, which can have an escort, or by sea in a port.",
		Examples: core.Examples(s, "SUPPLY FOE by air", "SUPPLY HARBOUR by sea"),
	}}
}

func (m *Module) rules(s *state.Scenario) []rules.Rule {
	return []rules.Rule{
		core.Rule("HX-8", "", "In this scenario the path has to follow the railways for most of its length (ET-2)."),
		core.Rule("ET-2", "Supply by land",
			fmt.Sprintf("Our design: a supply line runs from a source along any length of track of the side's gauge, through no enemy town, and then at most %d hexes overland, or fewer in bad weather.", m.overland),
			"A unit that is already out of supply, is not in a city and has no open path of any length loses a step each time that it traces supply."),
		core.Rule("EF-9", "Cities under siege",
			"A unit that is cut off in a city suffers nothing on the first turn of its isolation. It is marked out of supply only on the second."),
		core.Rule("EF-10", "A source in a zone of control",
			"A source still gives supply while it lies in an enemy zone of control.",
			"The one line that this cuts is the single step from the source to a unit next to it that is in an enemy zone as well; that unit may trace a longer way round.",
			"A friendly unit in the source does not lift that exception."),
		core.Rule("ET-3", "Supply by air and sea",
			"Our design: after movement, a transport that gets through supplies one hex in its range, and a convoy supplies a port that its side holds.",
			fmt.Sprintf("A convoy needs another port on the same sea that is in supply by land, and the convoys in a turn are %s.", present.ForEachSide(s, m.convoys)),
			"The units in the hex are in supply at once, and those that are in it when their side next traces supply are so then."),
	}
}
