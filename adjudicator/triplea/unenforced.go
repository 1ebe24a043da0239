package triplea

import (
	"regexp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
)

var wholeRound = regexp.MustCompile(`(?i)\b(complete|full|whole) (\w+ )?round\b`)

// notePlayersRules tells of the printed rules that TripleA leaves to the players, and that no
// map's data lets Umpire enforce. They come with the politics of friendly neutrals (PO-4).
// The rest are in PO-1, PO-4, AD-1, TE-9 and the core rules.
func notePlayersRules(c *converter) {
	if c.politics != nil && slices.ContainsFunc(c.politics.types.List, isFriendlyNeutral) {
		c.Note("The judge leaves one rule to you: at peace, keep your fleets out of any waters that the map's notes forbid.")
		c.Note("Ask the gamemaster to pass through or land in a friendly neutral that has been attacked%s.",
			lo.Ternary(c.canals != nil, ", or to use a canal by leave of a power at peace", ""))
	}
	wins := slices.ContainsFunc(c.triggers, func(g schema.Trigger) bool {
		return slices.ContainsFunc(g.Does, func(e schema.Effect) bool { return e.Wins.Value != "" })
	})
	if notes := c.properties.Get("notes"); wins && notes != nil && wholeRound.MatchString(notes.Value) {
		c.Note("A side wins if it meets its terms as a round ends, without holding them for a further round.")
	}
}

var noOverflight = regexp.MustCompile(`(?i)\bnot (fly over|move through) unfriendly neutrals`)

// closeNeutralSkies enforces that rule of a map's notes (PO-3). The neutrals are the players without turns that are ever anybody's friendly neutral.
func closeNeutralSkies(c *converter) {
	if notes := c.properties.Get("notes"); c.politics == nil || notes == nil || !noOverflight.MatchString(notes.Value) {
		return
	}
	pairings := slices.Concat(c.politics.section(c).Pairs, lo.FlatMap(c.politics.actions, func(a schema.Action, _ int) []schema.Pairing { return a.Changes }))
	for _, g := range c.triggers {
		pairings = append(pairings, lo.FilterMap(g.Does, func(e schema.Effect, _ int) (schema.Pairing, bool) { return lo.FromPtr(e.Relates), e.Relates != nil })...)
	}
	for _, p := range c.minors() {
		p.closedSkies = slices.ContainsFunc(pairings, func(g schema.Pairing) bool {
			return (g.Power == p.seatText() || slices.Contains(g.With, p.seatText())) &&
				slices.ContainsFunc(c.politics.types.List, func(is *schema.Relationship) bool { return is.Name == g.Are && isFriendlyNeutral(is) })
		})
	}
}

func isFriendlyNeutral(is *schema.Relationship) bool {
	return is.TakeOver && !lo.FromPtrOr(is.CombatMove, true)
}
