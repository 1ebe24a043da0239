// Package core plays a hex game's turn by the rules that every scenario has
// (HX-1 to HX-9). Modules add to them through the Registry, and core names none.
//
// A side's turn is a list of steps. Checking orders and resolving them play the
// same steps: a check is a dry run on a copy of the position, with no dice. So
// a receipt and a report cannot disagree about a rule. Start at turn.go.
package core

import (
	"cmp"
	"slices"
	"strings"

	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// Registry holds the rules of one scenario: the core's own, and what each
// module that is switched on has added. It does not change after loading.
type Registry struct {
	Grammar order.Grammar
	Hooks   Hooks
	// Options are those that the gamemaster can set.
	Options []rules.Option
	// Questions are what a player can ask to be asked about (AK-3).
	Questions []ask.Topic
	steps     []Step
	texts     []rules.Rule
}

// Step is one part of a side's turn. Its name heads its rulings and is part of
// its dice labels, so it cannot change once released.
type Step struct {
	Name string
	When Timing
	Play func(*Turn)
}

// Timing puts the steps of the core and the modules in the sequence of HX-1.
// Steps with the same Timing are played in the sequence registered.
type Timing int

// The timings. Those before SetUp need no orders. They are played as the turn
// before ends, so that the player sees their outcome before writing any.
const (
	TurnStart Timing = iota
	SupplyCheck
	Arrivals

	SetUp
	Refit
	Preparation
	EarlyMovement
	Movement
	AfterMovement
	Combat
	// AfterCombat is where a paused turn resumes, and the last timing of a dry run.
	AfterCombat
	TurnEnd
)

// NewRegistry returns the core's rules for a scenario.
func NewRegistry(s *state.Scenario) *Registry {
	r := &Registry{
		Grammar:   order.Grammar{Verbs: coreVerbs(s), Topics: slices.Concat(coreTopics(s, s.Sides[0]), coreTopics(s, s.Sides[1]))},
		Hooks:     Hooks{BattleTags: map[string]string{}},
		Options:   coreOptions(s),
		texts:     append(coreRules(s), conditionRules()...),
		Questions: questionTopics(),
	}
	r.AddStep("supply", SupplyCheck, traceSupply)
	r.AddStep("reinforcements", Arrivals, reinforce)
	r.AddStep("set-up", SetUp, playChoices)
	r.AddStep("movement", Movement, playMovement)
	r.AddStep("combat", Combat, playCombat)
	return r
}

// AddStep adds a step to each side's turn.
func (r *Registry) AddStep(name string, when Timing, play func(*Turn)) {
	r.steps = lists.SortedBy(append(r.steps, Step{name, when, play}), func(s Step) Timing { return s.When })
}

// AddVerbs lets players give more kinds of order. A Step has to judge them.
func (r *Registry) AddVerbs(verbs ...order.Verb) { r.Grammar.Verbs = append(r.Grammar.Verbs, verbs...) }

// AddTopics lets players give more standing orders.
func (r *Registry) AddTopics(topics ...order.Topic) {
	r.Grammar.Topics = append(r.Grammar.Topics, topics...)
}

// AddQuestions adds topics on which a module puts questions, through Turn.Asker.
func (r *Registry) AddQuestions(topics ...ask.Topic) { r.Questions = append(r.Questions, topics...) }

// AddOptions gives the gamemaster more options.
func (r *Registry) AddOptions(options ...rules.Option) { r.Options = append(r.Options, options...) }

// AddRules adds to the rule texts. A rule whose id is taken adds its sentences to that rule.
func (r *Registry) AddRules(more ...rules.Rule) {
	for _, rule := range more {
		if i := slices.IndexFunc(r.texts, func(old rules.Rule) bool { return old.ID == rule.ID }); i >= 0 {
			r.texts[i].Text += " " + rule.Text
		} else {
			r.texts = append(r.texts, rule)
		}
	}
}

// Rules lists the rule texts: the core's first, and each series in its own sequence.
func (r *Registry) Rules() []rules.Rule {
	series := func(rule rules.Rule) string {
		letters, _, _ := strings.Cut(rule.ID, "-")
		return strings.TrimPrefix(letters, "HX")
	}
	return slices.SortedStableFunc(slices.Values(r.texts), func(a, b rules.Rule) int {
		return cmp.Or(cmp.Compare(series(a), series(b)), len(a.ID)-len(b.ID), cmp.Compare(a.ID, b.ID))
	})
}
