package need

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
)

// Text words the terms as a sentence that begins in lower case.
func (t *Terms) Text(s *state.Scenario) string {
	return asSentence(wording{scenario: s, addressed: true}.terms(t, true).words(0))
}

// Lacks says what is missing from terms that are not met.
func (c *Check) Lacks(t *Terms) string {
	return asSentence(wording{scenario: c.pos.Scenario, check: c, addressed: true}.terms(t, true).words(0))
}

// Reasons lists what is so in the position that makes terms met, or keeps them from that.
func (c *Check) Reasons(t *Terms) []string { return lo.Uniq(c.reasons(t, map[*Terms]bool{})) }

func (c *Check) reasons(t *Terms, told map[*Terms]bool) (reasons []string) {
	if told[t] {
		return nil
	}
	told[t] = true
	allMet := (c.Times(t) > 0) != t.not
	for _, n := range t.needs {
		if (n.times(c, t.powers) > 0) != allMet {
			continue
		}
		switch n := n.(type) {
		case conditionNeed:
			for _, other := range n.deciding(c) {
				reasons = append(reasons, c.reasons(other, told)...)
			}
		case zoneNeed:
			reasons = append(reasons, n.reasons(c.pos, t.powers)...)
		default:
			reasons = append(reasons, n.clause(wording{scenario: c.pos.Scenario}, t.powers, allMet).text)
		}
	}
	return reasons
}

// asSentence ends a sentence, with one full stop even after "Karelia S.S.R.".
func asSentence(text string) string { return strings.TrimSuffix(text, ".") + "." }

// wording is a way to word terms.
type wording struct {
	scenario *state.Scenario
	// check, unless it is nil, leaves out what is met already.
	check *Check
	// addressed is set if the reader knows whose terms they are: "hold Norway" for "Germany holds Norway".
	addressed bool
}

// terms words them, or their opposite if so is false.
func (w wording) terms(t *Terms, so bool) clause {
	if so = so != t.not; !so {
		w.check = nil // an alternative is told in full, since to meet one part can spoil another
	}
	return join(so, lo.FilterMap(t.needs, func(n need, _ int) (clause, bool) {
		return n.clause(w, t.powers, so), w.check == nil || n.times(w.check, t.powers) == 0
	}))
}

// verb has the forms of what a need asks of a power.
type verb struct{ do, does, doesNot string }

var (
	be   = verb{"be", "is", "is not"}
	hold = verb{"hold", "holds", "does not hold"}
	have = verb{"have", "has", "does not have"}
	face = verb{"face", "faces", "does not face"}
)

func subject(powers []*state.Power) string { return prose.Or(state.NamePowers(powers)) }

func (w wording) of(who string, v verb, so bool, rest string) clause {
	if w.addressed {
		return clause{text: lo.Ternary(so, "", "not ") + v.do + " " + rest}
	}
	return clause{text: who + " " + lo.Ternary(so, v.does, v.doesNot) + " " + rest}
}

// clause is a text, or else parts of which all or any must hold.
type clause struct {
	text  string
	parts []clause
	all   bool
}

// join takes in the parts of those that are joined in the same way, so that few need brackets.
func join(all bool, parts []clause) clause {
	parts = lo.UniqBy(lo.FlatMap(parts, func(c clause, _ int) []clause {
		return lo.Ternary(c.text == "" && c.all == all, c.parts, []clause{c})
	}), func(c clause) string { return c.words(0) })
	if len(parts) == 1 {
		return parts[0]
	}
	return clause{parts: parts, all: all}
}

// words is the clause's text within so many others.
func (c clause) words(depth int) string {
	if c.text != "" {
		return c.text
	}
	if c.all {
		return strings.Join(lo.Map(c.parts, func(part clause, _ int) string { return part.words(depth) }), lo.Ternary(depth == 0, "; ", " and "))
	}
	text := "either " + strings.Join(lo.Map(c.parts, func(part clause, _ int) string { return part.words(1) }), ", or ")
	return lo.Ternary(depth == 0, text, "("+text+")")
}

// some asks for a number of names. If so is false, it is to follow "not".
func some(least int, names []string, so bool) string {
	switch {
	case least >= len(names):
		return lo.Ternary(so || len(names) == 1, "", "all of ") + prose.And(names)
	case least == 1:
		return prose.Or(names)
	}
	return fmt.Sprintf("%d of %s", least, prose.And(names))
}
