package sentence

import (
	"strings"

	"umpire/adjudicator/internal/syntax"
)

// class is the part that a word plays in an order.
type class uint8

const (
	unknown class = iota

	// These add nothing to an order.
	filler   // "straight", "this turn"
	courtesy // "I'll", "please"
	own      // the seat's own name
	copula   // "is", in "is moving"
	compass  // "south", in "south to Jitra"

	// These make a force.
	determiner // "the", "my"
	article    // "a"
	number
	times // the x of "3x"
	of
	all
	rest
	stack     // any units, as in "the Singora stack"
	kind      // a kind of unit
	unit      // a unit with a name of its own
	adjective // "Romanian"
	target    // what is struck or guarded at a place: "the factory"
	except

	subject // named only in the manual's orders
	place

	// These stand before a place.
	from
	to
	toward
	on
	against
	in
	at
	via

	verb
	manner
	numbered // a manner that takes a number: "box 3"
	terms    // opens words that go to the family unread

	// These join or part phrases.
	with
	and
	then
	stop
	colon
	dash
)

func (c class) isPreposition() bool { return from <= c && c <= via }
func (c class) isNoun() bool        { return c == stack || c == kind || c == unit || c == target }
func (c class) isSeparator() bool   { return c == and || c == then || c == stop }

// english has the words that are the same in every game, less the verbs and the numbers.
var english = table(map[class]string{
	filler: `straight, directly, direct, up, down, back, out, the hex, forward, forwards, onward, onwards, ahead, along, right, just,
		this turn, this round, this impulse, this phase, at once, immediately, together, too, as well, more, new, extra, hard,
		it, them, there, hex, hexes, zone, sea zone, area, territory, hms, behind, must, to be, duty, available, in full, in force,
		down the road, up the road, along the road, by road, down the trunk road, along the coast road, down the coast road,
		on foot, overland, by land, where she is, where it is, where they are, in place, in port, as is,
		as far as it can, as far as they can, as far as possible`,
	courtesy: `i, i'll, i will, i shall, i'm, i am, i want to, i'd like to, i would like to, i wish to, i need to, i have to, i'd like, i want,
		i would like, we, we'll, we will, we shall, we're, we are, we want to, will, let's, let us, gonna, time to, go ahead and,
		ps, btw, lol, haha, banzai, tally ho, wish me luck, please, pls, plz, kindly, now, also, next, first, firstly, finally, lastly, meanwhile, ok, okay, so, alright, well, oh, and finally,
		thanks, thank you, many thanks, thx, ta, cheers, hi, hi all, hello, hello all, good luck, fingers crossed, here goes,
		orders, my orders, for my turn, take care`,
	copula:     `is, are, am, be`,
	compass:    `north, south, east, west, northeast, northwest, southeast, southwest, inland`,
	determiner: `the, my, our, its, these`,
	article:    `a, an, another, a single, a lone`,
	times:      `x`,
	of:         `of`,
	all:        `all, both, every, whole, entire`,
	rest:       `rest, remaining, remainder, other, others, else`,
	stack:      `stack, stacks, units, forces, force, troops, lot, garrison, everything, everyone, everybody, everything i have, everything i've got`,
	except:     `except, except for, but, bar, save for, apart from, other than, excluding, minus, less, leaving, leave, leaves, keeping`,
	from:       `from, form, off, off of, out of, departs, depart, fr, starting from, starting in, starting at, based at, based in, stationed in, stationed at`,
	to:         `to, into, onto, up to, down to, back to, over to, off to, across to, as far as, all the way to, bound for`,
	toward:     `toward, towards, in the direction of, for`,
	on:         `on, upon, aboard, on board`,
	against:    `against, vs, versus, v`,
	in:         `in, now in, currently in, that are in, which are in, sitting in`,
	at:         `at, now at, currently at`,
	via:        `via, through, thru, by way of, over, across, past`,
	with:       `with, using, by, w/, along with, together with`,
	and:        `and, n, plus, as well as, while`,
	then:       `then, and then, after that, afterwards`,
})

// contractions has the soldiers' short forms that are not just a word's beginning.
var contractions = map[string][]string{
	"mountain": {"mtn"}, "panzer": {"pzr"}, "squadron": {"sqn", "sqdn"}, "brigade": {"bde"}, "regiment": {"regt", "rgt"}, "guards": {"gds"},
}

// marks has the punctuation, as splitWords gives it.
var marks = map[string]class{
	">": to, ",": and, "&": and, "+": and, "/": and, ".": stop, "!": stop, ";": stop, ":": colon, "=": colon, "-": dash,
}

// table turns lists of phrases into terms, by their folded spelling. Where two
// lists have a phrase, the later class has it.
func table(lists map[class]string) map[string]term {
	terms := map[string]term{}
	for c, list := range lists {
		for _, key := range keys(list) {
			terms[key] = term{class: max(c, terms[key].class)}
		}
	}
	return terms
}

// keys folds each phrase of a list that commas part.
func keys(list string) (folded []string) {
	for phrase := range strings.SplitSeq(list, ",") {
		if key := syntax.Fold(phrase); key != "" {
			folded = append(folded, key)
		}
	}
	return folded
}
