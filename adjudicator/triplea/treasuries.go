package triplea

import (
	"slices"

	"github.com/samber/lo"
)

// readTreasuries finds the players that never move, and hand what they build to another (TT-1).
func readTreasuries(c *converter) {
	inForce := c.properties.On("Give Units By Territory")
	for p, a := range attached(c, playerClass, &c.players) {
		for _, entry := range a.AllIf(inForce, "giveUnitControl") {
			takers := c.countries(entry.Line, entry.Value)
			if len(takers) == 1 && p.plays() && !p.moves() && takers[0].moves() {
				p.lead = takers[0]
			} else {
				a.Reject(entry)
			}
		}
	}
	c.treasuries, c.powers = lo.FilterReject(c.powers, func(p *player, _ int) bool { return p.lead != nil })
	for _, st := range c.steps {
		if st.shared != nil && st.player != nil && slices.ContainsFunc(c.countries(st.shared.Line, st.shared.Value), func(p *player) bool { return p.leader() != st.player.leader() }) {
			c.Note("Each power's aircraft must land in its own turn, where TripleA lets them wait for a partner's new carrier.")
		}
	}
}

func (p *player) moves() bool {
	return p.stepOf(combatMove).line > 0 || p.stepOf(nonCombatMove).line > 0
}

// leader is the power in whose turn the player acts.
func (p *player) leader() *player {
	if p == nil || p.lead == nil {
		return p
	}
	return p.lead
}

// economies lists the powers, and then their other treasuries.
func (c *converter) economies() []*player { return slices.Concat(c.powers, c.treasuries) }
