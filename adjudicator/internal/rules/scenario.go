package rules

import (
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// ScenarioInfo is what a scenario says of itself: all that the table needs to seat
// players and to answer HELP and RULE.
type ScenarioInfo struct {
	Name, Title, Summary string
	// RulesVersion rises whenever the same orders and dice could give other
	// rulings or facts, their wording aside. An audit checks only phases of its
	// own version.
	RulesVersion int
	// PaceDays is the default time for a seat's turn, or 0 for the table's own.
	PaceDays int
	// Rounds is set where a turn of the game's is called a round, and a turn is one seat's part of it.
	Rounds  bool
	Seats   []SeatInfo
	Verbs   []Verb
	Rules   []Rule
	Options []Option
	// Tables are the scenario's charts, each a topic for HELP under its title.
	Tables []view.Section
	// Counts sizes the scenario up: "hexes", "units", ...
	Counts map[string]int
}

// TurnCalled is the game's own word for what Prompt.Turn counts.
func (s *ScenarioInfo) TurnCalled() string {
	if s.Rounds {
		return "round"
	}
	return "turn"
}

// SeatInfo introduces one seat.
type SeatInfo struct {
	Seat Seat
	// Title is "Japan". Seats of the same Side win together.
	// Aliases are other names by which the seat can be asked for.
	Aliases     []string
	Title, Side string
	// Briefing is a paragraph on how the seat wins.
	Briefing string
	// Sample is a legal first turn, without DONE.
	Sample []string
	// Standing lists the seat's standing orders.
	Standing []StandingTopic
}

// Verb is one kind of order.
type Verb struct {
	// Word is in capitals, as are its Synonyms.
	Word     string
	Synonyms []string
	Help     string
	Examples []string
}

// StandingTopic is one question that standing orders answer.
type StandingTopic struct {
	// Topic equals Standing.Topic, and Default is a Standing.Text.
	Topic, Default string
	Help           string
}

// Rule is one clause, in the manual's words.
type Rule struct {
	ID, Title, Text string
}

// Option is a rule that the gamemaster can set for a game.
type Option struct {
	Name, Default, Help string
	// Values lists the choices. Without any, it is a number from Min to Max.
	Values   []string
	Min, Max int
}

// Switch is an option that is "on" or "off".
func Switch(name, usual, help string) Option {
	return Option{Name: name, Default: usual, Values: []string{"on", "off"}, Help: help}
}

// Choices says in words what the option can be.
func (o Option) Choices() string {
	if o.Values != nil {
		return prose.Or(o.Values)
	}
	return "a number from " + strconv.Itoa(o.Min) + " to " + strconv.Itoa(o.Max)
}

// Read returns the value as it is stored, and whether the option allows it.
func (o Option) Read(value string) (string, bool) {
	if o.Values != nil {
		value = strings.ToLower(value)
		return value, slices.Contains(o.Values, value)
	}
	n, err := strconv.Atoi(value)
	return strconv.Itoa(n), err == nil && o.Min <= n && n <= o.Max
}

// Options holds a value for each of a scenario's options.
type Options map[string]string

// On reports whether a switch is on.
func (o Options) On(name string) bool { return o[name] == "on" }

// Int returns a number option, which Option.Read has vouched for.
func (o Options) Int(name string) int {
	n, _ := strconv.Atoi(o[name])
	return n
}

// Defaults returns every option at its default.
func (s *ScenarioInfo) Defaults() Options {
	options := make(Options, len(s.Options))
	for _, o := range s.Options {
		options[o.Name] = o.Default
	}
	return options
}

// Seat returns the sheet of a seat, or nil if there is no such seat.
func (s *ScenarioInfo) Seat(seat Seat) *SeatInfo {
	for i := range s.Seats {
		if s.Seats[i].Seat == seat {
			return &s.Seats[i]
		}
	}
	return nil
}

// Called reports whether a word in capitals is the verb's own or a synonym.
func (v Verb) Called(word string) bool { return word == v.Word || slices.Contains(v.Synonyms, word) }
