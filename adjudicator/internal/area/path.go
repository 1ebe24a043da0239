package area

import (
	"slices"

	"umpire/adjudicator/internal/kernel"
	"umpire/internal/lists"
)

// traveller is a kind of unit looking for a way.
type traveller struct {
	*position
	power  *power
	kind   *kind
	combat bool
	// order holds the waivers. The judge's own moves have an empty one.
	order *filed
	// shy keeps an aircraft from crossing guns.
	shy bool
}

// obstacle is why a step is forbidden. It is cheap to make, since a search meets
// many. The reason has a %s for the zone's name.
type obstacle struct {
	rule, reason string
	at           zone
}

func (b obstacle) found() bool { return b.rule != "" }

var noOrder = &filed{}

func (p *position) traveller(pw *power, k *kind, combat bool, o *filed) *traveller {
	return &traveller{position: p, power: pw, kind: k, combat: combat, order: o}
}

// unless returns an obstacle, unless the order has its rule waived.
func (w *traveller) unless(rule string, at zone, reason string) obstacle {
	if w.order.waives(rule) {
		return obstacle{}
	}
	return obstacle{rule, reason, at}
}

// rangeRule is the rule that limits how far a kind goes.
func (k *kind) rangeRule() string {
	return [...]string{land: "WC-3", air: "WC-4", sea: "WC-5"}[k.domain]
}

func (w *traveller) fits(z zone) bool {
	return w.kind.domain == air || w.atSea(z) == (w.kind.domain == sea)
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
	case w.kind.domain == sea:
		return w.seaHindrance(from, to, stops)
	case w.atSea(to):
		return obstacle{}
	case w.foreign(w.power, to):
		return w.foreignHindrance(to, stops)
	case w.combat && w.grounds[to].taken:
		if w.kind.domain == land && !stops && !w.kind.blitzes {
			return w.unless("WC-3", to, "Only a unit that can blitz goes on through %s, which was the enemy's when the turn began.")
		}
		return obstacle{}
	}
	for _, closed := range w.book.borders {
		if b := closed(w.position, w, to, stops); b.found() {
			return b
		}
	}
	if w.kind.domain == air && stops && !w.combat && w.grounds[to].taken {
		return w.unless("WC-4", to, "Aircraft cannot land in %s, which was taken only this turn.")
	}
	return obstacle{}
}

func (w *traveller) foreignHindrance(to zone, stops bool) (b obstacle) {
	owner := w.owner(to)
	switch {
	case !w.atWar(w.power):
		b = w.unless("WC-14", to, "You are at peace, and cannot enter or fly over %s.")
	case owner.side == w.power.side:
		b = w.unless("WC-14", to, "%s belongs to a power that is still at peace, and is closed to you until it joins the war.")
	case !stops && !w.enemies(w.power, owner) && (owner != w.neutral || !w.crossesNeutrals(w.kind)):
		b = w.unless("WC-14", to, "%s is not in the war: it can be attacked, but not "+w.uncrossed()+".")
	}
	switch {
	case b.found() || owner.side == w.power.side:
		return b
	case !w.combat && (stops || w.kind.domain == land):
		return w.unless("WC-1", to, "%s is not friendly, and a non-combat move cannot enter it.")
	case stops || w.kind.domain == air:
		return obstacle{}
	case !w.kind.blitzes:
		return w.unless("WC-3", to, "Land units stop at the enemy, and so in %s.")
	case len(w.foes(w.power, to)) > 0:
		return w.unless("WC-3", to, "A blitz needs an empty territory, and %s is not: even a factory or a gun stops it.")
	}
	return obstacle{}
}

func (w *traveller) seaHindrance(from, to zone, stops bool) obstacle {
	if canal := w.canals[[2]zone{from, to}]; canal != nil {
		for _, bank := range canal.Banks {
			if !w.secure(w.power, bank) && !w.order.waives("WC-5") {
				return obstacle{"WC-5", canal.Name + " is closed to you, since your side has not held %s since the turn began.", bank}
			}
		}
	}
	switch {
	case stops && (w.combat || w.kind.submarine && w.profile.SubmarinesEndAnywhere):
	case w.kind.submarine && (!stops || !w.profile.SubmarinesEndInClearSeas):
		if w.has(to, func(u unit) bool { return u.kind.destroyer && w.enemies(w.power, u.owner) }) {
			return w.unless("WC-8", to, "An enemy destroyer is in %s, so submarines must stop and fight there.")
		}
	case w.blockaded(w.power, to):
		return w.unless("WC-5", to, "Enemy "+w.blockers()+" are in %s, so ships must stop and fight there.")
	}
	return obstacle{}
}

// blockers names the ships that stop the enemy's (WC-5).
func (s *scenario) blockers() string {
	return lists.Either(s.profile.TransportsBlock, "ships", "warships")
}

// submerged is true of a defender's submarine that has dived. It stops nothing
// for the rest of the turn (WC-8).
func (u unit) submerged() bool { return u.kind.submarine && u.fought }

// hop is a zone that a search has come to.
type hop struct {
	zone        zone
	steps, risk int
	// prior is the index of the hop before.
	prior         int
	stops, passes bool
}

