package seabox

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// search starts a combat. With no units, the judge picks those to turn.
type search struct {
	area  *place
	units []*unit
}

func (r reader) readSearch(c *clauses) ([]command, error) {
	area, err := r.object(c)
	if err := cmp.Or(err, c.only(subject, target, means)); err != nil {
		return nil, err
	}
	if area.port {
		return nil, rules.Refuse("SB-4", "%s is a port. Search a sea area, or ATTACK the port with aircraft.", area.name)
	}
	if c[means] == nil {
		return []command{search{area: area}}, nil
	}
	units, points, err := r.force(c.items(means))
	if points > 0 {
		err = rules.Refuse("SB-6", "Convoy points cannot be turned to search. Name face-up warships, submarines or aircraft.")
	}
	return []command{search{area, units}}, err
}

func (c search) order() rules.Order {
	return rules.Order{
		Text:   "SEARCH " + c.area.name + lists.Either(c.units == nil, "", " with "+strings.Join(names(c.units), ", ")),
		Claims: []string{"search of " + c.area.the()}, Places: []string{c.area.name},
	}
}

func (search) stage() stage { return searchStage }

func (c search) plan(t *impulse, o *filed) *rules.Refusal {
	own, enemy := t.opposed(t.side, c.area)
	units := c.units
	if units == nil {
		if units = own.worthTurning(1, len(t.units)); len(units) == 0 {
			// One of those that are there is named, so that the refusal says why it cannot.
			there := lists.Rising(t.counters(t.side, c.area), func(u *unit) int { return lists.Either(t.of(u).escorting(), 0, 1) })
			if units = there[:min(1, len(there))]; len(units) == 0 {
				return rules.Refuse("SB-4", "You have no unit %s to turn face down. SAIL or FLY one there in the same mail.", c.area.where())
			}
		}
	}
	for _, u := range units {
		if r := c.turns(t, o, u); r != nil {
			return r
		}
	}
	if enemy.boxes() == nil && len(t.inBox(enemy.side, c.area, convoyBox)) > 0 {
		if r := o.Breaks("ES-8", "The only enemy %s is escorts with no convoys, which cannot be brought to battle. Search when convoy points have come.", c.area.where()); r != nil {
			return r
		}
	}
	if own.start(units, o.Order); enemy.boxes() == nil {
		return rules.Refuse("SB-4", "There is no enemy to be found %s. Search an area that holds enemy units or convoys.", c.area.where())
	}
	t.assume(turning(units, true)...)
	o.verdict = rules.Verdict{Rule: "SB-4", Note: fmt.Sprintf("It turns %s face down. Your roll is lowered by %d (%s), so you find %d%% of the time.",
		roster(units), own.bonus(own.turned), own.reckoning(), own.chance())}
	s := t.side
	t.fights = append(t.fights, fight{rank: len(raids)*len(t.places) + c.area.id, play: func(e *event) { e.seaCombat(s, c.area, units, o.Order) }})
	return nil
}

// turns refuses a unit that cannot be turned for the search (SB-6).
func (c search) turns(t *impulse, o *filed, u *unit) *rules.Refusal {
	if r := t.fit(o, u, searching, "SB-6"); r != nil {
		return r
	}
	switch pc := t.of(u); {
	case pc.at != c.area:
		return rules.Refuse("SB-4", "%s is %s, not %s. Send it there in the same mail, or leave it out.", u.name, t.whereabouts(u), c.area.where())
	case pc.carrier != nil:
		return o.Breaks("SB-6", "Planes on a carrier cannot be turned to search. Name %s instead.", pc.carrier.name)
	case u.flies() && t.weather[c.area.id].foul():
		return o.Breaks("SB-1", "%s cannot search in a %s. Name a ship or submarine.", u.name, t.weather[c.area.id])
	case u.carriesTroops():
		return o.Breaks("SB-6", "%s cannot be turned to search: no transport or amphibious ship can. Name a warship, submarine or aircraft.", u.name)
	}
	return nil
}

// start makes a force the one that starts the combat, with any rules that a
// gamemaster has lifted for its order.
func (f *force) start(units []*unit, o rules.Order) {
	f.turned, f.starters, f.enemy.exposed = len(units), units, slices.Contains(o.Waived, "ES-8")
}

func turning(units []*unit, down bool) (facts []rules.Fact) {
	for _, u := range units {
		facts = append(facts, turned{u.name, down})
	}
	return facts
}

