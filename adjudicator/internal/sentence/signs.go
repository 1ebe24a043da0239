package sentence

import (
	"strings"
	"unicode"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/syntax"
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

// names counts the whole names of the game.
func (g signs) names() int { return g.units + g.kinds + g.places }

func (s scanned) signs() (g signs) {
	opening := true // no word so far in this sentence could be a subject
	for i, t := range s.tokens {
		switch {
		case t.class == terms:
			g.acts, g.warlike, g.commands = true, true, g.commands || opening
		case s.isForeign(i):
		case s.isVerb(i):
			g.noteVerb(t, opening, s.at(i+1))
		case t.class == number:
			g.noteNumber(s, i)
		default:
			g.noteName(s, i)
		}
		opening = t.class.isSeparator() || t.class == colon || t.class == dash || opening && mayPrecedeVerb(t)
	}
	return g
}

// mayPrecedeVerb is true of "I'll", "let", "don't" and "maybe".
func mayPrecedeVerb(t token) bool {
	return t.class == courtesy || t.class == own || t.value == string(use) || t.key != "no" && syntax.MoodOf(t.typed) != syntax.Plain
}

// isForeign is true of the words after "your", which are not about the writer's units.
func (s scanned) isForeign(i int) bool {
	before := s.at(i - 1)
	return lo.HasKey(foreign, before.key) || lo.HasKey(foreign, s.at(i-2).key) && !before.class.isPreposition()
}

// isVerb is false for the nouns of "Attack is the best defence" and "the wait".
func (s scanned) isVerb(i int) bool {
	t := s.tokens[i]
	return t.class == verb && !Action(t.value).Is(use, Get) && s.at(i+1).class != copula && (!t.everyday || s.at(i-1).class != determiner)
}

func (g *signs) noteVerb(t token, opening bool, after token) {
	g.acts, g.warlike = true, g.warlike || !t.everyday
	opensSentence := opening && (t.form != past || !t.everyday) // but not "Sent from my phone"
	hasObject := !t.everyday && t.form == present && after.class == determiner
	g.commands = g.commands || opensSentence || hasObject
}

func (g *signs) noteNumber(s scanned, i int) {
	t, after := s.tokens[i], s.at(i+1)
	if lo.HasKey(periods, s.at(i-1).key) || lo.HasKey(delays, after.key) { // "turn 3", "2 days"
		return
	}
	g.numbers++
	if (t.ordinal || after.class != unknown) && len(withNumber(s.lexicon.units, t.number)) > 0 { // "the 11th"
		g.nearNames++
	}
	g.counted = g.counted || after.class == unknown && (s.at(i+2).class == to || s.at(i+2).class == from)
}

func (g *signs) noteName(s scanned, i int) {
	t, before, after := s.tokens[i], s.at(i-1), s.at(i+1)
	switch {
	case t.isOwn && !before.class.isPreposition() && before.class != verb: // a signature
	case t.guessed && t.typed == strings.ToLower(t.typed) && before.class == determiner && after.class != verb: // "the world"
	case t.guessed, t.class == unknown && s.resemblesName(i) != "":
		g.nearNames++
		g.bound = g.bound || before.class == to || before.class == toward || after.class == to
	case t.class == unit:
		g.units++
	case t.class == kind, t.class == subject, lo.HasKey(forcesInGeneral, t.key):
		g.kinds++
	case t.class == numbered && after.class == number: // "box 3"
		g.kinds, g.pointing = g.kinds+1, true
	case t.class == place:
		g.places++
		g.bound = g.bound || s.boundFor(i)
		g.warlike = g.warlike || before.class == verb && Action(before.value).hasTarget() // "Take Poland"
	case t.class == stack, t.class == rest, t.class == compass, t.class == target, t.class == manner, t.class == numbered, t.key == "them":
		g.pointing, g.mannered = true, g.mannered || i == 0 && t.class == manner
	}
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
