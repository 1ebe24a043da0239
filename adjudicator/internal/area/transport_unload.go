package area

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// unload lands cargo, and first sails its transport to the coast if need be.
func (j *journey) unload(units []unit) *rules.Refusal {
	for len(units) > 0 {
		ship, _ := j.find(units[0].aboard)
		load := lo.Filter(units, func(u unit, _ int) bool { return u.aboard == ship.id })
		units = lo.Filter(units, func(u unit, _ int) bool { return u.aboard != ship.id })
		if r := j.vetUnloading(ship, load); r != nil {
			return r
		}
		path, found := lists.Best(j.crossings(ship, j.from, j.reach(ship)), func(path []zone) int { return -len(path) })
		if !found {
			return rules.Refuse("WC-6", "The transport in %s cannot reach the coast of %s this turn. %s", j.name(j.from), j.name(j.to),
				cmp.Or(j.noCrossing(ship, j.from, j.reach(ship)), "It has "+prose.Count(j.reach(ship), "move")+" left."))
		}
		if !j.combat() && j.blockaded(j.power, lo.LastOrEmpty(path)) {
			if r := j.filed.Breaks("WC-5", "Enemy %s are in %s, so nothing can be unloaded there without a battle.", j.blockers(), j.name(lo.LastOrEmpty(path))); r != nil {
				return r
			}
		}
		if j.sail(ship, path); len(path) > 1 {
			j.note("The transport sails%s to %s.", j.byWayOf(path), j.name(lo.LastOrEmpty(path)))
		}
		j.putAshore(lo.LastOrEmpty(path), load)
	}
	return nil
}

func (j *journey) vetUnloading(ship unit, load []unit) *rules.Refusal {
	switch {
	case ship.beach != nowhere && ship.beach != j.to:
		return j.filed.Breaks("WC-6", "A transport unloads into one territory a turn, and this one has chosen %s. Land these troops there too, or leave them aboard.", j.name(ship.beach))
	case ship.fought:
		return j.filed.Breaks("WC-6", "The transport has been in battle this turn, and cannot unload until the next.")
	case ship.owner != j.power && slices.ContainsFunc(load, func(u unit) bool { return u.boarded }):
		return j.filed.Breaks("WC-6", "Troops that board an ally's transport can leave it on a later turn, not this one.")
	}
	return nil
}

// putAshore lands troops, or has them wait for the sea battle (WC-7).
func (j *journey) putAshore(z zone, load []unit) {
	j.do(bound{Units: ids(load), Zone: j.name(z), Beach: j.name(j.to)})
	if !j.combat() {
		j.do(landed{Units: ids(load), Zone: j.name(z), Beach: j.name(j.to), Power: j.power.seat})
	}
}
