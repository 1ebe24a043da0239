package outcome

import (
	"umpire/adjudicator/internal/audit"
	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
)

// Answer is a question of a mail, with all that is needed to answer it.
type Answer struct {
	// Line is the question as the receipt quotes it.
	Line string
	// Refusal is set in place of the rest if it cannot be asked.
	Refusal error
	Query   Query
	// View is from before the mail's dice, since the question is about the
	// position that its sender knows.
	View *game.View
}

// Query is what a question asks for.
type Query interface{ query() }

type (
	// HelpQuery is HELP. Scenarios has the game's or, outside a game, all on offer.
	HelpQuery struct {
		Topic     string
		Scenarios []Scenario
	}
	// RuleQuery is RULE, with Scenarios as in HelpQuery.
	RuleQuery struct {
		IDs       string
		Scenarios []Scenario
	}
	// ScenariosQuery is SCENARIOS.
	ScenariosQuery struct{ Scenarios []Scenario }
	// GamesQuery is LIST, with the host's games that the sender may know of.
	GamesQuery struct{ Games []Listing }
	// PositionQuery is STATUS, MAP or ODDS, from one seat's side or the public's.
	PositionQuery struct {
		Question rules.Question
		Words    string
		Seat     rules.Seat
	}
	// SeatingQuery is the part of STATUS that lists who plays what.
	SeatingQuery struct{}
	// HistoryQuery is HISTORY.
	HistoryQuery struct{}
	// ReplayQuery is REPLAY. With neither number it asks for the present.
	ReplayQuery struct{ Turn, Phase int }
	// RulingQuery is REPLAY of a ruling that the asker sees.
	RulingQuery struct {
		Number rules.Number
		Audit  audit.Finding
	}
	// BookQuery is RULINGS.
	BookQuery struct{}
	// LuckQuery is DICE.
	LuckQuery struct{}
)

func (HelpQuery) query()      {}
func (RuleQuery) query()      {}
func (ScenariosQuery) query() {}
func (GamesQuery) query()     {}
func (PositionQuery) query()  {}
func (SeatingQuery) query()   {}
func (HistoryQuery) query()   {}
func (ReplayQuery) query()    {}
func (RulingQuery) query()    {}
func (BookQuery) query()      {}
func (LuckQuery) query()      {}

// Scenario is one that a host offers, under the Name that CREATE takes.
type Scenario struct {
	Name string
	Info *rules.ScenarioInfo
}

// Listing is one of a host's games.
type Listing struct {
	ID, Name, Scenario, Stage string
	// Hidden is set if only its People may know of it.
	Over, Hidden bool
	// People has the addresses that get its mail.
	People, FreeSeats []string
}
