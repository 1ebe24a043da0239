package air

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/chance"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/present"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// maxEdge bounds what a difference in air combat values does to a die.
const maxEdge = 2

// fly takes a mission through fighters and flak to its target. A dry run
// supposes that all of it arrives.
func (m *Module) fly(t *core.Turn, x *mission) {
	if !t.DryRun() {
		text := fmt.Sprintf("%s flew to %s %s", list(x.planes), x.task, t.Map.Label(x.target))
		ruling := rules.Ruling{Rule: "ET-9", Seat: x.side.Seat, Text: text + "."}
		if len(x.escorts) > 0 {
			ruling.Text, ruling.Tags = text+", escorted by "+list(x.escorts)+".", []string{"escort"}
		}
		t.Rule(x.order, ruling)
		m.intercept(t, x)
		m.fireFlak(t, x)
	} else if !t.Options.Fog() && (x.task == raid || x.task == airlift && m.opposed(t, x)) {
		t.Forecasts = append(t.Forecasts, x.forecast(t))
	}
	if len(x.planes) > 0 && x.side == t.Side && !t.DryRun() {
		t.Overfly(x.target)
	}
	switch {
	case len(x.planes) == 0:
	case x.task == airlift:
		m.supply.Deliver(t, x.order, x.target, "air")
		t.Count(x.successes(t), 1)
	case x.task == groundSupport:
		arriveInSupport(t, x)
	case !t.DryRun():
		m.bomb(t, x)
	}
	t.Count(x.successes(t), 0) // so that a mission that has failed is counted too
}

// opposed reports whether fighters or flak could meet a mission.
func (m *Module) opposed(t *core.Turn, x *mission) bool {
	return m.flak(t.Pos, x.side.Enemy, x.flight) > 0 || len(m.bases.ready(t, x.side.Enemy, fighter, x.target)) > 0
}

// successes is what a sample counts of a raid or an airlift.
func (x *mission) successes(t *core.Turn) rules.Figure {
	return rules.Figure{Place: t.Map.Code(x.target), What: string(x.task)}
}

func (x *mission) forecast(t *core.Turn) core.Forecast {
	figure, goal := x.successes(t), lo.Ternary(x.task == raid, "destroy an air unit", "get the supplies through")
	return core.Forecast{At: x.target, Orders: []*core.ParsedOrder{x.order}, Target: chance.Target{Figure: figure, Faces: 1}, Odds: func(tally chance.Tally) (string, string) {
		if tally.IsExact(figure) { // no die is rolled, so no default standing order opposes it
			return "", ""
		}
		return tally.Any(figure).Short(), tally.Any(figure).Of(goal)
	}}
}

// intercept sends up the other side's fighters, each a wave, as its standing orders say (ET-10).
func (m *Module) intercept(t *core.Turn, x *mission) {
	defender := x.side.Enemy
	fighters := m.bases.ready(t, defender, fighter, x.target)
	switch t.Standing(defender, interceptTopic) {
	case interceptNone:
		return
	case interceptEnough:
		fighters = fighters[:min(len(fighters), len(x.planes)+len(x.escorts))]
	}
	if len(fighters) == 0 {
		return
	}
	markFlown(t, fighters)
	defer t.Witness()()
	waves := lo.Map(fighters, func(a *aircraft, _ int) []*aircraft { return []*aircraft{a} })
	t.Rule(x.order, rules.Ruling{Rule: "ET-10", Seat: defender.Seat, Tags: []string{"air-interception"},
		Text: fmt.Sprintf("%s intercepted%s in %s.", list(fighters), lo.Ternary(t.Options.Fog(), " over "+t.Map.Name(x.target), ""), prose.Count(len(waves), "wave"))})
	if n := len(x.escorts); n > 0 && len(waves) > n && t.Standing(defender, wavesTopic) == wavesRegroup {
		for i, spare := range fighters[n:] {
			waves[i%n] = append(waves[i%n], spare)
		}
		waves = waves[:n]
		t.Rule(x.order, rules.Ruling{Rule: "EF-7", Seat: defender.Seat, Tags: []string{"waves-regrouped"},
			Text: fmt.Sprintf("They outnumbered the escort's waves, and regrouped into %s.", prose.Count(n, "wave"))})
	}
	// A wave that is past the escorts attacks the next unit of the mission in turn.
	next := 0
	for i, wave := range waves {
		pastEscort := true
		if i < len(x.escorts) {
			wave, pastEscort = m.dogfight(t, x, wave, x.escorts[i])
		}
		if !pastEscort || len(wave) == 0 || len(x.planes) == 0 {
			continue
		}
		next %= len(x.planes)
		if _, stopped := m.dogfight(t, x, wave, x.planes[next]); stopped {
			x.planes = slices.Delete(slices.Clone(x.planes), next, next+1)
		} else {
			next++
		}
	}
}

