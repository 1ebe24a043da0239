package merchant

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// shipyard sells freighters (MM-3).
type shipyard struct{}

func (shipyard) Buy(t *core.Turn, o *core.ParsedOrder, count int) (string, *rules.Refusal) {
	m, pw := state.Of[State](t.Pos), t.Power.Leader()
	have, most := len(m.of(pw)), m.maxShips[pw.Index]
	if have+count > most {
		if r := o.Breaks("MM-3", "You have %s and may buy up to %d, so %d more at most.", prose.Count(have, "freighter"), most, max(0, most-have)); r != nil {
			return "", r
		}
	}
	if len(m.openRoutes(t.Pos, pw)) == 0 || count > maxFreighters {
		return "", rules.Refuse("MM-3", "A new freighter starts at the origin of an open route, and you have none for it.")
	}
	var numbers []string
	for range count {
		f := m.newFreighter(pw)
		t.Do(newState(t.Pos.Scenario, f, "bought"))
		numbers = append(numbers, strconv.Itoa(f.number))
	}
	if own := lo.CountBy(m.of(pw), func(f Freighter) bool { return !f.prize }); own > m.complete[pw.Index] && own <= most {
		t.Do(fleetSet{Power: pw.Seat, Complete: own})
	}
	note := fmt.Sprintf("New: freighter %s. Without an ASSIGN, each goes to the route that is shortest of ships.", prose.And(numbers))
	if n := m.uncharged[pw.Index]; n > m.missing(pw) {
		note += fmt.Sprintf(" You still pay once, this turn, for the %s that you have lost since your last collection (MM-12).", prose.Count(n, "freighter"))
	}
	if drawn := min(m.Fund[pw.Index], count*m.unitType.Cost); drawn > 0 {
		t.Do(Funded{Power: pw.Seat, Amount: -drawn}, state.Paid{To: t.Power.Seat, Amount: drawn, For: "freighter fund"})
		note = fmt.Sprintf("The freighter fund pays %d of that (MM-16). %s", drawn, note)
	}
	return note, nil
}

func (shipyard) Place(t *core.Turn, o *core.ParsedOrder, count int, z state.Zone) (string, *rules.Refusal) {
	m, pw := state.Of[State](t.Pos), t.Power.Leader()
	open := m.openRoutes(t.Pos, pw)
	here := lo.Filter(open, func(r *route, _ int) bool { return r.origin == z || r.lane[0] == z })
	waiting := lo.Filter(m.of(pw), func(f Freighter, _ int) bool { return f.fresh && f.route == nil })
	switch {
	case len(waiting) < count:
		return "", rules.Refuse("MM-3", "You have %s to place, not %d.", prose.Count(len(waiting), "freighter"), count)
	case len(here) == 0:
		return "", rules.Refuse("MM-3", "A freighter is placed at the origin of a route, and none of yours begins in %s. They are %s.", t.Pos.Scenario.Board.Name(z), prose.And(routeNames(open)))
	}
	var notes []string
	for _, f := range waiting[:count] {
		r, _ := m.neediest(here)
		if _, refusal := m.checkQuota(t, o, f, r); refusal != nil {
			return "", refusal
		}
		t.Do(newState(t.Pos.Scenario, f.berthed(r), "assigned"))
		notes = append(notes, fmt.Sprintf("%s joins the route %s.", prose.Capitalise(f.String()), r.name))
	}
	return strings.Join(notes, " "), nil
}

func (shipyard) RefuseMove() *rules.Refusal {
	return rules.Refuse("MM-4", "Freighters sail by themselves along their routes. ASSIGN, REROUTE and LAY UP steer them.")
}
