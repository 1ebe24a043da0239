package hex

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// replace is for a ground unit or else an air unit. With no city the judge picks one.
type replace struct {
	unit  *unit
	plane *aircraft
	city  place
}

func (c replace) name() string {
	if c.unit == nil {
		return c.plane.name
	}
	return c.unit.name
}

func (c replace) order(s *scenario) rules.Order {
	o := rules.Order{Text: "REPLACE " + c.name(), Claims: []string{"replace " + c.name()}}
	if c.city != nowhere {
		o.Text, o.Places = o.Text+" at "+s.name(c.city), []string{s.name(c.city)}
	}
	return o
}

func readReplace(r reader, ph phrase.Words) (commands []command, err error) {
	who, where, placed := ph.Cut("at", "in", "from", "through")
	city := nowhere
	if placed {
		if city, err = r.hex(where); err != nil {
			return nil, err
		}
	}
	if phrase.Among(who.String(), "all", "everything") {
		return nil, rules.Refuse("", "Name the units or army groups, most wanted first: REPLACE unit, unit. The report lists those that can get a step.")
	}
	groups, who := r.side.groupsIn(who)
	for _, g := range groups {
		for _, u := range lists.Only(g.units, func(u *unit) bool { return onMap(r.at(u)) && r.reduced(u) }) {
			commands = append(commands, replace{unit: u, city: city})
		}
	}
	if groups != nil && len(who) == 0 {
		return commands, lists.Either[error](commands == nil, rules.Refuse("ET-4", "%s has no reduced unit on the map. Name an eliminated unit to rebuild it.", groups[0].name), nil)
	}
	named, err := phrase.List(who, func(typed string) (command, error) {
		if plane, ok := r.aircraft(typed); ok {
			return replace{plane: plane, city: city}, nil
		}
		u, err := r.unit(typed)
		return replace{unit: u, city: city}, err
	})
	return lists.Distinct(append(commands, named...)), err
}

// depots is one side's replacement segment.
type depots struct {
	supplied []bool
	used     map[place]int
	served   []string
}

func (r *replacements) depots(t *turn) *depots {
	d := noteOf[depots](t, r)
	if d.used == nil {
		d.supplied, d.used = t.supplied(t.side), map[place]int{}
	}
	return d
}

// room is a city's capacity, which is halved without supply by land (EF-12).
func (d *depotRules) room(city place, supplied bool) int {
	return d.capacity[city] / lists.Either(supplied, 1, 2)
}

// replaceSteps serves the orders that name a city first, lest the judge's own picks fill it.
func replaceSteps(t *turn) {
	r := moduleOf[*replacements](t.position)
	for _, named := range []bool{true, false} {
		for o, c := range ordersOf[replace](t) {
			if named != (c.city != nowhere) {
				continue
			}
			if refusal := r.judge(t, o, &c); refusal != nil {
				t.refuse(o, refusal)
			} else {
				r.restore(t, o, c)
			}
		}
	}
}

// lost reports whether the unit has to be rebuilt, and not just filled up.
func (c replace) lost(p *position) bool {
	if c.unit == nil {
		return moduleOf[*airForce](p).lost[c.plane.id]
	}
	return p.pieces[c.unit.id].steps == 0
}

// vetStep judges all but the city.
func (r *replacements) vetStep(t *turn, o *filed, c replace) *rules.Refusal {
	name, cost := c.name(), r.prices[c.name()]
	if !c.lost(t.position) && (c.unit == nil || !onMap(t.at(c.unit)) || !t.reduced(c.unit)) {
		return rules.Refuse("ET-4", "%s has lost no step, so there is nothing to replace.", name)
	}
	short := false
	for i, n := range cost {
		short = short || r.points[i] < n
	}
	return cmp.Or(
		o.unless(!slices.Contains(r.depots(t).served, name), "ET-4", "A unit gets one step a turn, and %s already has its order. It can have another next turn.", name),
		o.unless(!short, "ET-4", "A step of %s costs %s, and that many points are not left. Cancel another replacement, or wait a turn.", name, r.spell(t.side, cost)),
	)
}

// judge also fills in the city.
func (r *replacements) judge(t *turn, o *filed, c *replace) *rules.Refusal {
	if refusal := r.vetStep(t, o, *c); refusal != nil {
		return refusal
	}
	if c.city != nowhere && r.objection(t, o, *c) == nil {
		return nil
	}
	cities := r.citiesFor(t, *c)
	switch {
	case c.city != nowhere:
		refusal := r.objection(t, o, *c)
		if len(cities) > 0 {
			refusal.Text += " It can be replaced at " + prose.Or(lists.Each(cities[:min(3, len(cities))], t.name)) + "."
		}
		return refusal
	case len(cities) == 0:
		return rules.Refuse("ET-4", "No city can take %s this turn. It needs one with capacity left: a home city with room if it is lost, or else one within %d hexes, with both in supply by land.", c.name(), r.radius)
	}
	c.city = cities[0]
	return nil
}

