package hex

import (
	"fmt"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// examples fills the words in capitals, such as UNIT and GOAL, with the scenario's own names.
func (s *scenario) examples(lines ...string) []string {
	first := s.sides[0]
	foe := s.victory.goal
	if units := s.opening.fielded(first.enemy); len(units) > 0 {
		foe = s.opening.at(units[0])
	}
	// On a long front, a town on the border makes a better example than any far corner.
	for _, at := range s.opening.stacks(first.enemy) {
		if first.large() && s.board.Town(at) != nil && !s.isCity(at) && s.opening.inContact(first.enemy, at) {
			foe = at
			break
		}
	}
	near, port := first.home, first.home
	for _, town := range s.board.Towns() {
		port = lists.Either(town.Port != nil && s.opening.holder(town.Hex) == first, town.Hex, port)
	}
	if way := s.distances(infantry, first.home).path(foe); len(way) > 1 {
		near = way[len(way)-2]
	}
	example := func(special func(*unit) bool) string {
		return append(lists.Only(first.units, special), first.units[0])[0].name
	}
	names := strings.NewReplacer(
		"TANK", example(func(u *unit) bool { return u.kind == armour }), "ENGINEER", example(func(u *unit) bool { return u.engineer }), "HOME", s.name(first.home),
		"HARBOUR", s.name(port),
		"UNITS", strings.Join(unitNames(first.units[:min(2, len(first.units))]), ", "), "UNIT", first.units[0].name,
		"FOE", s.name(foe), "NEAR", s.name(near), "GOAL", s.name(s.victory.goal))
	return lists.Each(lines, names.Replace)
}

func (s *scenario) coreVerbs() []verb {
	verbs := []verb{{read: readMove, Verb: rules.Verb{
		Word: "MOVE", Synonyms: []string{"GO", "SEND"},
		Help:     "Moves units to a town or hex by the cheapest legal path, or through the places named after \"via\".",
		Examples: s.examples("MOVE UNITS to NEAR"),
	}}, {read: readMarch, Verb: rules.Verb{
		Word:     "MARCH",
		Help:     "Moves units as far as they can go, this turn and every turn, until they arrive, meet the enemy or get another order.",
		Examples: s.examples("MARCH UNIT toward GOAL"),
	}}, {read: readHold, Verb: rules.Verb{
		Word: "HOLD", Synonyms: []string{"HALT", "STAY"},
		Help:     "Keeps units where they are, and ends their march. A unit with no order and no march stays anyway.",
		Examples: s.examples("HOLD UNIT"),
	}}, {read: readAttack, link: "with", Verb: rules.Verb{
		Word: "ATTACK", Synonyms: []string{"STORM"},
		Help: "Attacks a hex with units that are next to it once all have moved. With \"advance\" they go in if they clear it; " +
			"name units after \"advance\" to send only those.",
		Examples: s.examples("ATTACK FOE with UNITS advance"),
	}}}
	if len(s.choices) == 0 {
		return verbs
	}
	return append(verbs, verb{read: readChoose, Verb: rules.Verb{
		Word: "CHOOSE", Synonyms: []string{"BUY"},
		Help:     "For " + s.sides[1].name + ", in the first phase only: buys an option with victory points.",
		Examples: []string{"CHOOSE " + s.choices[0].name},
	}})
}

func clause(id, title string, sentences ...string) rules.Rule {
	return rules.Rule{ID: id, Title: title, Text: strings.Join(sentences, " ")}
}

func (s *scenario) diversions() string {
	sides := lists.Each(lists.Only(s.sides[:], func(x *side) bool { return x.diverts }), func(x *side) string { return x.name })
	return lists.Either(len(sides) == 0, "", " Our design: those of "+prose.And(sides)+" then come at the nearest source of supply instead.")
}

func (s *scenario) suddenDeath() string {
	if s.victory.capital == nowhere {
		return ""
	}
	return fmt.Sprintf(" But if %s falls, %s wins at once, whatever the points.", s.name(s.victory.capital), s.sides[1].name)
}

// scoring lists what the victory table counts.
func (s *scenario) scoring() string {
	counted := []string{"places", "losses", "time"}
	if len(s.choices) > 0 {
		counted = append(counted, fmt.Sprintf("the options that %s bought at set-up", s.sides[1].name))
	}
	return prose.And(counted)
}

func (s *scenario) coreRules() []rules.Rule {
	first, second := s.sides[0], s.sides[1]
	sources := func(of *side) string { return of.name + " from " + prose.Or(lists.Each(of.sources, s.name)) }
	return []rules.Rule{
		clause("HX-1", "The turn",
			fmt.Sprintf("Each turn, %s plays and then %s.", first.name, second.name),
			"A side traces supply and receives reinforcements before it writes its orders.",
			"Then come naval movement, if the scenario has it, movement and combat, in that sequence however the orders were written.",
			"An order that the dice have made impossible lapses, and the others go ahead.",
			fmt.Sprintf("Our design: during the first phase %s chooses %sstanding orders, so no die is rolled before both have spoken.",
				second.name, lists.Either(len(s.choices) > 0, "options and ", ""))),
		clause("HX-2", "Counters and movement",
			"The three numbers on a counter are its attack, its defence and its movement points. It also has a stacking value, and one or two steps.",
			"A unit moves once a turn, paying for each hex by the terrain table, and never enters a hex with an enemy unit.",
			"The judge takes the cheapest legal path, through any places given after \"via\". A town belongs to the side that last passed through it.",
			"Our design: a march follows the way that would be cheapest with no enemy about, and ends next to the enemy. A march under way is no secret."),
		clause("HX-3", "One hex at least",
			"A move of a single hex is allowed even if it costs more than the unit has. That does not open terrain that is barred to it."),
		clause("HX-4", "Zones of control",
			"The hexes around a unit are its zone of control, and an enemy that enters one must end its move there. It may leave on a later turn.",
			fmt.Sprintf("Our design: a step from one enemy zone straight into another costs %d more, and no zone reaches across a strait.", s.zoneToZone)),
		clause("HX-5", "Stacking",
			fmt.Sprintf("When all of a side's moves are over, no hex may hold more than %d stacking points. Units may pass through a full hex, or change places.", s.stacking),
			"Of the moves that would overfill a hex the last is refused, while a march just stops short. Retreats, advances and reinforcements keep to the limit too."),
		clause("HX-6", "Combat",
			"Units attack a hex next to them, and all the units in it defend. Attack is set against defence and rounded down to a column of the combat table, and one modified die gives the result.",
			"In a turn no unit attacks twice and no hex is attacked twice.",
			"A unit can attack only across a hexside that it could move across, which keeps armour to roads and railways wherever the terrain is barred to it.",
			fmt.Sprintf("Our design: odds below %s are refused, battles are fought in the sequence ordered, and an attack goes in without any units that the dice have kept away.", s.combat.columns[0])),
		clause("HX-7", "Losses, retreats and advances",
			"Each side's standing orders say which units lose steps and which way the beaten retreat. A unit with no retreat open is eliminated.",
			"If the hex is cleared, the attackers that were ordered to advance go in, as far as stacking allows.",
			"Our design: a retreat is one hex, never into the enemy, nor into its zone of control unless a friend is there. It goes on through full hexes only if none has room."),
		clause("HX-8", "Supply",
			"As its side's turn begins, a unit needs a path of any length to a source that the side holds.",
			"The path avoids enemy units, and their zones of control except where a friendly unit stands.",
			fmt.Sprintf("Supply comes for %s, and for %s.", sources(first), sources(second)),
			"Our design: a unit without it has all three values halved, rounding up, until it next traces supply."),
		clause("HX-9", "Reinforcements and victory",
			"A reinforcement arrives as its side's turn begins, on the turn in the table of units. If its place is full it arrives in a safe hex next door. It waits if there is none, or if the enemy holds the place."+s.diversions(),
			fmt.Sprintf("The game ends when %s takes %s, or else after the last turn.", first.name, s.name(s.victory.goal)),
			fmt.Sprintf("The victory table then decides it, by %s.", s.scoring())+s.suddenDeath()),
	}
}
