package core

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// ParsedOrder is an order with its meaning, and the verdict that the turn gives it.
type ParsedOrder struct {
	rules.Order
	Command  Command
	Step     StepID
	Verdict  rules.Verdict
	Executed bool
	// Targets lists the zones to which it sent units.
	Targets []state.Zone
	// Facts are what it did, once it is carried out.
	Facts []rules.Fact
	// Stowage outlasts a dry run, so that the next plays by it.
	Stowage Stowage
}

// Stowage is how an order is to use the transports, so that the turn's other orders
// can use them too (WC-6). With the zero value it takes the fullest and nearest.
type Stowage struct {
	// Early has a line that leaves its timing open carried out before the dice.
	Early bool
	// Place is its place among the orders that have one, from 1.
	Place  int
	Shares []Share
}

// Share is one transport's part in an order.
type Share struct {
	Ship int
	// Load is the troops that it takes or lands, or the ship itself if it only sails.
	Load []state.Lot
	// Quay and End are where it loads, and where it then sails to.
	Quay, End state.Zone
}

// Command is the meaning of one order.
type Command interface {
	Order(*state.Scenario) rules.Order
	// Step says when it is carried out. A move has its own say in that.
	Step() StepID
	// Execute works on a copy of the position, so it can refuse half way.
	Execute(*Turn, *ParsedOrder) (Result, *rules.Refusal)
}

// Result is what came of an order: a note for the receipt, and a ruling's text.
type Result struct {
	Rule, Note, Text string
	Tags             []string
}

// Waives reports whether a gamemaster has set a rule aside for the order.
func (o *ParsedOrder) Waives(rule string) bool { return slices.Contains(o.Waived, rule) }

// AddNote adds a sentence to what the receipt says of the order.
func (o *ParsedOrder) AddNote(format string, args ...any) {
	o.Verdict.Note = strings.TrimSpace(o.Verdict.Note + " " + fmt.Sprintf(format, args...))
}

// Refused reports whether the turn has turned an order down.
func Refused(o *ParsedOrder) bool { return o.Verdict.Refusal != nil }

// NewVerb describes a verb for help.
func NewVerb(word, help string, synonyms []string, examples ...string) rules.Verb {
	return rules.Verb{Word: word, Synonyms: synonyms, Help: help, Examples: examples}
}
