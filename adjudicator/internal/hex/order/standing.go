package order

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Topic is a question that one side answers with a standing order.
type Topic struct {
	rules.StandingTopic
	Side *state.Side
	// Cues are the words that can open it, folded.
	Cues []string
	// Read returns the order's text in full, from the words after the cue.
	Read func(syntax.Words) (string, error)
}

// OneOf makes the Read of a topic that one word decides. The answers are the
// orders' texts, by that word.
func OneOf(topic string, answers map[string]string) func(syntax.Words) (string, error) {
	return func(words syntax.Words) (string, error) {
		word := syntax.Fold(words.Trim("first", "from", "on", "is", "be", "stay", "stays", "in", "to", "unit", "units").String())
		if text, ok := answers[word]; ok {
			return text, nil
		}
		var texts []string
		for _, text := range answers {
			texts = append(texts, "STANDING "+text)
		}
		slices.Sort(texts)
		return "", rules.Refuse("", "%s is not a standing order on %s. Write %s.", prose.Quote(words.String()), topic, prose.Or(slices.Compact(texts)))
	}
}

// TopicsOf lists the questions that a side answers.
func (g *Grammar) TopicsOf(s *state.Side) []Topic {
	return lo.Filter(g.Topics, func(t Topic, _ int) bool { return t.Side == s })
}

// ParseStanding reads the words after STANDING.
func (g *Grammar) ParseStanding(seat rules.Seat, line string) (rules.Standing, error) {
	return syntax.ReadLinked(line, func(spelling string) (rules.Standing, error) {
		words := syntax.Split(spelling).Trim("order", "orders")
		var examples []string
		refusal := rules.Refuse("", "%s is not a standing order.", prose.Quote(line))
		for _, t := range g.Topics {
			rest, asked := words.CutPrefix(t.Cues...)
			switch {
			case t.Side.Seat == seat && asked:
				text, err := t.Read(rest)
				if err != nil {
					return rules.Standing{}, err
				}
				return rules.Standing{Topic: t.Topic, Text: text}, nil
			case t.Side.Seat == seat:
				examples = append(examples, "STANDING "+t.Default)
			case asked:
				refusal = rules.Refuse("", "Only %s gives standing orders on %s.", t.Side.Name, t.Topic)
			}
		}
		if len(examples) == 0 {
			return rules.Standing{}, rules.RefuseUnseated()
		}
		return rules.Standing{}, rules.Refuse("", "%s Yours are written like %s.", refusal.Text, prose.Or(examples))
	})
}
