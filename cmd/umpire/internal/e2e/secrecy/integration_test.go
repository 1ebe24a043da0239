//go:build integration

package secrecy

import "testing"

func TestIntegrationOthersCannotTellTwoGamesApart(t *testing.T) {
	for _, s := range settings {
		playCases(t, cases, s, true)
		playCases(t, clubCases, s, true)
		for role, deputy := range map[string]bool{"only a player": false, "a deputy": true} {
			t.Run(s.scenario+"/alice is "+role, func(t *testing.T) {
				t.Parallel()
				p := startPair(t, s, gm)
				if p.thorough, p.alicePresides = true, deputy; deputy {
					p.want(p.write(gm, "DEPUTY "+alice), "deputy")
				}
				p.playPhases(3)
				compare(t, p.plain, p.busy)
			})
		}
	}
}
