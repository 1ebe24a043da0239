package area

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// journey is one move being made.
type journey struct {
	*turn
	move
	filed *filed

	went        []unit
	rule        string
	notes, tags []string
	// crossed lists the guns that its aircraft fly over.
	crossed []zone
}

func (j *journey) note(format string, args ...any) {
	j.notes = lists.Including(j.notes, fmt.Sprintf(format, args...))
}

func (j *journey) combat() bool { return j.filed.stage == CombatMoveStep }

func (j *journey) as(k *kind) *traveller { return j.traveller(j.power, k, j.combat(), j.filed.Waived) }

// travel sends each lot in the way that suits it.
func (j *journey) travel(list []lot) *rules.Refusal {
	var troops []lot
	for _, l := range list {
		switch {
		case l.kind.OffBoard:
			return j.registry.Hooks.Purchasables[l.kind].RefuseMove()
		case l.kind.Move == 0:
			return rules.Refuse("WC-12", "%s cannot move.", prose.Capitalise(l.kind.Plural))
		case l.kind.LacksCombatMove() && j.combat() && (!j.atSea(j.to) || !j.atSea(j.from)):
			if r := j.filed.Breaks("WC-9", "%s cannot move in the combat move. Put the line below NONCOMBAT.", prose.Capitalise(l.kind.Plural)); r != nil {
				return r
			}
		}
		if l.kind.Domain == battle.Land && (j.bySea || j.atSea(j.from) || j.atSea(j.to)) {
			troops = append(troops, l)
		} else if r := j.send(l); r != nil {
			return r
		}
	}
	if len(troops) > 0 {
		return j.ferry(troops)
	}
	return nil
}

// pick returns the units of a kind that could leave, the freshest first, if
// there are enough of them.
func (j *journey) pick(l lot, free func(unit) bool) ([]unit, *rules.Refusal) {
	there := j.units(j.from, func(u unit) bool { return u.owner == j.power && u.kind == l.kind })
	if len(there) < l.count {
		have := spelt(there)
		if len(there) == 0 {
			have = "no " + l.kind.Plural
		}
		counting := ""
		if len(j.orders) > 1 {
			counting = " once your other orders are counted"
		}
		return nil, rules.Refuse("WC-1", "You have %s in %s%s, not %d. What you have there: %s.",
			have, j.name(j.from),
			counting, l.count, spelt(j.own(j.power, j.from)))
	}
	if able := lo.Filter(there, func(u unit, _ int) bool { return free(u) }); len(able) >= l.count {
		there = able
	} else if r := j.filed.Breaks(l.kind.rangeRule(), "Of your %s in %s, %d can still move: the rest have moved, fought or just been placed.%s",
		spelt(there), j.name(j.from), len(able), landingEndsMove(there)); r != nil {
		return nil, r
	}
	slices.SortStableFunc(there, func(a, b unit) int { return b.left() - a.left() })
	return there, nil
}

func landingEndsMove(units []unit) string {
	if slices.ContainsFunc(units, func(u unit) bool { return u.beach != nowhere }) {
		return " After a landing neither the transport nor its troops move again that turn (WC-6)."
	}
	return ""
}

// send moves a lot under its own power.
func (j *journey) send(l lot) *rules.Refusal {
	if j.combat() && j.owner(j.from) == j.neutral && len(j.own(j.power, j.from)) > 0 && (l.kind.Domain != battle.Air || !j.profile.NeutralsOverflown) {
		if r := j.filed.Breaks("WC-14", "%s is not in the war: it can be attacked, but not %s, even in two steps.", j.name(j.from), j.as(l.kind).uncrossed()); r != nil {
			return r
		}
	}
	stays := j.from == j.to && len(j.via) == 0
	units, r := j.pick(l, func(u unit) bool { return u.left() > 0 || stays && !u.halted })
	if r != nil {
		return r
	}
	var via []zone
	if l.kind.Domain != battle.Air || !j.bySea {
		via = j.via
	}
	path, r := j.as(l.kind).way(j.from, j.to, via, units[l.count-1].left())
	if r != nil {
		return r
	}
	if l.kind.Domain == battle.Air && len(j.via) == 0 {
		path = j.skirt(units[l.count-1], path)
	}
	units = j.choose(units, l.count, len(path)-1)
	mission, _ := j.registry.Hooks.Mission(j.mission)
	j.went, j.rule = append(j.went, units...), cmp.Or(j.rule, mission.Rule, l.kind.rangeRule())
	if len(path) > 2 {
		j.note("%s:%s.", prose.Capitalise(l.kind.Plural), j.byWayOf(path))
	}
	if l.kind.Domain == battle.Air {
		return j.fly(units, path)
	}
	return j.advance(units, path)
}

