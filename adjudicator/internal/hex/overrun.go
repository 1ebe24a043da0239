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

// overruns is the module that lets armour crush weak units as it moves (ET-8).
// It rolls no die, so that the moves that count on it cannot lapse.
type overruns struct {
	silent
	odds, cost int
}

type overrunFile struct {
	Odds numberAt `yaml:"odds"`
	Cost numberAt `yaml:"cost"`
}

func (l *loader) overruns(f *overrunFile) *overruns {
	return &overruns{odds: l.number(f.Odds, "odds", 2, mostFactor), cost: l.number(f.Cost, "cost", 0, mostFactor)}
}

func (v *overruns) clone() module { return v }

type overrun struct {
	target place
	units  []*unit
}

func (c overrun) order(s *scenario) rules.Order {
	target := s.name(c.target)
	return rules.Order{
		Text:   fmt.Sprintf("OVERRUN %s with %s", target, strings.Join(unitNames(c.units), ", ")),
		Claims: append(lists.Each(c.units, func(u *unit) string { return "overrun by " + u.name }), "attack on "+target),
		Places: []string{target},
	}
}

func (c overrun) leaves(u *unit, at place) bool { return at != c.target && slices.Contains(c.units, u) }

func readOverrun(r reader, ph phrase.Words) ([]command, error) {
	c := ph.Clauses(withWords, toWords)
	target, err := r.hex(slices.Concat(c[""], c["to"]))
	if err != nil {
		return nil, err
	}
	if len(c["with"]) == 0 {
		return nil, rules.Refuse("", "The order names no units. Write it like this: OVERRUN %s with unit, unit.", r.name(target))
	}
	units, err := r.units(c["with"])
	return []command{overrun{target, units}}, err
}

// charge is an overrun that has been judged.
type charge struct {
	battle
	needed int
	// paths and left, the movement points that remain, are in the sequence of the units.
	paths [][]place
	left  []int
}

func (v *overruns) play(t *turn) {
	for o, c := range ordersOf[overrun](t) {
		ch, refusal := v.judge(t, o, c)
		if refusal != nil {
			t.refuse(o, refusal)
			continue
		}
		terms := fmt.Sprintf("%d to %d, where %d-1 is needed%s", ch.attack, ch.defence, ch.needed, ch.because())
		ruling := rules.Ruling{Rule: "ET-8", Tags: []string{"overrun"}, Text: fmt.Sprintf("%s overran and eliminated %s at %s: %s.",
			prose.And(unitNames(c.units)), prose.And(unitNames(ch.defenders)), t.label(c.target), terms)}
		t.rule(o, ruling, append(lists.Each(ch.defenders, func(u *unit) rules.Fact { return stepsLost{Unit: u.name, Steps: t.pieces[u.id].steps} }),
			attacked{Hex: t.code(c.target), Seat: t.side.seat})...)
		t.fought = append(t.fought, c.target)
		note, stopped := "It succeeds for certain: "+terms+".", t.walker(c.units[0], t.front(t.side)).stops(c.target)
		for i, u := range c.units {
			facts, taken := t.travel(u, "move", ch.paths[i])
			t.rule(o, rules.Ruling{Rule: "ET-8", Text: fmt.Sprintf("%s drove on into %s.%s", u.name, t.label(c.target), taken)}, append(facts, t.halt(u)...)...)
			t.curbs[u.id] = curb{lists.Either(stopped, 0, max(0, ch.left[i])), "ET-8", lists.Either(stopped, "ends its overrun in an enemy zone of control", "spends points on an overrun")}
			if !stopped {
				note += fmt.Sprintf(" %s can move on with %s.", u.name, prose.Count(t.curbs[u.id].allowance, "movement point"))
			}
		}
		note += lists.Either(stopped, " An enemy zone of control there ends the move.", "")
		t.accept(o, lists.Either(slices.ContainsFunc(ch.modifiers, func(m modifier) bool { return m.reason == riverBonus }), "EF-14", "ET-8"), note)
	}
}

func (c charge) because() string {
	if len(c.modifiers) == 0 {
		return ""
	}
	return " after " + prose.And(lists.Each(c.modifiers, func(m modifier) string { return fmt.Sprintf("%+d for %s", m.die, m.reason) }))
}

