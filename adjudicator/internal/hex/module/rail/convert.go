package rail

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// conversion regauges the track between two places (EF-2). With no start, it
// begins where the unit stands.
type conversion struct {
	unit           *state.Unit
	from, to, then terrain.Place
	via            []terrain.Place
}

func (c conversion) Order(m *terrain.Map) rules.Order {
	o := rules.Order{Text: "CONVERT " + c.unit.Name, Claims: []string{order.MoveClaim(c.unit)}}
	add := func(word string, places ...terrain.Place) {
		if names := m.Names(lo.Without(places, terrain.Nowhere)); len(names) > 0 {
			o.Text, o.Places = o.Text+" "+word+" "+strings.Join(names, ", "), append(o.Places, names...)
		}
	}
	add("from", c.from)
	add("to", c.to)
	add("via", c.via...)
	add("then", c.then)
	return o
}

// Leaves implements order.Departure.
func (c conversion) Leaves(u *state.Unit, at terrain.Place) bool {
	return c.unit == u && cmp.Or(c.then, c.to) != at
}

func readConvert(p order.Parser, words syntax.Words) ([]order.Command, error) {
	words, after, goesOn := words.Cut("then")
	j, err := p.Journey(words, "CONVERT unit from place to place")
	if _, noPlace := p.Map.FindHex(j.Who.String()); err != nil && (noPlace == nil || len(j.Who) == 0) {
		return nil, rules.Refuse("", "Name the unit that does the work: CONVERT unit from place to place.")
	}
	if err != nil {
		return nil, err
	}
	if len(j.Units) > 1 || !terrain.OnMap(j.To) {
		return nil, rules.Refuse("", "One unit regauges one run of track on the map. Write it like this: CONVERT unit from place to place.")
	}
	c := conversion{unit: j.Units[0], to: j.To, via: j.Via}
	if len(j.From) > 0 {
		c.from, err = p.Hex(j.From)
	}
	if goesOn && err == nil {
		c.then, err = p.Hex(after.Trim("move", "go", "on", "to"))
	}
	return []order.Command{c}, err
}

// run follows the track through the stops of a conversion, or returns nil.
func (c conversion) run(m *terrain.Map, start terrain.Place, f terrain.Front) []terrain.Place {
	run := []terrain.Place{start}
	for _, stop := range append(slices.Clone(c.via), c.to) {
		leg := m.Flood([]terrain.Place{terrain.End(run)}, terrain.Unlimited, func(_ terrain.Place, e terrain.Exit) bool { return railed(e) && !f.Held(e.To) }).Path(stop)
		if leg == nil {
			return nil
		}
		run = append(run, leg[1:]...)
	}
	return run
}

// work is a conversion that has been judged: the unit's whole path, and the hexes that change.
type work struct {
	path, changed []terrain.Place
	cost          int
}

func (m *Module) convert(t *core.Turn) {
	f, before := t.Front(), slices.Clone(state.Of[gauges](t.Known()))
	for o, c := range core.OrdersOf[conversion](t) {
		w, refusal := m.planWork(t, o, c, f, before)
		if refusal != nil {
			t.Refuse(o, refusal)
			continue
		}
		if covered, stopped := t.StopShort(c.unit, w.path); stopped {
			t.Halt(o, c.unit, covered)
			if done := lo.Intersect(covered, w.changed); len(done) > 0 {
				t.Rule(o, rules.Ruling{Rule: "EF-2", Text: fmt.Sprintf("%s had regauged %s.", c.unit.Name, prose.And(t.Map.Names(done)))}, regauged{t.Side.Seat, t.Map.Codes(done)})
			}
			continue
		}
		u, hexes := c.unit, prose.And(t.Map.Names(w.changed))
		t.Accept(o, "EF-2", fmt.Sprintf("It regauges %s. Route: %s. It costs %d of %s.",
			hexes, strings.Join(t.Map.Names(w.path), ", "), w.cost, prose.Count(t.Allowance(u), "movement point")))
		t.Limits[u.ID] = core.MoveLimit{Rule: "EF-2", Reason: "regauges track"}
		facts, taken := state.Travel(t.Pos, u, "move", w.path)
		text := fmt.Sprintf("%s regauged %s, and stopped at %s.%s", u.Name, hexes, t.Map.Label(terrain.End(w.path)), taken)
		t.Rule(o, rules.Ruling{Rule: "EF-2", Text: text, Tags: []string{"gauge-conversion"}},
			slices.Concat(facts, state.EndMarch(t.Pos, u), []rules.Fact{regauged{t.Side.Seat, t.Map.Codes(w.changed)}})...)
	}
}

