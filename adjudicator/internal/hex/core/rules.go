package core

import (
	"fmt"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Rule makes the text of a rule from those of its sentences that are not empty.
func Rule(id, title string, sentences ...string) rules.Rule {
	return rules.Rule{ID: id, Title: title, Text: prose.Join(" ", sentences...)}
}

func coreOptions(s *state.Scenario) []rules.Option {
	return []rules.Option{{
		Name: state.LastTurnOption, Default: strconv.Itoa(s.Calendar.Turns), Min: 1, Max: state.MaxTurns,
		Help: "The turn after which the points are counted.",
	}, {
		Name: state.PointsToWinOption, Default: strconv.Itoa(s.Victory.Needed), Min: 1, Max: state.MaxPoints,
		Help: "The victory points that " + s.Sides[0].Name + " needs. Change it to give a handicap.",
	}}
}

func coreRules(s *state.Scenario) []rules.Rule {
	first, second := s.Sides[0], s.Sides[1]
	sources := func(of *state.Side) string { return of.Name + " from " + prose.Or(s.Map.Names(of.SupplySources)) }
	setUp, scoring := "standing orders", []string{"places", "losses", "time"}
	if len(s.Choices) > 0 {
		setUp, scoring = "options and standing orders", append(scoring, fmt.Sprintf("the options that %s bought at set-up", second.Name))
	}
	texts := []rules.Rule{
		Rule("HX-1", "The turn",
			fmt.Sprintf("Each turn, %s plays and then %s.", first.Name, second.Name),
			"A side traces supply and receives reinforcements before it writes its orders.",
			"Then come naval movement, if the scenario has it, movement and combat, in that sequence however the orders were written.",
			"An order that the dice have made impossible lapses, and the others go ahead.",
			fmt.Sprintf("Our design: during the first phase %s chooses %s, so no die is rolled before both have spoken.",
				second.Name, setUp)),
		Rule("HX-2", "Counters and movement",
			"The three numbers on a counter are its attack, its defence and its movement points. It also has a stacking value, and one or two steps.",
			"A unit moves once a turn, paying for each hex by the terrain table, and never enters a hex with an enemy unit.",
			"The judge takes the cheapest legal path, through any places given after \"via\". A town belongs to the side that last passed through it.",
			"Our design: a march follows the way that would be cheapest with no enemy about, and ends next to the enemy. Without fog, a march under way is no secret."),
		Rule("HX-3", "One hex at least",
			"A move of a single hex is allowed even if it costs more than the unit has. That does not open terrain that is barred to it."),
		Rule("HX-4", "Zones of control",
			"The hexes around a unit are its zone of control, and an enemy that enters one must end its move there. It may leave on a later turn.",
			fmt.Sprintf("Our design: a step from one enemy zone straight into another costs %d more, and no zone reaches across a strait.", s.ZoneToZone)),
		Rule("HX-5", "Stacking",
			fmt.Sprintf("When all of a side's moves are over, no hex may hold more than %d stacking points. Units may pass through a full hex, or change places.", s.Stacking),
			"Of the moves that would overfill a hex the last is refused, while a march just stops short. Retreats, advances and reinforcements keep to the limit too."),
		Rule("HX-6", "Combat",
			"Units attack a hex next to them, and all the units in it defend. Attack is set against defence and rounded down to a column of the combat table, and one modified die gives the result.",
			"In a turn no unit attacks twice and no hex is attacked twice.",
			"A unit can attack only across a hexside that it could move across, which keeps armour to roads and railways wherever the terrain is barred to it.",
			fmt.Sprintf("Our design: odds below %s are refused, battles are fought in the sequence ordered, and an attack goes in without any units that the dice have kept away.", s.Combat.Columns[0])),
		Rule("HX-7", "Losses, retreats and advances",
			"Each side's standing orders say which units lose steps and which way the beaten retreat. A unit with no retreat open is eliminated.",
			"If the hex is cleared, the attackers that were ordered to advance go in, as far as stacking allows.",
			"Our design: a retreat is one hex, never into the enemy, nor into its zone of control unless a friend is there. It goes on through full hexes only if none has room."),
		Rule("HX-8", "Supply",
			"As its side's turn begins, a unit needs a path of any length to a source that the side holds.",
			"The path avoids enemy units, and their zones of control except where a friendly unit stands.",
			fmt.Sprintf("Supply comes for %s, and for %s.", sources(first), sources(second)),
			"Our design: a unit without it has all three values halved, rounding up, until it next traces supply."),
		Rule("HX-9", "Reinforcements and victory",
			"A reinforcement arrives as its side's turn begins, on the turn in the table of units. If its place is full it arrives in a safe hex next door. It waits if there is none, or if the enemy holds the place.", diversionSentence(s),
			fmt.Sprintf("The game ends when %s takes %s, or else after the last turn.", first.Name, s.Map.Name(s.Victory.Goal)),
			fmt.Sprintf("The victory table then decides it, by %s.", prose.And(scoring)), capitalSentence(s)),
	}
	if first.Large() || second.Large() {
		texts = append(texts, groupRule())
	}
	return texts
}

func diversionSentence(s *state.Scenario) string {
	sides := lo.FilterMap(s.Sides[:], func(side *state.Side, _ int) (string, bool) { return side.Name, side.DivertsArrivals })
	if len(sides) == 0 {
		return ""
	}
	return "Our design: those of " + prose.And(sides) + " then come at the nearest source of supply instead."
}

func capitalSentence(s *state.Scenario) string {
	if s.Victory.Capital == terrain.Nowhere {
		return ""
	}
	return fmt.Sprintf("But if %s falls, %s wins at once, whatever the points.", s.Map.Name(s.Victory.Capital), s.Sides[1].Name)
}

func groupRule() rules.Rule {
	return Rule("ET-14", "Army groups",
		"Our design: the name of an army group can stand wherever units are named.",
		"MARCH, MOVE and HOLD reach those of its units that have no order of their own and are named in no attack, and MOVE then means MARCH.",
		"In an attack it stands for those that end their move next to the hex and are named in no other attack.")
}
