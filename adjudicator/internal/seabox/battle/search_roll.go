package battle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/seabox/state"
)

// The search modifier (SB-6).
const (
	unitsPerBonus = 3
	maxBonus      = 3
)

// committed lists the units of a box that search.
func (f *Force) committed(box int) []*state.Unit { return slices.DeleteFunc(f.InBox(box), f.absent) }

// Searchers lists the boxes that can find. That of the convoys cannot (ES-16).
func (f *Force) Searchers() []int {
	return slices.DeleteFunc(f.Boxes(), func(box int) bool { return box == state.ConvoyBox || len(f.committed(box)) == 0 })
}

// SearchNumber is the highest modified roll with which a box finds (SB-5).
func (f *Force) SearchNumber(box int) int {
	number := box
	if hasAirCover(f, box) {
		number++
	}
	if f.weather().Bad() {
		number--
	}
	return number
}

func hasAirCover(f *Force, box int) bool {
	return slices.ContainsFunc(f.committed(box), func(u *state.Unit) bool { return u.Class == state.Bomber || u.Class == state.Carrier })
}

// explainSearchNumber shows how a box's search number comes about.
func explainSearchNumber(f *Force, box int) string {
	var changes []string
	if hasAirCover(f, box) {
		changes = append(changes, "+1 air")
	}
	if w := f.weather(); w.Bad() {
		changes = append(changes, "-1 "+w.String())
	}
	return fmt.Sprintf("%d or less in box %d%s", f.SearchNumber(box), box, inBrackets(strings.Join(changes, ", ")))
}

// exposure counts what helps the enemy to find a force: face-down units in box 0,
// though not escorts (ES-12), and convoys (SB-6).
func exposure(f *Force) (faceDown, forConvoys int) {
	faceDown = lo.CountBy(f.InBox(0), func(u *state.Unit) bool { return f.Pos.Piece(u).FaceDown })
	if f.weather().Stormy() {
		return faceDown, 0
	}
	return faceDown, (f.convoys() + 1) / 2
}

// Bonus is what comes off its search roll (SB-6).
func (f *Force) Bonus() int { return f.bonusWith(f.Turned) }

func (f *Force) bonusWith(turned int) int {
	faceDown, forConvoys := exposure(f.Enemy)
	return bonusFor(turned + faceDown + forConvoys)
}

func bonusFor(count int) int { return min(maxBonus, count/unitsPerBonus) }

// ExplainBonus shows what the bonus is worked out from: "2 turned + 7 for 13 convoy points = 9, divided by 3".
func (f *Force) ExplainBonus() string {
	faceDown, forConvoys := exposure(f.Enemy)
	var terms []string
	if f.Turned > 0 {
		terms = append(terms, fmt.Sprintf("%d turned", f.Turned))
	}
	if faceDown > 0 {
		terms = append(terms, fmt.Sprintf("%d face down in box 0", faceDown))
	}
	if forConvoys > 0 {
		terms = append(terms, fmt.Sprintf("%d for %s", forConvoys, state.ConvoyPoints(f.Enemy.convoys())))
	}
	text, sum := strings.Join(terms, " + "), f.Turned+faceDown+forConvoys
	if len(terms) > 1 {
		text += fmt.Sprintf(" = %d", sum)
	}
	text += fmt.Sprintf(", divided by %d", unitsPerBonus)
	switch {
	case sum/unitsPerBonus > maxBonus:
		text += fmt.Sprintf(", but %d at most", maxBonus)
	case sum%unitsPerBonus > 0:
		text += " and rounded down"
	}
	return text
}

// FindChance is how often in a hundred it finds.
func (f *Force) FindChance() int {
	best := 0
	for _, box := range f.Searchers() {
		best = max(best, min(state.DieSides, f.SearchNumber(box)+f.Bonus()))
	}
	return best * 100 / state.DieSides
}

// Turnable lists the units that can be turned to search, those that cost least
// to turn back first.
func (f *Force) Turnable() []*state.Unit {
	able := slices.DeleteFunc(f.Pos.Counters(f.Side, f.At), func(u *state.Unit) bool {
		return f.Pos.Piece(u).FaceDown || f.Pos.Piece(u).Escorting() || u.CarriesTroops() || f.absent(u)
	})
	return lists.SortedBy(able, func(u *state.Unit) int { return u.Fuel })
}

// BestStarters picks the units to turn for a search that names none: as few as
// give the best bonus. It is empty if none can be turned.
func (f *Force) BestStarters() []*state.Unit { return f.worthTurning(1, len(f.Side.Units)) }

func (f *Force) worthTurning(least, most int) []*state.Unit {
	units := f.Turnable()
	n := min(len(units), most)
	for n > least && f.bonusWith(n-1) == f.bonusWith(n) {
		n--
	}
	return units[:n]
}
