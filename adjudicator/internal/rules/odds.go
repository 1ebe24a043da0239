package rules

import "umpire/adjudicator/view"

// OddsCalculator is a Scenario whose battles can be judged from lists of units alone.
type OddsCalculator interface {
	// Odds works out a battle that is fought to the end: nobody retreats or dives.
	Odds(Matchup) (Odds, error)
}

// Matchup is adjudicator.Matchup, which explains the fields.
type Matchup struct {
	Attack, Defend, Bombard string
	Sea, LowLuck            bool
}

// Odds is adjudicator.Odds, which explains the fields.
type Odds struct {
	Attacker     float64     `json:"attacker"`
	Defender     float64     `json:"defender"`
	Draw         float64     `json:"draw"`
	Stalemate    float64     `json:"stalemate"`
	Takes        float64     `json:"takes"`
	AttackerLoss float64     `json:"attacker_loss"`
	DefenderLoss float64     `json:"defender_loss"`
	Exact        bool        `json:"exact"`
	Runs         int         `json:"runs"`
	Margin       float64     `json:"margin"`
	Report       view.Report `json:"-"`
}
