package sentence

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/syntax"
)

// Force is some units, as a line names them: "3 inf", "Hood", "the Singora stack".
type Force struct {
	// Unit is a unit's name, and Kind a kind's. With neither, the force is the
	// units of any kind at its place or, if it has a Number, a unit of that number.
	Unit, Kind string
	// Number is a count, or the number in a name. Ordinal is set for "47th".
	Number  int
	Ordinal bool
	// Plural is set by "tanks", Definite by "the", "my" or a place that describes
	// the units, All by "all" or "everything", and Rest by "the other".
	Plural, Definite, All, Rest bool
	// At lists where the units are. Unmarked is set if no word says so, as in
	// "11 Regt: Singora - Jitra".
	At       []string
	Unmarked bool
	// Except lists those that are left out.
	Except []Force
	// Typed is the words, for a refusal.
	Typed string

	// described is set if its place stands before its noun, and loose if that may be meant as a goal.
	described, loose bool
	// Where units have names, counts is set by "a" and "two", which are no part of one, and names by "KG 1".
	counts, names bool
}

// phrase is a force, a place with its preposition, or a single token.
type phrase struct {
	token
	force *Force
	// link is a place's preposition, or unknown for none.
	link class
}

// grouper makes phrases of tokens, from left to right.
type grouper struct {
	tokens  []token
	phrases []phrase
}

func group(tokens []token) ([]phrase, error) {
	g := grouper{tokens: slices.DeleteFunc(slices.Clone(tokens), func(t token) bool { return t.class == filler || t.class == courtesy })}
	for len(g.tokens) > 0 {
		if !g.next() {
			return nil, ErrUnclear
		}
	}
	return g.phrases, nil
}

// is reports whether the i-th of the tokens that are left has one of the classes.
func (g *grouper) is(i int, classes ...class) bool {
	return i < len(g.tokens) && slices.Contains(classes, g.tokens[i].class)
}

func (g *grouper) skip(n int) bool {
	g.tokens = g.tokens[n:]
	return true
}

// accept takes the next token if it has the class.
func (g *grouper) accept(c class) bool { return g.is(0, c) && g.skip(1) }

func (g *grouper) emit(p phrase, length int) bool {
	g.phrases = append(g.phrases, p)
	return g.skip(length)
}

// last returns the latest phrase, or one of class stop.
func (g *grouper) last() phrase {
	if len(g.phrases) == 0 {
		return phrase{token: token{term: term{class: stop}}}
	}
	return g.phrases[len(g.phrases)-1]
}

// next takes one phrase, or words that add nothing. It reports false if a word has no use.
func (g *grouper) next() bool {
	t := g.tokens[0]
	switch {
	case t.class == verb:
		return g.verb()
	case t.class.isPreposition():
		return g.preposition()
	case t.class == numbered && g.is(1, number):
		t.number = g.tokens[1].number
		return g.emit(phrase{token: t}, 2)
	case t.class == number && g.is(1, numbered) && !g.is(2, number):
		g.tokens[1].number = t.number
		return g.emit(phrase{token: g.tokens[1]}, 2)
	case t.class == numbered && g.last().class == numbered: // "2 IPCs left over"
		return g.skip(1)
	case t.class == copula: // "is moving", "are to attack", "Production is"
		return (g.is(1, verb) && g.tokens[1].form == progressive || g.is(1, to) && g.is(2, verb) || g.last().value == string(Buy)) && g.skip(1)
	case t.class == all && g.last().force != nil && g.is(1, to, verb): // "Hood and Repulse both to"
		return g.skip(1)
	case t.class == of && g.last().class == numbered: // "box 2 of the North Atlantic"
		return g.place(in, 1)
	case t.class == compass:
		return g.is(1, to, toward) && t.typed == strings.ToLower(t.typed) && g.skip(1) // "East" may be half a name
	case len(g.phrases) == 0 && (t.class == own && !g.is(1, kind, stack, compass) && (!g.is(1, to, dash) || g.is(2, verb)) || t.isOwn && g.is(1, verb)): // "Japan attacks"
		return g.skip(1)
	case len(g.phrases) == 0 && t.isOwn && t.class == place && g.is(1, colon): // "Japan:" may be the seat
		return false
	case t.class == dash && g.last().class == place && g.placeAhead(1) > 0:
		return g.place(to, 1)
	case t.class == dash, t.class == colon:
		return g.skip(1)
	case t.class == and && g.last().class == place && g.continuesList():
		g.skip(1)
		g.phrases = append(g.phrases, phrase{token: g.tokens[g.placeAhead(0)-1], link: listed(g.last().link)})
		return g.skip(g.placeAhead(0))
	case t.class == except && strings.HasPrefix(t.key, "leav") && g.placeAhead(1) > 0 && g.last().force != nil: // "13 CP leave Liverpool for"
		return g.place(from, 1)
	case t.class == manner, t.class == terms, t.class == with, t.class == except, t.class.isSeparator():
		return g.emit(phrase{token: t}, 1)
	case (t.class == article || t.class == determiner) && (g.is(1, verb, numbered) || g.is(1, number) && g.is(2, numbered)), // "an attack", "the 3 box"
		t.class == article && g.is(1, number): // "a 13-point convoy"
		return g.skip(1)
	}
	return g.target() || g.place(unknown, 0) || g.force()
}

