package hex

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

type railMove struct {
	unit *unit
	to   place
}

func (c railMove) order(s *scenario) rules.Order {
	return rules.Order{Text: fmt.Sprintf("RAIL %s to %s", c.unit.name, s.name(c.to)), Claims: []string{"rail " + c.unit.name}, Places: []string{s.name(c.to)}}
}

func (c railMove) leaves(u *unit, at place) bool { return c.unit == u && c.to != at }

func readRail(r reader, ph phrase.Words) ([]command, error) {
	j, err := r.journey(ph, "RAIL unit to place")
	offMap := ph.Mentions(func(words string) bool { return phrase.Among(words, "offmap", "offthemap", "offboard") })
	switch {
	case offMap || err == nil && !onMap(j.to):
		err = rules.Refuse("EF-4", "No train runs off the map. Name a town or hex on your railway.")
	case err == nil && j.via != nil:
		err = rules.Refuse("", "A train takes the shortest open line. Leave out \"via\".")
	}
	return lists.Each(j.units, func(u *unit) command { return railMove{u, j.to} }), err
}

// ticket is the movement points that a unit has for a journey, whatever the weather.
func (r *railways) ticket(p *position, u *unit) int {
	points := p.printed(u).movement
	return lists.Either(p.pieces[u.id].cutOff, (points+1)/2, points)
}

func (r *railways) longest(p *position, u *unit) int {
	return max(0, r.ticket(p, u)-r.entrain) * r.speed
}

// lines searches the track that a train from a hex can use.
func (r *railways) lines(t *turn, from place, f front, limit int) reach {
	return t.flood([]place{from}, limit, func(_ place, e exit) bool {
		return e.railed() && r.serves(t.position, t.side, e.to) && !f.held(e.to) && !f.zone(e.to)
	})
}

// boards reports whether a unit stands where it can take a train.
func (r *railways) boards(t *turn, u *unit, f front) bool {
	at := t.at(u)
	return onMap(at) && t.hasTrack(at) && r.serves(t.position, u.side, at) && !f.zone(at)
}

// trainsUsed counts the side's journeys of this turn.
func trainsUsed(t *turn) *int { return noteOf[int](t, moduleOf[*railways](t.position)) }

func (r *railways) carry(t *turn) {
	r, f := moduleOf[*railways](t.position), t.front(t.side)
	for o, c := range ordersOf[railMove](t) {
		path, refusal := r.journey(t, o, c, f)
		if refusal != nil {
			t.refuse(o, refusal)
			continue
		}
		u, hexes := c.unit, len(path)-1
		cost := r.entrain + (hexes+r.speed-1)/r.speed
		left := min(max(0, r.ticket(t.position, u)-cost-r.detrain), t.allowance(u))
		*trainsUsed(t)++
		t.curbs[u.id] = curb{left, "EF-3", fmt.Sprintf("goes by train, and pays %d to detrain if it moves on", r.detrain)}
		t.engaged[u.id] = !slices.Contains(o.Waived, "ET-7")
		t.accept(o, "ET-7", fmt.Sprintf("The %d hexes cost %d of %s, and detraining is free if it stops there. It can MOVE on with %d.",
			hexes, cost, prose.Count(r.ticket(t.position, u), "movement point"), left))
		facts, taken := t.travel(u, "move", path)
		t.rule(o, rules.Ruling{Rule: "ET-7", Tags: []string{"rail-movement"},
			Text: fmt.Sprintf("%s went by train from %s to %s.%s", u.name, t.name(path[0]), t.label(c.to), taken)}, append(facts, t.halt(u)...)...)
	}
}

func (r *railways) journey(t *turn, o *filed, c railMove, f front) ([]place, *rules.Refusal) {
	u, from := c.unit, t.at(c.unit)
	switch {
	case !onMap(from):
		return nil, rules.Refuse("ET-7", "%s.", t.absence(u))
	case from == c.to:
		return nil, rules.Refuse("ET-7", "%s is already at %s.", u.name, t.label(from))
	case f.held(c.to):
		return nil, rules.Refuse("HX-2", "%s is occupied by the enemy. STATUS %s shows where it can go.", t.label(c.to), u.name)
	}
	if refusal := cmp.Or(t.spent(o, u, "ET-7"),
		o.unless(r.boards(t, u, f), "ET-7", "%s is at %s, and a train starts only from track of your gauge outside enemy zones of control. MOVE it to some, and it can go next turn.", u.name, t.label(from)),
		o.unless(*trainsUsed(t) < r.trains[t.side.id], "ET-7", "%s has trains for %s a turn, and other orders have taken them. Cancel one, or MARCH %s.",
			prose.Capitalise(t.side.name), prose.Count(r.trains[t.side.id], "unit"), u.name),
	); refusal != nil {
		return nil, refusal
	}
	open, longest := r.lines(t, from, f, unlimited), r.longest(t.position, u)
	path := open.path(c.to)
	var refusal *rules.Refusal
	if path == nil {
		nearest := slices.MinFunc(lists.Only(open.hexes, func(at place) bool { return open.cost(at) <= longest }), t.nearer(c.to))
		why := lists.Either(t.hasTrack(c.to), "No track of your gauge leads to %s on the map, clear of the enemy's zones and towns.", "%s has no railway.")
		path, refusal = []place{from, c.to}, o.Breaks("ET-7", why+" The nearest that a train can take %s is %s.", t.label(c.to), u.name, t.label(nearest))
	} else if len(path)-1 > longest {
		refusal = o.Breaks("ET-7", "The line to %s is %d hexes long, and %s can go %d. This turn it can get as far as %s.",
			t.label(c.to), len(path)-1, u.name, longest, t.label(path[longest]))
	}
	return path, cmp.Or(refusal, t.noRoom(o, []*unit{u}, c.to))
}

// nearer compares hexes by their distance from one, as the crow flies.
func (s *scenario) nearer(to place) func(a, b place) int {
	return func(a, b place) int { return s.board.Distance(a, to) - s.board.Distance(b, to) }
}

func (r *railways) status(t *turn, u *unit) (string, []place) {
	if f := t.front(u.side); !r.boards(t, u, f) || t.curbs[u.id].rule != "" {
		return "", nil
	}
	return fmt.Sprintf("With RAIL it can go up to %d hexes along your track.", r.longest(t.position, u)), nil
}

func (r *railways) form(t *turn) ([]view.Section, []string) {
	var items, lines []string
	f := t.front(t.side)
	if units := lists.Only(t.side.units, func(u *unit) bool { return r.boards(t, u, f) }); len(units) > 0 {
		items = append(items, fmt.Sprintf("There are trains for %s, out of %s.",
			prose.Count(max(0, r.trains[t.side.id]-*trainsUsed(t)), "more unit"), prose.And(unitNames(units))))
		lines = append(lines, "RAIL "+view.Blank+" to "+view.Blank)
	}
	for _, u := range lists.Only(t.fielded(t.side), func(u *unit) bool { return u.engineer && t.curbs[u.id].rule == "" }) {
		if c, ok := r.bestRun(t, u, f); ok {
			items = append(items, "For example: "+c.order(t.scenario).Text+".")
		}
		lines = append(lines, fmt.Sprintf("CONVERT %s from %s to %[2]s", u.name, view.Blank))
	}
	if items == nil {
		return nil, nil
	}
	return []view.Section{{Title: "Railways", Blocks: []view.Block{{List: items}}}}, lines
}
