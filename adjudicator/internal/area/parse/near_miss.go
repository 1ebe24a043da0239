package parse

import "umpire/adjudicator/internal/area/core"

// baseNearMisses are the words that players take for verbs of the base rules.
func baseNearMisses() []core.NearMiss {
	return []core.NearMiss{
		{Words: []string{"land"}, Advice: `Aircraft land, and troops go ashore, by a MOVE. Write it as in "MOVE 2 fighters from" one place "to" another.`},
		{Words: []string{"transport", "ferry"}, Advice: `Write it as in "MOVE 1 infantry from" one place "to" another "by sea".`},
		{Words: []string{"take", "capture", "assault", "strike"}, Advice: `Write it as in "ATTACK" a place "with 3 infantry from" another.`},
		{Words: []string{"retreat", "withdraw"}, Advice: `A retreat is part of the attack. Write "ATTACK" and the place, and then "retreat after round 2" or "retreat when 2 land units left".`},
		{Words: []string{"bombard", "shell"}, Advice: "Warships bombard by themselves, from the sea zone of a landing (WC-7). MOVE them there before the dice."},
		{Words: []string{"dow"}, Advice: `Write "DECLARE WAR".`},
		{Words: []string{"submerge", "dive"}, Advice: `Submarines dive by standing order. Write "STANDING submerge always", or "STANDING submerge in" a place ": always".`},
	}
}