func (g *grouper) verb() bool {
	t := g.tokens[0]
	switch {
	case t.form == past, syntax.MoodOf(t.typed) != syntax.Plain: // "hoping" passes for a form of "hop"
		return false
	case t.key == "going" && g.is(1, to) && g.is(2, verb):
		return g.skip(2)
	case strings.HasPrefix(t.key, "spend") && g.is(1, number): // "Spend 30 IPCs on"
		i := 2
		if g.is(i, numbered) {
			i++
		}
		return g.is(i, on) && g.emit(phrase{token: t}, i+1)
	case g.is(1, of) && Action(t.value).hasTarget(): // "invasion of Norway"
		return g.emit(phrase{token: t}, 2)
	}
	return g.emit(phrase{token: t}, 1)
}

func (g *grouper) preposition() bool {
	link := g.tokens[0].class
	switch {
	case g.place(link, 1):
		return true
	case g.is(1, verb), g.is(1, manner, numbered), g.is(1, number) && g.is(2, numbered), g.is(1, determiner) && g.is(2, number) && g.is(3, numbered):
		return (link != from || !g.is(1, verb)) && link != via && g.skip(1) // "to attack", "in box 3"
	case g.last().class == verb && (link == in || link == on), link == in && g.is(1, at), g.tokens[0].key == "off": // "send in the tanks", "move on to"
		return g.skip(1)
	}
	return false
}

// placeAhead counts the tokens from the i-th that name a place: "the Azores". It
// is 0 if they do not, or if the place describes units: "the Azores subs".
func (g *grouper) placeAhead(i int) int {
	n := 1
	if g.is(i, determiner) {
		n++
	}
	if i > 0 && g.is(0, to, on) && g.is(i+n-1, unit) && g.tokens[i+n-1].carries { // "to Furious"
		return n
	}
	standsAlone := n == 1 && (i > 0 || g.last().class == verb && Action(g.last().value).hasTarget())
	if !g.is(i+n-1, place) || g.is(i+n, kind, stack, target) && !standsAlone {
		return 0
	}
	return n
}

// place takes a place, after some tokens that link it.
func (g *grouper) place(link class, before int) bool {
	n := g.placeAhead(before)
	if n == 0 {
		return false
	}
	p := phrase{token: g.tokens[before+n-1], link: link}
	p.class = place
	if last := g.last(); link == unknown && last.class == place {
		switch {
		case last.value == p.value: // "Jitra (0404)"
			return g.skip(n)
		case last.link == via:
			p.link = via
		case isCode(last.token) && isCode(p.token), // "0401 0402 0403"
			last.link == unknown && !isCode(last.token) && !isCode(p.token) && !p.guessed && g.afterForce(1): // "3 inf Hungary Poland"
			p.link = to
		default:
			return false
		}
	}
	return g.emit(p, before+n)
}

// afterForce reports whether a force stands before the latest n phrases.
func (g *grouper) afterForce(n int) bool {
	return len(g.phrases) > n && g.phrases[len(g.phrases)-n-1].force != nil
}

func isCode(t token) bool { return t.key != "" && t.key[0] <= '9' }

// continuesList reports whether the next "and" joins two places of a way or of
// an origin: "from Hungary and Austria".
func (g *grouper) continuesList() bool {
	n, link := g.placeAhead(1), g.last().link
	if n == 0 || link != via && link != from && link != in && link != and {
		return false
	}
	return n+1 == len(g.tokens) || g.is(n+1, and, then, stop, except, terms, place) || g.is(n+1, to, toward, verb) && !g.hasGoal()
}