// search is the ways from one zone: to each the shortest, and of those the safest.
type search []hop

func (w *traveller) search(from zone, limit int) search {
	found := search{{zone: from, prior: -1, stops: true, passes: true}}
	index := make([]int16, len(w.sites)) // of the hop, plus one
	index[from] = 1
	for i := 0; i < len(found) && found[i].steps < limit; i++ {
		at := found[i]
		if !at.passes {
			continue
		}
		risk := at.risk + lists.Either(i > 0 && len(w.foes(w.power, at.zone)) > 0 || i > 0 && w.foreign(w.power, at.zone), 1, 0)
		if i > 0 && w.underFlak(at.zone) {
			risk += limit // so that one gun outweighs any other danger
		}
		for _, next := range w.atlas.Neighbours(at.zone) {
			known := int(index[next]) - 1
			if !w.fits(next) || known >= 0 && (found[known].steps <= at.steps || found[known].risk <= risk) {
				continue
			}
			h := hop{zone: next, steps: at.steps + 1, risk: risk, prior: i}
			h.stops, h.passes = !w.hindrance(at.zone, next, true).found(), !w.hindrance(at.zone, next, false).found()
			switch {
			case !h.stops && !h.passes:
			case known >= 0:
				found[known] = h
			default:
				found = append(found, h)
				index[next] = int16(len(found))
			}
		}
	}
	return found
}

// ends lists the hops in which a move may end.
func (s search) ends() []hop { return lists.Only(s, func(h hop) bool { return h.stops }) }

// path returns the way to a zone, or nil if the traveller cannot stop there or,
// as the case may be, pass through.
func (s search) path(to zone, stops bool) []zone {
	i := slices.IndexFunc(s, func(h hop) bool { return h.zone == to })
	if i < 0 || !lists.Either(stops, s[i].stops, s[i].passes) {
		return nil
	}
	path := make([]zone, s[i].steps+1)
	for ; i >= 0; i = s[i].prior {
		path[s[i].steps] = s[i].zone
	}
	return path
}

// way finds a legal path through some waypoints, or says what is in the way.
func (w *traveller) way(from, to zone, via []zone, limit int) ([]zone, *kernel.Refusal) {
	path := []zone{from}
	for i, goal := range append(slices.Clone(via), to) {
		at, stops := path[len(path)-1], i == len(via)
		if !w.fits(goal) {
			return nil, kernel.Refuse(w.kind.rangeRule(), "%s cannot enter %s, which is %s.",
				kernel.Capital(w.kind.plural), w.name(goal), lists.Either(w.atSea(goal), "a sea zone", "land"))
		}
		left := lists.Either(w.order.waives(w.kind.rangeRule()), far, limit-len(path)+1)
		leg := w.search(at, left).path(goal, stops)
		if leg == nil {
			return nil, w.explain(path, goal, stops, limit)
		}
		path = append(path, leg[1:]...)
	}
	return path, nil
}

// explain follows the shortest way there is, to see what is wrong with it.
func (w *traveller) explain(sofar []zone, goal zone, stops bool, limit int) *kernel.Refusal {
	at, origin := sofar[len(sofar)-1], sofar[0]
	steps := w.distances(w.fits, goal)
	advice := ""
	if ends := w.search(origin, limit).ends()[1:]; len(ends) > 0 {
		slices.SortStableFunc(ends, func(a, b hop) int { return steps[a.zone] - steps[b.zone] })
		advice = " From " + w.name(origin) + " they can go to " + some(lists.Each(ends, func(h hop) string { return w.name(h.zone) })) + "."
	}
	if steps[at] == far {
		return kernel.Refuse(w.kind.rangeRule(), "There is no way by %s from %s to %s.%s", lists.Either(w.kind.domain == land, "land", "sea"),
			w.name(at), w.name(goal), lists.Either(w.kind.domain == land, ` Add "by sea" to send them by transport.`, advice))
	}
	if need := len(sofar) - 1 + steps[at]; need > limit {
		if r := w.order.Breaks(w.kind.rangeRule(), "%s is %s from %s, and the %s can go %d.%s",
			w.name(goal), kernel.Count(need, "move"), w.name(origin), w.kind.plural, limit, advice); r != nil {
			return r
		}
	}
	if b := w.hindrance(goal, goal, stops); b.found() {
		return w.order.Breaks(b.rule, b.reason+"%s", w.name(b.at), advice)
	}
	for at != goal {
		nearer := lists.Only(w.atlas.Neighbours(at), func(z zone) bool { return w.fits(z) && steps[z] < steps[at] })
		next, _ := lists.Best(nearer, func(z zone) int { return lists.Either(w.hindrance(at, z, stops && z == goal).found(), 0, 1) })
		if b := w.hindrance(at, next, stops && next == goal); b.found() {
			return w.order.Breaks(b.rule, b.reason+"%s", w.name(b.at), advice)
		}
		at = next
	}
	return kernel.Refuse(w.kind.rangeRule(), "The judge found no way to %s. Name one with \"via\".", w.name(goal))
}
