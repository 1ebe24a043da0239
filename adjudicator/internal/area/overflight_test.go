package area

import (
	"slices"
	"testing"

	"umpire/adjudicator/internal/area/battle"
)

func TestGunsThatABlitzHasTakenDoNotFire(t *testing.T) {
	profile := battle.Revised()
	profile.BlitzPastFacilities = true
	b := openTestGame(t, variant(t, profile), 1)
	for _, line := range []string{"set war ussr war", "clear Poland, Belorussia", "owner Poland ussr", "add ussr 1 aa in Poland"} {
		adjusted(t, b.game, "\tADJUST "+line)
	}
	orders := b.parse([]string{"MOVE 1 bomber from East Germany to Belorussia via Poland", "MOVE 1 tank from East Germany to Belorussia via Poland"})
	b.mustPass(orders)
	for _, r := range b.resolve(orders) {
		if slices.Contains(r.Tags, "overflight") {
			t.Errorf("the captured gun fired: %s", r.Text)
		}
	}
}
