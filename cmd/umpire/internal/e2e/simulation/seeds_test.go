//go:build integration

package simulation

import (
	"testing"
	"time"
)

// One seed may have no rollback, and no deadline that falls.
func TestIntegrationSimulation(t *testing.T) {
	wantAll(t, simulateMany(t, 101, 4, 2), deadlinesFallen, rulingsMade, phasesOverruled, rollbacks)
}

func TestIntegrationASeedRepeats(t *testing.T) {
	run := func(seed uint64) string {
		w, _ := simulate(t, seed, time.Duration(*days)*day/4, func(*world) {})
		return string(w.sum.Sum(nil))
	}
	traces := map[string]bool{run(*firstSeed + *seeds): true}
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		first := run(seed)
		if run(seed) != first || traces[first] {
			t.Errorf("seed %d does not decide what happens", seed)
		}
		traces[first] = true
	}
}
