//go:build integration

package adjudicator

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/samber/lo"
)

func TestIntegrationOtherScenarios(t *testing.T) {
	forScenarios(t, lo.Without(library.Names(), quickScenarios...), func(t *testing.T, name string) {
		t.Helper()
		replayWholeGame(t, name)
		playAndOverrule(t, name)
	})
}

func TestIntegrationManyRandomGames(t *testing.T) {
	for _, setting := range randomSettings {
		t.Run(setting.scenario, func(t *testing.T) { playRandomGames(t, setting, setting.quickGames, setting.slowGames) })
	}
}

var carrySeeds = flag.Int("carry-seeds", 2, "how many more games to overrule in each scenario")

func TestIntegrationCarriedPlay(t *testing.T) {
	eastFront := randomSetting{scenario: "east-front", option: "last-turn 20", adjustment: func(rng *rand.Rand) string {
		return pick(rng, "MOVE 22 Army to Moscow", "REMOVE 3 Romanian")
	}}
	for _, setting := range append(slices.Clone(randomSettings), eastFront) {
		t.Run(setting.scenario, func(t *testing.T) {
			t.Parallel()
			checkCarrying(t, setting, 1, *carrySeeds, 10, 10)
		})
	}
}
