package adjudicator

import (
	"fmt"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Matchup is a battle that needs no position. Each force is a list of units as
// a player writes it, in the order in which they are lost.
type Matchup struct {
	Attack, Defend string
	// Bombard, if set, makes the attack a landing with these ships in support.
	Bombard string
	// Sea is understood if either side has a ship.
	Sea bool
	// LowLuck plays the battle by that rule, even if the scenario does not.
	LowLuck bool
}

// Odds are the chances of a Matchup, from 0 to 1.
type Odds struct {
	// Attacker and Defender are the chances that only that side is left. Draw is
	// the rest: Stalemate, or that neither is.
	Attacker  float64 `json:"attacker"`
	Defender  float64 `json:"defender"`
	Draw      float64 `json:"draw"`
	Stalemate float64 `json:"stalemate"`
	// Takes is the chance that the attacker wins with a land unit left.
	Takes float64 `json:"takes"`
	// AttackerLoss and DefenderLoss are the mean price of the units lost.
	AttackerLoss float64 `json:"attacker_loss"`
	DefenderLoss float64 `json:"defender_loss"`
	// Unless Exact, the figures are from Runs battles, with a 95% Margin.
	Exact  bool        `json:"exact"`
	Runs   int         `json:"runs"`
	Margin float64     `json:"margin"`
	Report view.Report `json:"-"`
}

// Odds works out a battle that is fought to the end: nobody retreats or dives.
func (s *Scenario) Odds(m Matchup) (Odds, error) {
	calculator, ok := rules.As[rules.OddsCalculator](s.loaded.Rules)
	if !ok {
		return Odds{}, fmt.Errorf("the odds in %s depend on the position, and not only on lists of units. In a game, ask the judge by mail with ODDS",
			s.loaded.Rules.Info().Name)
	}
	odds, err := calculator.Odds(rules.Matchup(m))
	return Odds(odds), err
}
