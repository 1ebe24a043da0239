// Package core is what all the rules of a scenario share: the Registry that they
// are added to, the hooks by which modules change them, and the Turn in which they
// run. The rules themselves are in the packages that import it.
package core

import (
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// Registry holds the rules of one scenario: the base rules, and what each module
// has added to them. It is filled as the scenario loads, and then never changes.
// Help and reports list its contents in the sequence in which they were added.
type Registry struct {
	Scenario *state.Scenario
	Hooks    Hooks

	Verbs      []Verb
	NearMisses []NearMiss
	Topics     []Topic
	// Questions are what a player can ask to be asked about (AK-3).
	Questions []ask.Topic
	Settings  []Setting
	Steps     []Step
	Facts     []rules.Fact
	RuleTexts []rules.Rule
	Options   []rules.Option
	Tables    []view.Section

	rearranged map[*state.Power]func(*Registry)
	byPower    map[*state.Power]*Registry
}

// NewRegistry returns a registry with the steps of WC-1, and nothing to do in them.
func NewRegistry(s *state.Scenario) *Registry {
	r := &Registry{Scenario: s, Steps: baseSteps()}
	s.IsVerb = func(word string) bool { return r.FindVerb(word) != nil }
	return r
}

// AddVerbs adds kinds of order.
func (r *Registry) AddVerbs(verbs ...Verb) { r.Verbs = append(r.Verbs, verbs...) }

// AddNearMiss gives the advice for a line that begins with one of some words.
// A module that is off says so in this way, to a player who uses its verbs.
func (r *Registry) AddNearMiss(advice string, words ...string) {
	r.NearMisses = append(r.NearMisses, NearMiss{Words: words, Advice: advice})
}

// AddTopics adds questions that standing orders answer.
func (r *Registry) AddTopics(topics ...Topic) { r.Topics = append(r.Topics, topics...) }

// AddQuestions adds topics on which a module puts questions, through Turn.Asker.
func (r *Registry) AddQuestions(topics ...ask.Topic) { r.Questions = append(r.Questions, topics...) }

// AddSetting lets a gamemaster change something with ADJUST SET. The usage
// begins with the word that chooses the setting.
func (r *Registry) AddSetting(usage string, read func(*state.Position, syntax.Words) (string, []rules.Fact, error)) {
	r.Settings = append(r.Settings, Setting{Usage: usage, Read: read})
}

// AddFacts takes a zero value of each type of fact, so that stored games can be read.
func (r *Registry) AddFacts(facts ...state.Fact) {
	for _, f := range facts {
		r.Facts = append(r.Facts, f)
	}
}

// AddRule adds a rule's text, which rulings cite by its id.
func (r *Registry) AddRule(id, title, text string) { r.AddRules(Rule(id, title, text)) }

// Rule makes a rule's text of those of its sentences that are not empty.
func Rule(id, title string, sentences ...string) rules.Rule {
	return rules.Rule{ID: id, Title: title, Text: prose.Join(" ", sentences...)}
}

// AddRules is AddRule for rules that are built already.
func (r *Registry) AddRules(texts ...rules.Rule) { r.RuleTexts = append(r.RuleTexts, texts...) }

// AddOptions adds what a gamemaster can set for one game.
func (r *Registry) AddOptions(options ...rules.Option) { r.Options = append(r.Options, options...) }

// AddTables adds reference tables to the game's help.
func (r *Registry) AddTables(tables ...view.Section) { r.Tables = append(r.Tables, tables...) }

// Verb is one kind of order.
type Verb struct {
	rules.Verb
	// Read turns the words after the verb into commands. It sees no position, since
	// orders can be filed ahead. It is nil for a heading, which the parser knows itself.
	Read ParseFunc
}

// ParseFunc reads the words of one power's order. Its error is a *rules.Refusal.
type ParseFunc func(*state.Scenario, *state.Power, syntax.Words) ([]Command, error)

// NearMiss is words with which players begin what they take for an order, and
// what to tell them.
type NearMiss struct {
	Words  []string
	Advice string
}

// Setting is a part of the position that ADJUST SET changes.
type Setting struct {
	// Usage begins with the word that opens it.
	Usage string
	Read  func(*state.Position, syntax.Words) (done string, facts []rules.Fact, err error)
}

// FindVerb finds a verb by any of its words, also as in "moves".
func (r *Registry) FindVerb(word string) *Verb {
	if v := syntax.FindVerb(r.Verbs, word, "S"); v != nil && v.Read != nil {
		return v
	}
	return nil
}
