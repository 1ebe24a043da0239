package rules

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// ScenarioInfo is what a scenario says of itself: all that the engine needs to seat
// players and to answer HELP and RULE.
type ScenarioInfo struct {
	Name, Title, Summary string
	// Counters explains the figures on the map's counters, for a welcome.
	Counters string
	// RulesVersion rises whenever the same orders and dice could give other
	// rulings or facts, their wording aside. An audit checks only phases of its
	// own version.
	RulesVersion int
	// RuleChanges says what each such rise has changed, for games that were running then.
	RuleChanges []RuleChange
	// PaceDays is the default time for a seat's turn, or 0 for the engine's own.
	PaceDays int
	// Rounds is set where a turn of the game's is called a round, and a turn is one seat's part of it.
	Rounds  bool
	Seats   []SeatInfo
	Verbs   []Verb
	Rules   []Rule
	Options []Option
	// Tables are the scenario's charts, each a topic for HELP under its title.
	Tables []view.Section
	// Adjustments has the usage of each line that can follow ADJUST, if the family lists them.
	Adjustments []string
	// Counts sizes the scenario up: "hexes", "units", ...
	Counts map[string]int
}

// RuleChange is what a rules version changed about one rule. A scenario that
// lacks the rule is not concerned.
type RuleChange struct {
	Version    int
	Rule, Text string
}

// ChangesSince lists the changes to the scenario's rules after a version.
func (s *ScenarioInfo) ChangesSince(version int) []RuleChange {
	return lo.Filter(s.RuleChanges, func(c RuleChange, _ int) bool {
		return c.Version > version && slices.ContainsFunc(s.Rules, func(r Rule) bool { return r.ID == c.Rule })
	})
}

// TurnCalled is the game's own word for what Prompt.Turn counts.
func (s *ScenarioInfo) TurnCalled() string {
	if s.Rounds {
		return "round"
	}
	return "turn"
}

// TurnName is "turn 3" or "round 3".
func (s *ScenarioInfo) TurnName(turn int) string { return s.TurnCalled() + " " + strconv.Itoa(turn) }

// SeatInfo introduces one seat.
type SeatInfo struct {
	Seat Seat
	// Title is "Japan". Seats of the same Side win together.
	Title, Side string
	// Aliases are other names by which the seat can be asked for.
	Aliases []string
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

// Called reports whether a word in capitals is the verb's own or a synonym.
func (v Verb) Called(word string) bool { return word == v.Word || slices.Contains(v.Synonyms, word) }

// StandingTopic is one question that standing orders answer.
type StandingTopic struct {
	// Topic equals Standing.Topic, and Default is a Standing.Text.
	Topic, Default string
	Help           string
	// Answers has the usual Standing.Texts, for a player to choose among.
	Answers []string
}

// Rule is one clause, in the manual's words.
type Rule struct {
	ID, Title, Text string
}

// Seat introduces one seat. It returns nil if there is no such seat.
func (s *ScenarioInfo) Seat(seat Seat) *SeatInfo {
	for i := range s.Seats {
		if s.Seats[i].Seat == seat {
			return &s.Seats[i]
		}
	}
	return nil
}

// SeatNames lists the seats as commands name them.
func (s *ScenarioInfo) SeatNames() []string {
	return lo.Map(s.Seats, func(seat SeatInfo, _ int) string { return string(seat.Seat) })
}

// SeatTitle is a seat's name in prose.
func (s *ScenarioInfo) SeatTitle(seat Seat) string { return s.Seat(seat).Title }

// SeatTitles names some seats in prose: "Germany and Japan".
func (s *ScenarioInfo) SeatTitles(seats []Seat) string {
	return prose.And(lo.Map(seats, func(seat Seat, _ int) string { return s.SeatTitle(seat) }))
}

// SideOf lists a seat and its allies.
func (s *ScenarioInfo) SideOf(seat Seat) []Seat {
	return lo.FilterMap(s.Seats, func(other SeatInfo, _ int) (Seat, bool) { return other.Seat, other.Side == s.Seat(seat).Side })
}

var ruleID = regexp.MustCompile(`(?i)\b([a-z]{2})\W?(\d+)\b`)

// RulesNamedIn returns the rules whose ids a text has, however they are spelt: HX-4, hx4.
func (s *ScenarioInfo) RulesNamedIn(text string) []Rule {
	var found []Rule
	for _, m := range ruleID.FindAllStringSubmatch(text, -1) {
		id := strings.ToUpper(m[1]) + "-" + m[2]
		if i := slices.IndexFunc(s.Rules, func(r Rule) bool { return r.ID == id }); i >= 0 && !slices.Contains(found, s.Rules[i]) {
			found = append(found, s.Rules[i])
		}
	}
	return found
}
