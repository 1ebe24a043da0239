//go:build integration

package adjudicator

import "testing"

func TestIntegrationManyRandomGames(t *testing.T) {
	for _, setting := range randomSettings {
		t.Run(setting.scenario, func(t *testing.T) { playRandomGames(t, setting, setting.quickGames, setting.slowGames) })
	}
}
