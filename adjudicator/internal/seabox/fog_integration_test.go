//go:build integration

package seabox_test

import "testing"

func TestIntegrationEachSideWinsAFifthInFog(t *testing.T) {
	const games = 50
	s, wins := scenario(t, atlanticPaths), map[string]int{}
	for seed := range uint64(games) {
		wins[play(t, s, withFog(s), seed, nil).Winner]++
	}
	t.Log(wins)
	for _, seat := range s.Info().Seats {
		if 5*wins[seat.Side] < games {
			t.Errorf("%s won %d of %d", seat.Side, wins[seat.Side], games)
		}
	}
}

func TestIntegrationWhatIsDoneOutOfSightDoesNotShow(t *testing.T) {
	compared := playPairs(t, scenario(t, atlanticPaths), 1)
	for seed := range uint64(20) {
		compared += playPairs(t, scenario(t, drillPaths), 100+seed)
	}
	if t.Logf("compared %d phases", compared); compared < 100 {
		t.Error("that is too few to show anything")
	}
}

func TestIntegrationRandomOrdersAndWaiversInFog(t *testing.T) {
	s := scenario(t, drillPaths)
	for seed := range uint64(40) {
		play(t, s, withFog(s), seed, randomOrders(s))
	}
}
