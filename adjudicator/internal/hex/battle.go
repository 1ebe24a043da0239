package hex

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// fight rolls for a battle and carries out the result. The order is nil for a
// landing that fights alone.
func (t *turn) fight(o *filed, b battle, advancing []*unit) {
	round := lists.Count(t.fought, func(at place) bool { return at == b.target })
	t.fought = append(t.fought, b.target)
	for _, u := range b.attackers {
		t.engaged[u.id] = true
	}
	fact := attacked{Hex: t.code(b.target), Seat: t.side.seat, From: lists.Each(lists.Distinct(lists.Only(lists.Each(b.attackers, t.at), onMap)), t.code)}
	if t.rehearsing() {
		t.rule(o, rules.Ruling{}, fact)
		t.accept(o, "HX-6", t.forecast(b))
		for _, l := range b.landings {
			l.order.verdict.Note += " " + t.forecast(b)
		}
		return
	}
	if o == nil {
		o = b.landings[0].order
	}
	if t.book.scramble != nil {
		t.book.scramble(t, o, b)
		b = t.battle(b.target, b.attackers[len(b.landings):])
	}
	die := t.resolution.Roll(dice.Label{Rule: "HX-6", Seat: string(t.side.seat), Place: t.code(b.target), Round: round}, faces)
	result, expected := t.result(b, die), t.prospect(b)
	t.rule(o, rules.Ruling{
		Rule: "HX-6",
		Text: fmt.Sprintf("%s attacked %s at %s: %s. The roll of %d%s gave %s: %s.",
			prose.And(unitNames(b.attackers)), prose.And(unitNames(b.defenders)), t.label(b.target), t.terms(b),
			die, lists.Either(b.modified(die) == die, "", fmt.Sprintf(", modified to %d,", b.modified(die))), result, result.words()),
		Luck: []rules.Luck{
			{Seat: t.side.seat, Expected: 100 * expected.defender / faces, Scored: 100 * result.defender},
			{Seat: t.side.enemy.seat, Expected: 100 * expected.attacker / faces, Scored: 100 * result.attacker},
		},
		Tags: t.tags(b),
	}, fact)

	t.suffer(o, b.defenders, result.defender)
	t.suffer(o, b.attackers, result.attacker)
	if result.retreat {
		for _, u := range t.stack(t.side.enemy, b.target) {
			t.retreat(o, u)
		}
	}
	if !t.occupies(t.side.enemy, b.target) {
		t.advance(o, b, advancing)
	}
}

// tags names a battle, and the bonuses in it, for self-play to count.
func (s *scenario) tags(b battle) []string {
	tags := []string{"battle"}
	for _, m := range b.modifiers {
		if tag, ok := s.book.tagged[m.reason]; ok {
			tags = append(tags, tag)
		}
	}
	return tags
}

func (r result) words() string {
	var parts []string
	if r.attacker > 0 {
		parts = append(parts, "the attackers lose "+prose.Count(r.attacker, "step"))
	}
	if r.defender > 0 {
		parts = append(parts, "the defenders lose "+prose.Count(r.defender, "step")+lists.Either(r.retreat, " and retreat", ""))
	} else if r.retreat {
		parts = append(parts, "the defenders retreat")
	}
	return cmp.Or(strings.Join(parts, ", and "), "no effect")
}

// suffer takes steps from units one at a time, as their standing order says (HX-7).
func (t *turn) suffer(o *filed, units []*unit, steps int) {
	for range steps {
		u := slices.MinFunc(lists.Only(units, func(u *unit) bool { return t.pieces[u.id].steps > 0 }), t.firstToSuffer(units[0].side))
		t.rule(o, rules.Ruling{Rule: "HX-7", Seat: u.side.seat, Text: u.name + " " + t.stepLoss(u) + "."}, stepsLost{Unit: u.name, Steps: 1})
	}
}

