package core

import (
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/state"
)

// RulesVersion rises with any change to the rulings that given orders and dice lead to.
const RulesVersion = 1

// coreRules words the rules for RULE and the manual, with the scenario's figures.
func coreRules(s *state.Scenario) []rules.Rule {
	limits := lo.Map(s.Sides[:], func(side *state.Side, _ int) string {
		return fmt.Sprintf("%s has %s and %s", side.Name, prose.Count(side.NavalMoves, "naval move"), prose.Count(side.AirMoves, "air move"))
	})
	trader, hunter := s.ConvoySide(), s.ConvoySide().Enemy
	return []rules.Rule{
		{ID: "SB-1", Title: "Turns and impulses", Text: fmt.Sprintf("A turn has %d impulses, and the sides take them by turns straight through the game. "+
			"In an impulse %s. Ships and convoy points that start together and go to the same place share a naval move; every aircraft needs its own air move. "+
			"Moves are made first, then rebasing, repairs and building, raids and searches, however the mail lists them. "+
			"After the last impulse come return to base, deliveries and reorganisation. "+
			"Our design: those figures, and the weather, which is rolled before each impulse and is fair for the first. "+
			"Anything but fair weather is bad. In a storm or blizzard no aircraft flies into the area, and those that are there do not search or fight and cannot be found.", s.Impulses, prose.And(limits))},
		{ID: "SB-2", Title: "Boxes and movement", Text: "A sea area has five boxes, 0 to 4. For each area that it enters a ship spends 1 movement and 1 range, and for its box as much movement as the box's number. " +
			"An aircraft spends range: 0, 1, 3, 6 or 10 for boxes 0 to 4. Convoy points are always in box 0. " +
			"Our design: an aircraft also pays each area's flight cost, and can rebase twice its range. Only face-up units move. " +
			"A unit at sea keeps to its area, but can drop to a lower box or make for a port; convoy points can go on to any area in reach. " +
			"A ship that sails to a port arrives face down, and that port becomes its base."},
		{ID: "SB-3", Title: "Presence", Text: "With the option presence, entering an area costs a surface ship 1 more movement if the enemy has warships or aircraft there, " +
			"unless its own side had some there at the start of the impulse. Reading: submarines and transports are not warships for this, and convoy points are slowed like ships."},
		{ID: "SB-4", Title: "Starting a combat", Text: "You start a combat in an area by turning at least one of your face-up units there face down. Enemy aircraft within range can react into the area, and then both sides roll to search. " +
			"Reading: only the side that did not start it reacts. Our design: an area is searched once in an impulse. Face-up aircraft react from their bases to the highest box in reach and arrive face down, no more of them in an impulse than their side has air moves. " +
			"The starting side's submarines always take part. The other side's can lie low: then they do not search, and only a force with aircraft can find them. Face-down units search and fight like any others."},
		{ID: "SB-5", Title: "Finding", Text: "The search number of a box is its own number, plus 1 if you have a naval bomber (NAV) or a carrier (CV) in it, less 1 in bad weather. " +
			"You find the enemy with every box whose search number your modified roll does not exceed."},
		{ID: "SB-6", Title: "Search modifiers", Text: "Count the units that you turn face down to search, the enemy's face-down units in box 0, and 1 for every 2 enemy convoy points, rounded up. " +
			"Convoys are not counted in a storm or blizzard. Every full 3 lowers your roll by 1, to a limit of 3. The starting side turns its units first. " +
			"You cannot turn face-down units, escorts, transports, amphibious ships, convoys or planes on a carrier. " +
			"Reading: the unit that starts the combat is counted, and turned units count in every round."},
		{ID: "SB-7", Title: "Who fights", Text: "A side that finds fights with the boxes that found. If the other side has not found, the finder also chooses which of its boxes fight, and must choose at least one."},
		{ID: "SB-8", Title: "Surprise", Text: "Each side adds the enemy's unmodified roll to the search number of its own highest box in the round. The side with more has the difference as surprise points. " +
			"Avoiding the round costs 4, choosing its type 4, picking the target of one result 3, and shifting a column 2. " +
			"Reading: a shift moves your fire up or the enemy's down on the combat table, and after an avoided round both sides search again."},
		{ID: "SB-9", Title: "The type of round", Text: "Unless surprise has chosen it, the round is naval air if a side that has aircraft in it so wishes. " +
			"Failing that it is a submarine round if a side has submarines in it, faces convoys and so wishes. Otherwise it is a surface round. " +
			"Our design: in a surface round ships and submarines fire their attack factors. In a submarine round the submarines do, and are answered by the anti-submarine factors of ships and aircraft. " +
			"A naval air round is air-to-air fire, then anti-aircraft fire, then the attack factors of the aircraft that are left. Each exchange is simultaneous."},
		{ID: "SB-10", Title: "Results", Text: fmt.Sprintf("A result destroys, damages or aborts. The unit that takes it rolls, and at or under its defence the result is one step milder. "+
			"In a submarine round, the first result and every second one after it fall on the convoys. Otherwise the owner chooses. "+
			"Rounds continue until neither side finds or one goes home. "+
			"Our design: the tables. An aborted unit goes to its base face down. So does a damaged one, which stays there until repaired and is lost if damaged again. "+
			"A result on convoys falls on %d points: destroy sinks them, damage sinks half, rounded up, and the rest turn back to the nearest port until next turn. "+
			"A side that goes home takes everything in the area with it. No combat lasts more than %d rounds.", s.Convoy.Group, battle.MaxRounds)},
		{ID: "SB-11", Title: "Return to base", Text: "When a turn ends, each unit at sea either goes to its base, face down, or stays one box lower. Nothing stays in box 0 but convoy points and face-up escorts (ES-18). " +
			"Then face-down units turn face up. With the option oil, that costs fuel, as does keeping an escort at sea. " +
			"Our design: fuel costs and income. The units that cost least are turned first, and those that cannot be paid for stay face down. " +
			"A transport with cargo stays as long as it can, unless patrols are to go home."},
		{ID: "SB-12", Title: "Deliveries and victory", Text: fmt.Sprintf("Our design, all of it. At the end of a turn each chain of areas delivers as much as the fewest convoy points in any area on it, up to its limit. "+
			"Where chains share an area, the first listed is served first. A transport at sea counts as convoy points. "+
			"Each point delivered gives %s a point to spend on repairs and building, and an oil chain gives as much fuel as well. "+
			"Besides, each turn %s gains %d points and %d fuel, and %s %d points and %d fuel. "+
			"Repairs and convoy points are ready next turn, and other units after %s. "+
			"%s wins on delivering %d in all, and loses when it can no longer do so by the end of turn %d.",
			trader.Name, trader.Name, trader.Income, trader.FuelIncome, hunter.Name, hunter.Income, hunter.FuelIncome,
			prose.Count(s.BuildTurns, "turn"), prose.Capitalise(trader.Name), s.Needed, s.Turns)},
		{ID: "SB-13", Title: "Raids on ports", Text: "Our design, all of it. Face-up surface ships in an area that an enemy port is on can bombard it, for one naval move: each result costs the enemy a point. " +
			"Face-up aircraft at a base within range, or on a carrier in such an area, can make a ground strike on the aircraft there or a port attack on the ships, for an air move each. " +
			"They face the anti-aircraft fire of the port and of the ships attacked, and then every result of theirs is one step milder. " +
			"Raiders turn face down. There is no raid through a storm or blizzard."},
	}
}

