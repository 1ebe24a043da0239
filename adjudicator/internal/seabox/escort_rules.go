package seabox

import "umpire/adjudicator/internal/rules"

const (
	modifiersOption = "effective-box-modifiers"

	escortsTopic         = "escorts"
	escortsStay          = "stay"
	escortsStayIfConvoys = "stay if convoys"
)

func (escorts) publish(s *scenario) {
	s.verbs = append(s.verbs, verb{rules.Verb{
		Word: "ESCORT",
		Help: "Puts units that are at sea on escort. From port, end a SAIL or FLY with the word escort.",
		Examples: []string{
			"ESCORT Hood, Repulse", "SAIL Belfast, Sheffield from Liverpool to Faroes Gap escort", "FLY 120 Squadron to North Atlantic escort",
		},
	}, reader.readEscort})
	s.topics = append(s.topics, choiceTopic(escortsTopic, []string{"escort"},
		"Whether escorts stay at sea at the end of the turn (ES-18), and when their convoys are gone (ES-17).",
		escortsStay, escortsStayIfConvoys, goHome).forConvoySide())
	s.sheet.Options = append(s.sheet.Options, rules.Switch(modifiersOption, "off",
		"When on, bombers, carriers and bad weather change the convoys' effective box as they do a search number (ES-15)."))
	s.sheet.Rules = append(s.sheet.Rules, clausesOf("ES",
		"Escort is a mission", "A unit protects convoys only if it has been put on escort. One that merely patrols box 0 can be left out when the convoys are attacked.",
		"Your own search", "However well you search, your convoys and their escorts do not join the battle on that account.",
		"Picking from box 0", "When the enemy alone finds, it treats box 0 as two groups: the convoys with their escorts, and everything else. "+
			"It can take either or both, along with any higher boxes. Reading: if both sides find, the convoys are left out.",
		"Who can escort", "A unit at sea must be face up, in box 2 or above. A unit that is coming from port must be able to pay for box 2 or above.",
		"The box alone counts", "Whether a unit can escort, and which way up, depends on the number of the box. The bonus of a bomber or carrier, and the weather, change nothing.",
		"Moves", "Putting an aircraft on escort takes an air move. Ships that leave the same box for escort take one naval move among them. "+
			"Reading: ships from port need no move besides the one that brings them, and an aircraft that reacts never becomes an escort.",
		"Who cannot", "Transports (TRS) and amphibious ships (AMPH) never escort. Reading: nor do submarines or convoy points.",
		"Waiting for convoys", "Escorts can be posted to an area that has no convoy points. Reading: the enemy cannot bring them to battle until some arrive.",
		"Face up or face down", "A unit that holds or could reach box 3 or 4 escorts face up. One that holds or could reach only box 2 escorts face down. Either way it joins the convoys in box 0.",
		"Escorts do nothing else", "An escort cannot start a combat, be turned to help a search, bombard, make a ground strike or take any other naval action. "+
			"A search by its own side never brings it into play. Reading: moving is such an action, so it leaves only at the end of the turn or after a combat.",
		"No presence", "Escorts do not slow enemy ships under SB-3, and do not spare their own side's ships from being slowed.",
		"No help to the enemy", "Face-down escorts are not counted among the face-down units in box 0 that improve the enemy's search roll.",
		"Planes on an escorting carrier", "They fly no mission against a place on land, such as a port attack or a ground strike, and they do not rebase, "+
			"except to another carrier that is escorting.",
		"Escorts fight with the convoys", "An enemy that includes the convoys must take on all their escorts as well.",
		"The effective box", "Convoys count as being in box 3 if any of their escorts is face up, in box 2 if all are face down, and in box 0 if they have none. "+
			"Reading: this is worked out again for each round, and bombers, carriers and weather do not change it unless the option effective-box-modifiers is on.",
		"For surprise only", "The effective box is used in working out surprise, and never to find the enemy. "+
			"Reading: a side that has nothing but convoys and escorts cannot find, but it rolls all the same, because its die counts toward the enemy's surprise.",
		"When the convoys are gone", "Escorts whose convoy points have all been sunk or turned back can remain, and they protect the next ones from the moment that those arrive.",
		"Escorts at the end of the turn", "A face-up escort can stay at sea by turning face down, which costs its fuel under the option oil. A face-down escort must go home. "+
			"Reading: reorganisation does not turn an escort face up while it is at sea.",
	)...)
}
