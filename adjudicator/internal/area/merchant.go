package area

import (
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/kernel"
	"umpire/internal/lists"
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
	return lists.Either(f.homeward, f.route.origin, f.route.end)
}

func (m *merchant) clone() module { c := *m; return &c }

func (*merchant) rest() {}

func (m *merchant) of(pw *power) []freighter {
	return lists.Only(m.fleet, func(f freighter) bool { return f.owner == pw })
}

func (m *merchant) in(z zone) []freighter {
	return lists.Only(m.fleet, func(f freighter) bool { return f.at == z })
}

func (m *merchant) missing(pw *power) int { return max(0, m.complete[pw.id]-len(m.of(pw))) }

func (m *merchant) freighter(pw *power, number int) (freighter, *kernel.Refusal) {
	own := m.of(pw)
	if i := slices.IndexFunc(own, func(f freighter) bool { return f.number == number }); i >= 0 {
		return own[i], nil
	}
	numbers := lists.Each(own, func(f freighter) string { return strconv.Itoa(f.number) })
	return freighter{}, kernel.Refuse("MM-1", "%s has no freighter %d.%s", pw.Name(), number, lists.Either(own == nil, "", " It has "+kernel.And(numbers)+"."))
}

// launch returns a freighter with the lowest free number, and no route.
func (m *merchant) launch(pw *power) freighter {
	f := freighter{owner: pw, number: 1, at: nowhere, port: nowhere, refuge: nowhere, fresh: true}
	for _, other := range m.of(pw) {
		f.number += lists.Either(other.number == f.number, 1, 0)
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
	return lists.Only(m.routes, func(r *route) bool { return r.owner == pw && p.opened(r) && p.cut(r) == nowhere })
}

// neediest is the route that is furthest below its planned number of ships.
func (m *merchant) neediest(routes []*route) (*route, bool) {
	return lists.Best(routes, func(r *route) int {
		return r.planned - len(lists.Only(m.fleet, func(f freighter) bool { return f.route == r }))
	})
}

func routeNames(routes []*route) []string {
	return lists.Each(routes, func(r *route) string { return r.name })
}

// freighterSet gives a freighter's whole state after something befell it.
type freighterSet struct {
	Event     string      `json:"event"`
	Power     kernel.Seat `json:"power"`
	Number    int         `json:"number"`
	Route     string      `json:"route,omitempty"`
	At        string      `json:"at,omitempty"`
	Port      string      `json:"port,omitempty"`
	Refuge    string      `json:"refuge,omitempty"`
	Homeward  bool        `json:"homeward,omitempty"`
	Fresh     bool        `json:"fresh,omitempty"`
	Prize     bool        `json:"prize,omitempty"`
	Cargo     string      `json:"cargo,omitempty"`
	Count     int         `json:"count,omitempty"`
	Consigned bool        `json:"consigned,omitempty"`
	Escorts   []int       `json:"escorts,omitempty"`
}

type freighterLost struct {
	Power  kernel.Seat `json:"power"`
	Number int         `json:"number"`
}

// fleetSet gives the size of a power's complete fleet (MM-12).
type fleetSet struct {
	Power    kernel.Seat `json:"power"`
	Complete int         `json:"complete"`
}

// funded adds to the money that is kept for freighters, or draws on it (MM-16).
type funded struct {
	Power  kernel.Seat `json:"power"`
	Amount int         `json:"amount"`
}

func (freighterSet) Kind() (string, int)  { return "area.freighter-set", 1 }
func (freighterLost) Kind() (string, int) { return "area.freighter-lost", 1 }
func (fleetSet) Kind() (string, int)      { return "area.fleet-set", 1 }
func (funded) Kind() (string, int)        { return "area.funded", 1 }

func (s *scenario) nameIfAny(z zone) string {
	if z == nowhere {
		return ""
	}
	return s.name(z)
}

func (f *folding) zoneIfAny(name string) zone {
	if name == "" {
		return nowhere
	}
	return f.zone(name)
}

// befell makes the fact that gives a freighter a new state.
func (s *scenario) befell(f freighter, event string) freighterSet {
	set := freighterSet{
		Event: event, Power: f.owner.seat, Number: f.number, At: s.nameIfAny(f.at), Port: s.nameIfAny(f.port), Refuge: s.nameIfAny(f.refuge),
		Homeward: f.homeward, Fresh: f.fresh, Prize: f.prize, Escorts: f.escorts,
	}
	if f.route != nil {
		set.Route = f.route.name
	}
	if f.loaded() {
		set.Cargo, set.Count, set.Consigned = f.cargo.kind.name, f.cargo.count, f.consigned
	}
	return set
}

func (s freighterSet) apply(f *folding) {
	m := moduleOf[*merchant](f.position)
	ship := freighter{
		owner: f.power(s.Power), number: s.Number, at: f.zoneIfAny(s.At), port: f.zoneIfAny(s.Port), refuge: f.zoneIfAny(s.Refuge),
		homeward: s.Homeward, fresh: s.Fresh, prize: s.Prize, consigned: s.Consigned, escorts: s.Escorts,
	}
	if i := slices.IndexFunc(m.routes, func(r *route) bool { return r.owner == ship.owner && r.name == s.Route }); i >= 0 {
		ship.route = m.routes[i]
	} else if s.Route != "" {
		f.unknown("route", s.Route)
	}
	if s.Count > 0 {
		ship.cargo = lot{f.kind(s.Cargo), s.Count}
	}
	freighterLost{s.Power, s.Number}.apply(f)
	m.fleet = append(m.fleet, ship)
	slices.SortFunc(m.fleet, func(a, b freighter) int { return (a.owner.id-b.owner.id)*far + a.number - b.number })
}

func (l freighterLost) apply(f *folding) {
	m := moduleOf[*merchant](f.position)
	m.fleet = slices.DeleteFunc(slices.Clone(m.fleet), func(ship freighter) bool { return ship.owner.seat == l.Power && ship.number == l.Number })
}

func (s fleetSet) apply(f *folding) {
	m := moduleOf[*merchant](f.position)
	m.complete = lists.Replaced(m.complete, f.power(s.Power).id, s.Complete)
}

func (d funded) apply(f *folding) {
	m, id := moduleOf[*merchant](f.position), f.power(d.Power).id
	m.fund = lists.Replaced(m.fund, id, m.fund[id]+d.Amount)
}
