package seabox

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
)

// force is one side's part in a combat or a raid.
type force struct {
	*position
	side  *side
	at    *place
	enemy *force

	// turned counts the units turned to search, and lyingLow is set if its
	// submarines are not committed. Both hold for the whole combat.
	turned   int
	lyingLow bool
	losses   int
	// The starters fly in any weather, which matters once SB-1 is waived for
	// them. Waiving ES-8 leaves its escorts exposed, though they have no convoys.
	starters []*unit
	exposed  bool

	// The rest is for one round. The boxes are those that found, and then those
	// that fight. units holds what is in them, with the carriers' planes.
	die      int
	included []int
	units    []*unit
	// shift moves its column, and picks is how many targets it has paid for.
	shift, picks int
}

// The search modifier (SB-6).
const (
	unitsPerBonus = 3
	mostBonus     = 3
)

func (p *position) opposed(s *side, at *place) (own, enemy *force) {
	own, enemy = &force{position: p, side: s, at: at}, &force{position: p, side: s.enemy, at: at}
	own.enemy, enemy.enemy = enemy, own
	return own, enemy
}

// boxes lists where it has something that can be brought to battle, highest
// first and the convoys last. Escorts with no convoys cannot be (ES-8).
func (f *force) boxes() (boxes []int) {
	var held [convoyBox + 1]bool
	for _, u := range f.side.units {
		if pc := f.of(u); pc.at == f.at && !f.grounded(u) {
			held[pc.box] = true
		}
	}
	for box := topBox; box >= 0; box-- {
		if held[box] {
			boxes = append(boxes, box)
		}
	}
	if f.convoysOf(f.side, f.at) > 0 || f.exposed && held[convoyBox] {
		boxes = append(boxes, convoyBox)
	}
	return boxes
}

// grounded reports whether the weather keeps a unit out of the combat (SB-1).
func (f *force) grounded(u *unit) bool {
	return u.flies() && f.weather[f.at.id].foul() && !slices.Contains(f.starters, u)
}

// absent reports whether a unit takes no part in the search.
func (f *force) absent(u *unit) bool { return f.grounded(u) || f.lyingLow && u.dives() }

// committed lists the units of a box that search.
func (f *force) committed(box int) []*unit {
	return slices.DeleteFunc(f.inBox(f.side, f.at, box), f.absent)
}

// searchers lists the boxes that can find. That of the convoys cannot (ES-16).
func (f *force) searchers() []int {
	return lists.Only(f.boxes(), func(box int) bool { return box != convoyBox && len(f.committed(box)) > 0 })
}

// searchNumber is SB-5.
func (f *force) searchNumber(box int) int {
	return box + lists.Either(f.airCover(box), 1, 0) - lists.Either(f.weather[f.at.id].bad(), 1, 0)
}

func (f *force) airCover(box int) bool {
	return slices.ContainsFunc(f.committed(box), func(u *unit) bool { return u.class == bomber || u.class == carrier })
}

// needs shows how a box's search number comes about.
func (f *force) needs(box int) string {
	w := f.weather[f.at.id]
	changes := prose.Join(", ", lists.Either(f.airCover(box), "+1 air", ""), lists.Either(w.bad(), "-1 "+w.String(), ""))
	return fmt.Sprintf("%d or less in box %d%s", f.searchNumber(box), box, lists.Either(changes == "", "", " ("+changes+")"))
}

// exposure counts what helps the enemy to find it: face-down units in box 0,
// though not escorts (ES-12), and convoys.
func (f *force) exposure() (down, convoys int) {
	down = lists.Count(f.inBox(f.side, f.at, 0), func(u *unit) bool { return f.of(u).down })
	return down, lists.Either(f.weather[f.at.id].foul(), 0, (f.convoysOf(f.side, f.at)+1)/2)
}

// bonus is what comes off its search roll with so many units turned.
func (f *force) bonus(turned int) int {
	down, convoys := f.enemy.exposure()
	return min(mostBonus, (turned+down+convoys)/unitsPerBonus)
}

// reckoning shows how the bonus comes about.
func (f *force) reckoning() string {
	down, convoys := f.enemy.exposure()
	return prose.Join(" + ", lists.Either(f.turned > 0, fmt.Sprintf("%d turned", f.turned), ""), lists.Either(down > 0, fmt.Sprintf("%d face down in box 0", down), ""),
		lists.Either(convoys > 0, fmt.Sprintf("%d for %s", convoys, convoyPoints(f.convoysOf(f.enemy.side, f.at))), ""))
}

// chance is how often in a hundred it finds.
func (f *force) chance() (best int) {
	for _, box := range f.searchers() {
		best = max(best, min(dieSides, f.searchNumber(box)+f.bonus(f.turned)))
	}
	return best * 100 / dieSides
}

// turnable lists the units that can be turned to search, those that cost least
// to turn back first.
func (f *force) turnable() []*unit {
	return lists.Rising(lists.Only(f.counters(f.side, f.at), func(u *unit) bool {
		return !f.of(u).down && !f.of(u).escorting() && !u.carriesTroops() && !f.absent(u)
	}), func(u *unit) int { return u.fuel })
}

// worthTurning takes as few units as give the best bonus, within bounds.
func (f *force) worthTurning(least, most int) []*unit {
	units := f.turnable()
	n := min(len(units), most)
	for n > least && f.bonus(n-1) == f.bonus(n) {
		n--
	}
	return units[:n]
}

// include sets the boxes that fight. Submarines that lie low are in it only if
// they have been spotted.
func (f *force) include(boxes []int, spotted bool) {
	f.included = f.doctrine.engage(f, boxes)
	f.units = lists.Only(f.unitsAt(f.side, f.at), func(u *unit) bool {
		pc := f.of(u)
		struckBelow := pc.carrier != nil && pc.down
		return slices.Contains(f.included, pc.box) && !struckBelow && (!f.absent(u) || spotted && u.dives())
	})
}

// convoysIncluded is the convoy points that are in the round.
func (f *force) convoysIncluded() int {
	return lists.Either(slices.Contains(f.included, convoyBox), f.convoysOf(f.side, f.at), 0)
}

func (f *force) has(test func(*unit) bool) bool { return slices.ContainsFunc(f.units, test) }

func (f *force) name() string { return prose.Capitalise(f.side.name) }

// array names what is in the round, box by box.
func (f *force) array() string {
	return prose.And(lists.Each(f.included, func(box int) string {
		units := roster(lists.Only(f.units, func(u *unit) bool { return f.of(u).box == box }))
		if box == convoyBox {
			units = prose.Join(" and ", units, said(lists.Only(f.inBox(f.side, f.at, box), f.grounded), "(unable to fly)"))
			return convoyPoints(f.convoysIncluded()) + lists.Either(units == "", " with no escort", " escorted by "+units)
		}
		return targetName(box) + lists.Either(units == "", "", " ("+units+")")
	}))
}

// power ranks units, for standing orders that speak of the weakest or strongest.
func power(u *unit) int { return u.attack + u.asw + u.dogfight + u.defence + 4*u.planes + 3*u.cargo }
