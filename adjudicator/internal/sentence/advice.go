package sentence

import (
	"errors"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const markRemarks = "If it is a remark, begin it with #."

// advise words the refusal of a line that might be an order. It takes the errors
// of the family's parser and of the grammar.
func (s scanned) advise(literalErr, err error) error {
	if amends := s.mentions(amendments); amends || s.mentions(corrections) {
		refusal := rules.Refuse("", "This may change or repeat another order, so write the order again in full. CANCEL and its number drops an order "+
			"on file, and CLEAR drops them all. %s", markRemarks)
		g := s.signs()
		refusal.Announces = !amends && g.units+g.places+g.nearNames == 0 && !g.acts
		return refusal
	}
	// In the terms of a retreat, "if" and "not" are no sign of doubt.
	if cause, found := lo.Find([]error{literalErr, err}, condition.IsRefusal); found && !s.asked {
		return cause
	}
	if mood := s.mood(); mood != syntax.Plain {
		return refuseMood(mood)
	}
	parsedVerb := !errors.Is(literalErr, rules.ErrNoOrder)
	if !errors.Is(err, ErrUnclear) && (!parsedVerb || !beginsInCapitals(s.line)) {
		return err
	}
	// The family's parser names the fault better in a line that is near the manual's form.
	if parsedVerb {
		refusal := rules.AsRefusal(literalErr)
		if beginsInCapitals(s.line) || strings.ContainsAny(refusal.Text, "?#") {
			return refusal
		}
		return rules.Refuse(refusal.Rule, "%s %s", refusal.Text, markRemarks)
	}
	example := ""
	if s.lexicon.example != "" {
		example = "Write it as in " + s.lexicon.example + ". "
	}
	i := slices.IndexFunc(s.tokens, func(t token) bool { return t.class == unknown })
	if i < 0 {
		return rules.Refuse("", "This might be an order, but it is not clear who does what, and where. %s%s", example, markRemarks)
	}
	word := prose.Quote(s.tokens[i].typed)
	if name := s.resemblesName(i); name != "" {
		return rules.Refuse("", "The judge does not know the word %s. Did you mean %s?", word, name)
	}
	return rules.Refuse("", "This might be an order, but the judge does not know the word %s. %s%s", word, example, markRemarks)
}

// refuseMood proposes no order, since any could be the opposite of what was meant.
func refuseMood(mood syntax.Mood) error {
	reason := map[syntax.Mood]string{
		syntax.Negated: "This says what not to do, so it is no order. Write only what you want done. CANCEL and its number drops an order on file.",
		syntax.Asked:   "This is a question, so it is no order. ODDS works out a battle, and CHECK tries orders without filing them.",
		syntax.Hedged:  "This leaves a choice or a condition open, so it is no order. Write only what you have decided for this turn. RULE CO-1 says which conditions an order can have.",
		syntax.Past:    "This tells of the past, so it is no order. Write an order in the present tense.",
	}[mood]
	return rules.Refuse("", "%s %s", reason, markRemarks)
}

func refuseLong(literalErr error) error {
	if errors.Is(literalErr, rules.ErrNoOrder) {
		return rules.Refuse("", "This might be an order, but it is too long to read. Write one order to a line. %s", markRemarks)
	}
	return literalErr
}
