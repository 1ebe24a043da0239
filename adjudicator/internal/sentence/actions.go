package sentence

import (
	"maps"
	"slices"
	"strings"

	"umpire/adjudicator/internal/syntax"
)

// Action is what a verb asks for. Each Dialect says what that is in its game.
type Action string

// The actions that wargamers have many verbs for. A verb of the family's that is
// none of these is an Action by its own word.
const (
	Move      Action = "MOVE"
	Advance   Action = "ADVANCE"
	March     Action = "MARCH"
	Withdraw  Action = "WITHDRAW"
	Reinforce Action = "REINFORCE"
	Sail      Action = "SAIL"
	Fly       Action = "FLY"
	Land      Action = "LAND"
	Transfer  Action = "TRANSFER"
	Hold      Action = "HOLD"
	Attack    Action = "ATTACK"
	Take      Action = "TAKE"
	Invade    Action = "INVADE"
	Bomb      Action = "BOMB"
	Raid      Action = "RAID"
	Bombard   Action = "BOMBARD"
	Support   Action = "SUPPORT"
	Escort    Action = "ESCORT"
	Guard     Action = "GUARD"
	Patrol    Action = "PATROL"
	Search    Action = "SEARCH"
	Buy       Action = "BUY"
	Put       Action = "PUT"
	Repair    Action = "REPAIR"
	// Get is "Order 5 tanks", with no place. With one, the clause has no Action.
	Get Action = "GET"

	// use says nothing without another verb: "Use the tanks to take Poland".
	use Action = "USE"
)

// verbs has each action's verbs. Those after the bar are common in talk of other
// things too, so by themselves they do not make a line look like an order.
var verbs = map[Action]string{
	Move: `move, redeploy, relocate, reposition, blitz, proceed, dispatch, despatch, commit | go, send, shift, bring, throw, walk, run, drive, ` +
		`roll, rush, head, swing, slide, cross, enter, return, come, travel, pull, shuffle, step, race, dash, ` +
		`mv, nudge, shove, hurry, trudge, slog, sneak, slip, pour, surge, feed, funnel, pile, stream, hop, divert, switch, redirect, ` +
		`lead, carry, haul, speed, motor, thrust, follow up, close up, set off, set out, set course, make its way, make their way, join up, gather`,
	Advance:   `advance | push, press`,
	March:     `march | head for, make for`,
	Withdraw:  `withdraw, retreat, retire, fall back, pull back, pull out, evacuate |`,
	Reinforce: `reinforce | fill, stock, top up`,
	Sail:      `sail, sortie, embark, ferry, steam, set sail, put to sea | ship, transport`,
	Fly:       `fly, scramble |`,
	Land:      `land, disembark, go ashore, come ashore, put ashore, make a landing, hit the beach, hit the beaches, storm the beach, storm the beaches | drop`,
	Transfer:  `rebase, transfer |`,
	Hold: `hold, halt, stand fast, stand firm, stand pat, dig in, hold position, hold positions, hold fast, hold still, stay put, sit tight | ` +
		`stay, remain, stop, sit, wait, keep, defend`,
	Attack: `attack, assault, storm, strike, engage, counterattack, atk | ` +
		`hit, fight, smash, crush, charge, go after, go for, take on, take out, sink, have a go at, has a go at, ` +
		`clobber, whack, hammer, pound, batter, pummel, blast, bash, overwhelm, assail, tackle, wipe out, knock out, destroy, kill, ` +
		`pile into, smash into, slam into, crash into, pounce on`,
	Take:   `capture, seize, occupy, conquer, annex, liberate, retake, recapture | take, grab, snatch, secure, nab`,
	Invade: `invade, amphibious assault, amphibious attack, amphibious landing, amphibious invasion, amphib, seaborne assault, seaborne attack, seaborne landing, seaborne invasion, naval invasion, invasion |`,
	Bomb: `bomb, sbr, strat bomb, strategic bomb, strategically bomb, strategic bombing, strat bombing, strategic bombing raid, bombing raid, ` +
		`bombing run, air raid |`,
	Raid:    `raid, convoy raid, convoy raiding, commerce raid, commerce raiding |`,
	Bombard: `bombard, shell, bombardment, shore bombardment |`,
	Support: `support, support the attack, support the assault, support attack, ground support, air support, in support of, ` +
		`in support, supported by, air support from, support from |`,
	Escort: `escort, escorted by, as escort, as escorts, as an escort, for escort, on escort, on convoy escort, convoy escort, on convoy duty, ` +
		`as convoy escort, as convoy escorts, covered by, take up escort, fly escort |`,
	Guard:  `| guard, protect, cover, screen, join, shepherd`,
	Patrol: `patrol, on patrol | station, post`,
	Search: `search, hunt, sweep, search for, hunt for | look for`,
	Buy:    `buy, purchase, build, produce, production, recruit, construct, lay down | spend`,
	Put:    `place, deploy, mobilise, mobilize, placement | put`,
	Repair: `repair, refit | fix, mend`,
	Get:    `| get, order, gimme, give me`,
	use:    `| use, launch, mount, make, conduct, do, have, let, give, provide, assign, set, start, begin, continue, carry on`,
}

