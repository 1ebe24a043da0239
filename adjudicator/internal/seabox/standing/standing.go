// Package standing reads the secret standing orders that make every choice in a
// sea-box combat, and looks up a side's answer when a choice arises. An answer is
// general or for one sea area, and is kept as its text in full.
package standing

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/grammar"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/internal/syntax"
)

// asUsual takes back an order for one area.
const asUsual = "as usual"

// Orders is what both sides have said, with the defaults for the rest.
type Orders struct {
	Pos    *state.Position
	Topics Topics
	// Resolution has what the sides have said.
	Resolution *rules.Resolution
}

// Answer returns a side's words on a topic for an area, without the topic's name.
func (o Orders) Answer(s *state.Side, topic string, area *state.Place) string {
	return o.answer(o.Resolution, s, topic, area)
}

// Peek is Answer for a choice that the side does not know it faces, so it is told nothing of a condition.
func (o Orders) Peek(s *state.Side, topic string, area *state.Place) string {
	return o.answer(nil, s, topic, area)
}

func (o Orders) answer(tell *rules.Resolution, s *state.Side, topic string, area *state.Place) string {
	now := func() (condition.Vocabulary, condition.View) {
		return Vocabulary(o.Pos.Scenario, condition.OfStanding), View{Pos: o.Pos.KnownTo(s, o.Resolution.Options), Side: s}
	}
	for _, where := range []string{" in " + area.Name, ""} {
		text, given := condition.Consult(tell, s.Seat, o.Resolution.Standing[s.Seat], topic+where, now)
		if answer := strings.TrimSuffix(strings.TrimPrefix(text, topic+" "), where); given && answer != asUsual {
			return answer
		}
	}
	return o.Topics.Find(topic).Defaults[s.ID]
}

// Parse reads the words after STANDING.
func Parse(s *state.Scenario, topics Topics, line string) (rules.Standing, error) {
	words, area, err := cutArea(s, syntax.FoldedWords(grammar.Clip(line)))
	if err != nil {
		return rules.Standing{}, err
	}
	if len(words) > 1 && words.Starts(Always, Never) {
		words = slices.Concat(words[1:], words[:1])
	}
	for _, t := range topics {
		for _, name := range append([]string{t.Name}, t.aliases...) {
			if rest, ok := strings.CutPrefix(words.String()+" ", name+" "); ok {
				return t.order(s, rest, area)
			}
		}
	}
	return rules.Standing{}, rules.Refuse("", "%s is not a standing order of yours. They begin with %s. STANDING alone explains them.",
		prose.Quote(line), prose.Or(lo.Map(topics, func(t Topic, _ int) string { return t.Name })))
}

func (t Topic) order(s *state.Scenario, answer string, area *state.Place) (rules.Standing, error) {
	words := significantWords(answer)
	text, ok := t.read(words)
	if !ok && t.Name == BreakOff && condition.Continues(answer) {
		var err error
		if text, err = readTerms(s, answer); err != nil {
			return rules.Standing{}, err
		}
		ok = true
	}
	if !ok && t.Name == BreakOff && syntax.Split(answer).Starts("after") { // "after round 2" needs no "when"
		terms, err := readTerms(s, termsOpener+answer)
		text, ok = terms, err == nil
	}
	if syntax.Is(words.String(), asUsual, "usual", "default") && area != nil {
		text, ok = asUsual, true
	}
	if !ok {
		return rules.Standing{}, rules.Refuse("", "That is not an answer on %s. After STANDING write %s, and for one area add \"in\" and its name.", t.Name, t.choices())
	}
	where := ""
	if area != nil {
		where = " in " + area.Name
	}
	return rules.Standing{Topic: t.Name + where, Text: t.Name + " " + text + where}, nil
}

// cutArea takes a sea area off the start of a standing order, or off its end
// after "in" or "for". "In box 3" names no area.
func cutArea(s *state.Scenario, words syntax.Words) (syntax.Words, *state.Place, error) {
	const maxNameWords = 5
	lead := words
	for lead.Starts("in", "the", "for") {
		lead = lead[1:]
	}
	for n := min(len(lead), maxNameWords); n > 0; n-- {
		if area, ok := s.PlaceNames.Exact(lead[:n].String()); ok && !area.Port {
			return lead[n:], area, nil
		}
	}
	i := len(words) - 1
	for i >= 0 && !syntax.Is(words[i], "in", "for") {
		i--
	}
	if i < 0 || words[i:].Has("box") {
		return words, nil, nil
	}
	area, err := s.PlaceNames.Find(strings.TrimPrefix(words[i+1:].String(), "the "))
	if err == nil && area.Port {
		err = rules.Refuse("", "%s is a port. A standing order is general, or for a sea area.", area.Name)
	}
	return words[:i], area, err
}
