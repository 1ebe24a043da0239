package sentence

import (
	"slices"
	"strings"
	"unicode"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// The phrases by which a line that is not understood is sorted.
var (
	// amendments change or repeat another order.
	amendments = lo.Keyify(keys(`scratch that, scrap that, strike that, cancel that, ignore that, ignore the above, ignore my last, forget that,
		disregard, belay, undo that, make that, make it so, instead, second thought, second thoughts, change of plan, changed my mind,
		just kidding, only joking, same again, same as last, same as before, same orders, as last turn, the usual, ditto, call off,
		i meant, i mean, no wait, wait no, correction, oops, whoops, typo, a draft, just draft, draft orders, provisional, provisionally, tentative,
		that's for, that is for, those are for, these are for, only if, but only, as long as, so long as, on condition`))
	// additions tie a name to the order before it: "Poland too".
	additions = lo.Keyify(keys(`too, also, as well, likewise, same, forgot, plus, rather, actually`))
	// conditions can open a line that qualifies the order before it.
	conditions = lo.Keyify(keys(`if, only, unless, provided, otherwise, except, but, via, leave, leaving, until, when, once, after, before`))
	// delays could put off an order that they stand beside.
	delays = lo.Keyify(keys(`tomorrow, tonight, days, weeks, hours, weekend, monday, tuesday, wednesday, thursday, friday, saturday, sunday, wait for`))
	// apologies, in a short line with a name or a number, correct the order before it: "Sorry, Kuantan".
	apologies = lo.Keyify(keys(`sorry, apologies, no, wait`))
	// intentions make more than a description of "Poland is ...".
	intentions = lo.Keyify(keys(`next, target, objective, goal, priority, plan, destination, choice, first, where, in, out, off the, too`))
	// periods have a number that is no count: "Turn 3".
	periods = lo.Keyify(keys(`turn, round, phase, impulse, game`))
	// opinions make a comment of a line that names a unit.
	opinions = lo.Keyify(keys(`lucky, unlucky, poor, shame, pity, rip, rest in peace, love, loved, hate, like the, nice, good, great, lovely, beautiful, brave,
		heroic, gallant, ouch, oof, wow, lost, losing, hurt, hurts, sorry about, annoying, scary, terrifying, nightmare, tough, useless,
		nervous, proud, impressive, well played, well done, congratulations, congrats, favourite, favorite, brutal, quiet, book, film, movie,
		grandad, grandfather, grandpa, served, museum, my copy, old copy, model of`))
	// smallTalk shows that a line is about something else than the turn.
	smallTalk = lo.Keyify(keys(`you, your, yours, yourself, you'll, you're, you've, me, mine, us, hi, hello, hey, dear, greetings, regards, cheers,
		wishes, thanks, thank, sorry, apologies, welcome, happy, merry, luck, enjoy, enjoying, fun, safe, safely, take care, hold on, bye,
		christmas, xmas, easter, new year, birthday, weekend, holiday, holidays, vacation, trip, tonight, tomorrow, today, morning, evening,
		days, weeks, hours, minutes, minute, monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, april, june,
		july, august, september, october, november, december, weather, snowy, sunny, rainy, raining, cold, pub, beer, pint, coffee, tea, kettle,
		lunch, dinner, bed, work, office, club, wife, husband, kids, family, friend, phone, iphone, tel, street, ltd, sent from,
		game, will be, is going to be, looks, looking, seems, hope, should be, toast, doomed, here i come, here we come, history, historically, real life`))
	// foreign stands before the enemy's units.
	foreign = lo.Keyify(keys(`your, his, her, their, those, enemy`))
	// forcesInGeneral are units in any game.
	forcesInGeneral = lo.Keyify(keys(`troops, units, stack, fleet, army, armies, ships, planes, aircraft, air force, navy, reserves, reinforcements,
		luftwaffe, raf, wehrmacht, kriegsmarine, wolfpack, wolfpacks, the boys, the lads, my men`))
)

// signs is what a line has of an order.
type signs struct {
	// units and kinds count the writer's own, and nearNames the shortened and misspelt names.
	units, kinds, places, nearNames, numbers int
	// bound is set by a place that something goes to, and counted by "3 somethings to".
	bound, counted bool
	// acts is set by any verb, warlike by one that is rare in other talk, and
	// commands by one that stands where an order's would.
	acts, warlike, commands bool
	// pointing is set by "them", "everything" or "north", and mannered by an opening "by sea".
	pointing, mannered bool
}

// isRemark reports whether a line that gives no order is plainly not meant to. To
// take an order for a remark plays half a turn, and to take a remark for an order
// costs one mail. So a name or a verb of the game holds the line back, unless
// other words show that it is only talk.
func (s scanned) isRemark(earlier []rules.Order) bool {
	const terse, short = 3, 5 // words and marks, as in "Hodo escorts" and "No wait, 3"
	g, mood := s.signs(), s.mood()
	opinion := s.mentions(opinions) || mood == syntax.Past
	talk := opinion || s.mentions(smallTalk)
	names := g.units + g.kinds + g.places
	switch {
	case s.mentions(amendments), g.bound && (g.units+g.kinds+g.numbers > 0 || g.places > 0 && g.nearNames > 0 || g.acts && !talk):
		return false
	case (!opinion && names+g.nearNames+g.numbers > 0 || g.warlike && !s.mentions(opinions)) && s.mentions(additions),
		!opinion && names+g.nearNames+g.numbers > 0 && len(s.words) <= short && s.mentions(apologies) && s.last().class != unknown,
		mood == syntax.Hedged && len(s.words) <= terse && !talk && s.words[0].key != "later": // "Next turn:"
		return false
	case names == 1 && !g.acts && !g.bound && g.numbers == 0 && mood == syntax.Plain && s.describes():
		return true
	case g.units+g.kinds > 0 && g.acts:
		return !g.commands && g.places == 0 && (s.mentions(opinions) || opinion && !g.warlike)
	case g.units > 0, g.kinds > 0 && g.numbers+g.places > 0:
		return opinion
	case g.places > 0 && g.nearNames > 1:
		return false
	case g.places > 0 && g.commands:
		return !g.warlike && talk
	case names > 0, g.counted, g.mannered, s.opensWithCondition(), g.numbers > 0 && (g.acts || len(s.words) == g.numbers):
		return talk
	case g.nearNames > 1, g.nearNames > 0 && (g.acts || g.numbers > 0 || g.bound || g.pointing):
		return talk && !(g.warlike && g.commands)
	case g.commands && (g.warlike || g.numbers > 0 || g.pointing):
		return talk && !beginsInCapitals(s.line) && !(g.warlike && g.pointing)
	case (g.acts && g.pointing || g.warlike && len(s.words) <= terse) && mood != syntax.Negated:
		return talk
	}
	// "No attacks this turn" would take back an attack that is on file.
	return mood != syntax.Negated || !slices.ContainsFunc(s.tokens, func(t token) bool {
		return t.class == verb && slices.ContainsFunc(earlier, func(o rules.Order) bool { return strings.HasPrefix(o.Text, t.value+" ") })
	})
}

// describes is true of "Moscow is a long way off", and not of "Moscow is next".
func (s scanned) describes() bool {
	return !s.mentions(intentions) && slices.ContainsFunc(lo.Range(len(s.tokens)), func(i int) bool {
		t, after := s.tokens[i], s.at(i+1)
		return (t.class == copula || t.key == "thats") && t.key != "be" && !after.class.isPreposition() && !strings.HasSuffix(after.key, "ing") &&
			!strings.HasSuffix(after.key, "ed")
	})
}

func (s scanned) opensWithCondition() bool {
	return len(s.words) > 0 && isIn(conditions, s.words[0].key)
}

func (s scanned) signs() (g signs) {
	opening := true // no word so far in this sentence could be a subject
	for i, t := range s.tokens {
		before, after := s.at(i-1), s.at(i+1)
		theirs := isIn(foreign, before.key) || isIn(foreign, s.at(i-2).key) && !before.class.isPreposition()
		switch {
		case t.class == verb && !Action(t.value).Is(use, Get) && after.class != copula && !theirs && (!t.everyday || before.class != determiner):
			g.acts, g.warlike = true, g.warlike || !t.everyday
			g.commands = g.commands || opening && (t.form != past || !t.everyday) || !t.everyday && t.form == present && after.class == determiner
		case t.class == terms:
			g.acts, g.warlike, g.commands = true, true, g.commands || opening
		case theirs, t.isOwn && !before.class.isPreposition() && before.class != verb:
		case t.guessed && t.typed == strings.ToLower(t.typed) && before.class == determiner && after.class != verb: // "the world"
		case t.guessed, t.class == unknown && s.resemblesName(i) != "":
			g.nearNames++
			g.bound = g.bound || before.class == to || before.class == toward || after.class == to
		case t.class == unit:
			g.units++
		case t.class == kind, t.class == subject, isIn(forcesInGeneral, t.key):
			g.kinds++
		case t.class == place:
			g.places++
			g.bound = g.bound || s.boundFor(i)
			g.warlike = g.warlike || before.class == verb && Action(before.value).hasTarget() // "Take Poland"
		case t.class == number && (isIn(periods, before.key) || isIn(delays, after.key)):
		case t.class == number:
			g.numbers++
			if (t.ordinal || after.class != unknown) && len(withNumber(s.lexicon.units, t.number)) > 0 { // "the 11th"
				g.nearNames++
			}
			g.counted = g.counted || after.class == unknown && (s.at(i+2).class == to || s.at(i+2).class == from)
		case t.class == stack, t.class == rest, t.class == compass, t.class == target, t.key == "them":
			g.pointing = true
		case t.class == manner, t.class == numbered:
			g.pointing = true
			g.mannered = g.mannered || i == 0 && t.class == manner
			if t.class == numbered && after.class == number {
				g.kinds++
			}
		}
		opening = t.class.isSeparator() || t.class == colon || t.class == dash ||
			opening && (t.class == courtesy || t.class == own || t.value == string(use) || t.key != "no" && syntax.MoodOf(t.typed) != syntax.Plain)
	}
	return g
}

// boundFor reports whether the place at an index has "to" or "toward" before it.
func (s scanned) boundFor(i int) bool {
	if s.at(i-1).class == determiner {
		i--
	}
	before := s.at(i - 1)
	return before.class == to || before.class == toward && before.key != "for"
}

// resemblesName returns the name that the word at an index is a misspelling of, alone or
// with the word before or after it, or else "".
func (s scanned) resemblesName(i int) string {
	t := s.tokens[i]
	if !unicode.IsLetter([]rune(t.typed)[0]) {
		return ""
	}
	for _, key := range []string{s.at(i-1).key + t.key, t.key + s.at(i+1).key, t.key} {
		if name, ok := s.lexicon.names.Misspelt(key); ok {
			return name
		}
	}
	return ""
}

// mentions reports whether some run of the line's words is one of the phrases.
func (s scanned) mentions(phrases map[string]struct{}) bool {
	const maxPhraseWords = 4
	for i := range s.words {
		key := ""
		for _, w := range s.words[i:min(len(s.words), i+maxPhraseWords)] {
			if key += w.key; isIn(phrases, key) {
				return true
			}
		}
	}
	return false
}

func isIn(phrases map[string]struct{}, key string) bool { return lo.HasKey(phrases, key) }
