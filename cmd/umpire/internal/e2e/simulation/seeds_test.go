//go:build integration

package simulation

import "testing"

// One seed may have no rollback, and no deadline that falls.
func TestIntegrationSimulation(t *testing.T) {
	wantAll(t, simulateMany(t, 101, 4, 2), deadlinesFallen, rulingsMade, phasesOverruled, rollbacks)
}
