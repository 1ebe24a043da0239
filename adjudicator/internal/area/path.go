package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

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
		risk := at.risk
		if i > 0 && (w.hasFoes(w.power, at.zone) || w.foreign(w.power, at.zone)) {
			risk++
		}
		if i > 0 && w.underFlak(at.zone) {
			risk += limit // so that one gun outweighs any other danger
		}
		for _, next := range w.Neighbours(at.zone) {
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
func (s search) ends() []hop { return lo.Filter(s, func(h hop, _ int) bool { return h.stops }) }

// path returns the way to a zone, or nil if the traveller cannot stop there or,
// as the case may be, pass through.
func (s search) path(to zone, stops bool) []zone {
	i := slices.IndexFunc(s, func(h hop) bool { return h.zone == to })
	if i < 0 || stops && !s[i].stops || !stops && !s[i].passes {
		return nil
	}
	path := make([]zone, s[i].steps+1)
	for ; i >= 0; i = s[i].prior {
		path[s[i].steps] = s[i].zone
	}
	return path
}

// way finds a legal path through some waypoints, or says what is in the way.
func (w *traveller) way(from, to zone, via []zone, limit int) ([]zone, *rules.Refusal) {
	path := []zone{from}
	for i, goal := range append(slices.Clone(via), to) {
		at, stops := path[len(path)-1], i == len(via)
		if !w.fits(goal) {
			element := "land"
			if w.atSea(goal) {
				element = "a sea zone"
			}
			return nil, rules.Refuse(w.kind.rangeRule(), "%s cannot enter %s, which is %s.",
				prose.Capitalise(w.kind.Plural), w.name(goal), element)
		}
		left := limit - len(path) + 1
		if w.waives(w.kind.rangeRule()) {
			left = far
		}
		leg := w.search(at, left).path(goal, stops)
		if len(leg) == 0 {
			return nil, w.explain(path, goal, stops, limit)
		}
		path = append(path, leg[1:]...)
	}
	return path, nil
}

// explain follows the shortest way there is, to see what is wrong with it.
func (w *traveller) explain(sofar []zone, goal zone, stops bool, limit int) *rules.Refusal {
	at, origin := sofar[len(sofar)-1], sofar[0]
	steps := w.distances(w.fits, goal)
	advice := ""
	if ends := w.search(origin, limit).ends()[1:]; len(ends) > 0 {
		slices.SortStableFunc(ends, func(a, b hop) int { return steps[a.zone] - steps[b.zone] })
		advice = " From " + w.name(origin) + " they can go to " + some(lo.Map(ends, func(h hop, _ int) string { return w.name(h.zone) })) + "."
	}
	if steps[at] == far {
		if w.kind.Domain == battle.Land {
			return rules.Refuse(w.kind.rangeRule(), `There is no way by land from %s to %s. Add "by sea" to send them by transport.`, w.name(at), w.name(goal))
		}
		return rules.Refuse(w.kind.rangeRule(), "There is no way by sea from %s to %s.%s", w.name(at), w.name(goal), advice)
	}
	if need := len(sofar) - 1 + steps[at]; need > limit {
		if r := w.breaks(w.kind.rangeRule(), "%s is %s from %s, and the %s can go %d.%s",
			w.name(goal), prose.Count(need, "move"), w.name(origin), w.kind.Plural, limit, advice); r != nil {
			return r
		}
	}
	if b := w.hindrance(goal, goal, stops); b.found() {
		return w.breaks(b.rule, b.reason+"%s", w.name(b.at), advice)
	}
	for at != goal {
		nearer := lo.Filter(w.Neighbours(at), func(z zone, _ int) bool { return w.fits(z) && steps[z] < steps[at] })
		next := lo.FindOrElse(nearer, nearer[0], func(z zone) bool { return !w.hindrance(at, z, stops && z == goal).found() })
		if b := w.hindrance(at, next, stops && next == goal); b.found() {
			return w.breaks(b.rule, b.reason+"%s", w.name(b.at), advice)
		}
		at = next
	}
	return rules.Refuse(w.kind.rangeRule(), "The judge found no way to %s. Name one with \"via\".", w.name(goal))
}
