package hex

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// mostEdge bounds what a difference in air combat values does to a die.
const mostEdge = 2

// carryOut flies a mission through fighters and flak to its target. A rehearsal
// supposes that all of it arrives.
func (air *airForce) carryOut(t *turn, m *mission) {
	if !t.rehearsing() {
		text := fmt.Sprintf("%s flew to %s %s", prose.And(planeNames(m.planes)), m.task, t.label(m.target))
		ruling := rules.Ruling{Rule: "ET-9", Seat: m.side.seat, Text: text + "."}
		if len(m.escorts) > 0 {
			ruling.Text, ruling.Tags = text+", escorted by "+prose.And(planeNames(m.escorts))+".", []string{"escort"}
		}
		t.rule(m.order, ruling)
		air.intercept(t, m)
		air.fireFlak(t, m)
	}
	switch {
	case len(m.planes) == 0:
	case m.task == airlift:
		t.stock(m.order, m.target, "air")
	case m.task == groundSupport:
		support, defending := air.sorties(t).support[m.target], m.side != t.side
		support[lists.Either(defending, 1, 0)] += bombload(m.planes)
		air.sorties(t).support[m.target] = support
		t.rule(m.order, rules.Ruling{Rule: "EF-6", Seat: m.side.seat, Tags: []string{lists.Either(defending, "defensive-support", "ground-support")},
			Text: fmt.Sprintf("%s got through to %s with %s.", prose.And(planeNames(m.planes)), t.name(m.target), prose.Count(bombload(m.planes), "factor"))})
	case !t.rehearsing():
		air.bomb(t, m)
	}
}

// intercept sends up the other side's fighters, each a wave, as its standing orders say (ET-10).
func (air *airForce) intercept(t *turn, m *mission) {
	defender := m.side.enemy
	fighters := air.ready(t, defender, fighter, m.target)
	switch t.standing(defender, interceptTopic) {
	case interceptNone:
		return
	case interceptEnough:
		fighters = fighters[:min(len(fighters), len(m.planes)+len(m.escorts))]
	}
	if len(fighters) == 0 {
		return
	}
	for _, a := range fighters {
		air.sorties(t).flown[a.id] = true
	}
	waves := lists.Each(fighters, func(a *aircraft) []*aircraft { return []*aircraft{a} })
	t.rule(m.order, rules.Ruling{Rule: "ET-10", Seat: defender.seat, Tags: []string{"air-interception"},
		Text: fmt.Sprintf("%s intercepted in %s.", prose.And(planeNames(fighters)), prose.Count(len(waves), "wave"))})
	if n := len(m.escorts); n > 0 && len(waves) > n && t.standing(defender, wavesTopic) == wavesRegroup {
		for i, spare := range fighters[n:] {
			waves[i%n] = append(waves[i%n], spare)
		}
		waves = waves[:n]
		t.rule(m.order, rules.Ruling{Rule: "EF-7", Seat: defender.seat, Tags: []string{"waves-regrouped"},
			Text: fmt.Sprintf("They outnumbered the escort's waves, and regrouped into %s.", prose.Count(n, "wave"))})
	}
	// A wave that is past the escorts attacks the next unit of the mission in turn.
	next := 0
	for i, wave := range waves {
		beaten := true
		if i < len(m.escorts) {
			wave, beaten = air.dogfight(t, m, wave, m.escorts[i])
		}
		if !beaten || len(wave) == 0 || len(m.planes) == 0 {
			continue
		}
		next %= len(m.planes)
		if _, stopped := air.dogfight(t, m, wave, m.planes[next]); stopped {
			m.planes = slices.Delete(slices.Clone(m.planes), next, next+1)
		} else {
			next++
		}
	}
}

// dogfight has a wave and one air unit fire at each other at once. It returns
// what is left of the wave, and whether the other unit is out of the mission.
func (air *airForce) dogfight(t *turn, m *mission, wave []*aircraft, foe *aircraft) ([]*aircraft, bool) {
	edge := -foe.combat
	for _, a := range wave {
		edge += a.combat
	}
	edge = min(max(edge, -mostEdge), mostEdge)
	stopped := air.fire(t, m, "ET-10", prose.And(planeNames(wave)), foe, edge)
	if air.fire(t, m, "ET-10", foe.name, lists.Last(wave), -edge) {
		wave = wave[:len(wave)-1]
	}
	return wave, stopped
}

