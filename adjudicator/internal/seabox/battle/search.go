package battle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/seabox/standing"
	"umpire/adjudicator/internal/seabox/state"
)

// search rolls for both sides and settles who fights (SB-5, SB-7). It reports
// whether anybody does.
func (b *Battle) search() bool {
	var accounts []string
	var finders []*Force
	for _, f := range b.forces {
		if madeContact := b.foggy() && b.round == 1 && f == b.forces[0]; !madeContact {
			f.die = b.roll("SB-5", f, "", 0)
		}
		accounts = append(accounts, includeFinders(f))
		if len(f.included) > 0 {
			finders = append(finders, f)
		}
	}
	if len(finders) == 0 {
		accounts = append(accounts, "The combat ended.")
	}
	b.Tell("SB-5", nil, "Round %d. %s", b.round, strings.Join(accounts, " "))
	switch len(finders) {
	case 0:
		return false
	case 1:
		f := finders[0]
		boxes, answered := b.askBoxes(f)
		if !answered {
			boxes = chooseBoxes(f, b.Answer(f, standing.Target))
		}
		f.Enemy.Include(boxes, f.has((*state.Unit).IsAircraft))
		b.Tell("SB-7", f.Side, "%s fought with %s, and picked %s.", f.Name(), f.Lineup(), f.Enemy.Lineup())
	default:
		f, remark := finders[0], ""
		if b.hasConvoys() && f.ConvoysIncluded()+f.Enemy.ConvoysIncluded() == 0 {
			remark = " The convoys stayed out (ES-3)."
		}
		b.Tell("SB-7", nil, "Both found. %s fought with %s, and %s with %s.%s", f.Name(), f.Lineup(), f.Enemy.Side.Name, f.Enemy.Lineup(), remark)
	}
	return true
}

// includeFinders includes the boxes that a force's die finds with, and tells the
// arithmetic.
func includeFinders(f *Force) (account string) {
	bonus, searchers := f.Bonus(), f.Searchers()
	found := f.finders(bonus)
	f.Include(found, false)
	text := fmt.Sprintf("%s rolled %d", f.Name(), f.die)
	if len(searchers) == 0 {
		return text + ", with nothing that could search."
	}
	if bonus > 0 {
		text += fmt.Sprintf(" - %d (%s) = %d", bonus, f.ExplainBonus(), f.die-bonus)
	}
	text += ", needing " + prose.And(lo.Map(searchers, func(box, _ int) string { return explainSearchNumber(f, box) }))
	switch {
	case len(found) == 0:
		return text + ": it did not find."
	case len(findableBoxes(f)) == 0:
		f.Include(nil, false)
		return text + ", but had no aircraft to find submarines that lay low."
	}
	return text + ": it found."
}

// finders lists the boxes that its die finds with, given a bonus (SB-5).
func (f *Force) finders(bonus int) []int {
	return lo.Filter(f.Searchers(), func(box, _ int) bool { return f.SearchNumber(box) >= f.die-bonus })
}

// findableBoxes lists the enemy boxes that a force could pick.
func findableBoxes(f *Force) []int {
	return lo.Filter(f.Enemy.Boxes(), func(box, _ int) bool {
		return box == state.ConvoyBox || len(f.Enemy.committed(box)) > 0 || f.has((*state.Unit).IsAircraft)
	})
}

// chooseBoxes picks enemy boxes for the only side that has found, by its
// standing order (SB-7).
func chooseBoxes(f *Force, answer string) []int {
	boxes := findableBoxes(f)
	wanted := lo.Filter(boxes, func(box, _ int) bool {
		return answer == "all" || answer == "warships" && box != state.ConvoyBox || slices.Contains(strings.Split(answer, ", "), state.BoxName(box))
	})
	if len(wanted) > 0 {
		return wanted
	}
	slices.Reverse(boxes) // of equals, the lower box is the easier to surprise
	return lists.SortedBy(boxes, func(box int) int { return lo.SumBy(f.Enemy.InBox(box), (*state.Unit).Strength) })[:1]
}
