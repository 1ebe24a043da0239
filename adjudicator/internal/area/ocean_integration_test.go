//go:build integration

package area

import (
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
)

// armedOcean opens a variant with forces of every sort in reach of each other, and with some technologies known.
func armedOcean(t *testing.T, s rules.Scenario, seed uint64) *testGame {
	t.Helper()
	const (
		army  = "3 inf, 1 marine, 1 halftrack, 1 tank, 2 fighters, 1 striker, 1 bomber, 1 airfield"
		fleet = "1 sub, 2 transports, 1 cruiser, 1 carrier, 1 battleship, 1 fighter"
	)
	b := openTestGame(t, s, seed)
	for _, line := range []string{
		"add crown " + army + " in Vale", "add crown " + army + " in Quay", "add crown " + fleet + " in Narrows", "add guild 1 fighter in Narrows",
		"add horde " + army + " in Forge", "add horde " + army + " in Rock", "add horde " + fleet + " in Deep Sea", "add horde 1 bunker, 1 gun in Moor",
		"add guild " + army + " in Dale", "add guild " + fleet + " in Home Sea",
		"set technology crown parachutes", "set technology crown lorries", "set technology horde parachutes", "set technology horde missiles",
	} {
		// A power at peace has no place on another's deck.
		_, facts, _ := b.game.Adjust(line)
		for _, f := range facts {
			lo.Must0(b.game.Apply(f))
		}
		b.facts = append(b.facts, facts...)
	}
	return b
}

func TestIntegrationStandInsPlayEveryOcean(t *testing.T) {
	for name, s := range oceans() {
		t.Run(name, func(t *testing.T) {
			b := armedOcean(t, s, uint64(len(name)))
			for b.pos.End == nil && b.pos.Round <= 3 {
				b.playPhase()
			}
			b.mustReplay()
		})
	}
}

// Whatever passes the check must resolve, and leave a position that can be.
func TestIntegrationRandomOrdersOnEveryOcean(t *testing.T) {
	for name, s := range oceans() {
		t.Run(name, func(t *testing.T) {
			b := armedOcean(t, s, uint64(len(name)))
			for b.pos.End == nil && b.pos.Round <= 3 {
				var orders []rules.Order
				for range 24 {
					parsed, _ := b.game.Parse(b.pos.Mover.Seat, b.randomLine())
					orders = append(orders, parsed...)
				}
				verdicts := b.game.Check(b.seatContext(), orders)
				orders = numbered(lo.Filter(orders, func(_ rules.Order, i int) bool { return verdicts[i].Refusal == nil }))
				b.mustPass(orders)
				if b.resolve(orders); !b.pos.AfterDice {
					b.mustBeSound()
				}
				b.game.Form(b.seatContext())
				b.game.Describe(b.seatContext())
			}
			b.mustReplay()
		})
	}
}
