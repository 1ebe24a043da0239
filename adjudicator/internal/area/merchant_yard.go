package area

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// shipyard sells freighters (MM-3).
type shipyard struct{}

func (shipyard) buy(t *turn, o *filed, count int) (string, *rules.Refusal) {
	m, pw := Of[merchant](t.position), t.power
	have, most := len(m.of(pw)), m.ceiling[pw.id]
	if have+count > most {
		if r := o.Breaks("MM-3", "You have %s and may buy up to %d, so %d more at most.", prose.Count(have, "freighter"), most, max(0, most-have)); r != nil {
			return "", r
		}
	}
	if len(m.openRoutes(t.position, pw)) == 0 || count > mostFreighters {
		return "", rules.Refuse("MM-3", "A new freighter starts at the origin of an open route, and you have none for it.")
	}
	var numbers []string
	for range count {
		f := m.launch(pw)
		t.do(t.befell(f, "bought"))
		numbers = append(numbers, strconv.Itoa(f.number))
	}
	if own := lo.CountBy(m.of(pw), func(f freighter) bool { return !f.prize }); own > m.complete[pw.id] && own <= most {
		t.do(fleetSet{Power: pw.seat, Complete: own})
	}
	note := fmt.Sprintf("New: freighter %s. Without an ASSIGN, each goes to the route that is shortest of ships.", prose.And(numbers))
	if drawn := min(m.fund[pw.id], count*m.kind.Cost); drawn > 0 {
		t.do(funded{Power: pw.seat, Amount: -drawn}, paid{To: pw.seat, Amount: drawn, For: "freighter fund"})
		note = fmt.Sprintf("The freighter fund pays %d of that (MM-16). %s", drawn, note)
	}
	return note, nil
}

func (shipyard) place(t *turn, _ *filed, count int, z zone) (string, *rules.Refusal) {
	m := Of[merchant](t.position)
	open := m.openRoutes(t.position, t.power)
	here := lo.Filter(open, func(r *route, _ int) bool { return r.origin == z || r.lane[0] == z })
	waiting := lo.Filter(m.of(t.power), func(f freighter, _ int) bool { return f.fresh && f.route == nil })
	switch {
	case len(waiting) < count:
		return "", rules.Refuse("MM-3", "You have %s to place, not %d.", prose.Count(len(waiting), "freighter"), count)
	case len(here) == 0:
		return "", rules.Refuse("MM-3", "A freighter is placed at the origin of a route, and none of yours begins in %s. They are %s.", t.name(z), prose.And(routeNames(open)))
	}
	var notes []string
	for _, f := range waiting[:count] {
		r, _ := m.neediest(here)
		t.do(t.befell(f.berthed(r), "assigned"))
		notes = append(notes, fmt.Sprintf("%s joins the route %s.", prose.Capitalise(f.String()), r.name))
	}
	return strings.Join(notes, " "), nil
}

func (shipyard) RefuseMove() *rules.Refusal {
	return rules.Refuse("MM-4", "Freighters sail by themselves along their routes. ASSIGN, REROUTE and LAY UP steer them.")
}
