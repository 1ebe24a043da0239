package area

import (
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// freighterSet gives a freighter's whole state after something befell it.
type freighterSet struct {
	Event     string     `json:"event"`
	Power     rules.Seat `json:"power"`
	Number    int        `json:"number"`
	Route     string     `json:"route,omitempty"`
	At        string     `json:"at,omitempty"`
	Port      string     `json:"port,omitempty"`
	Refuge    string     `json:"refuge,omitempty"`
	Homeward  bool       `json:"homeward,omitempty"`
	Fresh     bool       `json:"fresh,omitempty"`
	Prize     bool       `json:"prize,omitempty"`
	Cargo     string     `json:"cargo,omitempty"`
	Count     int        `json:"count,omitempty"`
	Consigned bool       `json:"consigned,omitempty"`
	Escorts   []int      `json:"escorts,omitempty"`
}

type freighterLost struct {
	Power  rules.Seat `json:"power"`
	Number int        `json:"number"`
}

// fleetSet gives the size of a power's complete fleet (MM-12).
type fleetSet struct {
	Power    rules.Seat `json:"power"`
	Complete int        `json:"complete"`
}

// funded adds to the money that is kept for freighters, or draws on it (MM-16).
type funded struct {
	Power  rules.Seat `json:"power"`
	Amount int        `json:"amount"`
}

func (freighterSet) Kind() (string, int)  { return "area.freighter-set", 1 }
func (freighterLost) Kind() (string, int) { return "area.freighter-lost", 1 }
func (fleetSet) Kind() (string, int)      { return "area.fleet-set", 1 }
func (funded) Kind() (string, int)        { return "area.funded", 1 }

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
		set.Cargo, set.Count, set.Consigned = f.cargo.kind.Name, f.cargo.count, f.consigned
	}
	return set
}

func (s freighterSet) apply(f *folding) {
	m := Of[merchant](f.position)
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
	m := Of[merchant](f.position)
	m.fleet = slices.DeleteFunc(slices.Clone(m.fleet), func(ship freighter) bool { return ship.owner.seat == l.Power && ship.number == l.Number })
}

func (s fleetSet) apply(f *folding) {
	m := Of[merchant](f.position)
	m.complete = lists.Replaced(m.complete, f.power(s.Power).id, s.Complete)
}

func (d funded) apply(f *folding) {
	m, id := Of[merchant](f.position), f.power(d.Power).id
	m.fund = lists.Replaced(m.fund, id, m.fund[id]+d.Amount)
}
