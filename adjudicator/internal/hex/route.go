package hex

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

func (p *position) walker(u *unit, f front) walker {
	return walker{scenario: p.scenario, kind: u.kind, start: p.at(u), front: f}
}

func (t *turn) allowance(u *unit) int {
	if c := t.curbs[u.id]; c.rule != "" {
		return c.allowance
	}
	return t.strength(u).movement
}

// destinations searches for every hex where a unit could end its move.
func (t *turn) destinations(u *unit, f front) reach {
	allowance := t.allowance(u)
	return t.walker(u, f).search(t.at(u), lists.Either(allowance == 0, t.at(u), nowhere), allowance)
}

// plan finds the path of a move, leaving stacking aside. The unit's earlier
// move of this turn, if it has one, is a bar unless HX-2 is waived.
func (t *turn) plan(o *filed, m move, f front, earlier *leg) ([]place, *rules.Refusal) {
	u, from := m.unit, t.at(m.unit)
	c := t.curbs[u.id]
	switch {
	case from == inTransit:
		return nil, rules.Refuse(c.rule, "%s %s, and so cannot move this turn.", u.name, c.reason)
	case !onMap(from):
		return nil, rules.Refuse("HX-2", "%s.%s", t.absence(u), t.otherMeans(u))
	case m.to < nowhere:
		return nil, rules.Refuse("HX-2", "%s is off the map, where no unit can march. Name a town or a hex number.", t.name(m.to))
	}
	if earlier != nil {
		if r := o.Breaks("HX-2", "A unit moves once a turn, and %s already has the order %s. Keep one of the two.", u.name, earlier.order.Text); r != nil {
			return nil, r
		}
		from = lists.Last(earlier.path)
	}
	if m.to == nowhere || m.to == from && m.via == nil {
		return []place{from}, nil
	}
	if c.rule != "" && c.allowance == 0 {
		if r := o.Breaks(c.rule, "%s %s, and so cannot move this turn. It can move next turn.", u.name, c.reason); r != nil {
			return nil, r
		}
		t.curbs[u.id] = curb{}
	}
	if m.march {
		if path := t.marchPath(u, from, m.to, f); path != nil {
			return path, nil
		}
		return t.offRoad(o, m, from, f)
	}
	for _, stop := range m.stops() {
		if f.held(stop) {
			return nil, t.enemyHeld(u, stop, f)
		}
	}
	return t.movePath(o, m, from, f)
}

// otherMeans says what the modules offer a unit that cannot walk.
func (t *turn) otherMeans(u *unit) string {
	var advice strings.Builder
	for _, m := range t.modules {
		if text, places := m.status(t, u); len(places) > 0 {
			advice.WriteString(" " + text)
		}
	}
	return advice.String()
}

// marchPath follows the cheapest way to the goal, as if there were no enemy,
// for as far as one move goes.
func (t *turn) marchPath(u *unit, from, goal place, f front) []place {
	path, _ := t.walker(u, f).follow(t.walker(u, nil).route(from, []place{goal}), t.allowance(u))
	return path
}

// movePath finds the cheapest legal path. Where there is none, it lifts one
// rule after another, to learn which to cite and what a waiver would allow.
func (t *turn) movePath(o *filed, m move, from place, f front) ([]place, *rules.Refusal) {
	u, allowance := m.unit, t.allowance(m.unit)
	w := t.walker(u, f)
	path := w.route(from, m.stops())
	if path != nil && (len(path) == 2 || w.cost(path) <= allowance) {
		return path, nil
	}
	if m.via == nil && t.canEnter(u.kind, from, m.to) {
		return []place{from, m.to}, nil // HX-3
	}
	heedless := w
	heedless.heedless = true
	direct := heedless.route(from, m.stops())
	if direct == nil {
		return t.offRoad(o, m, from, f)
	}
	if path == nil || heedless.cost(direct) <= allowance {
		if r := t.zoneBars(o, u, w, direct); r != nil {
			return nil, r
		}
		w, path = heedless, direct
	}
	if cost := w.cost(path); cost > allowance {
		return path, t.tooFar(o, u, w, path, cost)
	}
	return path, nil
}

