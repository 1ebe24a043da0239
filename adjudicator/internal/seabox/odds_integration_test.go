//go:build integration

package seabox_test

import (
	"testing"

	"umpire/adjudicator/internal/rulecase"
)

func TestIntegrationOddsAreTrue(t *testing.T) {
	rulecase.RunOdds(t, "testdata/odds", oddsScenarios(t), 2000)
}