// listed is the link of a place that continues a list. That of a further origin is and.
func listed(link class) class {
	if link == via {
		return via
	}
	return and
}

func (g *grouper) hasGoal() bool {
	return slices.ContainsFunc(g.phrases, func(p phrase) bool {
		return p.class == place && (p.link == to || p.link == toward || p.link == unknown)
	})
}

// target takes what a verb strikes or guards, and keeps only its place: "the
// Faroes convoy", "the factory".
func (g *grouper) target() bool {
	i := 0
	if g.is(i, determiner) {
		i++
	}
	placed := g.is(i, place)
	if placed {
		i++
	}
	last := g.last()
	afterVerb := last.class == verb && Action(last.value).hasTarget()
	if i >= len(g.tokens) || g.tokens[i].target == "" || !afterVerb && (last.class != place || g.tokens[i].class != target) {
		return false
	}
	for j := range g.phrases {
		if g.phrases[j].class == verb && (j == len(g.phrases)-1 || !afterVerb) {
			g.phrases[j].target = g.tokens[i].target
		}
	}
	if placed {
		return g.emit(phrase{token: g.tokens[i-1]}, i+1)
	}
	return g.skip(i + 1)
}

// force takes "[all] [the] [other] [3] [of the] [Romanian] infantry [x3] [units]".
func (g *grouper) force() bool {
	f, whole := &Force{}, g.tokens
	for g.qualifier(f) {
	}
	switch {
	case g.is(0, unit) && f.Number == 0:
		f.Unit = g.tokens[0].value
		g.skip(1)
		g.designation()
	case g.is(0, kind):
		f.Kind, f.Plural = g.tokens[0].value, g.tokens[0].plural
		g.skip(1)
		g.numberAfter(f)
		if !g.accept(stack) { // "3 infantry units"
			g.designation()
		}
	case g.is(0, stack):
		f.All, f.Plural = f.Number == 0, true
		g.skip(1)
		f.Rest = g.accept(rest) || f.Rest
	case f.Number > 0 && len(f.At) == 0:
	case f.All && !f.Definite || f.Rest:
		f.All = true
		// "All but 2 tanks" speaks of tanks, unless more is left out.
		if g.is(0, except) && g.is(1, number) && g.is(2, kind) && !g.is(3, and) {
			f.Kind = g.tokens[2].value
		}
	default:
		g.tokens = whole
		return false
	}
	for _, t := range whole[:len(whole)-len(g.tokens)] {
		f.Typed += " " + t.typed
	}
	f.Typed = f.Typed[1:]
	return g.emit(phrase{token: token{term: term{class: unit}}, force: f}, 0)
}

// designation takes the "Corps" of "49 Mountain Corps".
func (g *grouper) designation() {
	if g.is(0, kind) && g.tokens[0].isDesignation && !g.is(1, number) {
		g.skip(1)
	}
}

// qualifier takes one of the words that stand before a force's noun.
func (g *grouper) qualifier(f *Force) bool {
	switch {
	case len(g.tokens) == 0:
		return false
	case g.is(0, determiner, own):
		f.Definite = true
	case g.is(0, all) && f.Number == 0:
		f.All = true
	case g.is(0, kind) && g.is(1, unit) && f.Number == 0 && f.Definite && !f.All: // "the cruiser Belfast"
	case g.is(0, rest):
		f.Rest = true
	case g.is(0, number) && f.Number == 0:
		f.Number, f.Ordinal = g.tokens[0].number, g.tokens[0].ordinal
		f.counts = !f.Ordinal && !syntax.Numeric(g.tokens[0].typed)
	case g.is(0, article) && f.Number == 0 && g.is(1, kind, adjective, place):
		f.Number, f.counts = 1, true
	case g.is(0, times, dash) && f.Number > 0 && g.is(1, kind), g.is(0, of) && (f.Number > 0 || f.All || f.Rest):
	case g.is(0, place, adjective) && g.is(1, kind, stack) && f.At == nil:
		f.At, f.Definite, f.described = []string{g.tokens[0].value}, true, true
	default:
		return false
	}
	return g.skip(1)
}

// numberAfter takes the number of "tanks x3" or "JG 54", unless it begins the next force.
func (g *grouper) numberAfter(f *Force) {
	i := 0
	if g.is(0, times) {
		i++
	}
	if f.Number == 0 && g.is(i, number) && !g.is(i+1, kind, times, numbered, of) {
		f.Number, f.names = g.tokens[i].number, i == 0
		g.skip(i + 1)
	}
}