func (t *turn) zoneBars(o *filed, u *unit, w walker, path []place) *rules.Refusal {
	covered, _ := w.follow(path, t.allowance(u))
	if i := slices.IndexFunc(path[1:len(path)-1], w.stops); i >= 0 {
		return o.Breaks("HX-4", "%s must stop on entering the enemy zone of control at %s. This turn it can get as far as %s.",
			u.name, t.label(path[i+1]), t.label(lists.Last(covered)))
	}
	// All that is left is a detour, forced by the price of the direct step.
	return o.Breaks("HX-4", "Moving from one enemy zone of control to another costs %d extra, more than %s has. This turn it can get as far as %s.",
		t.zoneToZone, u.name, t.label(lists.Last(covered)))
}

func (t *turn) tooFar(o *filed, u *unit, w walker, path []place, cost int) *rules.Refusal {
	rule, because := "HX-2", ""
	switch c := t.curbs[u.id]; {
	case c.rule != "":
		rule, because = lists.Either(cost <= t.strength(u).movement, c.rule, rule), ", because it "+c.reason
	case t.pieces[u.id].cutOff:
		rule, because = lists.Either(cost <= t.printed(u).movement, "HX-8", rule), ", because it is out of supply"
	}
	covered, _ := w.follow(path, t.allowance(u))
	return o.Breaks(rule, "The way to %s costs %d movement points, and %s has %d%s. This turn it can get as far as %s; to go on by itself, write MARCH %s toward %s.",
		t.label(lists.Last(path)), cost, u.name, t.allowance(u), because, t.label(lists.Last(covered)), u.name, t.name(lists.Last(path)))
}

// offRoad deals with a destination that the unit has no way to at all. With
// HX-2 waived it goes as infantry would.
func (t *turn) offRoad(o *filed, m move, from place, f front) ([]place, *rules.Refusal) {
	u := m.unit
	if open := t.walker(u, nil).route(from, m.stops()); open != nil {
		covered, _ := t.walker(u, f).follow(open, t.allowance(u))
		return nil, rules.Refuse("HX-2", "The enemy blocks every way that %s could take to %s. This turn it can get as far as %s.",
			u.name, t.label(m.to), t.label(lists.Last(covered)))
	}
	onFoot := walker{scenario: t.scenario, front: f, heedless: true}
	path := onFoot.route(from, m.stops())
	if path == nil {
		return nil, rules.Refuse("HX-2", "There is no way over land from %s to %s. STATUS %s shows where it can go.", t.label(from), t.label(m.to), u.name)
	}
	if m.march {
		onFoot.heedless = false
		path, _ = onFoot.follow(path, t.allowance(u))
	}
	return path, o.Breaks("HX-2", "%s is %s, which cannot get to %s, since no road or railway leads there that way. STATUS %s shows where it can go.",
		u.name, kindNames[u.kind], t.label(m.to), u.name)
}

func (t *turn) enemyHeld(u *unit, target place, f front) *rules.Refusal {
	advice := fmt.Sprintf("It cannot get next to it this turn; to close in, write MARCH %s toward %s.", u.name, t.name(target))
	order := fmt.Sprintf("ATTACK %s with %s advance", t.name(target), u.name)
	if posts := t.posts(u, target, t.destinations(u, f)); slices.Contains(posts, t.at(u)) {
		advice = "It is already next to it. To take the hex, write " + order + "."
	} else if len(posts) > 0 {
		advice = fmt.Sprintf("To take the hex, write MOVE %s to %s, and on another line %s.", u.name, t.name(posts[0]), order)
	}
	return rules.Refuse("HX-2", "%s cannot move into %s, which is occupied by %s. %s",
		u.name, t.label(target), prose.And(unitNames(t.stack(u.side.enemy, target))), advice)
}

// posts lists the hexes in reach from which a unit could attack, nearest first.
func (p *position) posts(u *unit, target place, r reach) []place {
	var posts []place
	for _, e := range p.exits[target] {
		if r.has(e.to) && p.canEnter(u.kind, e.to, target) {
			posts = append(posts, e.to)
		}
	}
	slices.SortStableFunc(posts, func(a, b place) int { return r.cost(a) - r.cost(b) })
	return posts
}
