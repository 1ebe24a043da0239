//go:build integration

package secrecy

import "testing"

func TestIntegrationOthersCannotTellTwoGamesApart(t *testing.T) {
	for _, s := range settings {
		playCases(t, s, true)
		t.Run(s.scenario+"/the gamemaster holds no seat", func(t *testing.T) {
			t.Parallel()
			p := startPair(t, s, gm)
			p.thorough = true
			p.playPhases(6)
			compare(t, p.plain, p.busy)
		})
	}
}
