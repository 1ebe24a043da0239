//go:build integration

package seabox_test

import (
	"testing"

	"umpire/adjudicator/internal/rulecase"
	"umpire/adjudicator/internal/seabox"
)

func TestIntegrationMindlessPlansLose(t *testing.T) {
	rulecase.BeatsMindlessPlans(t, scenario(t, atlanticPaths), 20, map[string]rulecase.Plan{
		"pass": rulecase.Pass, "turtle": seabox.AllTo(""), "North Atlantic": seabox.AllTo("North Atlantic"), "Faroes Gap": seabox.AllTo("Faroes Gap"),
	})
}

func BenchmarkStandIn(b *testing.B) { rulecase.TimeStandIn(b, scenario(b, atlanticPaths)) }
