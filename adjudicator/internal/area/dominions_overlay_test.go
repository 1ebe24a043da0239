package area

import (
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

var dominionsWithFreighters = sync.OnceValue(func() rules.Scenario {
	return lo.Must(loadMarches(dominionsText + `
merchant-marine:
  penalty-percent: 10
  aid: {to: isles, from: [west], ports: [Isle]}
  fleets:
    - power: west
      routes: [{name: Home, path: [Westmark, Port], ships: 1}, {name: Aid, path: [Port, Isle], ships: 1}]
income:
  convoys: [{territories: [Port], zones: [West Sea]}]
diplomacy: {liberates-nothing: isles}
`))
})

func TestOverlaysServeASecondTreasury(t *testing.T) {
	// Port is worth 10 to the Far West, and the West's own land is worth 8.
	for _, c := range []struct {
		name, given string
		want        []int
	}{
		{"the power's transport keeps its treasury's convoy", "", []int{8, 10}},
		{"without one only that treasury is cut off", "CLEAR West Sea", []int{8, 0}},
		{"a missing freighter costs each treasury its share", "SET freighter Far West 1 sunk", []int{7, 9}},
	} {
		g := openAdjusted(t, dominionsWithFreighters(), c.given)
		got := lo.Map(g.pos.Mover.Economies(), func(pw *state.Power, _ int) int {
			return economy.IncomeOf(g.ruleset.registry, g.pos, pw, g.ruleset.info.Defaults()).Total
		})
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: the incomes are %v, want %v", c.name, got, c.want)
		}
	}
	for _, c := range []struct{ given, order, refusal string }{
		{"", "MOVE 1 infantry from Westmark to Port", ""},
		{"SET freighter West 1 sunk", "BUY 1 freighter for Far West; PLACE 1 freighter in Westmark", ""},
		{"", "SHIP 1 artillery on freighter 1 to Port", "never for your own forces"},
		{"ADD West 2 artillery in Port", "SHIP 2 artillery on freighter 2 to Isle", ""},
		{"ADD West 2 artillery in Port; SET relationship Isles East neutrality", "SHIP 2 artillery on freighter 2 to Isle", "only once it is at war"},
	} {
		g := openAdjusted(t, dominionsWithFreighters(), c.given)
		seat := draftOfWest(t, g, c.order)
		if got := lo.FromPtr(firstRefusal(g.Check(seat, seat.Orders))).Text; (got == "") != (c.refusal == "") || !strings.Contains(got, c.refusal) {
			t.Errorf("%s: the refusal is %q, want %q", c.order, got, c.refusal)
		}
	}
}

func TestStandInsPlayFreightersWithTwoTreasuries(t *testing.T) {
	b, sailed := openTestGame(t, dominionsWithFreighters(), 1), false
	for b.pos.End == nil {
		sailed = slices.ContainsFunc(b.playPhase(), func(r rules.Ruling) bool { return r.Rule == "MM-4" }) || sailed
	}
	if b.mustReplay(); !sailed {
		t.Error("no freighter sailed")
	}
}
