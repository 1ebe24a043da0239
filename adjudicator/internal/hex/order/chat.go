package order

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// verblessError judges a line with no verb. One that names the side's own unit
// is probably an order, and ignoring it could cost the player a turn.
func verblessError(p Parser, words syntax.Words) error {
	named := words.MentionsFolded(func(name string) bool { _, ok := p.Side.UnitIndex.Exact(name); return ok })
	if who, where, cut := words.Cut(directionWords...); cut && !named { // "Tank to Singora"
		_, err := ReadPlace(p.Map, where)
		named = err == nil && slices.ContainsFunc(p.Side.Units, func(u *state.Unit) bool { return who.Has(lo.LastOrEmpty(split(u.Name))) })
	}
	if !named && !mentionsOtherUnit(p, words) && !addressesGroup(p, words) {
		return rules.ErrNoOrder
	}
	verbs := lo.Map(p.grammar.Verbs, func(v Verb, _ int) string { return v.Word })
	return rules.Refuse("", "This names one of your units, but is not an order. Begin it with %s, or with # if it is a remark.",
		prose.Or(verbs))
}

// meantAsOrder tells a mistyped order from chat that happens to begin with a verb.
func meantAsOrder(p Parser, v *Verb, rest syntax.Words) bool {
	if mentionsKnownName(p.Pos.Scenario, rest) || mentionsOtherUnit(p, rest) || syntax.Is(rest.Trim("a", "an").String(), v.Objects...) {
		return true
	}
	if v.Meant != nil {
		return v.Meant(rest)
	}
	if _, err := syntax.FindAll(rest, p.Side.UnitIndex.Find); err == nil && slices.ContainsFunc(rest, syntax.Numeric) {
		return true
	}
	before, after, shaped := rest.Cut(slices.Concat(directionWords, []string{"with"})...)
	numbered := func(words syntax.Words) bool { return len(words) > 0 && syntax.Numeric(words[0]) }
	return shaped && (numbered(before) || numbered(after))
}

// mentionsKnownName allows a typo for every five letters, so that short words of
// ordinary English do not pass for towns.
func mentionsKnownName(s *state.Scenario, words syntax.Words) bool {
	return words.MentionsFolded(func(folded string) bool {
		if _, ok := s.UnitIndex.Exact(folded); ok || len(folded) == 4 && terrain.OnMap(s.Map.Decode(folded)) {
			return true
		}
		typos := min(len(folded)/5, 2)
		return slices.ContainsFunc(s.KnownNames, func(name string) bool {
			return max(len(name)-len(folded), len(folded)-len(name)) <= typos && syntax.Distance(folded, name) <= typos
		})
	})
}

func mentionsOtherUnit(p Parser, words syntax.Words) bool {
	return words.MentionsFolded(func(name string) bool { return p.otherUnit(name) != nil })
}

// addressesGroup reports whether a line is a group's name and a few words with
// a place among them. A mere mention will not do, since "north" names a group.
func addressesGroup(p Parser, words syntax.Words) bool {
	const maxName, maxRest = 3, 4 // words
	for i := max(1, len(words)-maxRest); i <= min(maxName, len(words)); i++ {
		if p.Side.Group(words[:i].String()) != nil && mentionsKnownName(p.Pos.Scenario, words[i:]) {
			return true
		}
	}
	return false
}
