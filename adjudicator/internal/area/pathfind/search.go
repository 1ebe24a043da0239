package pathfind

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Hop is a zone that a search has come to.
type Hop struct {
	Zone        state.Zone
	Steps, risk int
	// prior is the index of the hop before.
	prior         int
	stops, passes bool
}

// Paths is the ways from one zone: to each the shortest, and of those the safest.
type Paths []Hop

// Search finds the ways from a zone that take no more steps than the limit.
func (w *Traveller) Search(from state.Zone, limit int) Paths {
	found := Paths{{Zone: from, prior: -1, stops: true, passes: true}}
	index := make([]int16, len(w.pos.Scenario.Board.Sites)) // of the hop, plus one
	index[from] = 1
	for i := 0; i < len(found) && found[i].Steps < limit; i++ {
		at := found[i]
		if !at.passes {
			continue
		}
		risk := at.risk
		if i > 0 && (w.pos.HasFoes(w.power, at.Zone) || w.pos.Foreign(w.power, at.Zone)) {
			risk++
		}
		if i > 0 && w.UnderFlak(at.Zone) {
			risk += limit // so that one gun outweighs any other danger
		}
		for _, next := range w.pos.Scenario.Board.Neighbours(at.Zone) {
			known := int(index[next]) - 1
			if !w.fits(next) || known >= 0 && (found[known].Steps <= at.Steps || found[known].risk <= risk) {
				continue
			}
			h := Hop{Zone: next, Steps: at.Steps + 1, risk: risk, prior: i}
			h.stops, h.passes = !w.Obstacle(at.Zone, next, true).Found(), !w.Obstacle(at.Zone, next, false).Found()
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

// Ends lists the hops in which a move may end.
func (s Paths) Ends() []Hop { return lo.Filter(s, func(h Hop, _ int) bool { return h.stops }) }

// To returns the way to a zone, or nil if the traveller cannot stop there or,
// as the case may be, pass through.
func (s Paths) To(to state.Zone, stops bool) []state.Zone {
	i := slices.IndexFunc(s, func(h Hop) bool { return h.Zone == to })
	if i < 0 || stops && !s[i].stops || !stops && !s[i].passes {
		return nil
	}
	path := make([]state.Zone, s[i].Steps+1)
	for ; i >= 0; i = s[i].prior {
		path[s[i].Steps] = s[i].Zone
	}
	return path
}

// FindPath finds a legal path through some waypoints, or says what is in the way.
func (w *Traveller) FindPath(from, to state.Zone, via []state.Zone, limit int) ([]state.Zone, *rules.Refusal) {
	path := []state.Zone{from}
	for i, goal := range append(slices.Clone(via), to) {
		at, stops := path[len(path)-1], i == len(via)
		if !w.fits(goal) {
			element := "land"
			if w.pos.Scenario.Board.IsSea(goal) {
				element = "a sea zone"
			}
			return nil, rules.Refuse(w.unitType.RangeRule(), "%s cannot enter %s, which is %s.",
				prose.Capitalise(w.unitType.Plural), w.pos.Scenario.Board.Name(goal), element)
		}
		left := limit - len(path) + 1
		if w.Waives(w.unitType.RangeRule()) {
			left = state.Far
		}
		leg := w.Search(at, left).To(goal, stops)
		if len(leg) == 0 {
			return nil, cmp.Or(w.explainDetour(from, to, via, limit), w.explain(path, goal, stops, limit))
		}
		path = append(path, leg[1:]...)
	}
	return path, nil
}

// explainDetour blames the waypoints of a way that they make too long, and returns
// nil for any other.
func (w *Traveller) explainDetour(from, to state.Zone, via []state.Zone, limit int) *rules.Refusal {
	if len(via) == 0 {
		return nil
	}
	board, need, at := w.pos.Scenario.Board, 0, from
	for _, stop := range append(slices.Clone(via), to) {
		need, at = need+board.Distances(w.fits, stop)[at], stop
	}
	if need <= limit || need >= state.Far {
		return nil
	}
	advice := ""
	if direct := w.Search(from, limit).To(to, true); len(direct) > 1 {
		advice = fmt.Sprintf(` Leave out "via": the shortest way takes %s.`, prose.Count(len(direct)-1, "move"))
	}
	return w.breaks(w.unitType.RangeRule(), "By way of %s, %s is %s from %s, and the %s can go %d.%s", prose.And(board.Names(via)),
		board.Name(to), prose.Count(need, "move"), board.Name(from), w.unitType.Plural, limit, advice)
}

// explain follows the shortest way there is, to see what is wrong with it.
func (w *Traveller) explain(sofar []state.Zone, goal state.Zone, stops bool, limit int) *rules.Refusal {
	at, origin := sofar[len(sofar)-1], sofar[0]
	steps := w.pos.Scenario.Board.Distances(w.fits, goal)
	advice := ""
	if ends := w.Search(origin, limit).Ends()[1:]; len(ends) > 0 {
		slices.SortStableFunc(ends, func(a, b Hop) int { return steps[a.Zone] - steps[b.Zone] })
		advice = " From " + w.pos.Scenario.Board.Name(origin) + " they can go to " + prose.SomeOf(lo.Map(ends, func(h Hop, _ int) string { return w.pos.Scenario.Board.Name(h.Zone) })) + "."
	}
	if steps[at] == state.Far {
		if w.unitType.Domain == battle.Land {
			return rules.Refuse(w.unitType.RangeRule(), `There is no way by land from %s to %s. Add "by sea" to send them by transport.`, w.pos.Scenario.Board.Name(at), w.pos.Scenario.Board.Name(goal))
		}
		return rules.Refuse(w.unitType.RangeRule(), "There is no way by sea from %s to %s.%s", w.pos.Scenario.Board.Name(at), w.pos.Scenario.Board.Name(goal), advice)
	}
	if need := len(sofar) - 1 + steps[at]; need > limit {
		if r := w.breaks(w.unitType.RangeRule(), "%s is %s from %s, and the %s can go %d.%s",
			w.pos.Scenario.Board.Name(goal), prose.Count(need, "move"), w.pos.Scenario.Board.Name(origin), w.unitType.Plural, limit, advice); r != nil {
			return r
		}
	}
	if b := w.Obstacle(goal, goal, stops); b.Found() {
		return w.breaks(b.Rule, b.Reason+"%s", w.pos.Scenario.Board.Name(b.At), advice)
	}
	for at != goal {
		nearer := lo.Filter(w.pos.Scenario.Board.Neighbours(at), func(z state.Zone, _ int) bool { return w.fits(z) && steps[z] < steps[at] })
		next := lo.FindOrElse(nearer, nearer[0], func(z state.Zone) bool { return !w.Obstacle(at, z, stops && z == goal).Found() })
		if b := w.Obstacle(at, next, stops && next == goal); b.Found() {
			return w.breaks(b.Rule, b.Reason+"%s", w.pos.Scenario.Board.Name(b.At), advice)
		}
		at = next
	}
	return rules.Refuse(w.unitType.RangeRule(), "The judge found no way to %s. Name one with \"via\".", w.pos.Scenario.Board.Name(goal))
}

// Approach is a unit's non-combat move to wherever the steps are fewest.
func Approach(p *state.Position, u state.Unit, from state.Zone, steps []int) []state.Zone {
	ways := NewTraveller(p, u.Owner, u.Type, false, nil).Search(from, u.MovesLeft())
	nearest, _ := lists.MaxBy(ways.Ends(), func(h Hop) int { return -steps[h.Zone] })
	return ways.To(nearest.Zone, true)
}
