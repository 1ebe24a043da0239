package order

import (
	"slices"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Journey is what all orders that send units somewhere have in common.
type Journey struct {
	// Who is the words that name the Units.
	Who   syntax.Words
	Units []*state.Unit
	To    terrain.Place
	Via   []terrain.Place
	// From is the words after "from". It is nil without that keyword.
	From syntax.Words
}

// Journey reads "units [from place] to place [via places]", or "place with
// units". Its refusal shows the example.
func (p Parser) Journey(words syntax.Words, example string) (j Journey, err error) {
	c := chain(words).ClauseMap(ToWords, viaWords, fromWords, []string{"with", "using"})
	who, where := c[""], c["to"]
	if units, ok := c["with"]; ok {
		who, where = units, slices.Concat(who, where)
	}
	if j.Who, j.From = who, c["from"]; len(where) == 0 {
		var ok bool
		namesUnits := func(w syntax.Words) (syntax.Words, error) { _, err := p.Units(w); return w, err }
		if j.Who, j.To, ok = syntax.Divide(who, namesUnits, syntax.ByName(p.Map.Find)); !ok {
			j.Who = who
			if _, err = p.Units(who); err == nil || len(who) == 0 {
				err = rules.Refuse("", "The order does not say who goes where. Write it like this: %s.", example)
			}
			return j, err
		}
		j.Units, _ = p.Units(j.Who)
	} else if j.Units, err = p.Units(who); err != nil {
		return j, err
	} else if j.To, err = p.Place(where); err != nil {
		return j, err
	}
	if from, ok := c["from"]; ok {
		if _, err = p.Place(from); err != nil {
			return j, err
		}
	}
	if via, ok := c["via"]; ok {
		j.Via, err = syntax.FindAll(via, p.Map.FindHex)
	}
	return j, err
}

// chain rewrites "to A to B to C" as "via A via B to C".
func chain(words syntax.Words) syntax.Words {
	words = slices.Clone(words)
	earlier := -1
	for i, word := range words {
		if syntax.Is(word, "to") {
			if earlier >= 0 {
				words[earlier] = "via"
			}
			earlier = i
		}
	}
	return words
}
