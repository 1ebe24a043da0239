package area

import (
	"testing"

	"umpire/adjudicator/internal/rulecase"
)

func oddsScenarios(t *testing.T) rulecase.Scenarios {
	t.Helper()
	return withProfiles(t)
}

func TestOddsAreTrue(t *testing.T) { rulecase.Run(t, "testdata/odds", oddsScenarios(t)) }
