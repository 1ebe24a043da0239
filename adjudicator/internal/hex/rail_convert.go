package hex

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// conversion regauges the track between two places (EF-2). With no start, it
// begins where the unit stands.
type conversion struct {
	unit           *unit
	from, to, then place
	via            []place
}

func (c conversion) order(s *scenario) rules.Order {
	o := rules.Order{Text: "CONVERT " + c.unit.name, Claims: []string{moveClaim(c.unit)}}
	add := func(word string, places ...place) {
		if names := lists.Each(lists.Only(places, onMap), s.name); len(names) > 0 {
			o.Text, o.Places = o.Text+" "+word+" "+strings.Join(names, ", "), append(o.Places, names...)
		}
	}
	add("from", c.from)
	add("to", c.to)
	add("via", c.via...)
	add("then", c.then)
	return o
}

func (c conversion) leaves(u *unit, at place) bool { return c.unit == u && cmp.Or(c.then, c.to) != at }

func readConvert(r reader, ph phrase.Words) ([]command, error) {
	ph, after, detour := ph.Cut("then")
	j, err := r.journey(ph, "CONVERT unit from place to place")
	if _, noPlace := r.findHex(j.who.String()); err != nil && (noPlace == nil || len(j.who) == 0) {
		return nil, rules.Refuse("", "Name the unit that does the work: CONVERT unit from place to place.")
	}
	if err != nil {
		return nil, err
	}
	if len(j.units) > 1 || !onMap(j.to) {
		return nil, rules.Refuse("", "One unit regauges one run of track on the map. Write it like this: CONVERT unit from place to place.")
	}
	c := conversion{unit: j.units[0], to: j.to, via: j.via}
	if from, ok := ph.Clauses(toWords, viaWords, fromWords, withWords[:2])["from"]; ok {
		c.from, err = r.hex(from)
	}
	if detour && err == nil {
		c.then, err = r.hex(after.Trim("move", "go", "on", "to"))
	}
	return []command{c}, err
}

// stint is a conversion that has been judged: the whole path, and the hexes that change.
type stint struct {
	path, fresh []place
	cost        int
}

func (r *railways) convert(t *turn) {
	r, f := moduleOf[*railways](t.position), t.front(t.side)
	before := slices.Clone(r.gauge)
	for o, c := range ordersOf[conversion](t) {
		s, refusal := r.survey(t, o, c, f, before)
		if refusal != nil {
			t.refuse(o, refusal)
			continue
		}
		u, hexes := c.unit, prose.And(lists.Each(s.fresh, t.name))
		t.accept(o, "EF-2", fmt.Sprintf("It regauges %s. Route: %s. It costs %d of %s.",
			hexes, strings.Join(lists.Each(s.path, t.name), ", "), s.cost, prose.Count(t.allowance(u), "movement point")))
		t.curbs[u.id] = curb{0, "EF-2", "regauges track"}
		facts, taken := t.travel(u, "move", s.path)
		t.rule(o, rules.Ruling{Rule: "EF-2", Tags: []string{"gauge-conversion"},
			Text: fmt.Sprintf("%s regauged %s, and stopped at %s.%s", u.name, hexes, t.label(lists.Last(s.path)), taken)},
			slices.Concat(facts, t.halt(u), []rules.Fact{regauged{t.side.seat, lists.Each(s.fresh, t.code)}})...)
	}
}

// run follows the track through the stops of a conversion, or returns nil.
func (c conversion) run(s *scenario, start place, f front) []place {
	run := []place{start}
	for _, stop := range append(slices.Clone(c.via), c.to) {
		leg := s.flood([]place{lists.Last(run)}, unlimited, func(_ place, e exit) bool { return e.railed() && !f.held(e.to) }).path(stop)
		if leg == nil {
			return nil
		}
		run = append(run, leg[1:]...)
	}
	return run
}

func (r *railways) survey(t *turn, o *filed, c conversion, f front, before []uint8) (s stint, refusal *rules.Refusal) {
	u := c.unit
	if !onMap(t.at(u)) {
		return s, rules.Refuse("EF-2", "%s.", t.absence(u))
	}
	start, w := cmp.Or(c.from, t.at(u)), t.walker(u, f)
	for _, stop := range slices.Concat([]place{start}, c.via, []place{c.to}) {
		if !t.hasTrack(stop) {
			return s, rules.Refuse("EF-2", "%s has no railway. %s", t.label(stop), r.hint(t, u, f))
		}
	}
	run := c.run(t.scenario, start, f)
	if whole := c.run(t.scenario, start, nil); len(whole) > 1 && (run == nil || f.held(start)) {
		return s, rules.Refuse("EF-2", "The enemy stands on the track at %s, so the run is not unbroken. %s", t.label(lists.Only(whole, f.held)[0]), r.hint(t, u, f))
	}
	if run == nil || f.held(start) {
		return s, rules.Refuse("EF-2", "No unbroken track that is free of enemy units runs from %s to %s. %s", t.label(start), t.label(c.to), r.hint(t, u, f))
	}
	s.fresh = lists.Distinct(lists.Only(run, func(at place) bool { return before[at] != u.side.id }))
	if len(s.fresh) == 0 {
		return s, rules.Refuse("EF-2", "The track from %s to %s has your gauge already. %s", t.label(start), t.label(c.to), r.hint(t, u, f))
	}
	if len(s.fresh) == len(lists.Distinct(run)) {
		if refusal = o.Breaks("EF-2", "The run must include a hex that had your gauge before this turn, and none from %s to %s did. %s", t.label(start), t.label(c.to), r.hint(t, u, f)); refusal != nil {
			return s, refusal
		}
	}
	onward := w
	onward.heedless = true // the whole path is checked for zones below
	approach, detour := w.route(t.at(u), []place{start}), onward.route(c.to, []place{cmp.Or(c.then, c.to)})
	if approach == nil || detour == nil {
		return s, rules.Refuse("HX-2", "%s has no way to %s. STATUS %[1]s shows where it can go.", u.name, t.label(lists.Either(approach == nil, start, c.then)))
	}
	s.path = slices.Concat(approach, run[1:], detour[1:])
	return s, cmp.Or(t.spent(o, u, "EF-2"), r.price(t, o, u, w, &s), t.noRoom(o, []*unit{u}, lists.Last(s.path)))
}

// price costs a stint, and refuses it at the hex where the unit would have to stop.
func (r *railways) price(t *turn, o *filed, u *unit, w walker, s *stint) *rules.Refusal {
	labour := func(i int) int {
		return lists.Either(!u.engineer && slices.Contains(s.fresh, s.path[i]) && !slices.Contains(s.path[:i], s.path[i]), r.labour, 0)
	}
	s.cost = labour(0)
	for i := 1; i < len(s.path); i++ {
		from := s.path[i-1]
		e, _ := t.exit(from, s.path[i])
		s.cost += w.toll(from, e) + labour(i)
		if refusal := cmp.Or(
			o.unless(i == 1 || !w.stops(from), "HX-4", "%s must stop on entering the enemy zone of control at %s. End the run there.", u.name, t.label(from)),
			o.unless(len(s.path) == 2 || s.cost <= t.allowance(u), "EF-2", "The work costs more than the %s of %s. This turn it can get as far as %s.",
				prose.Count(t.allowance(u), "movement point"), u.name, t.label(from)),
		); refusal != nil {
			return refusal
		}
	}
	return nil
}

func (r *railways) hint(t *turn, u *unit, f front) string {
	if c, ok := r.bestRun(t, u, f); ok {
		return "This would work: " + c.order(t.scenario).Text + "."
	}
	return "Bring " + u.name + " to a railhead first."
}
