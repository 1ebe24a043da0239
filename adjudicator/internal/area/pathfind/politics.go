package pathfind

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/state"
)

// politics says what the relationship with a territory's owner makes of a step (PO-1).
// Unless that settles it, the base rules go on.
func (w *Traveller) politics(to state.Zone, stops bool) (b state.Obstacle, settled bool) {
	owner := w.pos.Owner(to)
	is, flies := w.pos.Relationship(w.power, owner), w.unitType.Domain == battle.Air
	if is == nil {
		return b, false
	}
	atPeace := func(u state.Unit) bool { return !w.pos.Enemies(w.power, u.Owner) && !w.pos.Friends(w.power, u.Owner) }
	switch {
	case flies && !is.Overflight && is.Troops:
		b = w.unless("PO-1", to, "Your troops may enter %s, but your aircraft may neither cross it nor land there.")
	case flies && !is.Overflight, !flies && !is.Troops:
		b = w.unless("PO-1", to, "%s is closed to you, since you are neither at war with its owner nor its ally."+lo.Ternary(w.combat, " To attack it, DECLARE WAR first.", ""))
	case flies && !stops && is.Relation == state.War && w.pos.HasClosedSky(to):
		b = w.unless("PO-3", to, "%s is neutral, and no aircraft crosses it until it has been attacked.")
	case w.combat && !is.CombatMove:
		b = w.unless("PO-4", to, "%s can be entered only in the non-combat move.")
	case is.Relation == state.War:
		if w.combat && stops && w.pos.Has(to, atPeace) {
			b = w.unless("PO-1", to, "%s has units of a country with which you are at peace. Declare war on it too.")
		}
	case flies && stops && !w.combat && !is.Landing:
		b = w.unless("PO-1", to, "Your aircraft may cross %s, but not land there.")
	case !stops && is.TakeOver && !is.CombatMove:
		b = w.unless("PO-4", to, "Troops that enter %s take it over, and stop there.")
	case flies && w.pos.Foreign(w.power, to):
		return b, true
	}
	return b, b.Found()
}
