package seabox_test

import (
	"testing"

	"umpire/adjudicator/internal/rulecase"
)

func oddsScenarios(t *testing.T) rulecase.Scenarios {
	t.Helper()
	return rulecase.Scenarios{"drill": scenario(t, drillPaths), "atlantic": scenario(t, atlanticPaths)}
}

func TestOddsAreTrue(t *testing.T) { rulecase.Run(t, "testdata/odds", oddsScenarios(t)) }
