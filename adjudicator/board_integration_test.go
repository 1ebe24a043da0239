//go:build integration

package adjudicator

import "testing"

func TestIntegrationEveryChoiceIsAcceptedByMail(t *testing.T) {
	for name, l := range boardSettings() {
		t.Run(name, func(t *testing.T) {
			b := startBoardGame(t, l, name, 1)
			for range 6 {
				for _, seat := range b.acting() {
					b.tapAtRandom(seat, 5, 3)
				}
				b.playPhases(1)
			}
		})
	}
}

func TestIntegrationTheStandInsOrdersCanBeBuiltFromChoices(t *testing.T) {
	for name, l := range boardSettings() {
		t.Run(name, func(t *testing.T) { buildStandIns(t, l, name, 1, 8, 1) })
	}
}
