package area

import "umpire/adjudicator/internal/lists"

// Where there is room for new units (WC-12).

// output is how many more units a territory's factory can place this turn (WC-12).
func (p *position) output(pw *power, z zone) int {
	g := p.grounds[z]
	if g.owner != pw || g.taken || !p.has(z, func(u unit) bool { return u.kind.factory && !u.halted }) {
		return 0
	}
	most := int(g.value)
	if builds := p.sites[z].builds; builds != nil {
		most = *builds
	}
	return max(0, most-int(g.damage+g.built))
}

// roomFor is how many of a kind can be placed in a territory, or beside it.
func (p *position) roomFor(pw *power, k *kind, z zone) int {
	if p.sites[z].impassable || k.domain != sea && pw.barredFrom(z) {
		return 0
	}
	if k.factory {
		return lists.Either(p.owner(z) == pw && !p.grounds[z].taken && !p.hasFactory(z) && p.value(z) > 0, 1, 0)
	}
	room := p.output(pw, z)
	if k.domain == sea {
		return lists.Either(room > 0 && p.slipways(pw, k, z) != nil, room, 0)
	}
	if pw.raises(k) && p.noMilitia(pw, z) == "" {
		room = countOf(p.reserve(pw), k)
	} else if p.book.levy != nil {
		more, allowed := p.book.levy.room(p, pw, k, z)
		room = lists.Either(allowed, room+more, 0)
	}
	return lists.Either(room > 0 && p.traveller(pw, k, false, noOrder).hindrance(z, z, true).found(), 0, room)
}

// capacity is the most units that a power could still place.
func (p *position) capacity(pw *power) int {
	return lists.Sum(p.territories(pw), func(z zone) int {
		most := 0
		for _, l := range p.reserve(pw) {
			most = max(most, p.roomFor(pw, l.kind, z))
		}
		return most
	})
}

func (p *position) placesFor(pw *power, k *kind) []zone {
	return lists.Only(p.territories(pw), func(z zone) bool { return p.roomFor(pw, k, z) > 0 })
}

// placeable lists what waits in the reserve and has somewhere to go.
func (t *turn) placeable() []lot {
	return lists.Only(t.reserve(t.power), func(l lot) bool { return len(t.placesFor(t.power, l.kind)) > 0 })
}