// takes tests whether a city would do. Most are too far, which is seen sooner
// than a refusal is worded.
func (r *replacements) takes(t *turn, c replace) func(place) bool {
	return func(at place) bool {
		c.city = at
		return t.holder(at) == t.side && (c.lost(t.position) || t.board.Distance(t.at(c.unit), at) <= r.radius) && r.objection(t, &filed{}, c) == nil
	}
}

// citiesFor lists the cities that would do: the nearest to a reduced unit
// first, and for a lost one the nearest to the enemy that are out of its way.
func (r *replacements) citiesFor(t *turn, c replace) []place {
	cities := lists.Only(r.cities, r.takes(t, c))
	if !c.lost(t.position) {
		slices.SortStableFunc(cities, t.nearer(t.at(c.unit)))
		return cities
	}
	away := t.enemyDistance()
	rank := func(at place) int {
		return lists.Either(away.cost(at) < 4 || !r.depots(t).supplied[at], unlimited, away.cost(at))
	}
	slices.SortStableFunc(cities, func(a, b place) int { return rank(a) - rank(b) })
	return cities
}

func (r *replacements) objection(t *turn, o *filed, c replace) *rules.Refusal {
	d, city := r.depots(t), t.name(c.city)
	if t.hostile(t.side, c.city) {
		return rules.Refuse("ET-4", "%s is in the hands of %s.", city, t.side.enemy.name)
	}
	if r.capacity[c.city] == 0 {
		return o.Breaks("ET-4", "%s is not a city.", city)
	}
	var unfit *rules.Refusal
	if home := r.homes[c.name()]; c.lost(t.position) {
		unfit = o.unless(t.opening.holder(c.city) == t.side && (home == "" || home == t.board.Country(c.city)), "ET-4", "%s is not a home city of %s.", city, c.name())
		if c.unit == nil {
			unfit = cmp.Or(unfit, o.unless(moduleOf[*airForce](t.position).room(t.position, t.side, c.city) > 0, "ET-9", "%s has no room for another air unit.", city))
		} else if unfit == nil && !t.fits(c.unit, c.city) {
			unfit = t.noRoom(o, []*unit{c.unit}, c.city)
		}
	} else if at := t.at(c.unit); at != c.city {
		unfit = o.unless(d.supplied[at] && d.supplied[c.city] && t.board.Distance(at, c.city) <= r.radius, "ET-4",
			"%s must be in %s, or within %d hexes of it with both in supply by land.", c.name(), city, r.radius)
	}
	room := r.room(c.city, d.supplied[c.city])
	if d.supplied[c.city] || d.used[c.city] >= r.capacity[c.city] {
		return cmp.Or(unfit, o.unless(d.used[c.city] < room, "ET-4", "%s can replace %s a turn, and other orders have taken that.", city, prose.Count(room, "step")))
	}
	return cmp.Or(unfit, o.unless(d.used[c.city] < room, "EF-12",
		"%s has no supply by land, so it has half its capacity, %s, whatever comes by air or sea, and that is taken.", city, prose.Count(room, "step")))
}

func (r *replacements) restore(t *turn, o *filed, c replace) {
	d, cost, lost := r.depots(t), r.prices[c.name()], c.lost(t.position)
	d.used[c.city]++
	d.served = append(d.served, c.name())
	var fact rules.Fact
	arm, note := "air", "It comes back at "+t.name(c.city)
	switch u := c.unit; {
	case u == nil:
		fact = aircraftSet{Unit: c.plane.name, Base: t.code(c.city)}
	case lost:
		arm, fact, note = kindNames[u.kind], placed{Unit: u.name, At: t.code(c.city), Steps: 1}, note+" as a "+lists.Last(u.values).String()+", and cannot move this turn"
		t.curbs[u.id] = curb{0, "ET-4", "is being rebuilt"}
	default:
		arm, fact, note = kindNames[u.kind], placed{Unit: u.name, At: t.code(t.at(u)), Steps: len(u.values)}, "It is a "+u.values[0].String()+" again, through "+t.name(c.city)
	}
	t.accept(o, "ET-4", fmt.Sprintf("%s. It costs %s.", note, r.spell(t.side, cost)))
	t.rule(o, rules.Ruling{Rule: "ET-4", Tags: []string{arm + "-replacement"},
		Text: fmt.Sprintf("%s %s %s, for %s.", c.name(), lists.Either(lost, "was rebuilt at", "got a step back through"), t.name(c.city), r.spell(t.side, cost))},
		append(r.credit(t.side, cost, -1), fact)...)
}
