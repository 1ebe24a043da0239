package escort

import "umpire/adjudicator/internal/rules"

// ruleTexts words the rules for RULE and the manual.
func ruleTexts() []rules.Rule {
	return []rules.Rule{
		{ID: "ES-1", Title: "Escort is a mission", Text: "A unit protects convoys only if it has been put on escort. One that merely patrols box 0 can be left out when the convoys are attacked."},
		{ID: "ES-2", Title: "Your own search", Text: "However well you search, your convoys and their escorts do not join the battle on that account."},
		{ID: "ES-3", Title: "Picking from box 0", Text: "When the enemy alone finds, it treats box 0 as two groups: the convoys with their escorts, and everything else. " +
			"It can take either or both, along with any higher boxes. Reading: if both sides find, the convoys are left out."},
		{ID: "ES-4", Title: "Who can escort", Text: "A unit at sea must be face up, in box 2 or above. A unit that is coming from port must be able to pay for box 2 or above."},
		{ID: "ES-5", Title: "The box alone counts", Text: "Whether a unit can escort, and which way up, depends on the number of the box. The bonus of a bomber or carrier, and the weather, change nothing."},
		{ID: "ES-6", Title: "Moves", Text: "Putting an aircraft on escort takes an air move. Ships that leave the same box for escort take one naval move among them. " +
			"Reading: ships from port need no move besides the one that brings them, and an aircraft that reacts never becomes an escort."},
		{ID: "ES-7", Title: "Who cannot", Text: "Transports (TRS) and amphibious ships (AMPH) never escort. Reading: nor do submarines or convoy points."},
		{ID: "ES-8", Title: "Waiting for convoys", Text: "Escorts can be posted to an area that has no convoy points. Reading: the enemy cannot bring them to battle until some arrive."},
		{ID: "ES-9", Title: "Face up or face down", Text: "A unit that holds or could reach box 3 or 4 escorts face up. One that holds or could reach only box 2 escorts face down. Either way it joins the convoys in box 0."},
		{ID: "ES-10", Title: "Escorts do nothing else", Text: "An escort cannot start a combat, be turned to help a search, bombard, make a ground strike or take any other naval action. " +
			"A search by its own side never brings it into play. Reading: moving is such an action, so it leaves only at the end of the turn or after a combat."},
		{ID: "ES-11", Title: "No presence", Text: "Escorts do not slow enemy ships under SB-3, and do not spare their own side's ships from being slowed."},
		{ID: "ES-12", Title: "No help to the enemy", Text: "Face-down escorts are not counted among the face-down units in box 0 that improve the enemy's search roll."},
		{ID: "ES-13", Title: "Planes on an escorting carrier", Text: "They fly no mission against a place on land, such as a port attack or a ground strike, and they do not rebase, " +
			"except to another carrier that is escorting."},
		{ID: "ES-14", Title: "Escorts fight with the convoys", Text: "An enemy that includes the convoys must take on all their escorts as well."},
		{ID: "ES-15", Title: "The effective box", Text: "Convoys count as being in box 3 if any of their escorts is face up, in box 2 if all are face down, and in box 0 if they have none. " +
			"Reading: this is worked out again for each round, and bombers, carriers and weather do not change it unless the option effective-box-modifiers is on."},
		{ID: "ES-16", Title: "For surprise only", Text: "The effective box is used in working out surprise, and never to find the enemy. " +
			"Reading: a side that has nothing but convoys and escorts cannot find, but it rolls all the same, because its die counts toward the enemy's surprise."},
		{ID: "ES-17", Title: "When the convoys are gone", Text: "Escorts whose convoy points have all been sunk or turned back can remain, and they protect the next ones from the moment that those arrive."},
		{ID: "ES-18", Title: "Escorts at the end of the turn", Text: "A face-up escort can stay at sea by turning face down, which costs its fuel under the option oil. A face-down escort must go home. " +
			"Reading: reorganisation does not turn an escort face up while it is at sea."},
	}
}
