package sentence

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/syntax"
)

// settleByNeighbours gives a word with two meanings the one that fits where it stands.
func (s scanned) settleByNeighbours() {
	for i := range s.tokens {
		s.settleNumber(i)
		s.settleWord(i)
	}
}

func (s scanned) settleNumber(i int) {
	t, before, after := &s.tokens[i], s.at(i-1), s.at(i+1)
	beginsName := after.class == kind && len(s.lexicon.kinds) > 0
	bracketed := strings.HasSuffix(s.line[:t.start], "(") && strings.HasPrefix(s.line[t.end:], ")")
	switch roman, isRoman := readRoman(t.typed); {
	case isRoman && (beginsName && t.class != unit || t.class == unknown && len(t.typed) > 1): // "I" and "X" only before a kind
		t.term, t.number, t.ordinal, t.guessed = roman.term, roman.number, true, false
	case t.key == "first" && beginsName:
		t.term, t.number, t.ordinal = term{class: number}, 1, true
	case t.class != number:
	case bracketed && s.lexicon.Bracketed != "" && (before.class != kind || s.at(i-2).class == number): // "inf (3)" is a count
		t.term = term{class: manner, value: string(s.lexicon.Bracketed)}
	case i == 0 && len(s.tokens) > 2 && (after.class == stop || strings.HasPrefix(s.line[t.end:], ") ")): // the "1." of a list
		t.class = filler
	}
}

func (s scanned) settleWord(i int) {
	t, before, after := &s.tokens[i], s.at(i-1), s.at(i+1)
	opensOrder := i == 0 || before.class == courtesy
	hasObject := after.class == number || after.class == determiner || after.class == all || after.class == unit
	switch asVerb, isVerb := englishVerbs[t.key]; {
	case t.isDesignation && before.class == unit && s.lexicon.designations[lo.LastOrEmpty(syntax.FoldedWords(before.typed))]:
		t.isDesignation = false // the name has one already
	case t.class == courtesy && (strings.HasSuffix(t.key, "like") || t.key == "iwant") && (after.class == number || after.class == article):
		t.term = term{class: verb, value: string(Get), everyday: true} // "I'd like 4 subs"
	case t.key == "keep" && slices.ContainsFunc(s.tokens[i:], func(t token) bool { return t.class == verb && t.form == progressive }):
		t.value = string(use) // "Keep 11 Regt marching"
	case t.key == "no" && isSquadron(after):
		t.class = filler
	case t.key == "no" && after.class == stop && isSquadron(s.at(i+2)):
		t.class, s.tokens[i+1].class = filler, filler
	case t.class == kind && isVerb && (opensOrder && hasObject || before.class == unit): // "Transport 2 inf", "41 Regt guards"
		t.term = asVerb
	}
}

// isSquadron is true of the units before which "No" means number: No. 10 Squadron.
func isSquadron(t token) bool { return t.class == unit && strings.HasSuffix(t.value, " Squadron") }
