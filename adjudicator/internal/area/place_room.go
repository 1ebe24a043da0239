package area

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
)

// Where there is room for new units (WC-12).

// output is how many more units a territory's factory can place this turn (WC-12).
func (p *position) output(pw *power, z zone) int {
	g := p.grounds[z]
	if g.owner != pw || g.taken || !p.has(z, func(u unit) bool { return u.kind.Factory && !u.halted }) {
		return 0
	}
	most := int(g.value)
	if builds := p.sites[z].builds; builds != nil {
		most = *builds
	}
	return max(0, most-int(g.damage+g.built))
}

// roomFor is how many of a type the power can place in a territory, or beside it.
func (t *turn) roomFor(k *kind, z zone) int {
	p, pw, hooks := t.position, t.power, &t.registry.Hooks
	if p.sites[z].impassable || k.Domain != battle.Sea && p.Access.barred(pw, z) {
		return 0
	}
	if k.Factory {
		if p.owner(z) == pw && !p.grounds[z].taken && !p.hasFactory(z) && p.value(z) > 0 {
			return 1
		}
		return 0
	}
	room := p.output(pw, z)
	if k.Domain == battle.Sea {
		if room > 0 && len(p.slipways(pw, k, z)) == 0 {
			return 0
		}
		return room
	}
	if grant := hooks.GrantOf(pw, k); grant != nil && !grant.Obstacle(p, pw, z).found() {
		room = countOf(p.reserve(pw), k)
	} else if recruitment, ok := hooks.Recruitment.Get(); ok {
		more, allowed := recruitment.room(p, pw, k, z)
		if !allowed {
			return 0
		}
		room += more
	}
	if room > 0 && p.traveller(pw, k, false, nil).hindrance(z, z, true).found() {
		return 0
	}
	return room
}

// capacity is the most units that the power could still place.
func (t *turn) capacity() (total int) {
	for _, z := range t.territories(t.power) {
		most := 0
		for _, l := range t.reserve(t.power) {
			most = max(most, t.roomFor(l.kind, z))
		}
		total += most
	}
	return total
}

// placesFor lists the power's territories that have room for a type of unit.
func (t *turn) placesFor(k *kind) []zone {
	return lo.Filter(t.territories(t.power), func(z zone, _ int) bool { return t.roomFor(k, z) > 0 })
}

// placeable lists what waits in the reserve and has somewhere to go.
func (t *turn) placeable() []lot {
	return lo.Filter(t.reserve(t.power), func(l lot, _ int) bool { return len(t.placesFor(l.kind)) > 0 })
}
