package adjudicator

import (
	"fmt"

	"umpire/adjudicator/internal/rules"
)

type (
	// Matchup is a battle that needs no position.
	Matchup = rules.Matchup
	// Odds are the chances of a Matchup.
	Odds = rules.Odds
)

// Odds works out a battle that is fought to the end: nobody retreats or dives.
func (s *Scenario) Odds(m Matchup) (Odds, error) {
	calculator, ok := s.rules.(rules.OddsCalculator)
	if !ok {
		return Odds{}, fmt.Errorf("the odds in %s depend on the position, and not only on lists of units. In a game, ask the judge by mail with ODDS",
			s.rules.Info().Name)
	}
	return calculator.Odds(m)
}
