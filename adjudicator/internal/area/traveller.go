package area

import (
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
)

// traveller is a kind of unit looking for a way.
type traveller struct {
	*position
	power  *power
	kind   *kind
	combat bool
	// waived lists the rules that a gamemaster has lifted. The judge's own moves have none.
	waived []string
	// shy keeps an aircraft from crossing guns.
	shy bool
}

// traveller returns a traveller for a combat move or a non-combat one.
func (p *position) traveller(pw *power, k *kind, combat bool, waived []string) *traveller {
	return &traveller{position: p, power: pw, kind: k, combat: combat, waived: waived}
}

// unless returns an obstacle, unless the order has its rule waived.
func (w *traveller) unless(rule string, at zone, reason string) obstacle {
	if w.waives(rule) {
		return obstacle{}
	}
	return obstacle{rule, reason, at}
}

func (w *traveller) fits(z zone) bool {
	return w.kind.Domain == battle.Air || w.atSea(z) == (w.kind.Domain == battle.Sea)
}

// hindrance says what forbids a step to a zone, to stop there or to pass through.
func (w *traveller) hindrance(from, to zone, stops bool) obstacle {
	if b := w.closure(to); b.found() {
		return b
	}
	if b := w.outOfBounds(to); b.found() {
		return b
	}
	switch {
	case w.shy && !stops && w.underFlak(to):
		return obstacle{"WC-9", "There are guns in %s.", to}
	case w.kind.Domain == battle.Sea:
		return w.seaHindrance(from, to, stops)
	case w.atSea(to):
		return obstacle{}
	case w.foreign(w.power, to):
		return w.foreignHindrance(to, stops)
	case w.combat && w.grounds[to].taken:
		if w.kind.Domain == battle.Land && !stops && !w.kind.Blitz {
			return w.unless("WC-3", to, "Only a unit that can blitz goes on through %s, which was the enemy's when the turn began.")
		}
		return obstacle{}
	}
	for _, border := range w.Access.Borders {
		if b := border(w.position, w.power, w.kind, to, stops); b.found() && !w.waives(b.rule) {
			return b
		}
	}
	if w.kind.Domain == battle.Air && stops && !w.combat && w.grounds[to].taken {
		return w.unless("WC-4", to, "Aircraft cannot land in %s, which was taken only this turn.")
	}
	return obstacle{}
}

func (w *traveller) foreignHindrance(to zone, stops bool) (b obstacle) {
	owner := w.owner(to)
	switch {
	case !w.atWar(w.power):
		b = w.unless("WC-14", to, "You are at peace, and cannot enter or fly over %s.")
	case w.SameSide(w.power, owner):
		b = w.unless("WC-14", to, "%s belongs to a power that is still at peace, and is closed to you until it joins the war.")
	case !stops && !w.enemies(w.power, owner) && (owner != w.neutral || !w.crossesNeutrals(w.kind)):
		b = w.unless("WC-14", to, "%s is not in the war: it can be attacked, but not "+w.uncrossed()+".")
	}
	switch {
	case b.found() || w.SameSide(w.power, owner):
		return b
	case !w.combat && (stops || w.kind.Domain == battle.Land):
		return w.unless("WC-1", to, "%s is not friendly, and a non-combat move cannot enter it.")
	case stops || w.kind.Domain == battle.Air:
		return obstacle{}
	case !w.kind.Blitz:
		return w.unless("WC-3", to, "Land units stop at the enemy, and so in %s.")
	case w.hasFoes(w.power, to):
		return w.unless("WC-3", to, "A blitz needs an empty territory, and %s is not: even a factory or a gun stops it.")
	}
	return obstacle{}
}

func (w *traveller) seaHindrance(from, to zone, stops bool) obstacle {
	if canal := w.canals[[2]zone{from, to}]; canal != nil {
		for _, bank := range canal.Banks {
			if !w.secure(w.power, bank) && !w.waives("WC-5") {
				return obstacle{"WC-5", canal.Name + " is closed to you, since your side has not held %s since the turn began.", bank}
			}
		}
	}
	switch {
	case stops && (w.combat || w.kind.Submarine && w.profile.SubmarinesEndAnywhere):
	case w.kind.Submarine && (!stops || !w.profile.SubmarinesEndInClearSeas):
		if w.has(to, func(u unit) bool { return u.kind.Destroyer && w.enemies(w.power, u.owner) }) {
			return w.unless("WC-8", to, "An enemy destroyer is in %s, so submarines must stop and fight there.")
		}
	case w.blockaded(w.power, to):
		return w.unless("WC-5", to, "Enemy "+w.blockers()+" are in %s, so ships must stop and fight there.")
	}
	return obstacle{}
}

// blockers names the ships that stop the enemy's (WC-5).
func (s *scenario) blockers() string {
	if s.profile.TransportsBlock {
		return "ships"
	}
	return "warships"
}

// submerged is true of a defender's submarine that has dived. It stops nothing
// for the rest of the turn (WC-8).
func (u unit) submerged() bool { return u.kind.Submarine && u.fought }

func (w *traveller) waives(rule string) bool { return slices.Contains(w.waived, rule) }

// breaks returns a refusal, unless its rule is waived.
func (w *traveller) breaks(rule, format string, args ...any) *rules.Refusal {
	return rules.Order{Waived: w.waived}.Breaks(rule, format, args...)
}

// outOfBounds is the obstacle of a zone that the traveller's power may never enter.
func (w *traveller) outOfBounds(z zone) obstacle {
	for _, limit := range w.Access.Limits {
		if b := limit(w.power, z); b.found() && !w.waives(b.rule) {
			return b
		}
	}
	return obstacle{}
}
