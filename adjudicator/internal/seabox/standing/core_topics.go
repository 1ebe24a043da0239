package standing

// The names of the topics that every scenario has.
const (
	React      = "react"
	Submarines = "submarines"
	Search     = "search"
	Target     = "target"
	Surprise   = "surprise"
	Round      = "round"
	Aim        = "aim"
	Losses     = "losses"
	BreakOff   = "break off"
	Patrols    = "patrols"
	Convoys    = "convoys"
)

// Answers that several topics share.
const (
	Always = "always"
	Never  = "never"
	GoHome = "go home"
)

// CoreTopics returns the topics that every scenario has.
func CoreTopics() Topics {
	const usualSpending = AvoidIfOutgunned + ", else " + OwnColumns
	return Topics{
		Choice(React, []string{"reaction", "reactions"}, "Whether aircraft at their bases fly into a combat that the enemy starts (SB-4).",
			"if box N", Always, "if convoys", Never).withDefaults("if convoys", "if box 2"),
		Choice(Submarines, []string{"subs", "submarine", "commit", "u boats"}, "Whether submarines join a combat that the enemy starts, or lie low (SB-4).",
			"commit if convoys", "commit always", "lie low"),
		Choice(Search, []string{"searches", "turn"}, "How many units may be turned face down when the enemy starts a combat. None is turned in vain (SB-6).",
			"with up to N", Never).withDefaults("with up to 3", "with up to 3"),
		{Name: Target, aliases: []string{"targets", "boxes"}, read: readTargets, Defaults: [2]string{"weakest", "convoys"},
			help:  "Which enemy boxes fight when only you find. If none of them is there, the weakest does (SB-7).",
			forms: []string{"convoys", "warships", "all", "weakest", "convoys, box 0, box 2"}},
		{Name: Surprise, read: readSpending, Defaults: [2]string{usualSpending, usualSpending},
			help: "What surprise points buy, in sequence: avoiding the round, its type, a target, your own columns up, or to defend, the enemy's down. " +
				"You are outgunned if the enemy would fire on a higher column (SB-8).",
			forms: []string{"avoid", usualSpending, "type, then target, then columns", "defend", "nothing"}},
		{Name: Round, aliases: []string{"rounds", "type"}, read: readRounds, Defaults: [2]string{BestRound, BestRound},
			help:  "Which types of round you want, in sequence. The best is where your column is furthest above the enemy's (SB-9).",
			forms: []string{BestRound, "air, submarine, surface"}},
		Choice(Aim, []string{"pick"}, "Which unit you pick when you have paid for a target (SB-8).",
			"at strongest", "at carriers", "at convoys", "at transports", "at weakest"),
		Choice(Losses, []string{"loss", "lose", "casualties"}, "Which of your units takes a result when the choice is yours (SB-10).",
			"weakest first", "toughest first", "convoys first"),
		Choice(BreakOff, []string{"breakoff", "break", "withdraw"}, "When all that you have in the area goes home, between rounds (SB-10).",
			Never, "if outgunned", "after N losses", "after N rounds").withDefaults(Never, "after 3 losses"),
		Choice(Patrols, []string{"patrol", "ships"}, "Whether units in boxes 1 to 4 stay at sea at the end of the turn, and drop a box (SB-11).",
			"stay if box N", "stay", GoHome).withDefaults("stay if box 3", "stay if box 3"),
		Choice(Convoys, []string{"convoy"}, "Whether convoy points stay at sea at the end of the turn. Those that go home deliver nothing (SB-11).",
			"stay", GoHome).ForConvoySide(),
	}
}
