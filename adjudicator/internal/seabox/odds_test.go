package seabox_test

import (
	"testing"

	"umpire/adjudicator/internal/rulecase"
)

func oddsScenarios(tb testing.TB) rulecase.Scenarios {
	tb.Helper()
	return rulecase.Scenarios{"drill": scenario(tb, drillPaths)}
}

func TestOddsAreTrue(t *testing.T) { rulecase.Run(t, "testdata/odds", oddsScenarios(t)) }

func BenchmarkReceiptOdds(b *testing.B) { rulecase.BenchOdds(b, "testdata/odds", oddsScenarios(b)) }
