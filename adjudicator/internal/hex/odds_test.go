package hex_test

import (
	"testing"

	"umpire/adjudicator/internal/rulecase"
)

func oddsScenarios(t *testing.T) rulecase.Scenarios {
	t.Helper()
	return rulecase.Scenarios{"malaya": malaya(t), "steppe": steppe(t), "barbarossa": barbarossa(t)}
}

func TestOddsAreTrue(t *testing.T) { rulecase.Run(t, "testdata/odds", oddsScenarios(t)) }
