package triplea

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// turnParts are the steps that a scenario can put in sequence (SQ-1), with its words for them.
var turnParts = map[stepKind]string{
	purchasing: "purchases", combatMove: "combat move", nonCombatMove: "non-combat move", placing: "placement", collecting: "income",
}

// readTurns finds the sequence that most powers' turns follow, and gives the others their own.
func readTurns(c *converter) {
	for _, p := range c.economies() {
		checkTurn(c, p)
		readLimitedRuns(c, p)
	}
	fits := func(p *player, turn []stepKind) bool {
		own := p.parts()
		return slices.Equal(own, lo.Filter(turn, func(kind stepKind, _ int) bool { return slices.Contains(own, kind) }))
	}
	followers := func(turn []stepKind) int { return lo.CountBy(c.powers, func(p *player) bool { return fits(p, turn) }) }
	candidates := append([][]stepKind{completed(nil)}, lo.Map(c.powers, func(p *player, _ int) []stepKind { return completed(p.parts()) })...)
	usual := lo.MaxBy(candidates, func(a, b []stepKind) bool { return followers(a) > followers(b) })
	names := func(turn []stepKind) []schema.Text {
		return lo.Map(turn, func(kind stepKind, _ int) schema.Text { return yamlwrite.Value(turnParts[kind]) })
	}
	if !slices.IsSorted(usual) {
		c.sections.Turn = names(usual)
	}
	for _, p := range lo.Reject(c.powers, func(p *player, _ int) bool { return fits(p, usual) }) {
		p.sequence = names(completed(p.parts()))
	}
	checkInterleavedTurns(c)
}

// completed puts each part that a turn lacks before the first that follows it in WC-1. It also mends moves in the wrong order, which checkTurn reports.
func completed(parts []stepKind) []stepKind {
	if late := slices.Index(parts, nonCombatMove); late >= 0 && late < slices.Index(parts, combatMove) {
		parts = lo.Without(parts, nonCombatMove)
	}
	for _, kind := range slices.Sorted(maps.Keys(turnParts)) {
		if !slices.Contains(parts, kind) {
			after := lo.Ternary(kind == nonCombatMove, slices.Index(parts, combatMove)+1, 0)
			i := slices.IndexFunc(parts[after:], func(other stepKind) bool { return other > kind })
			parts = slices.Insert(slices.Clone(parts), lo.Ternary(i < 0, len(parts), after+i), kind)
		}
	}
	return parts
}

// parts lists the turnParts that a player has, in its sequence. Purchases between the combat move
// and the battles count as first, since by mail both are ordered before any die is rolled.
func (p *player) parts() []stepKind {
	kinds := lo.Uniq(lo.FilterMap(p.turn, func(st step, _ int) (stepKind, bool) { return st.kind, turnParts[st.kind] != "" }))
	if len(kinds) > 1 && kinds[0] == combatMove && kinds[1] == purchasing && p.stepOf(purchasing).position < p.stepOf(fighting).position {
		kinds[0], kinds[1] = purchasing, combatMove
	}
	return kinds
}

// skips lists the parts that a power lacks. One with no purchase buys nothing, and one with no end collects nothing.
func (p *player) skips() (parts []schema.Text) {
	for _, kind := range []stepKind{combatMove, nonCombatMove, placing} {
		if p.lead == nil && p.stepOf(kind).line == 0 && (kind != placing || p.buys()) {
			parts = append(parts, yamlwrite.Value(turnParts[kind]))
		}
	}
	return parts
}

// checkTurn finds what no sequence of SQ-1 can say.
func checkTurn(c *converter, p *player) {
	seen := map[stepKind]bool{}
	for _, st := range p.turn {
		switch {
		case st.kind == politicking && st.position > p.turnOrder():
			c.UnsupportedAt(st.line, "politics that come after the combat move")
		case st.kind > collecting:
		case seen[st.kind]:
			c.UnsupportedAt(st.line, "a second %s in a player's turn", stepKindNames[st.kind])
		case st.kind == researching && seen[fighting] && c.properties.On(researchRules), st.kind == combatMove && (seen[fighting] || seen[nonCombatMove]), st.kind == fighting && seen[nonCombatMove]:
			c.UnsupportedAt(st.line, "a turn whose %s comes after its %s", stepKindNames[st.kind], stepKindNames[lo.Ternary(seen[nonCombatMove], nonCombatMove, fighting)])
		}
		seen[st.kind] = true
	}
	if seen[combatMove] && !seen[fighting] {
		c.UnsupportedAt(p.turn[0].line, "a turn with no battle")
	}
}

// checkInterleavedTurns finds turns whose steps alternate. Allies lose little by
// taking theirs one after the other, so long as no enemy moves in between.
func checkInterleavedTurns(c *converter) {
	for i, p := range c.powers {
		for _, later := range c.powers[i+1:] {
			switch {
			case later.turn[0].position > p.turn[len(p.turn)-1].position:
			case later.side == p.side:
				c.Note("The turn of %s follows that of %s, where TripleA weaves the two together.", later.DisplayName(), p.DisplayName())
			default:
				c.UnsupportedAt(later.turn[0].line, "turns of enemies that are woven together")
			}
		}
	}
}
