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
		c.Note("The judge leaves two rules to you: fly over no hostile neutral that has yet to be attacked, and at peace keep your fleets out of any waters that the map's notes forbid.")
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

func isFriendlyNeutral(is *schema.Relationship) bool {
	return is.TakeOver && !lo.FromPtrOr(is.CombatMove, true)
}
