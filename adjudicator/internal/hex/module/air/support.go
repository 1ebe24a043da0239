package air

import (
	"fmt"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// arriveInSupport leaves a mission's factors over its hex for the battle there (EF-6).
func arriveInSupport(t *core.Turn, x *mission) {
	over, tag, factors := sortiesOf(t).attack, "ground-support", bombingFactors(x.planes)
	if x.side != t.Side {
		over, tag = sortiesOf(t).defence, "defensive-support"
	}
	over[x.target] += factors
	text := fmt.Sprintf("%s got through to %s with %s.", list(x.planes), t.Map.Name(x.target), prose.Count(factors, "factor"))
	t.Rule(x.order, rules.Ruling{Rule: "EF-6", Seat: x.side.Seat, Text: text, Tags: []string{tag}})
}

// support counts the factors over a battle, up to the strength of the units that
// they support (EF-6). Battles after the turn's main combat have none.
func support(t *core.Turn, b core.Battle) core.Support {
	if t.Now == core.AfterCombat {
		return core.Support{}
	}
	over := sortiesOf(t)
	return core.Support{Name: "air support", Attack: min(over.attack[b.Target], b.Attack), Defence: min(over.defence[b.Target], b.Defence)}
}

// escort returns one of a side's fighters, if it has any and enemy fighters could meet a mission to the hex,
// as under fog they always could.
func (m *Module) escort(t *core.Turn, s *state.Side, at terrain.Place) []*aircraft {
	if fighters := m.bases.ready(t, s, fighter, at); len(fighters) > 0 && (t.Options.Fog() || len(m.bases.ready(t, s.Enemy, fighter, at)) > 0) {
		return fighters[:1]
	}
	return nil
}

// scramble sends the defender's bombers to a battle, as its standing order says.
func (m *Module) scramble(t *core.Turn, o *core.ParsedOrder, b core.Battle) {
	defender, wanted := t.Side.Enemy, b.UnitDefence
	policy := t.Standing(defender, supportTopic)
	if t.Now != core.Combat || m.weather.Grounded(t.Pos) || policy == supportNone {
		return
	}
	if policy == supportDouble {
		wanted *= 2
	}
	c := flight{task: groundSupport, target: b.Target}
	for _, a := range m.bases.ready(t, defender, bomber, b.Target) {
		if bombingFactors(c.planes) < wanted {
			c.planes = append(c.planes, a)
		}
	}
	if len(c.planes) == 0 {
		return
	}
	c.escorts = m.escort(t, defender, b.Target)
	markFlown(t, c.all())
	m.fly(t, &mission{c, defender, o})
}

// warnOfBombers says that a battle's column leaves out the defender's bombers. It counts
// all in range, since the standing order that sends them is secret.
func (m *Module) warnOfBombers(t *core.Turn, b core.Battle) string {
	if t.Pos.Paused || m.weather.Grounded(t.Pos) {
		return ""
	}
	if t.Pos.Hides(t.Side.Enemy) {
		return "Enemy bombers that you cannot see may add to the defence."
	}
	factors := min(bombingFactors(m.bases.ready(t, t.Side.Enemy, bomber, b.Target)), b.UnitDefence)
	if factors == 0 {
		return ""
	}
	return fmt.Sprintf("That is before enemy bombers, which could add up to %d to the defence.", factors)
}
