//go:build integration

package hex_test

import (
	"testing"

	"umpire/adjudicator/internal/hex"
	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/rules"
)

func TestIntegrationMindlessPlansLose(t *testing.T) {
	rulecase.BeatsMindlessPlans(t, malaya(t), 20, map[string]rulecase.Plan{"fortress": hex.Fortress})
	rulecase.BeatsMindlessPlans(t, malaya(t), 20, hex.Mindless)
	rulecase.BeatsMindlessPlans(t, barbarossa(t), 5, hex.Mindless)
	rulecase.BeatsMindlessPlans(t, eastFront(t), 1, hex.Mindless)
}

func BenchmarkStandIn(b *testing.B) {
	for _, s := range []rules.Scenario{malaya(b), barbarossa(b), eastFront(b)} {
		b.Run(s.Info().Name, func(b *testing.B) { rulecase.TimeStandIn(b, s) })
	}
}