// dogfight has a wave and one air unit fire at each other at once. It returns
// what is left of the wave, and whether the other unit is out of the mission.
func (m *Module) dogfight(t *core.Turn, x *mission, wave []*aircraft, foe *aircraft) ([]*aircraft, bool) {
	edge := lo.Clamp(lo.SumBy(wave, func(a *aircraft) int { return a.combat })-foe.combat, -maxEdge, maxEdge)
	stopped := m.fire(t, x, shot{rule: "ET-10", by: list(wave), at: foe, modifier: edge})
	if last := len(wave) - 1; m.fire(t, x, shot{rule: "ET-10", by: foe.name, at: wave[last], modifier: -edge}) {
		wave = wave[:last]
	}
	return wave, stopped
}

// shot is one roll against an air unit.
type shot struct {
	rule, by string
	at       *aircraft
	modifier int
	tags     []string
}

// fire reports whether the air unit is out of the mission.
func (m *Module) fire(t *core.Turn, x *mission, s shot) bool {
	die, outcome := t.RollFor(s.rule, x.target, s.at.name), "missed"
	var facts []rules.Fact
	switch {
	case die+s.modifier >= m.kill:
		outcome, facts = "shot it down", []rules.Fact{aircraftSet{Unit: s.at.name, Lost: true}}
	case die+s.modifier >= m.abort:
		outcome = "turned it back"
	}
	odds := "evens"
	if s.modifier != 0 {
		odds = present.Signed(s.modifier)
	}
	text := fmt.Sprintf("%s fired at %s, rolled %d at %s, and %s.", s.by, s.at.name, die, odds, outcome)
	t.Rule(x.order, rules.Ruling{Rule: s.rule, Seat: s.at.side.Enemy.Seat, Text: text, Tags: s.tags}, facts...)
	return die+s.modifier >= m.abort
}

// flak is what a side's guns in the target bring against a flight (EF-8).
func (m *Module) flak(p *state.Position, gunners *state.Side, c flight) int {
	flak := m.bases.cityAt(p, gunners, c.target).flak
	if c.task == raid {
		flak += m.bases.airfieldAt(p, gunners, c.target).flak
	}
	return flak
}

func (m *Module) fireFlak(t *core.Turn, x *mission) {
	flak, tag := m.flak(t.Pos, x.side.Enemy, x.flight), "city-flak"
	if flak == 0 {
		return
	}
	if flak > m.bases.cityAt(t.Pos, x.side.Enemy, x.target).flak {
		tag = "airfield-flak"
	}
	defer t.Witness()()
	guns := fmt.Sprintf("Flak of %d at %s", flak, t.Map.Name(x.target))
	x.planes = lo.Reject(x.planes, func(a *aircraft, _ int) bool {
		return m.fire(t, x, shot{rule: "EF-8", by: guns, at: a, modifier: flak - 1, tags: []string{tag}})
	})
}

// bomb has each bomber try for one air unit on the ground, fighters first (ET-11).
func (m *Module) bomb(t *core.Turn, x *mission) {
	if t.Options.Fog() && len(basedAt(t.Pos, x.side.Enemy, x.target)) == 0 {
		t.Rule(x.order, rules.Ruling{Rule: "FW-9", Text: fmt.Sprintf("%s found no air unit at %s.", list(x.planes), t.Map.Name(x.target))})
	}
	defer t.Witness()()
	for _, a := range x.planes {
		victim, found := lists.MaxBy(basedAt(t.Pos, x.side.Enemy, x.target), func(parked *aircraft) int { return parked.combat })
		if !found {
			return
		}
		die, bonus, outcome := t.RollFor("ET-11", x.target, a.name), a.bombing, "missed"
		if t.Pos.SettingUp() {
			bonus += m.surprise
		}
		var facts []rules.Fact
		if die+bonus >= m.hit {
			outcome, facts = "destroyed "+victim.name, []rules.Fact{aircraftSet{Unit: victim.name, Lost: true}}
			t.Count(x.successes(t), 1)
		}
		text := fmt.Sprintf("%s bombed %s, rolled %d at %s, and %s.", a.name, t.Map.Name(x.target), die, present.Signed(bonus), outcome)
		t.Rule(x.order, rules.Ruling{Rule: "ET-11", Text: text, Tags: []string{"airbase-bombing"}}, facts...)
	}
}
