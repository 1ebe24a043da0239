package triplea

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// Steps that do not come in every round (SQ-1).

// partName is the scenario's word for a step that a power can be without, or is empty.
func partName(kind stepKind) string {
	return lo.Ternary(kind == researching, "research", turnParts[kind])
}

// findPasses finds a sequence in which all the powers move in turn, and then again. Each pass is a round of
// Umpire's. A power's turn is its fullest, and in the other passes it pauses.
func findPasses(c *converter) {
	c.passes = 1
	var movers [][]*player
	steps := slices.Clone(c.steps)
	for i, st := range steps {
		if st.kind == combatMove && st.player != nil {
			if movers == nil || slices.Contains(movers[len(movers)-1], st.player) {
				movers = append(movers, nil)
				for k := i - 1; k >= 0 && steps[k].player == st.player && (steps[k].kind < combatMove || steps[k].kind > collecting); k-- {
					steps[k].pass = len(movers) - 1
				}
			}
			movers[len(movers)-1] = append(movers[len(movers)-1], st.player)
		}
		steps[i].pass = max(0, len(movers)-1)
	}
	if len(movers) < 2 || slices.ContainsFunc(movers, func(list []*player) bool { return !slices.Equal(list, movers[0]) || len(list) < len(c.powers) }) {
		return
	}
	c.steps, c.passes, c.sections.RoundsInCycle = steps, len(movers), yamlwrite.Value(len(movers))
	c.Note("Each power has %d turns in one of TripleA's rounds, and here each of those is a round.", c.passes)
	turnsOf := func(p *player) [][]step {
		return lo.PartitionBy(lo.Filter(steps, func(st step, _ int) bool { return st.player == p }), func(st step) int { return st.pass })
	}
	fullest := lo.MaxBy(turnsOf(c.powers[0]), func(a, b []step) bool { return len(a) >= len(b) })[0].pass
	for _, p := range c.powers {
		turns := turnsOf(p)
		p.turn = turns[fullest]
		for pass, turn := range turns {
			readPass(c, p, pass, turn)
		}
	}
}

func readPass(c *converter, p *player, pass int, turn []step) {
	kinds := func(steps []step) []stepKind { return lo.Map(steps, func(st step, _ int) stepKind { return st.kind }) }
	kept, missing := lo.FilterReject(kinds(p.turn), func(kind stepKind, _ int) bool { return slices.Contains(kinds(turn), kind) })
	if !slices.Equal(kept, kinds(turn)) || slices.Contains(missing, fighting) || slices.Contains(missing, politicking) && c.properties.On("Use Politics") ||
		slices.ContainsFunc(turn, func(st step) bool { return st.runs > 0 }) {
		c.UnsupportedAt(turn[0].line, "a second turn in a round that is not a part of the other")
	}
	p.pause(missing, pass+1, c.passes)
}

// readLimitedRuns reads the steps that have a maxRunCount.
func readLimitedRuns(c *converter, p *player) {
	limited := lo.Filter(p.turn, func(st step, _ int) bool { return st.runs > 0 && st.runs < gamefile.MaxNumber })
	for _, alike := range lo.PartitionBy(limited, func(st step) int { return st.runs }) {
		kinds := lo.Map(alike, func(st step, _ int) stepKind { return st.kind })
		switch {
		case p.lead != nil, slices.Contains(kinds, politicking) && c.properties.On("Use Politics"), slices.Contains(kinds, fighting) && !slices.Contains(kinds, combatMove):
			c.UnsupportedAt(alike[0].line, "a battle, politics or a treasury's step that runs only in the first rounds (maxRunCount)")
		case len(alike) == len(p.turn): // it takes no more turns at all
			p.pause(append(lo.Keys(turnParts), researching), alike[0].runs+1, 1)
		default:
			p.pause(kinds, alike[0].runs+1, 1)
		}
	}
}

func (p *player) pause(kinds []stepKind, from, every int) {
	slices.SortFunc(kinds, cmp.Compare)
	if names := lo.Compact(lo.Map(kinds, func(kind stepKind, _ int) string { return partName(kind) })); len(names) > 0 {
		p.pauses = append(p.pauses, schema.Pause{Skips: yamlwrite.Values(names), From: yamlwrite.Value(from), Every: yamlwrite.Value(every)})
	}
}
