// Package pathfind finds the ways that a unit may take across the map, and says
// what blocks the others.
package pathfind

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

// Traveller is a kind of unit looking for a way.
type Traveller struct {
	pos      *state.Position
	power    *state.Power
	unitType *state.UnitType
	combat   bool
	// waived lists the rules that a gamemaster has lifted. The judge's own moves have none.
	waived []string
	// avoidsFlak keeps an aircraft from crossing guns.
	avoidsFlak bool
	// paired lets it blitz beside another unit (SU-2).
	paired bool
}

// NewTraveller returns a traveller for a combat move or a non-combat one.
func NewTraveller(p *state.Position, pw *state.Power, k *state.UnitType, combat bool, waived []string) *Traveller {
	return &Traveller{pos: p, power: pw, unitType: k, combat: combat, waived: waived}
}

// Paired is the same traveller, but one that goes beside a unit that lends it its blitz.
func (w *Traveller) Paired() *Traveller {
	paired := *w
	paired.paired = true
	return &paired
}

// Blitzes reports whether it goes on through empty enemy land (WC-3).
func (w *Traveller) Blitzes() bool {
	return w.paired || w.pos.WithTechnologies(w.power, w.unitType).Blitz
}

// unless returns an obstacle, unless the order has its rule waived.
func (w *Traveller) unless(rule string, at state.Zone, reason string) state.Obstacle {
	if w.Waives(rule) {
		return state.Obstacle{}
	}
	return state.Obstacle{Rule: rule, Reason: reason, At: at}
}

func (w *Traveller) fits(z state.Zone) bool {
	return w.unitType.Domain == battle.Air || w.pos.Scenario.Board.IsSea(z) == (w.unitType.Domain == battle.Sea)
}

// Obstacle says what forbids a step to a zone, to stop there or to pass through.
func (w *Traveller) Obstacle(from, to state.Zone, stops bool) state.Obstacle {
	if b := w.closure(to); b.Found() {
		return b
	}
	if b := w.OutOfBounds(to); b.Found() {
		return b
	}
	if b := w.canalObstacle(from, to); b.Found() {
		return b
	}
	if b := w.terrain(from, to, stops); b.Found() {
		return b
	}
	switch {
	case stops && w.unitType.AntiAircraft && w.pos.Scenario.Profile.OneGunEach && w.pos.Has(to, isGunAshore) && !w.Waives("WC-9"):
		return state.Obstacle{Rule: "WC-9", Reason: "%s has a gun already, and in this game a territory holds only one.", At: to}
	case w.avoidsFlak && !stops && w.UnderFlak(to):
		return state.Obstacle{Rule: "WC-9", Reason: "There are guns in %s.", At: to}
	case w.unitType.Domain == battle.Sea:
		return w.seaObstacle(to, stops)
	case w.pos.Scenario.Board.IsSea(to):
		return state.Obstacle{}
	}
	if b := w.contest(from, to, stops); b.Found() {
		return b
	}
	if b, settled := w.politics(to, stops); settled {
		return b
	}
	switch {
	case w.pos.Foreign(w.power, to):
		return w.foreignObstacle(to, stops)
	case w.combat && w.pos.Territories[to].Taken:
		if w.unitType.Domain == battle.Land && !stops && !w.Blitzes() {
			return w.unless("WC-3", to, "Only a unit that can blitz goes on through %s, which was the enemy's when the turn began.")
		}
		return state.Obstacle{}
	}
	for _, border := range w.pos.Scenario.Access.Borders {
		if b := border(w.pos, w.power, w.unitType, to, stops); b.Found() && !w.Waives(b.Rule) {
			return b
		}
	}
	if w.unitType.Domain == battle.Air && stops && !w.combat && w.pos.Territories[to].Taken {
		return w.unless("WC-4", to, "Aircraft cannot land in %s, which was taken only this turn.")
	}
	return state.Obstacle{}
}

func (w *Traveller) foreignObstacle(to state.Zone, stops bool) (b state.Obstacle) {
	owner := w.pos.Owner(to)
	switch {
	case !w.pos.AtWar(w.power):
		b = w.unless("WC-14", to, "You are at peace, and cannot enter or fly over %s.")
	case w.pos.SameSide(w.power, owner):
		b = w.unless("WC-14", to, "%s belongs to a power that is still at peace, and is closed to you until it joins the war.")
	case !stops && !w.pos.Enemies(w.power, owner) && (owner != w.pos.Scenario.Neutral || !w.crossesNeutrals()):
		b = w.unless("WC-14", to, "%s is not in the war: it can be attacked, but not "+w.ForbiddenCrossing()+".")
	}
	switch {
	case b.Found() || w.pos.SameSide(w.power, owner):
		return b
	case !w.combat && (stops || w.unitType.Domain == battle.Land):
		return w.unless("WC-1", to, "%s is not friendly, and a non-combat move cannot enter it.")
	case stops || w.unitType.Domain == battle.Air:
		return state.Obstacle{}
	case !w.Blitzes():
		return w.unless("WC-3", to, "Land units stop at the enemy, and so in %s.")
	case w.pos.StopsBlitz(w.power, to) && w.pos.Scenario.Profile.BlitzPastFacilities:
		return w.unless("WC-3", to, "A blitz needs an undefended territory, and %s is not.")
	case w.pos.StopsBlitz(w.power, to):
		return w.unless("WC-3", to, "A blitz needs an empty territory, and %s is not: even a factory or a gun stops it.")
	}
	return state.Obstacle{}
}