// irregularPasts has the past of each verb above that does not end in -ed. Where
// the past is the verb itself, as with "hit", it is taken for the present.
var irregularPasts = map[string]string{
	"go": "went", "send": "sent", "bring": "brought", "throw": "threw", "run": "ran", "drive": "drove", "swing": "swung", "slide": "slid",
	"come": "came", "make": "made", "withdraw": "withdrew", "fall": "fell", "fly": "flew", "hold": "held", "stand": "stood", "dig": "dug",
	"sit": "sat", "keep": "kept", "strike": "struck", "fight": "fought", "sink": "sank", "take": "took", "retake": "retook", "buy": "bought",
	"build": "built",
}

// form is the shape that a verb has in a line.
type form uint8

const (
	present form = iota
	progressive
	past
)

var englishVerbs = func() map[string]term {
	terms := map[string]term{}
	for _, action := range slices.Sorted(maps.Keys(verbs)) { // the first has a form that two verbs share
		warlike, everyday, _ := strings.Cut(verbs[action], "|")
		for phrase := range strings.SplitSeq(warlike, ",") {
			addVerb(terms, phrase, term{class: verb, value: string(action)})
		}
		for phrase := range strings.SplitSeq(everyday, ",") {
			addVerb(terms, phrase, term{class: verb, value: string(action), everyday: true})
		}
	}
	return terms
}()

// addVerb enters each form of a verb, with the ending on its first word: "falls
// back". It makes some that English lacks, which nobody will type.
func addVerb(terms map[string]term, phrase string, t term) {
	words := syntax.FoldedWords(phrase)
	if len(words) == 0 {
		return
	}
	word, particle := words[0], strings.Join(words[1:], "")
	stem, doubled := strings.TrimSuffix(word, "e"), word+word[len(word)-1:]
	withI := strings.TrimSuffix(word, "y") + "i"
	for f, spellings := range [][]string{
		present:     {word + "s", word + "es", withI + "es"},
		progressive: {stem + "ing", doubled + "ing"},
		past:        {stem + "ed", doubled + "ed", withI + "ed", irregularPasts[word]},
	} {
		for _, spelling := range spellings {
			if _, taken := terms[spelling+particle]; !taken && spelling != "" {
				t.form = form(f)
				terms[spelling+particle] = t
			}
		}
	}
	t.form = present
	terms[word+particle] = t
}

// Is reports whether the action is one of those.
func (a Action) Is(actions ...Action) bool { return slices.Contains(actions, a) }

// hasTarget is true of the actions that are done to something at a place.
func (a Action) hasTarget() bool {
	return a.Is(Attack, Take, Invade, Bomb, Raid, Bombard, Support, Escort, Guard, Search)
}

// endsAt is true of the actions for which "in" and "at" give the goal, as in
// "Land 56 Regt at Patani". After the others they say where the units are.
func (a Action) endsAt() bool { return a.Is(Land, Put, Buy, Patrol, Escort, Guard) }