// planWork judges a conversion against the gauges as they were before any of this turn's.
func (m *Module) planWork(t *core.Turn, o *core.ParsedOrder, c conversion, f terrain.Front, before gauges) (w work, refusal *rules.Refusal) {
	u := c.unit
	if !t.Pos.OnMap(u) {
		return w, rules.Refuse("EF-2", "%s.", t.Pos.Absence(u))
	}
	start := cmp.Or(c.from, t.Pos.At(u))
	from, to := t.Map.Label(start), t.Map.Label(c.to)
	for _, stop := range slices.Concat([]terrain.Place{start}, c.via, []terrain.Place{c.to}) {
		if !hasTrack(t.Map, stop) {
			return w, rules.Refuse("EF-2", "%s has no railway. %s", t.Map.Label(stop), m.hint(t, u, f))
		}
	}
	run := c.run(t.Map, start, f)
	if run == nil || f.Held(start) {
		if whole := c.run(t.Map, start, nil); len(whole) > 1 {
			blocked, _ := lo.Find(whole, f.Held)
			return w, rules.Refuse("EF-2", "The enemy stands on the track at %s, so the run is not unbroken. %s", t.Map.Label(blocked), m.hint(t, u, f))
		}
		return w, rules.Refuse("EF-2", "No unbroken track that is free of enemy units runs from %s to %s. %s", from, to, m.hint(t, u, f))
	}
	var kept []terrain.Place
	if w.changed, kept = lo.FilterReject(lo.Uniq(run), func(at terrain.Place, _ int) bool { return before[at] != u.Side.ID }); len(w.changed) == 0 {
		return w, rules.Refuse("EF-2", "The track from %s to %s has your gauge already. %s", from, to, m.hint(t, u, f))
	}
	if len(kept) == 0 {
		if refusal = o.Breaks("EF-2", "The run must include a hex that had your gauge before this turn, and none from %s to %s did. %s", from, to, m.hint(t, u, f)); refusal != nil {
			return w, refusal
		}
	}
	walker := t.Pos.Walker(u, f)
	unhindered := walker
	unhindered.IgnoreZones = true // costWork checks the whole path for zones
	approach, onward := walker.Route(t.Pos.At(u), start), unhindered.Route(c.to, cmp.Or(c.then, c.to))
	const noWay = "%s has no way to %s. STATUS %[1]s shows where it can go."
	switch {
	case approach == nil:
		return w, rules.Refuse("HX-2", noWay, u.Name, from)
	case onward == nil:
		return w, rules.Refuse("HX-2", noWay, u.Name, t.Map.Label(c.then))
	}
	w.path = slices.Concat(approach, run[1:], onward[1:])
	w.cost, refusal = m.costWork(t, o, u, walker, w)
	return w, cmp.Or(core.CheckUnused(t, o, u, "EF-2"), refusal, core.CheckRoom(t, o, terrain.End(w.path), u))
}

// costWork adds up the movement points, and refuses at the hex where the unit would have to stop.
func (m *Module) costWork(t *core.Turn, o *core.ParsedOrder, u *state.Unit, walker terrain.Walker, w work) (cost int, _ *rules.Refusal) {
	for i, at := range w.path {
		if !u.Engineer && slices.Contains(w.changed, at) && !slices.Contains(w.path[:i], at) {
			cost += m.labour
		}
		if i == 0 {
			continue
		}
		from := w.path[i-1]
		e, _ := t.Map.Exit(from, at)
		cost += walker.StepCost(from, e)
		if refusal := cmp.Or(
			o.Require(i == 1 || !walker.Stops(from), "HX-4", "%s must stop on entering the enemy zone of control at %s. End the run there.", u.Name, t.Map.Label(from)),
			o.Require(len(w.path) == 2 || cost <= t.Allowance(u), "EF-2", "The work costs more than the %s of %s. This turn it can get as far as %s.",
				prose.Count(t.Allowance(u), "movement point"), u.Name, t.Map.Label(from)),
		); refusal != nil {
			return cost, refusal
		}
	}
	return cost, nil
}

func (m *Module) hint(t *core.Turn, u *state.Unit, f terrain.Front) string {
	if c, ok := m.bestConversion(t, u, f); ok {
		return "This would work: " + c.Order(t.Map).Text + "."
	}
	return "Bring " + u.Name + " to a railhead first."
}
