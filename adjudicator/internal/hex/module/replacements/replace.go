package replacements

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// usage is what a side's replacements have used so far this turn.
type usage struct {
	// supplied is as the step began.
	supplied []bool
	// steps counts those replaced through each city.
	steps  map[terrain.Place]int
	served []string
}

func usageOf(t *core.Turn) *usage {
	u := core.Local[usage](t)
	if u.steps == nil {
		u.supplied, u.steps = t.Pos.Supplied(t.Side), map[terrain.Place]int{}
	}
	return u
}

// room is a city's capacity, which is halved without supply by land (EF-12).
func (m *Module) room(city terrain.Place, supplied bool) int {
	if supplied {
		return m.capacity[city]
	}
	return m.capacity[city] / 2
}

// replaceSteps serves the orders that name a city first, so that the judge's own picks do not fill it.
func (m *Module) replaceSteps(t *core.Turn) {
	for _, named := range []bool{true, false} {
		for o, c := range core.OrdersOf[replace](t) {
			if named != (c.city != terrain.Nowhere) {
				continue
			}
			if refusal := m.judge(t, o, &c); refusal != nil {
				t.Refuse(o, refusal)
			} else {
				m.giveStep(t, o, c)
			}
		}
	}
}

// eliminated reports whether the unit has to be rebuilt, and not just filled up.
func (m *Module) eliminated(t *core.Turn, c replace) bool {
	if c.unit == nil {
		return slices.Contains(m.air.Destroyed(t.Pos, t.Side), c.name)
	}
	return t.Pos.Piece(c.unit).Steps == 0
}

// judge also fills in the city.
func (m *Module) judge(t *core.Turn, o *core.ParsedOrder, c *replace) *rules.Refusal {
	if refusal := m.checkUnit(t, o, *c); refusal != nil {
		return refusal
	}
	if c.city != terrain.Nowhere {
		refusal := m.checkCity(t, o, *c)
		if refusal == nil {
			return nil
		}
		if cities := m.citiesFor(t, *c); len(cities) > 0 {
			refusal.Text += " It can be replaced at " + prose.Or(t.Map.Names(cities[:min(3, len(cities))])) + "."
		}
		return refusal
	}
	cities := m.citiesFor(t, *c)
	if len(cities) == 0 {
		return rules.Refuse("ET-4", "No city can take %s this turn. It needs one with capacity left: "+
			"a home city with room if it is lost, or else one within %d hexes, with both in supply by land.", c.name, m.radius)
	}
	c.city = cities[0]
	return nil
}

// checkUnit judges all but the city.
func (m *Module) checkUnit(t *core.Turn, o *core.ParsedOrder, c replace) *rules.Refusal {
	if !m.eliminated(t, c) && (c.unit == nil || !t.Pos.OnMap(c.unit) || !t.Pos.Reduced(c.unit)) {
		return rules.Refuse("ET-4", "%s has lost no step, so there is nothing to replace.", c.name)
	}
	cost, affordable := m.prices[c.name], true
	for i, n := range cost {
		affordable = affordable && pointsHeld(t.Pos)[i] >= n
	}
	return cmp.Or(
		o.Require(!slices.Contains(usageOf(t).served, c.name), "ET-4", "A unit gets one step a turn, and %s already has its order. It can have another next turn.", c.name),
		o.Require(affordable, "ET-4", "A step of %s costs %s, and that many points are not left. Cancel another replacement, or wait a turn.", c.name, m.ListPoints(t.Side, cost)),
	)
}

// wouldDo makes a test of a city for a unit. It rules out the enemy's and the
// distant ones first, because wording a refusal for each would be slow.
func (m *Module) wouldDo(t *core.Turn, c replace) func(terrain.Place) bool {
	eliminated := m.eliminated(t, c)
	return func(at terrain.Place) bool {
		c.city = at
		return t.Pos.Holder(at) == t.Side && (eliminated || t.Pos.At(c.unit).Distance(at) <= m.radius) && m.checkCity(t, &core.ParsedOrder{}, c) == nil
	}
}

