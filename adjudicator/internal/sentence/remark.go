package sentence

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// These count words and marks, as in "Hodo escorts" and "No wait, 3".
const (
	terse = 3
	short = 5
)

// tone is what a line has of a remark.
type tone struct {
	mood syntax.Mood
	// comments is set by a word of opinion, and recalls by that or the past tense.
	// Either, or any small talk, sets talks.
	comments, recalls, talks bool
}

// isRemark reports whether a line that gives no order is plainly not meant to. To
// take an order for a remark plays half a turn, and to take a remark for an order
// costs one mail. So a name or a verb of the game holds the line back, unless
// other words show that it is only talk. The more signs, the more that takes.
func (s scanned) isRemark(earlier []rules.Order) bool {
	g, t := s.signs(), tone{mood: s.mood(), comments: s.mentions(opinions)}
	t.recalls = t.comments || t.mood == syntax.Past
	t.talks = t.recalls || s.mentions(smallTalk)
	switch {
	case s.amends(g, t), g.sends(t):
		return false
	case g.names() > 0:
		return s.onlyMentionsNames(g, t)
	case g.counted, g.mannered, s.opensWithCondition(), g.numbers > 0 && (g.acts || len(s.words) == g.numbers):
		return t.talks
	case g.nearNames > 1, g.nearNames > 0 && (g.acts || g.numbers > 0 || g.bound || g.pointing):
		return t.talks && (!g.warlike || !g.commands)
	case g.commands && (g.warlike || g.pointing): // "Attack with gusto", "Send them north"
		return t.talks && !beginsInCapitals(s.line) && (!g.warlike || !g.pointing)
	case t.mood == syntax.Negated:
		return !s.deniesAnyOf(earlier)
	}
	return t.talks || (!g.acts || !g.pointing) && (!g.warlike || len(s.words) > terse)
}

// amends reports whether the line may change, repeat or put off the order beside it.
func (s scanned) amends(g signs, t tone) bool {
	specific := !t.recalls && g.names()+g.nearNames+g.numbers > 0
	switch {
	case s.mentions(amendments), s.mentions(corrections):
		return true
	case s.mentions(additions) && (specific || g.warlike && !t.comments): // "55 too"
		return true
	case s.mentions(apologies) && specific && len(s.words) <= short && s.last().class != unknown: // "Sorry, Kuantan"
		return true
	}
	return t.mood == syntax.Hedged && len(s.words) <= terse && !t.talks && s.words[0].key != "later" // "Next turn:", but no farewell
}

// sends reports whether something goes to a place.
func (g signs) sends(t tone) bool {
	return g.bound && (g.units+g.kinds+g.numbers > 0 || g.places > 0 && g.nearNames > 0 || g.acts && !t.talks)
}

// onlyMentionsNames is isRemark for a line with a name of the game in it.
func (s scanned) onlyMentionsNames(g signs, t tone) bool {
	switch {
	case g.names() == 1 && !g.acts && !g.bound && g.numbers == 0 && t.mood == syntax.Plain && s.describes():
		return true
	case g.units+g.kinds > 0 && g.acts: // "Nice attack by the Hood"
		return !g.commands && g.places == 0 && (t.comments || t.recalls && !g.warlike)
	case g.units > 0, g.kinds > 0 && g.numbers+g.places > 0: // "I lost 3 tanks in Poland"
		return t.recalls
	case g.places > 0 && (g.nearNames > 1 || g.commands && g.warlike):
		return false
	}
	return t.talks // "Greetings from Denmark"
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
	return len(s.words) > 0 && lo.HasKey(conditions, s.words[0].key)
}

// deniesAnyOf is true of "No attacks this turn", if an attack has been ordered.
func (s scanned) deniesAnyOf(orders []rules.Order) bool {
	return slices.ContainsFunc(s.tokens, func(t token) bool {
		return t.class == verb && slices.ContainsFunc(orders, func(o rules.Order) bool { return strings.HasPrefix(o.Text, t.value+" ") })
	})
}
