package hex

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// topic is a question that one side answers with a standing order.
type topic struct {
	rules.StandingTopic
	side *side
	// cues are the words that can open it, folded.
	cues []string
	// read returns the order's text in full, from the words after the cue.
	read func(phrase.Words) (string, error)
}

const (
	retreatTopic  = "retreat"
	retreatToward = "retreat toward "

	lossesTopic    = "losses"
	spreadLosses   = "losses spread"
	weakestFirst   = "losses weakest first"
	strongestFirst = "losses strongest first"
)

func (s *scenario) coreTopics(side *side) []topic {
	return []topic{{
		StandingTopic: rules.StandingTopic{
			Topic: retreatTopic, Default: retreatToward + s.name(side.home),
			Help: "Beaten units retreat to the open hex nearest this place. Name any town or hex.",
		},
		side: side, cues: []string{"retreat", "retreats", "withdraw", "fallback"},
		read: func(ph phrase.Words) (string, error) {
			at, err := s.findHex(ph.Trim(toWords...).String())
			return retreatToward + s.name(at), err
		},
	}, {
		StandingTopic: rules.StandingTopic{
			Topic: lossesTopic, Default: spreadLosses,
			Help: "Who loses a step: \"losses spread\" (units at full strength first, sparing armour), " +
				"\"losses weakest first\" or \"losses strongest first\".",
		},
		side: side, cues: []string{"losses", "loss", "lose", "casualties"},
		read: oneOf(lossesTopic, map[string]string{
			"spread": spreadLosses, "even": spreadLosses, "evenly": spreadLosses,
			"weakest": weakestFirst, "strongest": strongestFirst,
		}),
	}}
}

// oneOf reads an answer that one word decides.
func oneOf(topic string, answers map[string]string) func(phrase.Words) (string, error) {
	return func(ph phrase.Words) (string, error) {
		word := phrase.Fold(syntax.FoldedWords(ph.Trim("first", "from", "on", "is", "be", "stay", "stays", "in", "to", "unit", "units").String()))
		if text, ok := answers[word]; ok {
			return text, nil
		}
		var texts []string
		for _, text := range answers {
			texts = append(texts, "STANDING "+text)
		}
		slices.Sort(texts)
		return "", rules.Refuse("", "%s is not a standing order on %s. Write %s.", prose.Quote(ph.String()), topic, prose.Or(slices.Compact(texts)))
	}
}

// ParseStanding implements rules.Position.
func (p *position) ParseStanding(seat rules.Seat, line string) (rules.Standing, error) {
	words := phrase.Split(line).Trim("order", "orders")
	var examples []string
	var refusal *rules.Refusal
	for _, t := range p.book.topics {
		rest, asked := words.Opening(t.cues...)
		switch {
		case t.side.seat == seat && asked:
			text, err := t.read(rest)
			if err != nil {
				return rules.Standing{}, err
			}
			return rules.Standing{Topic: t.Topic, Text: text}, nil
		case t.side.seat == seat:
			examples = append(examples, "STANDING "+t.Default)
		case asked:
			refusal = rules.Refuse("", "Only %s gives standing orders on %s.", t.side.name, t.Topic)
		}
	}
	if examples == nil {
		return rules.Standing{}, rules.RefuseUnseated()
	}
	if refusal == nil {
		refusal = rules.Refuse("", "%s is not a standing order.", prose.Quote(line))
	}
	return rules.Standing{}, rules.Refuse("", "%s Yours are written like %s.", refusal.Text, prose.Or(examples))
}

// standing returns a side's secret answer on a topic. It is for resolution only.
func (t *turn) standing(s *side, name string) string {
	if text, ok := t.resolution.Standing[s.seat].On(name); ok {
		return text
	}
	i := slices.IndexFunc(t.book.topics, func(t topic) bool { return t.side == s && t.Topic == name })
	return t.book.topics[i].Default
}

func (t *turn) rallyPoint(s *side) place {
	at, err := t.findHex(strings.TrimPrefix(t.standing(s, retreatTopic), retreatToward))
	return lists.Either(err == nil, at, s.home)
}