// citiesFor lists the cities that would do: the nearest to a reduced unit
// first, and for an eliminated one the nearest to the enemy that are out of its way.
func (m *Module) citiesFor(t *core.Turn, c replace) []terrain.Place {
	wouldDo := m.wouldDo(t, c)
	cities := lo.Filter(m.cities, func(at terrain.Place, _ int) bool { return wouldDo(at) })
	if !m.eliminated(t, c) {
		return lists.SortedBy(cities, t.Pos.At(c.unit).Distance)
	}
	const safe = 4 // hexes
	away := t.Known().EnemyDistance(t.Side)
	return lists.SortedBy(cities, func(at terrain.Place) int {
		if away.Cost(at) < safe || !usageOf(t).supplied[at] {
			return terrain.Unlimited
		}
		return away.Cost(at)
	})
}

func (m *Module) checkCity(t *core.Turn, o *core.ParsedOrder, c replace) *rules.Refusal {
	used, city := usageOf(t), t.Map.Name(c.city)
	if t.Pos.Hostile(t.Side, c.city) {
		return rules.Refuse("ET-4", "%s is in the hands of %s.", city, t.Side.Enemy.Name)
	}
	if m.capacity[c.city] == 0 {
		return o.Breaks("ET-4", "%s is not a city.", city)
	}
	if refusal := m.checkPlace(t, o, c); refusal != nil {
		return refusal
	}
	steps, room := used.steps[c.city], m.room(c.city, used.supplied[c.city])
	if used.supplied[c.city] || steps >= m.capacity[c.city] {
		return o.Require(steps < room, "ET-4", "%s can replace %s a turn, and other orders have taken that.", city, prose.Count(room, "step"))
	}
	return o.Require(steps < room, "EF-12",
		"%s has no supply by land, so it has half its capacity, %s, whatever comes by air or sea, and that is taken.", city, prose.Count(room, "step"))
}

// checkPlace wants a reduced unit near the city, and for an eliminated one a home city with room.
func (m *Module) checkPlace(t *core.Turn, o *core.ParsedOrder, c replace) *rules.Refusal {
	city := t.Map.Name(c.city)
	if !m.eliminated(t, c) {
		at, supplied := t.Pos.At(c.unit), usageOf(t).supplied
		return o.Require(at == c.city || supplied[at] && supplied[c.city] && at.Distance(c.city) <= m.radius, "ET-4",
			"%s must be in %s, or within %d hexes of it with both in supply by land.", c.name, city, m.radius)
	}
	home := m.homes[c.name]
	isHome := t.Scenario.Opening.Holder(c.city) == t.Side && (home == "" || home == t.Map.Board.Country(c.city))
	switch refusal := o.Require(isHome, "ET-4", "%s is not a home city of %s.", city, c.name); {
	case refusal != nil:
		return refusal
	case c.unit == nil:
		return o.Require(m.air.HasRoom(t.Pos, t.Side, c.city), "ET-9", "%s has no room for another air unit.", city)
	case !t.Pos.Fits(c.unit, c.city):
		return core.CheckRoom(t, o, c.city, c.unit)
	}
	return nil
}

func (m *Module) giveStep(t *core.Turn, o *core.ParsedOrder, c replace) {
	used, cost, city := usageOf(t), m.prices[c.name], t.Map.Name(c.city)
	used.steps[c.city]++
	used.served = append(used.served, c.name)
	var fact rules.Fact
	arm, note, done := airArm, "It comes back at "+city, "was rebuilt at"
	switch u := c.unit; {
	case u == nil:
		fact = m.air.Rebase(t.Pos, c.name, c.city)
	case m.eliminated(t, c):
		arm, fact = u.Kind.String(), state.Placed{Unit: u.Name, At: t.Map.Code(c.city), Steps: 1}
		note += " as a " + u.Values[len(u.Values)-1].String() + ", and cannot move this turn"
		t.Limits[u.ID] = core.MoveLimit{Rule: "ET-4", Reason: "is being rebuilt"}
	default:
		arm, fact = u.Kind.String(), state.Placed{Unit: u.Name, At: t.Map.Code(t.Pos.At(u)), Steps: len(u.Values)}
		note, done = "It is a "+u.Values[0].String()+" again, through "+city, "got a step back through"
	}
	price := m.ListPoints(t.Side, cost)
	t.Accept(o, "ET-4", fmt.Sprintf("%s. It costs %s.", note, price))
	t.Rule(o, rules.Ruling{Rule: "ET-4", Text: fmt.Sprintf("%s %s %s, for %s.", c.name, done, city, price), Tags: []string{arm + "-replacement"}},
		append(m.debit(t.Pos, t.Side, cost), fact)...)
}