// contest is the obstacle of a battle that was left undecided (ZN-3).
func (w *Traveller) contest(from, to state.Zone, stops bool) state.Obstacle {
	marches := w.unitType.Domain == battle.Land
	switch {
	case !w.pos.Scenario.Profile.HasContests():
	case w.pos.Foreign(w.power, to):
		if marches && from != to && w.pos.Contested(w.power, from) {
			return w.unless("ZN-3", from, "Enemy units are in %s, so troops can leave it only for friendly land.")
		}
	case !w.pos.Contested(w.power, to):
	case !w.combat && (stops || marches):
		return w.unless("ZN-3", to, "Enemy units are in %s, and a non-combat move cannot enter it.")
	case marches && !stops:
		return w.unless("ZN-3", to, "Enemy units are in %s, so troops must stop and fight there.")
	}
	return state.Obstacle{}
}

func isGunAshore(u state.Unit) bool { return u.Type.AntiAircraft && u.Aboard == 0 }

// canalObstacle is for a step between two seas that one canal or more joins (WC-5).
func (w *Traveller) canalObstacle(from, to state.Zone) (b state.Obstacle) {
	for _, canal := range w.pos.Scenario.Board.Sites[to].Canals {
		if from == to || !slices.Contains(canal.Between[:], from) || w.Waives("WC-5") {
			continue
		}
		bank, closed := lo.Find(canal.Banks, func(bank state.Zone) bool { return !w.pos.OpensCanal(w.power, bank) })
		if closed && canal.Stops(w.unitType) {
			b = state.Obstacle{Rule: "WC-5", Reason: canal.Name + " is closed to you, since your side has not held %s since the turn began.", At: bank}
		} else if w.pos.Scenario.Board.AnyCanal {
			return state.Obstacle{}
		}
	}
	return b
}

func (w *Traveller) seaObstacle(to state.Zone, stops bool) state.Obstacle {
	for _, closes := range w.pos.Scenario.Access.Waters {
		if b := closes(w.pos, w.power, to); b.Found() && !w.combat && !w.Waives(b.Rule) {
			return b
		}
	}
	switch {
	case stops && (w.combat || w.unitType.Submarine && w.pos.Scenario.Profile.SubmarinesEndAnywhere):
	case w.unitType.Submarine && (!stops || !w.pos.Scenario.Profile.SubmarinesEndInClearSeas):
		if w.pos.Has(to, func(u state.Unit) bool { return u.Type.Destroyer && w.pos.Enemies(w.power, u.Owner) }) {
			return w.unless("WC-8", to, "An enemy destroyer is in %s, so submarines must stop and fight there.")
		}
	case w.pos.Blockaded(w.power, to):
		return w.unless("WC-5", to, "Enemy "+w.pos.Scenario.Blockers()+" are in %s, so ships must stop and fight there.")
	}
	return state.Obstacle{}
}

// Waives reports whether a gamemaster has set a rule aside for this move.
func (w *Traveller) Waives(rule string) bool { return slices.Contains(w.waived, rule) }

// breaks returns a refusal, unless its rule is waived.
func (w *Traveller) breaks(rule, format string, args ...any) *rules.Refusal {
	return rules.Order{Waived: w.waived}.Breaks(rule, format, args...)
}

// OutOfBounds is the obstacle of a zone that the traveller's power may not enter.
func (w *Traveller) OutOfBounds(z state.Zone) state.Obstacle {
	for _, limit := range w.pos.Scenario.Access.Limits {
		if b := limit(w.pos, w.power, z); b.Found() && !w.Waives(b.Rule) {
			return b
		}
	}
	return state.Obstacle{}
}

func (w *Traveller) closure(z state.Zone) state.Obstacle {
	switch {
	case !w.pos.IsClosed(z):
		return state.Obstacle{}
	case w.pos.Scenario.Board.Sites[z].Impassable:
		return w.unless("WC-14", z, "%s is impassable: nothing enters it or flies over it.")
	}
	return w.unless("WC-14", z, "%s is neutral, and in this game nothing enters a neutral or flies over it.")
}

// crossesNeutrals reports whether the profile lets it pass through them.
func (w *Traveller) crossesNeutrals() bool {
	return w.unitType.Domain == battle.Air && w.pos.Scenario.Profile.NeutralsOverflown || w.Blitzes() && w.pos.Scenario.Profile.NeutralsBlitzed
}

// ForbiddenCrossing says what may not be done to land that is out of the war.
func (w *Traveller) ForbiddenCrossing() string {
	switch {
	case !w.pos.Scenario.Profile.NeutralsOverflown && !w.pos.Scenario.Profile.NeutralsBlitzed:
		return "crossed or flown over"
	case w.unitType.Domain == battle.Air:
		return "flown over"
	}
	return "crossed"
}