func (v *overruns) judge(t *turn, o *filed, c overrun) (ch charge, r *rules.Refusal) {
	if r = v.forbidden(t, o, c); r != nil {
		return ch, r
	}
	// The victims' own zone does not hinder those that overrun them.
	draft := t.clone().begin(t.side, t.options, nil, nil)
	victims := t.stack(t.side.enemy, c.target)
	for _, u := range victims {
		draft.pieces[u.id].at = nowhere
	}
	f := draft.front(t.side)
	for _, u := range c.units {
		w := t.walker(u, f)
		path := w.route(t.at(u), []place{c.target})
		if path == nil {
			return ch, rules.Refuse("HX-4", "Other enemy units and their zones keep %s from %s. Move next to it and ATTACK instead.", u.name, t.label(c.target))
		}
		cost := w.cost(path) + v.cost
		if cost > t.allowance(u) {
			if r = o.Breaks("ET-8", "Getting into %s and overrunning it costs %d movement points, and %s has %d. Move next to it and ATTACK instead.",
				t.label(c.target), cost, u.name, t.allowance(u)); r != nil {
				return ch, r
			}
		}
		ch.paths, ch.left, draft.pieces[u.id].at = append(ch.paths, path), append(ch.left, t.allowance(u)-cost), path[len(path)-2]
	}
	for _, u := range victims {
		draft.pieces[u.id].at = c.target
	}
	ch.battle = draft.battle(c.target, c.units)
	ch.modifiers = lists.Only(ch.modifiers, func(m modifier) bool { return m.reason != outflanking })
	if ch.needed = max(2, v.odds-ch.modified(0)); ch.attack < ch.needed*ch.defence {
		if r = o.Breaks("ET-8", "The overrun is %d to %d, and needs %d-1%s. Bring an attack of %d, or ATTACK instead.",
			ch.attack, ch.defence, ch.needed, ch.because(), ch.needed*ch.defence); r != nil {
			return ch, r
		}
	}
	return ch, t.noRoom(o, c.units, c.target)
}

func (v *overruns) forbidden(t *turn, o *filed, c overrun) *rules.Refusal {
	if !t.occupies(t.side.enemy, c.target) {
		return t.noEnemy("ET-8", c.target)
	}
	var bars []*rules.Refusal
	for _, u := range c.units {
		if !onMap(t.at(u)) {
			return rules.Refuse("ET-8", "%s.", t.absence(u))
		}
		bars = append(bars, t.spent(o, u, "ET-8"))
	}
	tanks := slices.ContainsFunc(c.units, func(u *unit) bool { return u.kind == armour })
	return cmp.Or(append(bars,
		o.unless(tanks, "ET-8", "An overrun needs armour among its units. Add some, or ATTACK instead."),
		o.unless(!tanks || slices.ContainsFunc(c.units, t.armoured), "EF-16", "The armour of %s still fights as motorized troops, and cannot lead an overrun. ATTACK instead.", t.side.name),
		o.unless(!t.sky().bogged, "ET-1", "There is no overrun in %s. ATTACK instead.", t.sky().name),
		o.unless(!t.isCity(c.target) && !moduleOf[*works](t.position).has(t.side.enemy, fort, c.target), "ET-8", "%s is a city or a fort, which cannot be overrun. ATTACK it instead.", t.label(c.target)),
	)...)
}

func (v *overruns) rulebook(s *scenario) rulebook {
	return rulebook{
		verbs: []verb{{read: readOverrun, link: "with", Verb: rules.Verb{
			Word:     "OVERRUN",
			Help:     "Drives units, with armour among them, up to a weak enemy and over it, before other moves. They can MOVE on with the points left, and attack.",
			Examples: s.examples("OVERRUN FOE with TANK"),
		}}},
		segments: []segment{{"overruns", overrunStage, v.play}},
		rules: []rules.Rule{clause("ET-8", "Overruns",
			fmt.Sprintf("Our design: before the other moves, units that include armour can drive into an enemy hex, paying for the way and %d more. The victims' own zone does not hinder them.", v.cost),
			fmt.Sprintf("They need odds of %d-1, one higher for each point that an attack's die would lose and one lower for each that it would gain, except for outflanking, and never under 2-1.", v.odds),
			"No die is rolled: the defenders are eliminated. Cities and forts cannot be overrun.",
			"A unit overruns once a turn, in the sequence ordered. It may then move on with what it has left, unless it is in an enemy zone, and may attack.")},
	}
}
