package core

import (
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// planMove finds the path of a move, leaving stacking aside. The unit's earlier
// move of this turn, if it has one, is a bar unless HX-2 is waived.
func planMove(t *Turn, o *ParsedOrder, m order.Move, f terrain.Front, earlier *leg) ([]terrain.Place, *rules.Refusal) {
	u, from := m.Unit, t.Pos.At(m.Unit)
	limit := t.Limits[u.ID]
	switch {
	case from == terrain.InTransit:
		return nil, rules.Refuse(limit.Rule, "%s %s, and so cannot move this turn.", u.Name, limit.Reason)
	case !terrain.OnMap(from):
		return nil, refuseAbsent(t, "HX-2", u)
	case m.To < terrain.Nowhere:
		return nil, rules.Refuse("HX-2", "%s is off the map, where no unit can march. Name a town or a hex number.", t.Map.Name(m.To))
	}
	if earlier != nil {
		if r := o.Breaks("HX-2", "A unit moves once a turn, and %s already has the order %s. Keep one of the two.", u.Name, earlier.order.Text); r != nil {
			return nil, r
		}
		from = terrain.End(earlier.path)
	}
	if m.To == terrain.Nowhere || m.To == from && len(m.Via) == 0 {
		return []terrain.Place{from}, nil
	}
	if t.Limited(u) && limit.Allowance == 0 {
		if r := o.Breaks(limit.Rule, "%s %s, and so cannot move this turn. It can move next turn.", u.Name, limit.Reason); r != nil {
			return nil, r
		}
		t.Limits[u.ID] = MoveLimit{}
	}
	if m.March {
		if path := marchPath(t, u, from, m.To, f); path != nil {
			return path, nil
		}
		return planOffRoad(t, o, m, from, f)
	}
	for _, stop := range m.Stops() {
		if f.Held(stop) {
			return nil, refuseEnemyHex(t, u, stop, f)
		}
	}
	return movePath(t, o, m, from, f)
}

// refuseAbsent refuses a unit that is off the map, and says how modules could bring it on.
func refuseAbsent(t *Turn, rule string, u *state.Unit) *rules.Refusal {
	sentences := []string{t.Pos.Absence(u) + "."}
	for _, status := range t.registry.Hooks.UnitStatus {
		if text, places := status(t, u); len(places) > 0 {
			sentences = append(sentences, text)
		}
	}
	return rules.Refuse(rule, "%s", strings.Join(sentences, " "))
}

// marchPath follows the cheapest way to the goal, as if there were no enemy,
// for as far as one move goes. It is nil if there is no way.
func marchPath(t *Turn, u *state.Unit, from, goal terrain.Place, f terrain.Front) []terrain.Place {
	path, _ := t.Pos.Walker(u, f).Follow(t.Pos.Walker(u, nil).Route(from, goal), t.Allowance(u))
	return path
}

// movePath finds the cheapest legal path. Where there is none, it lifts one
// rule after another, to learn which to cite and what a waiver would allow.
func movePath(t *Turn, o *ParsedOrder, m order.Move, from terrain.Place, f terrain.Front) ([]terrain.Place, *rules.Refusal) {
	u, allowance := m.Unit, t.Allowance(m.Unit)
	w := t.Pos.Walker(u, f)
	path := w.Route(from, m.Stops()...)
	if path != nil && (len(path) == 2 || w.Cost(path) <= allowance) {
		return path, nil
	}
	if len(m.Via) == 0 && t.Map.CanEnter(u.Kind, from, m.To) {
		return []terrain.Place{from, m.To}, nil // HX-3
	}
	unhindered := w
	unhindered.IgnoreZones = true
	direct := unhindered.Route(from, m.Stops()...)
	if direct == nil {
		return planOffRoad(t, o, m, from, f)
	}
	if path == nil || unhindered.Cost(direct) <= allowance {
		if r := refuseForZones(t, o, u, w, direct); r != nil {
			return nil, r
		}
		w, path = unhindered, direct
	}
	if cost := w.Cost(path); cost > allowance {
		return path, refuseTooFar(t, o, u, w, path)
	}
	return path, nil
}

// lastInReach labels the farthest hex of a path that a unit gets to this turn.
func lastInReach(t *Turn, u *state.Unit, w terrain.Walker, path []terrain.Place) string {
	covered, _ := w.Follow(path, t.Allowance(u))
	return t.Map.Label(terrain.End(covered))
}

func refuseForZones(t *Turn, o *ParsedOrder, u *state.Unit, w terrain.Walker, path []terrain.Place) *rules.Refusal {
	if i := slices.IndexFunc(path[1:len(path)-1], w.Stops); i >= 0 {
		return o.Breaks("HX-4", "%s must stop on entering the enemy zone of control at %s. This turn it can get as far as %s.",
			u.Name, t.Map.Label(path[i+1]), lastInReach(t, u, w, path))
	}
	// No zone stops it, so the fault is the extra cost of a step from zone to zone.
	return o.Breaks("HX-4", "Moving from one enemy zone of control to another costs %d extra, more than %s has. This turn it can get as far as %s.",
		t.Scenario.ZoneToZone, u.Name, lastInReach(t, u, w, path))
}

// refuseTooFar cites the rule that cut the unit's points, if it would otherwise have had enough.
func refuseTooFar(t *Turn, o *ParsedOrder, u *state.Unit, w terrain.Walker, path []terrain.Place) *rules.Refusal {
	rule, because, cost, end := "HX-2", "", w.Cost(path), terrain.End(path)
	switch {
	case t.Limited(u):
		because = ", because it " + t.Limits[u.ID].Reason
		if cost <= t.Pos.Strength(u).Movement {
			rule = t.Limits[u.ID].Rule
		}
	case t.Pos.Piece(u).CutOff:
		because = ", because it is out of supply"
		if cost <= t.Pos.Printed(u).Movement {
			rule = "HX-8"
		}
	}
	return o.Breaks(rule, "The way to %s costs %d movement points, and %s has %d%s. This turn it can get as far as %s; to go on by itself, write MARCH %s toward %s.",
		t.Map.Label(end), cost, u.Name, t.Allowance(u), because, lastInReach(t, u, w, path), u.Name, t.Map.Name(end))
}

// planOffRoad deals with a destination that the unit has no way to at all. With
// HX-2 waived it goes as infantry would.
func planOffRoad(t *Turn, o *ParsedOrder, m order.Move, from terrain.Place, f terrain.Front) ([]terrain.Place, *rules.Refusal) {
	u := m.Unit
	if open := t.Pos.Walker(u, nil).Route(from, m.Stops()...); open != nil {
		return nil, rules.Refuse("HX-2", "The enemy blocks every way that %s could take to %s. This turn it can get as far as %s.",
			u.Name, t.Map.Label(m.To), lastInReach(t, u, t.Pos.Walker(u, f), open))
	}
	onFoot := terrain.Walker{Map: t.Map, Kind: terrain.Infantry, Front: f, IgnoreZones: true, ZoneToZone: t.Scenario.ZoneToZone}
	path := onFoot.Route(from, m.Stops()...)
	if path == nil {
		return nil, rules.Refuse("HX-2", "There is no way over land from %s to %s. STATUS %s shows where it can go.", t.Map.Label(from), t.Map.Label(m.To), u.Name)
	}
	if m.March {
		onFoot.IgnoreZones = false
		path, _ = onFoot.Follow(path, t.Allowance(u))
	}
	return path, o.Breaks("HX-2", "%s is %s, which cannot get to %s, since no road or railway leads there that way. STATUS %s shows where it can go.",
		u.Name, u.Kind, t.Map.Label(m.To), u.Name)
}

func refuseEnemyHex(t *Turn, u *state.Unit, target terrain.Place, f terrain.Front) *rules.Refusal {
	advice := fmt.Sprintf("It cannot get next to it this turn; to close in, write MARCH %s toward %s.", u.Name, t.Map.Name(target))
	attack := fmt.Sprintf("ATTACK %s with %s advance", t.Map.Name(target), u.Name)
	if hexes := t.Map.AttackHexes(u.Kind, target, t.Destinations(u, f)); slices.Contains(hexes, t.Pos.At(u)) {
		advice = "It is already next to it. To take the hex, write " + attack + "."
	} else if len(hexes) > 0 {
		advice = fmt.Sprintf("To take the hex, write MOVE %s to %s, and on another line %s.", u.Name, t.Map.Name(hexes[0]), attack)
	}
	return rules.Refuse("HX-2", "%s cannot move into %s, which is occupied by %s. %s",
		u.Name, t.Map.Label(target), state.ListUnits(t.Known().Stack(u.Side.Enemy, target)), advice)
}
