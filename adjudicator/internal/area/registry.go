package area

import (
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// registry holds the rules of one scenario: the base rules, and what each module
// has added to them. It is filled as the scenario loads, and then never changes.
// Help and reports list its contents in the sequence in which they were added.
type registry struct {
	*scenario
	Hooks Hooks

	Verbs      []verb
	NearMisses []NearMiss
	Topics     []topic
	Settings   []setting
	Steps      []Step
	Facts      []rules.Fact
	RuleTexts  []rules.Rule
	Options    []rules.Option
	Tables     []view.Section
}

// newRegistry returns a registry with the steps of WC-1, and nothing to do in them.
func newRegistry(s *scenario) *registry {
	r := &registry{scenario: s, Steps: baseSteps()}
	s.IsVerb = func(word string) bool { return r.verb(word) != nil }
	return r
}

// AddVerbs adds kinds of order.
func (r *registry) AddVerbs(verbs ...verb) { r.Verbs = append(r.Verbs, verbs...) }

// AddNearMiss gives the advice for a line that begins with one of some words.
// A module that is off says so in this way, to a player who uses its verbs.
func (r *registry) AddNearMiss(advice string, words ...string) {
	r.NearMisses = append(r.NearMisses, NearMiss{Words: words, Advice: advice})
}

// AddTopics adds questions that standing orders answer.
func (r *registry) AddTopics(topics ...topic) { r.Topics = append(r.Topics, topics...) }

// AddSetting lets a gamemaster change something with ADJUST SET. The usage
// begins with the word that chooses the setting.
func (r *registry) AddSetting(usage string, read func(*position, syntax.Words) (string, []rules.Fact, error)) {
	r.Settings = append(r.Settings, setting{usage: usage, read: read})
}

// AddFacts takes a zero value of each type of fact, so that stored games can be read.
func (r *registry) AddFacts(facts ...fact) {
	for _, f := range facts {
		r.Facts = append(r.Facts, f)
	}
}

// AddRule adds a rule's text, which rulings cite by its id.
func (r *registry) AddRule(id, title, text string) { r.AddRules(ruleText(id, title, text)) }

// AddRules is AddRule for rules that are built already.
func (r *registry) AddRules(texts ...rules.Rule) { r.RuleTexts = append(r.RuleTexts, texts...) }

// AddOptions adds what a gamemaster can set for one game.
func (r *registry) AddOptions(options ...rules.Option) { r.Options = append(r.Options, options...) }

// AddTables adds reference tables to the game's help.
func (r *registry) AddTables(tables ...view.Section) { r.Tables = append(r.Tables, tables...) }

// verb is one kind of order.
type verb struct {
	rules.Verb
	// read turns the words after the verb into commands. It sees no position, since
	// orders can be filed ahead. It is nil for a heading, which the parser knows itself.
	read ParseFunc
}

// ParseFunc reads the words of one power's order. Its error is a *rules.Refusal.
type ParseFunc func(*scenario, *power, syntax.Words) ([]command, error)

// NearMiss is words with which players begin what they take for an order, and
// what to tell them.
type NearMiss struct {
	Words  []string
	Advice string
}

// setting is a part of the position that ADJUST SET changes.
type setting struct {
	// usage begins with the word that opens it.
	usage string
	read  func(*position, syntax.Words) (done string, facts []rules.Fact, err error)
}

// verb finds a verb by any of its words, also as in "moves" and "placed".
func (r *registry) verb(word string) *verb {
	if v := syntax.FindVerb(r.Verbs, word, "S", "D", "ED"); v != nil && v.read != nil {
		return v
	}
	return nil
}