// fogRules is coreRules for fog of war.
func fogRules(fog *state.Fog) []rules.Rule {
	return []rules.Rule{
		{ID: "FW-11", Title: "What is seen at sea", Text: "Our design: both sides know the set-up, the calendar, the weather, who holds each port, and the total that the convoys deliver. " +
			"The enemy's moves, bases, ports, points, fuel, repairs and building are hidden. " +
			"An enemy unit stays on your map as you last saw it, until you see it again or see that place without it. So do convoy points. " +
			"Your odds and conditions take the enemy to be as your map has it."},
		{ID: "FW-12", Title: "Meeting a patrol", Text: "Our design: a voyage is accepted as if the enemy had no presence (SB-3). Of the shortest routes, it takes one with the fewest patrols on your map. " +
			"Surface ships and convoy points stop in the first area in which presence would slow them. A ship pays the 1 more movement, and takes the highest box that it then can, " +
			"up to the one ordered. It escorts only if it has reached its goal and ES-4 allows. " +
			"After the moves both sides see all that is in that area but submarines. There is no combat without a search. " +
			"A search with a condition can be ordered for any area on a ship's route. A search or a raid goes on without ships that were stopped elsewhere."},
		{ID: "FW-13", Title: "Searching in fog", Text: "Our design: you can search any area in which you have a unit to turn. You alone roll at first, with the modifier for what is really there (SB-6). " +
			"If you find nothing, the enemy learns nothing, and you are not told the modifier. If the roll would have found with no help from the enemy, " +
			"the area is marked empty on your map, though of submarines only if aircraft were among the finders. " +
			"If you find, there is contact: both sides see all that is in the area until the combat ends, the enemy responds (SB-4), and your roll stands for the first round. " +
			"Both see what is sunk, damaged or sent home, but not which base a unit has."},
		{ID: "FW-14", Title: "Reconnaissance", Text: fmt.Sprintf("Our design: a face-up aircraft at a base or on a carrier can look at one sea area or enemy port within its range, "+
			"and one on patrol at its own area or a port on it. That takes an air move and turns it face down where it is. "+
			"On a roll of %d or less it sees all that is there, but submarines at sea only on %d or less. Bad weather takes %d off both, and none flies in a storm or blizzard. "+
			"A port has the best weather of its areas. The enemy does not notice. Reconnaissance comes before all moves, so the conditions of your other orders go by what it finds.",
			fog.Recon, fog.Submarines, fog.BadWeather)},
		{ID: "FW-15", Title: "Raids in fog", Text: "Our design: a raid is accepted whatever the port holds. Both sides see it fought, and the raider sees all that is in the port afterwards. " +
			"The owner sees where bombarding ships lie, but not where aircraft came from. Only the owner learns what a bombardment cost."},
	}
}
