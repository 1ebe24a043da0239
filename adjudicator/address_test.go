package adjudicator

import (
	"slices"
	"testing"
)

// The first release asked only the new address, and a host may still hold such a request.
func TestAMoveThatTheOldAddressWasNeverAskedAboutIsRefused(t *testing.T) {
	const thief = "thief@example.net"
	h := startMalaya(t, bob)
	h.held[thief] = &Held{Mover: alice}
	h.write(thief, "CONFIRM")
	if people := h.g.Summary().People; slices.Contains(people, thief) || !slices.Contains(people, alice) {
		t.Errorf("the game's people are %v", people)
	}
}