// stepLoss says what the loss of one step is about to do to a unit.
func (p *position) stepLoss(u *unit) string {
	if p.pieces[u.id].steps == 1 {
		return "lost its last step and was eliminated"
	}
	return "lost a step and is now " + u.values[len(u.values)-1].String()
}

func (t *turn) firstToSuffer(s *side) func(a, b *unit) int {
	policy := t.standing(s, lossesTopic)
	return func(a, b *unit) int {
		x, y := t.printed(a), t.printed(b)
		weaker := cmp.Compare(x.attack+x.defence, y.attack+y.defence)
		switch policy {
		case weakestFirst:
			return cmp.Or(weaker, a.id-b.id)
		case strongestFirst:
			return cmp.Or(-weaker, a.id-b.id)
		}
		return cmp.Or(t.pieces[b.id].steps-t.pieces[a.id].steps, int(a.kind-b.kind), weaker, a.id-b.id)
	}
}

func (t *turn) retreat(o *filed, u *unit) {
	ruling := rules.Ruling{Rule: "HX-7", Seat: u.side.seat}
	path := t.wayBack(u, t.rallyPoint(u.side))
	if path == nil {
		ruling.Text = u.name + " had nowhere to retreat, and was lost."
		t.rule(o, ruling, stepsLost{Unit: u.name, Steps: t.pieces[u.id].steps})
		return
	}
	facts, taken := t.travel(u, "retreat", path)
	ruling.Text = fmt.Sprintf("%s retreated to %s.%s", u.name, t.label(lists.Last(path)), taken)
	t.rule(o, ruling, append(facts, t.halt(u)...)...)
}

// wayBack finds a retreat of one hex, as near to the rallying point as can be.
// Only if no such hex has room does it go on through full ones (HX-7).
func (p *position) wayBack(u *unit, rally place) []place {
	f, distance := p.front(u.side), p.distances(infantry, rally)
	seen := []place{p.at(u)}
	for paths := [][]place{{p.at(u)}}; len(paths) > 0; {
		var longer [][]place
		for _, path := range paths {
			for _, e := range p.exits[lists.Last(path)] {
				if e.cost[u.kind] != barred && f.open(e.to) && !slices.Contains(seen, e.to) {
					seen, longer = append(seen, e.to), append(longer, append(slices.Clone(path), e.to))
				}
			}
		}
		if roomy := lists.Only(longer, func(path []place) bool { return p.fits(u, lists.Last(path)) }); len(roomy) > 0 {
			return slices.MinFunc(roomy, func(a, b []place) int {
				return cmp.Or(distance.cost(lists.Last(a))-distance.cost(lists.Last(b)), int(lists.Last(a)-lists.Last(b)))
			})
		}
		paths = longer
	}
	return nil
}

// advance fills a cleared hex: first with the units that are landing, which
// have nowhere else to be, and then with those ordered to, while there is room.
func (t *turn) advance(o *filed, b battle, advancing []*unit) {
	for _, l := range b.landings {
		if t.at(l.unit) == inTransit {
			facts, taken := t.travel(l.unit, "sail", []place{l.from, l.to})
			text := fmt.Sprintf("%s fought its way ashore at %s.%s", l.unit.name, t.label(l.to), taken)
			t.rule(l.order, rules.Ruling{Rule: l.rule, Text: text, Tags: []string{"landing"}}, facts...)
		}
	}
	for _, u := range advancing {
		from := t.at(u)
		if !onMap(from) || from == b.target || !slices.Contains(b.attackers, u) {
			continue
		}
		if !t.fits(u, b.target) {
			t.rule(o, rules.Ruling{Rule: "HX-5", Text: fmt.Sprintf("%s had no room to advance into %s.", u.name, t.name(b.target))})
			continue
		}
		facts, taken := t.travel(u, "move", []place{from, b.target})
		t.rule(o, rules.Ruling{Rule: "HX-7", Text: fmt.Sprintf("%s advanced into %s.%s", u.name, t.label(b.target), taken)}, facts...)
	}
}