// fire rolls one shot at an air unit, and reports whether it is out of the mission.
func (air *airForce) fire(t *turn, m *mission, rule, shooter string, a *aircraft, modifier int) bool {
	die := t.roll(rule, m.target, a.name)
	ruling, outcome := rules.Ruling{Rule: rule, Seat: a.side.enemy.seat}, "missed"
	var facts []rules.Fact
	switch {
	case die+modifier >= air.kill:
		outcome, facts = "shot it down", []rules.Fact{aircraftSet{Unit: a.name, Lost: true}}
	case die+modifier >= air.abort:
		outcome = "turned it back"
	}
	if rule == "EF-8" {
		ruling.Tags = []string{lists.Either(m.task == raid && air.field(t.position, a.side.enemy, m.target).flak > 0, "airfield-flak", "city-flak")}
	}
	ruling.Text = fmt.Sprintf("%s fired at %s, rolled %d at %s, and %s.", shooter, a.name, die, lists.Either(modifier == 0, "evens", signed(modifier)), outcome)
	t.rule(m.order, ruling, facts...)
	return die+modifier >= air.abort
}

// flak is what a side's guns in the target bring against a flight (EF-8).
func (air *airForce) flak(p *position, gunners *side, c flight) int {
	flak := lists.Either(p.isCity(c.target) && p.holder(c.target) == gunners, air.city.flak, 0)
	return flak + lists.Either(c.task == raid, air.field(p, gunners, c.target).flak, 0)
}

func (air *airForce) fireFlak(t *turn, m *mission) {
	if flak := air.flak(t.position, m.side.enemy, m.flight); flak > 0 {
		m.planes = lists.Only(m.planes, func(a *aircraft) bool {
			return !air.fire(t, m, "EF-8", fmt.Sprintf("Flak of %d at %s", flak, t.name(m.target)), a, flak-1)
		})
	}
}

// bomb has each bomber try for one air unit on the ground, fighters first (ET-11).
func (air *airForce) bomb(t *turn, m *mission) {
	for _, a := range m.planes {
		parked := air.based(m.side.enemy, m.target)
		if len(parked) == 0 {
			return
		}
		victim := slices.MaxFunc(parked, func(x, y *aircraft) int { return x.combat - y.combat })
		die, bonus := t.roll("ET-11", m.target, a.name), a.bombing+lists.Either(t.settingUp(), air.surprise, 0)
		hit := die+bonus >= air.hit
		t.rule(m.order, rules.Ruling{Rule: "ET-11", Tags: []string{"airbase-bombing"},
			Text: fmt.Sprintf("%s bombed %s, rolled %d at %s, and %s.", a.name, t.name(m.target), die, signed(bonus), lists.Either(hit, "destroyed "+victim.name, "missed"))},
			lists.Either(hit, []rules.Fact{aircraftSet{Unit: victim.name, Lost: true}}, nil)...)
	}
}

// addSupport counts the factors over a battle, up to the strength of the units that they support (EF-6).
func addSupport(t *turn, b *battle) {
	if t.stage == exploitationStage {
		return
	}
	over := moduleOf[*airForce](t.position).sorties(t).support[b.target]
	b.airborne = [2]int{min(over[0], b.attack), min(over[1], b.defence)}
	b.attack, b.defence = b.attack+b.airborne[0], b.defence+b.airborne[1]
}

// scramble sends the defender's bombers to a battle, as its standing order says.
func scramble(t *turn, o *filed, b battle) {
	air, defender := moduleOf[*airForce](t.position), t.side.enemy
	policy := t.standing(defender, supportTopic)
	if t.stage != combatStage || t.sky().grounded || policy == supportNone {
		return
	}
	m := &mission{flight{task: groundSupport, target: b.target}, defender, o}
	for _, a := range air.ready(t, defender, bomber, b.target) {
		if bombload(m.planes) < (b.defence-b.airborne[1])*lists.Either(policy == supportDouble, 2, 1) {
			m.planes = append(m.planes, a)
		}
	}
	if m.planes == nil {
		return
	}
	if escorts := air.ready(t, defender, fighter, b.target); len(escorts) > 0 && len(air.ready(t, t.side, fighter, b.target)) > 0 {
		m.escorts = escorts[:1]
	}
	for _, a := range slices.Concat(m.planes, m.escorts) {
		air.sorties(t).flown[a.id] = true
	}
	air.carryOut(t, m)
}
