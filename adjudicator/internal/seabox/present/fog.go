package present

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/seabox/state"
	"umpire/adjudicator/view"
)

// sighting is what was seen of a hidden side at one place and time.
type sighting struct {
	at   *state.Place
	when state.Moment
	// what is empty if the place held nothing.
	what string
	// partial is set if submarines could have been missed.
	partial bool
}

// sightingsAt has the last look at a place first. Submarines that it missed, and ships that
// have shelled a port from there, have other dates.
func sightingsAt(p *state.Position, s *state.Side, at *state.Place) []sighting {
	units, last := p.Counters(s, at), p.PlaceSeen(s, at)
	what := func(when state.Moment, points int) string {
		then := state.Select(units, func(u *state.Unit) bool { return p.UnitSeen(u) == when })
		return p.Forces(at, then, points, func(units []*state.Unit) string { return listUnits(p, units) })
	}
	all := []sighting{{at, last.When, what(last.When, p.ConvoysOf(s, at)), last.SurfaceOnly && s.HasSubmarines()}}
	for _, when := range lo.Without(lists.UniqMap(units, func(u *state.Unit, _ int) state.Moment { return p.UnitSeen(u) }), last.When) {
		all = append(all, sighting{at: at, when: when, what: what(when, 0)})
	}
	return all
}

func (s sighting) text(scenario *state.Scenario) string {
	return fmt.Sprintf("%s: %s%s.", scenario.When(s.when), cmp.Or(s.what, "nothing"), lo.Ternary(s.partial, ", submarines aside", ""))
}

// describeLastSeen lists what is known of a side that fog hides (FW-11): the sightings, the
// latest first, and then what is left of the set-up.
func describeLastSeen(p *state.Position, s *state.Side) []view.Section {
	all := lo.FlatMap(append(p.PortsOf(s), p.Scenario.Areas...), func(at *state.Place, _ int) []sighting { return sightingsAt(p, s, at) })
	var dated, setUp []string
	for _, seen := range lists.SortedByDesc(all, func(seen sighting) state.Moment { return seen.when }) {
		if seen.when != state.SetUp {
			dated = append(dated, seen.at.Name+", "+seen.text(p.Scenario))
		} else if seen.what != "" {
			setUp = append(setUp, seen.at.Name+": "+seen.what+".")
		}
	}
	text := "Any of this may have moved since, and there may be more."
	if len(dated) == 0 {
		text = "Nothing has been seen since the start."
	}
	if lost := state.Select(s.Units, func(u *state.Unit) bool { return p.Piece(u).Lost }); len(lost) > 0 {
		text += " Seen to be lost: " + state.Roster(lost) + "."
	}
	if hurt := state.Select(s.Units, func(u *state.Unit) bool { return p.Piece(u).Damaged && p.Piece(u).At == nil }); len(hurt) > 0 {
		text += " Went home damaged: " + prose.And(lo.Map(hurt, func(u *state.Unit, _ int) string {
			return fmt.Sprintf("%s (turn %d)", u.Name, p.Scenario.TurnOf(p.UnitSeen(u)))
		})) + "."
	}
	return append(compose.Ranked(view.Useful, compose.Section("Last seen: "+s.Title, view.Block{Text: text}, compose.List(dated...))),
		compose.SectionIfAny("Not seen since the start: "+s.Title, compose.List(setUp...))...)
}

// lastSeenAt has a paragraph for each sighting of a hidden side at one place.
func lastSeenAt(p *state.Position, at *state.Place) (blocks []view.Block) {
	for _, s := range lo.Without(p.Scenario.Sides[:], p.Shown()...) {
		if at.Port && p.Owner(at) != s {
			continue
		}
		for _, seen := range sightingsAt(p, s, at) {
			blocks = append(blocks, compose.Text("%s, as seen %s", s.Title, seen.text(p.Scenario)))
		}
	}
	return blocks
}

// counterDate is a counter's view.Counter.LastSeen. It is empty for a side in plain sight,
// and for a sighting so fresh that nothing has moved since.
func counterDate(p *state.Position, s *state.Side, seen state.Moment) string {
	switch turn := p.Scenario.TurnOf(seen); {
	case !p.Hides(s), seen == p.Now()-1 && turn == p.Turn:
		return ""
	case seen == state.SetUp:
		return "set-up"
	default:
		return "turn " + strconv.Itoa(turn)
	}
}
