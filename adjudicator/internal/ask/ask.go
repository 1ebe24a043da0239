// Package ask lets a player be asked for the choices in a battle, which standing
// orders otherwise make (AK-1 to AK-3). It serves every family.
//
// [Wrap] gives a family's scenario the order ASK, the standing order of that name, the
// order ANSWER and the options. The family only says, where a choice arises, what it is:
//
//	if asker.Wants(occasion) {
//		answer, given := asker.Put(occasion, question, explain)
//	}
//
// A question ends its phase, and is the next phase, with a secret of its own for the
// dice. The family keeps nothing across it. To go on, the interrupted phase is played
// again from its start, with the dice and answers that it has had, and only what comes
// after the question is told (resolve.go). So orders that are still to be carried out
// never enter the position, which is public.
package ask

import (
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/condition"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Scenario is a rules.Scenario in whose battles players can be asked. Its positions are
// of type Position.
type Scenario interface {
	rules.Scenario
	AskTerms() Terms
}

// Position is a rules.Position that can put questions.
type Position interface {
	rules.Position
	// ResolveAsking is Resolve, and must do the same if the Asker wants nothing.
	ResolveAsking(*rules.Resolution, *Asker)
}

// Terms is what a scenario's players can ask to be asked.
type Terms struct {
	Topics []Topic
	// EachRound says in a sentence which questions are Routine.
	EachRound string
	// Currency is set if Occasion.Worth is, and HasOdds if Occasion.Odds is.
	Currency string
	HasOdds  bool
	// Kind is as in condition.Vocabulary, and is set if Occasion.Lost is.
	Kind func(typed string) (condition.Kind, error)
	// FindPlace returns a place's name as Occasion.Place and Order.Places have it.
	FindPlace func(syntax.Words) (string, error)
}

// Topic is one kind of question.
type Topic struct {
	// Name follows "ask me about". It and its Synonyms are in small letters.
	Name     string
	Synonyms []string
	// Help says in a sentence or two what is asked, for the text of AK-3.
	Help string
}

// The rules and options that every family has.
const (
	ruleWish     = "AK-1"
	ruleQuestion = "AK-2"
	ruleTopics   = "AK-3"

	switchOption = "ask"
	hoursOption  = "ask-hours"
	maxHours     = 168
)

// Off returns a copy of some options under which nobody is asked.
func Off(options rules.Options) rules.Options {
	off := maps.Clone(options)
	off[switchOption] = "off"
	return off
}

// allowed reports whether anybody can be asked. Under fog a question, which is a phase, would
// tell the other side that something has happened (FW-1).
func allowed(options rules.Options) bool { return options.On(switchOption) && !options.Fog() }

// Wrap returns a scenario with asking, or s itself unless that is a Scenario.
func Wrap(s rules.Scenario) rules.Scenario {
	family, ok := s.(Scenario)
	if !ok {
		return s
	}
	terms := family.AskTerms()
	return &scenario{Scenario: s, terms: terms, grammar: newGrammar(terms), info: describe(*s.Info(), terms)}
}

type scenario struct {
	rules.Scenario
	terms   Terms
	grammar *grammar
	info    *rules.ScenarioInfo
}

func (s *scenario) Unwrap() any               { return s.Scenario }
func (s *scenario) Info() *rules.ScenarioInfo { return s.info }

func (s *scenario) Open() rules.Position {
	return &position{scenario: s, family: s.Scenario.Open()}
}

func (s *scenario) Decode(kind string, version int, data []byte) (rules.Fact, error) {
	if factTypes.Has(kind, version) {
		return factTypes.Decode(kind, version, data)
	}
	return s.Scenario.Decode(kind, version, data)
}

// describe adds asking to what a scenario says of itself.
func describe(info rules.ScenarioInfo, terms Terms) *rules.ScenarioInfo {
	info.Rules = slices.Concat(info.Rules, ruleTexts(terms))
	info.Verbs = slices.Concat(info.Verbs, []rules.Verb{{
		Word: wishVerb, Examples: []string{"ASK me after each round", "ASK me about " + terms.Topics[0].Name},
		Help: `Has this turn's battles stop for your choices. For one battle, end its order with "ask me after each round" (AK-1).`,
	}, {
		Word: answerVerb, Examples: []string{"ANSWER 1"},
		Help: "Answers the question that a battle has stopped for. The number alone will do, and no DONE is needed (AK-2).",
	}})
	asking := rules.Switch(switchOption, "on", "Players can ask to be asked for their choices in a battle (AK-1).")
	asking.NotWithFog = true
	info.Options = slices.Concat(info.Options, []rules.Option{
		asking,
		{Name: hoursOption, Default: "12", Min: 1, Max: maxHours, NotWithFog: true, Help: "The hours that a player has for such a question, if the pace is no shorter (AK-2)."},
	})
	topic := rules.StandingTopic{
		Topic: standingTopic, Default: wish{never: true}.text(terms),
		Answers: []string{wish{eachRound: true}.text(terms), wish{everything: true}.text(terms)},
		Help:    "Which battles stop for your choices: " + terms.examples() + " (AK-1).",
	}
	info.Seats = lo.Map(info.Seats, func(seat rules.SeatInfo, _ int) rules.SeatInfo {
		seat.Standing = append(slices.Clip(seat.Standing), topic)
		return seat
	})
	return &info
}

func ruleTexts(terms Terms) []rules.Rule {
	topics := lo.Map(terms.Topics, func(t Topic, _ int) string { return fmt.Sprintf("%s: %s", prose.Capitalise(t.Name), t.Help) })
	return []rules.Rule{{
		ID: ruleWish, Title: "Asking to be asked",
		Text: "Nobody is asked who has not said so, by an order for the turn or by a standing order: " + terms.examples() + ". " +
			"An order goes before a standing order, and either for one place before the same for all. " +
			"A threshold counts your own units in the battle as the choice arises. The wish is secret until a battle stops for it.",
	}, {
		ID: ruleQuestion, Title: "The question",
		Text: "A question is a phase of its own, with a new secret for the dice that follow. An answer is final at once. " +
			"After PASS, or at the deadline, your orders and standing orders make that choice and all others in the interrupted phase. " +
			"There is no grace period, and no missed turn.",
	}, {
		ID: ruleTopics, Title: "What is asked",
		Text: prose.Join(" ", append(topics, terms.EachRound, "Nobody is asked where there is only one choice.")...),
	}}
}

// examples shows each part of a wish.
func (t Terms) examples() string {
	wishes := []wish{{eachRound: true}, {topics: []string{t.Topics[0].Name}}, {everything: true, role: defending, leastUnits: 5}}
	if t.Currency != "" {
		wishes = append(wishes, wish{eachRound: true, leastWorth: 30})
	}
	if t.HasOdds {
		wishes = append(wishes, wish{eachRound: true, oddsBelow: 60})
	}
	if t.Kind != nil {
		loss := condition.Test{Measure: condition.Measure{Quantity: condition.Losses, Kind: condition.AnyUnit}, Least: 2}
		wishes = append(wishes, wish{eachRound: true, lost: condition.Condition{Tests: []condition.Test{loss}}})
	}
	return prose.Or(lo.Map(wishes, func(w wish, _ int) string { return `"` + w.text(t) + `"` }))
}
