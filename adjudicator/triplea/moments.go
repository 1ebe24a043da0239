package triplea

import (
	"cmp"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// The times around one step at which triggers fire, in sequence.
const (
	beforeStep = iota
	// A trigger with no "when" has each effect at the start or the end of some step.
	stepStart
	afterStepStart
	stepEnd
	afterStep
	timesPerStep
)

// readWhen reads a value such as "before:germansPolitics". It reports false after a mistake.
func readWhen(c *converter, entry *gamefile.Setting, effects []effect) (schema.Moment, bool) {
	side, name, _ := strings.Cut(entry.Value, ":")
	time, known := map[string]int{"before": beforeStep, "after": afterStep}[side]
	i := slices.IndexFunc(c.steps, func(st step) bool { return st.name == name })
	if !known {
		c.Fail(entry.Line, "%s must begin with before or after, not %q", entry.Name, entry.Value)
	}
	if !known || i < 0 { // TripleA waits for such a step for ever
		return schema.Moment{}, false
	}
	return momentOf(c, c.steps[i], time, effects), true
}

// momentOf finds the point of Umpire's turn that a time of TripleA's sequence falls on. Its rank keeps the sequence.
func momentOf(c *converter, st step, time int, effects []effect) schema.Moment {
	rank := st.position*timesPerStep + time
	m := schema.Moment{Rank: yamlwrite.Value(rank)}
	p, at := st.player, "after-income"
	if p == nil {
		for _, earlier := range c.steps {
			if earlier.position < st.position && earlier.player != nil {
				p = earlier.player
			}
		}
	}
	switch {
	case p == nil:
		m.At = yamlwrite.Value("game-start")
		return m
	case st.class == "endrounddelegate":
		m.At = yamlwrite.Value("round-end")
		return m
	}
	// A trigger comes at the point before the first of these steps whose own work it precedes.
	own := func(kind stepKind) step { return cmp.Or(p.stepOf(kind), p.leader().stepOf(kind)) }
	precedes := func(kind stepKind) bool { return own(kind).line > 0 && rank < own(kind).position*timesPerStep+stepEnd }
	buysFirst := own(purchasing).position <= p.leader().turnOrder()
	ahead := lo.Filter([]stepKind{purchasing, combatMove, fighting, nonCombatMove, placing, collecting}, func(kind stepKind, _ int) bool {
		// Purchases that are ordered with the combat move have no point of their own after it.
		return precedes(kind) && (kind != purchasing || buysFirst || own(kind).position > own(fighting).position)
	})
	switch {
	case precedes(politicking), precedes(purchasing) && buysFirst && own(politicking).line == 0 && p.leader().parts()[0] == purchasing:
		at = "turn-start"
	// Purchases that are ordered with the combat move come first, and so must what TripleA does before them.
	case precedes(purchasing) && !buysFirst && p.leader().parts()[0] == purchasing && (precedes(combatMove) || slices.ContainsFunc(effects, effect.bearsOnPurchases)):
		at = pointBefore[purchasing]
	case len(ahead) > 0:
		at = pointBefore[lo.MinBy(ahead, func(a, b stepKind) bool { return own(a).position < own(b).position })]
	}
	if st.player != nil && (st.runs > 0 || c.passes > 1) {
		c.UnsupportedAt(st.line, "a trigger at a step that does not come in every round")
	}
	m.At, m.Of = yamlwrite.Value(at), p.leader().seatText()
	return m
}

var pointBefore = map[stepKind]string{
	purchasing: "before-purchases", combatMove: "before-combat-move", fighting: "before-battles",
	nonCombatMove: "after-battles", placing: "before-placement", collecting: "before-income",
}
