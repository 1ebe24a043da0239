package fog

import (
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

func verbs(s *state.Scenario) []order.Verb {
	return []order.Verb{{Read: readRecon, Verb: rules.Verb{
		Word: reconWords[0], Synonyms: reconWords[1:],
		Help:     "With fog: flies over a place before anything moves, to find the enemy there.",
		Examples: core.Examples(s, "RECON FOE"),
	}}, {Read: readEngage, Sequel: true, Verb: rules.Verb{
		Word:     "ENGAGE",
		Help:     `With fog: has units attack a hidden enemy that they meet. A move can also end with "attack on contact".`,
		Examples: core.Examples(s, "ENGAGE UNITS advance if the odds are at least 2-1"),
	}}, {Read: readEvade, Sequel: true, Verb: rules.Verb{
		Word:     "EVADE",
		Help:     `With fog: has units fall back one hex from a hidden enemy that they meet. A move can also end with "fall back on contact".`,
		Examples: core.Examples(s, "EVADE UNIT"),
	}}, {Read: readProbe, Sequel: true, Verb: rules.Verb{
		Word:     "PROBE",
		Help:     `With fog: has units only stop at a hidden enemy, in place of an earlier ENGAGE or EVADE. A move can also end with "stop on contact".`,
		Examples: core.Examples(s, "PROBE UNIT"),
	}}}
}

func (m *Module) rules(s *state.Scenario) []rules.Rule {
	texts := []rules.Rule{
		core.Rule("FW-3", "What a side sees",
			"Our design: with fog, a side sees the hexes next to its units, and how many infantry and armour units the enemy has there.",
			"It keeps what it saw as a last known position"+lo.Ternary(s.Remembers > 0, " for "+prose.Count(s.Remembers, "turn")+", or", "")+" until it sees that hex again.",
			"It begins with the places of the enemy's set-up. Both sides know every battle, with its retreats and advances, and who holds each town.",
			"A condition goes by what its side sees at that moment and, for a hex that is out of sight, by what it saw there last."),
		core.Rule("FW-4", "Unknown strength",
			"Our design: a unit's name and strength are unknown until it has fought. From then on it is recognised whenever it is seen.",
			"Odds take an unknown unit to have the mean values of its side's counters of that kind that are due so far."),
		core.Rule("FW-5", "Contact",
			"Our design: a route is worked out on what its side saw as the phase began. The unit stops in the first hex next to an enemy that was hidden then.",
			"If that leaves a hex overfull, units stop further back, the last ordered first."),
		core.Rule("FW-6", "Attacks in the fog",
			"Our design: a hex that is out of sight can be attacked, also by units that are ordered to move into it. If it is empty, those that were to advance go in.",
			"An attack on unknown units is never refused for its odds, and below the lowest column is fought on that."),
		core.Rule(ruleRecon, "Reconnaissance",
			fmt.Sprintf("Our design: before anything else, a side can send flights over places within %d hexes of its units or towns: %s in a turn.", m.reach, present.ForEachSide(s, m.flights)),
			fmt.Sprintf("A flight rolls one die, and sees every hex within %d of the place for the rest of the turn. %s The enemy is not told.", m.radius, m.describeCover())),
		core.Rule(ruleOnContact, "What follows contact",
			"Our design: once all have moved, a unit with EVADE that has met a hidden enemy goes back one hex of its way, if there is room.",
			"Units with ENGAGE attack the hidden enemy that most of them are next to, and join any attack on it that has the same condition or, like them, none.",
			`Both orders can have a condition, and any later order can depend on whether "contact is made".`),
	}
	if m.hasAirUnits || m.exploits {
		texts = append(texts, core.Rule("FW-9", "Mobile war in the fog",
			"Our design: trains, engineers, overruns and exploiting armour stop on contact too, and a train also where the gauge has been changed unseen.",
			"An overrun needs its hex in sight, and is called off if the defenders prove too strong. Forts, airfields, air units and gauges are known as last seen.",
			"An air mission can go to any hex, and sees it if it gets through. The enemy learns of it only if they fight.",
			"Exploitation is ordered after combat, and the judge asks for it after every turn with a battle, so that asking tells nothing."))
	}
	if m.points > 0 {
		texts = append(texts, core.Rule("FW-10", "Points for the fog",
			fmt.Sprintf("Our design: fog slows an advance, so %s receives %s as its first turn is played.", s.Sides[0].Name, prose.Count(m.points, "victory point"))))
	}
	return texts
}

func (m *Module) describeCover() string {
	needs := lo.Map(slices.Sorted(maps.Keys(m.cover)), func(name string, _ int) string { return fmt.Sprintf("%d for %s", m.cover[name], name) })
	if len(needs) == 0 {
		return "No terrain hides from it."
	}
	return "It needs at least " + prose.And(needs) + "."
}