// choose prefers, of the units that can make the trip, those that are meant:
// loaded transports, and aircraft that are back from a battle.
func (j *journey) choose(units []unit, count, steps int) []unit {
	rank := func(u unit) int {
		switch {
		case u.left() < steps:
			return far
		case u.kind.Hold() > 0:
			preference := -1
			if j.empty {
				preference = 1
			}
			return preference * len(j.cargo(j.from, u))
		case j.combat():
			return u.spent
		}
		return u.left()
	}
	slices.SortStableFunc(units, func(a, b unit) int { return rank(a) - rank(b) })
	wanted := lo.Filter(j.lots, func(l lot, _ int) bool { return l.kind != nil && l.kind.Domain == battle.Land && l.count != all })
	if units[0].kind.Hold() > 0 && len(wanted) > 0 {
		if able := lo.Filter(units, func(u unit, _ int) bool { return u.left() >= steps }); len(able) >= count {
			return j.carrying(wanted, able, count)
		}
	}
	return units[:count]
}

// carrying picks the transports whose cargo is most like a list of troops, as
// forums give it beside the ships.
func (j *journey) carrying(troops []lot, ships []unit, count int) (picked []unit) {
	troops = slices.Clone(troops)
	for range count {
		ship, _ := lists.Best(ships, func(u unit) int {
			return lo.SumBy(lots(j.cargo(j.from, u)), func(l lot) int { return 2*min(l.count, countOf(troops, l.kind)) - l.count })
		})
		picked, ships = append(picked, ship), lo.Filter(ships, func(u unit, _ int) bool { return u.id != ship.id })
		for _, l := range lots(j.cargo(j.from, ship)) {
			for i := range troops {
				if troops[i].kind == l.kind {
					troops[i].count = max(0, troops[i].count-l.count)
				}
			}
		}
	}
	return picked
}

// advance takes land units or ships along a path, with what follows from that.
func (j *journey) advance(units []unit, path []zone) *rules.Refusal {
	k, end := units[0].kind, path[len(path)-1]
	blitzable := func(z zone) bool {
		open := j.enemies(j.power, j.owner(z)) || j.owner(z) == j.neutral && j.profile.NeutralsBlitzed
		return k.Blitz && open && !j.hasFoes(j.power, z)
	}
	halts := !j.mission.JoinsBattle() || j.as(k).hindrance(end, end, false).found()
	j.do(moved{Units: ids(units), Path: j.names(path), Spent: len(path) - 1, Mission: j.mission, Halted: halts, Power: j.power.seat})
	if k.Decks() > 0 {
		j.carryGuests(path)
	}
	for _, z := range path[1:] {
		if j.combat() && blitzable(z) {
			if z != end && j.inviolate(z) {
				if r := j.violate(z); r != nil {
					return r
				}
			}
			taken, facts := j.conquest(z)
			j.do(facts...)
			j.note("%s", taken.Text)
			j.tags = append(j.tags, taken.Tags...)
			j.tags = lists.Including(j.tags, "blitz")
		}
	}
	j.provoke(end)
	return nil
}

// provoke brings a power at peace into the war by entering its land (WC-14).
func (j *journey) provoke(z zone) {
	victim := j.owner(z)
	if victim == nil || victim == j.neutral || j.SameSide(j.power, victim) {
		return
	}
	if !j.atWar(j.power) { // by a waiver
		j.do(warSet{Power: j.power.seat})
	}
	if !j.states[victim.id].attacked && j.atWar(victim) {
		j.do(warSet{Power: victim.seat, Attacked: true})
	}
	if !j.atWar(victim) {
		j.do(warSet{Power: victim.seat, Attacked: true})
		j.note("This brings %s into the war.", victim.name)
		j.tags = append(j.tags, "war joined")
	}
}
