// Package order reads a hex game's orders and standing orders. It turns a line
// into Commands, which say what is meant and write it out in full. Whether an order is legal is for package core.
package order

import (
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// Command is the meaning of one order.
type Command interface {
	// Order writes it out in full. Parsing the text gives the same command back.
	Order(*terrain.Map) rules.Order
}

// Verb is one kind of order, and how to read the words after it.
type Verb struct {
	rules.Verb
	Read func(Parser, syntax.Words) ([]Command, error)
	// Link is the word that stands before the units, for a verb that has them
	// last, as "with" does in ATTACK.
	Link string
	// Sequel is set if its orders can end a line of moves, and say what follows them.
	Sequel bool
}

// Grammar is all that a scenario's players can write.
type Grammar struct {
	Verbs  []Verb
	Topics []Topic
	// Paraphrases each rewrite a line that lacks its verb, such as "Fortify
	// Warsaw", or return nil. The line has at least one word.
	Paraphrases []func(Parser, syntax.Words) syntax.Words
	// OtherUnits each know a side's counters that are no ground units. Given the
	// whole name of one, they return the refusal for ordering it as a ground unit.
	OtherUnits []func(s *state.Side, typed string) *rules.Refusal
}

// The keywords that open the clauses of an order. The first of each is the key
// of its clause.
var (
	ToWords   = []string{"to", "toward", "towards", "into", "at", "on", "onto", "for", "in"}
	WithWords = []string{"with", "using", "by"}
	viaWords  = []string{"via", "through", "thru"}
	fromWords = []string{"from"}
)

// MaxWords bounds the work that one line can cause. It leaves room to name 80 units.
const MaxWords = 300

// IsOneName reports whether a list in an order can take a name for one item: it
// has no comma or "and", and only its first word begins with a number.
func IsOneName(name string) bool {
	words := split(name).Trim()
	return len(words) > 0 && !words.Has(syntax.Comma, "and") && !slices.ContainsFunc(strings.Fields(name)[1:], syntax.Numeric)
}

// KeepWhole stops lists from parting a name at a number that only a mark sets off,
// as in "Group [1]". It is called for each name while the scenario is being loaded.
func KeepWhole(s *state.Scenario, name string) {
	if words := split(name); len(words.NumberedItems()) > 1 {
		s.WholeNames = lists.SortedByDesc(append(s.WholeNames, words), func(w syntax.Words) int { return len(w) })
	}
}

// Split parts a line into words, of which each of the scenario's WholeNames is one.
func Split(s *state.Scenario, line string) syntax.Words {
	return syntax.Split(line).KeepWhole(s.WholeNames)
}

// CanNameUnit reports whether a name survives being written in any clause of an order.
// Marks that the tokeniser drops do no harm, since names are looked up without them.
func CanNameUnit(name string) bool {
	words, folded := split(name), syntax.Fold(name)
	return IsOneName(name) && folded != "" && syntax.Fold(words.Trim().String()) == folded &&
		!words.Has(slices.Concat(ToWords, viaWords, fromWords, WithWords, []string{"advance"})...)
}

func split(line string) syntax.Words { return syntax.Split(syntax.Link(line)) }
