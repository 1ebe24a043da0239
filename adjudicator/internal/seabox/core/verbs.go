package core

import (
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/battle"
	"umpire/adjudicator/internal/seabox/grammar"
)

// Verb is one kind of order, and how to read the clauses after its word.
type Verb struct {
	rules.Verb
	Read func(Reader, *grammar.Clauses) ([]Command, error)
}

func coreVerbs() []Verb {
	return []Verb{
		{rules.Verb{
			Word: "SAIL", Synonyms: []string{"MOVE", "SEND", "RETURN"},
			Help: "Sends ships or convoy points to a sea area or a port. With no box named, a ship takes the highest that it can reach.",
			Examples: []string{
				"SAIL 2 Flotilla to Faroes Gap box 3", "SAIL 13 convoy from Liverpool to Faroes Gap", "SAIL Hood to Halifax", "SAIL Hood home",
			},
		}, ReadMove},
		{rules.Verb{
			Word: "FLY", Synonyms: []string{"PATROL"}, Help: "Sends aircraft from their base to a box of a sea area.",
			Examples: []string{"FLY 120 Squadron to North Atlantic box 2"},
		}, ReadMove},
		{rules.Verb{
			Word: "REBASE", Synonyms: []string{"TRANSFER"}, Help: "Moves aircraft to another port, or carrier planes to a carrier.",
			Examples: []string{"REBASE 810 Squadron to Furious", "REBASE 120 Squadron to Reykjavik"},
		}, readRebase},
		{rules.Verb{
			Word: "SEARCH", Synonyms: []string{"HUNT"},
			Help:     "Starts a combat after all your moves, and turns the units named face down. With none named, the judge turns as few as give the best roll.",
			Examples: []string{"SEARCH Faroes Gap with 2 Flotilla, 7 Flotilla", "SEARCH North Atlantic"},
		}, readSearch},
		{rules.Verb{
			Word: "BOMBARD", Synonyms: []string{"BOMBARDMENT", "SHELL"}, Help: "Shells an enemy port from an area on it, which costs the enemy points.",
			Examples: []string{"BOMBARD Brest with Hood"},
		}, raidReader(battle.Bombardment)},
		{rules.Verb{
			Word: "STRIKE", Help: "Makes a ground strike on the aircraft at an enemy port.", Examples: []string{"STRIKE Bordeaux with 810 Squadron"},
		}, raidReader(battle.GroundStrike)},
		{rules.Verb{
			Word: "ATTACK", Synonyms: []string{"RAID", "PORT-ATTACK"}, Help: "Makes a port attack by air on the ships in an enemy port. PORT ATTACK works too.",
			Examples: []string{"ATTACK Brest with 810 Squadron"},
		}, raidReader(battle.PortAttack)},
		{rules.Verb{
			Word: "REPAIR", Synonyms: []string{"REFIT"}, Help: "Pays to mend a damaged unit, which is ready next turn.", Examples: []string{"REPAIR Hood"},
		}, readRepair},
		{rules.Verb{
			Word: "BUILD", Synonyms: []string{"BUY", "REBUILD"}, Help: "Pays for convoy points, a new unit, or a lost one that can be replaced.",
			Examples: []string{"BUILD 5 convoy at Halifax", "BUILD Audacity"},
		}, readBuild},
	}
}
