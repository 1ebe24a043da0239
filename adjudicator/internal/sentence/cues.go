package sentence

import (
	"strings"

	"github.com/samber/lo"
)

// The phrases by which a line that is not understood is sorted.
var (
	// corrections say that an order was wrong, and amendments change or repeat one in other ways.
	corrections = lo.Keyify(keys(`make that, i meant, i mean, correction, oops, whoops, typo, second thought, second thoughts, change of plan,
		changed my mind, no wait, wait no`))
	amendments = lo.Keyify(keys(`scratch that, scrap that, strike that, cancel that, ignore that, ignore the above, ignore my last, forget that,
		disregard, belay, undo that, make it so, instead,
		just kidding, only joking, same again, same as last, same as before, same orders, as last turn, the usual, ditto, call off,
		a draft, just draft, draft orders, provisional, provisionally, tentative,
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

// mentions reports whether some run of the line's words is one of the phrases.
func (s scanned) mentions(phrases map[string]struct{}) bool {
	const maxPhraseWords = 4
	for i := range s.words {
		var key strings.Builder
		for _, w := range s.words[i:min(len(s.words), i+maxPhraseWords)] {
			if key.WriteString(w.key); lo.HasKey(phrases, key.String()) {
				return true
			}
		}
	}
	return false
}
