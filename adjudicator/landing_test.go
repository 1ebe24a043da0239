package adjudicator

import (
	"slices"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

func TestOnlyAnAssaultOfAPastTurnIsDrawnAsAnAttack(t *testing.T) {
	for order, want := range map[string]bool{
		"MOVE 1 infantry from Denmark to Finland by sea": false, "ATTACK Karelia with 1 infantry from Denmark by sea": true,
	} {
		b := startBoardGame(t, library, "world-1942", 0)
		b.write(alice, order, "NONCOMBAT", "DONE")
		var arrows []view.Arrow
		for _, s := range lo.Must(b.g.ReplayAt(0, 1, "")).Report.Sections {
			if m := s.Blocks[0].Map; m != nil {
				arrows = m.Arrows
			}
		}
		if len(b.state().Phases) < 2 || slices.ContainsFunc(arrows, func(a view.Arrow) bool { return a.Kind == "attack" }) != want {
			t.Errorf("after %s the arrows are %s", order, asJSON(arrows))
		}
	}
}
