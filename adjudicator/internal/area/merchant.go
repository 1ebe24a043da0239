package area

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// merchant is the merchant marine (MM).
type merchant struct {
	*charter
	// fleet is sorted by owner and number. It is replaced, never changed.
	fleet []freighter
	// complete and fund are indexed by power (MM-12, MM-16).
	complete, fund []int
}

// charter is what never changes about the merchant marine.
type charter struct {
	kind   *kind
	routes []*route
	// ceiling is the most freighters that each power may buy up to (MM-1, MM-3).
	ceiling []int
	// percent is the penalty for each that is missing (MM-11).
	percent int
	// example has an order for each verb, in the names of this map.
	example exampleOrders
	aid     struct {
		to    *power
		from  []*power
		ports []zone
	}
	programme struct {
		power                         *power
		peaceIncome, grant, growthFor int
	}
}

// route is a fixed lane between two ports (MM-2).
type route struct {
	name        string
	owner       *power
	origin, end zone
	// lane is its sea zones, from the origin's coast to the end's.
	lane []zone
	// planned is how many ships the judge puts on it before it fills another.
	planned int
	// opensWith is the power whose going to war opens it, if any (MM-18).
	opensWith *power
}

// freighter is one ship. It is always in a sea zone, unless it is laid up or has no route yet.
type freighter struct {
	owner  *power
	number int
	route  *route
	at     zone
	// port is where it lies, if it is not under way.
	port     zone
	homeward bool
	// refuge is the port in which it is laid up, or for which it is making (MM-13).
	refuge zone
	// fresh is set from its purchase or capture until its owner's turn ends.
	fresh, prize bool
	cargo        lot
	// consigned is unset on cargo that is going home.
	consigned bool
	escorts   []int
}

func (f freighter) String() string { return "freighter " + strconv.Itoa(f.number) }

func (f freighter) title() string { return fmt.Sprintf("%s of %s", f, f.owner.name) }

func (f freighter) loaded() bool { return f.cargo.count > 0 }

// goal is the port that it is bound for.
func (f freighter) goal() zone {
	if f.refuge != nowhere || f.route == nil {
		return f.refuge
	}
	if f.homeward {
		return f.route.origin
	}
	return f.route.end
}

func (m *merchant) of(pw *power) []freighter {
	var ships []freighter
	for _, f := range m.fleet {
		if f.owner == pw {
			ships = append(ships, f)
		}
	}
	return ships
}

func (m *merchant) in(z zone) []freighter {
	var ships []freighter
	for _, f := range m.fleet {
		if f.at == z {
			ships = append(ships, f)
		}
	}
	return ships
}

func (m *merchant) missing(pw *power) int { return max(0, m.complete[pw.id]-len(m.of(pw))) }

func (m *merchant) freighter(pw *power, number int) (freighter, *rules.Refusal) {
	own := m.of(pw)
	if i := slices.IndexFunc(own, func(f freighter) bool { return f.number == number }); i >= 0 {
		return own[i], nil
	}
	numbers := lo.Map(own, func(f freighter, _ int) string { return strconv.Itoa(f.number) })
	advice := ""
	if len(own) > 0 {
		advice = " It has " + prose.And(numbers) + "."
	}
	return freighter{}, rules.Refuse("MM-1", "%s has no freighter %d.%s", pw.Name(), number, advice)
}

// launch returns a freighter with the lowest free number, and no route.
func (m *merchant) launch(pw *power) freighter {
	f := freighter{owner: pw, number: 1, at: nowhere, port: nowhere, refuge: nowhere, fresh: true}
	for _, other := range m.of(pw) {
		if other.number == f.number {
			f.number += 1
		}
	}
	return f
}

// berthed puts a freighter at the origin of a route.
func (f freighter) berthed(r *route) freighter {
	f.route, f.at, f.port, f.refuge, f.homeward = r, r.lane[0], r.origin, nowhere, false
	return f
}

// cut returns the end of a route that an enemy holds, or nowhere (MM-13).
func (p *position) cut(r *route) zone {
	for _, z := range []zone{r.end, r.origin} {
		if p.enemies(r.owner, p.owner(z)) {
			return z
		}
	}
	return nowhere
}

func (p *position) opened(r *route) bool { return r.opensWith == nil || p.atWar(r.opensWith) }

func (m *merchant) openRoutes(p *position, pw *power) []*route {
	return lo.Filter(m.routes, func(r *route, _ int) bool { return r.owner == pw && p.opened(r) && p.cut(r) == nowhere })
}

// neediest is the route that is furthest below its planned number of ships.
func (m *merchant) neediest(routes []*route) (*route, bool) {
	return lists.Best(routes, func(r *route) int {
		return r.planned - lo.CountBy(m.fleet, func(f freighter) bool { return f.route == r })
	})
}

func routeNames(routes []*route) []string {
	return lo.Map(routes, func(r *route, _ int) string { return r.name })
}