// answer is all that the other side does before the first roll.
func (b *battle) answer(f *force) {
	convoys := b.convoys[b.at.id] > 0
	b.react(f, convoys)
	order := b.standing(f.side, submarinesTopic, b.at)
	if subs := lists.Only(b.counters(f.side, b.at), (*unit).dives); len(subs) > 0 {
		f.lyingLow = order == "lie low" || order == "commit if convoys" && !convoys
		b.tell("SB-4", f.side, "%s %s.", roster(subs), lists.Either(f.lyingLow, "lay low, where only aircraft could find them", "took part"))
	}
	if units := f.worthTurning(0, figure(b.standing(f.side, searchTopic, b.at))); len(units) > 0 {
		f.turned = len(units)
		b.tell("SB-6", f.side, "%s turned %s face down to search.", f.name(), roster(units))
		b.Record(turning(units, true)...)
	}
}

// react flies in the aircraft that can take the highest boxes (SB-4).
func (b *battle) react(f *force, convoys bool) {
	order := b.standing(f.side, reactTopic, b.at)
	if order == never || order == "if convoys" && !convoys {
		return
	}
	t := &impulse{position: b.position}
	box := func(u *unit) int { return t.reach(u)[b.at.id] }
	able := lists.Only(f.side.units, func(u *unit) bool { return u.flies() && box(u) >= figure(order) })
	for _, u := range lists.Rising(able, func(u *unit) int { return -box(u) }) {
		if b.reactions[f.side.id] >= f.side.airMoves {
			return
		}
		b.reactions[f.side.id]++
		from := b.of(u).at
		b.tell("SB-4", f.side, "%s reacted from %s into box %d, face down.", u.name, from.name, box(u))
		b.Record(placing(u, b.at, box(u), []*place{from, b.at}), turned{u.name, true})
	}
}

// find rolls for both sides and settles who fights (SB-5, SB-7). It reports
// whether anybody does.
func (b *battle) find() bool {
	var accounts []string
	for _, f := range b.forces {
		f.die = b.roll("SB-5", f, "", 0)
		accounts = append(accounts, f.look())
	}
	finders := lists.Only(b.forces[:], func(f *force) bool { return len(f.included) > 0 })
	b.tell("SB-5", nil, "Round %d. %s%s", b.round, strings.Join(accounts, " "), lists.Either(len(finders) == 0, " The combat ended.", ""))
	switch len(finders) {
	case 0:
		return false
	case 1:
		f := finders[0]
		f.enemy.include(b.choose(f), f.has((*unit).flies))
		b.tell("SB-7", f.side, "%s fought with %s, and picked %s.", f.name(), f.array(), f.enemy.array())
	default:
		convoys := b.convoys[b.at.id] > 0 && finders[0].convoysIncluded()+finders[1].convoysIncluded() == 0
		b.tell("SB-7", nil, "Both found. %s fought with %s, and %s with %s.%s", finders[0].name(), finders[0].array(),
			finders[1].side.name, finders[1].array(), lists.Either(convoys, " The convoys stayed out (ES-3).", ""))
	}
	return true
}

// look includes the boxes that its die finds with, and tells the arithmetic.
func (f *force) look() string {
	bonus, searchers := f.bonus(f.turned), f.searchers()
	found := lists.Only(searchers, func(box int) bool { return f.searchNumber(box) >= f.die-bonus })
	f.include(found, false)
	text := fmt.Sprintf("%s rolled %d", f.name(), f.die)
	if len(searchers) == 0 {
		return text + ", with nothing that could search."
	}
	if bonus > 0 {
		text += fmt.Sprintf(" - %d (%s) = %d", bonus, f.reckoning(), f.die-bonus)
	}
	text += ", needing " + prose.And(lists.Each(searchers, f.needs))
	switch {
	case len(found) == 0:
		return text + ": it did not find."
	case len(f.quarry()) == 0:
		f.include(nil, false)
		return text + ", but had no aircraft to find submarines that lay low."
	}
	return text + ": it found."
}

// quarry lists the enemy boxes that it could pick.
func (f *force) quarry() []int {
	return lists.Only(f.enemy.boxes(), func(box int) bool {
		return box == convoyBox || len(f.enemy.committed(box)) > 0 || f.has((*unit).flies)
	})
}

// choose picks enemy boxes for the only side that has found.
func (b *battle) choose(f *force) []int {
	order, quarry := b.standing(f.side, targetTopic, b.at), f.quarry()
	wanted := lists.Only(quarry, func(box int) bool {
		return order == "all" || order == "warships" && box != convoyBox || slices.Contains(strings.Split(order, ", "), targetName(box))
	})
	if len(wanted) > 0 {
		return wanted
	}
	slices.Reverse(quarry) // of equals, the lower box is the easier to surprise
	return lists.Rising(quarry, func(box int) int { return lists.Sum(b.inBox(f.enemy.side, b.at, box), power) })[:1]
}
