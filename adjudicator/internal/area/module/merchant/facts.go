package merchant

import (
	"slices"

	"umpire/adjudicator/internal/area/state"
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

// lossesSet gives how many of a power's losses its next collection must charge,
// replaced or not (MM-12).
type lossesSet struct {
	Power     rules.Seat `json:"power"`
	Uncharged int        `json:"uncharged"`
}

// Funded adds to the money that is kept for freighters, or draws on it (MM-16).
type Funded struct {
	Power  rules.Seat `json:"power"`
	Amount int        `json:"amount"`
}

func (freighterSet) Kind() (string, int)  { return "area.freighter-set", 1 }
func (freighterLost) Kind() (string, int) { return "area.freighter-lost", 1 }
func (lossesSet) Kind() (string, int)     { return "area.freighter-losses-set", 1 }
func (fleetSet) Kind() (string, int)      { return "area.fleet-set", 1 }

// Kind implements rules.Fact.
func (Funded) Kind() (string, int) { return "area.funded", 1 }

// Essence implements rules.Distilled: a fund only keeps accounts.
func (Funded) Essence() rules.Fact { return nil }

// Essence implements rules.Distilled: each loss has a fact of its own.
func (lossesSet) Essence() rules.Fact { return nil }

// Essence implements rules.Distilled: the escorts count, but not their ids.
func (s freighterSet) Essence() rules.Fact {
	s.Escorts = make([]int, len(s.Escorts))
	return s
}

// newState makes the fact that gives a freighter a new state.
func newState(s *state.Scenario, f Freighter, event string) freighterSet {
	set := freighterSet{
		Event: event, Power: f.owner.Seat, Number: f.number, At: s.Board.NameIfAny(f.at), Port: s.Board.NameIfAny(f.port), Refuge: s.Board.NameIfAny(f.refuge),
		Homeward: f.homeward, Fresh: f.fresh, Prize: f.prize, Escorts: f.escorts,
	}
	if f.route != nil {
		set.Route = f.route.name
	}
	if f.loaded() {
		set.Cargo, set.Count, set.Consigned = f.Cargo.Type.Name, f.Cargo.Count, f.consigned
	}
	return set
}

func (s freighterSet) Apply(f *state.Applier) {
	m := state.Of[State](f.Pos)
	ship := Freighter{
		owner: f.Power(s.Power), number: s.Number, at: f.ZoneIfAny(s.At), port: f.ZoneIfAny(s.Port), refuge: f.ZoneIfAny(s.Refuge),
		homeward: s.Homeward, fresh: s.Fresh, prize: s.Prize, consigned: s.Consigned, escorts: s.Escorts,
	}
	if i := slices.IndexFunc(m.routes, func(r *route) bool { return r.owner == ship.owner && r.name == s.Route }); i >= 0 {
		ship.route = m.routes[i]
	} else if s.Route != "" {
		f.Unknown("route", s.Route)
	}
	if s.Count > 0 {
		ship.Cargo = state.Lot{Type: f.UnitType(s.Cargo), Count: s.Count}
	}
	freighterLost{s.Power, s.Number}.Apply(f)
	m.Fleet = append(m.Fleet, ship)
	slices.SortFunc(m.Fleet, func(a, b Freighter) int { return (a.owner.Index-b.owner.Index)*state.Far + a.number - b.number })
}

func (l freighterLost) Apply(f *state.Applier) {
	m := state.Of[State](f.Pos)
	m.Fleet = slices.DeleteFunc(slices.Clone(m.Fleet), func(ship Freighter) bool { return ship.owner.Seat == l.Power && ship.number == l.Number })
}

func (s fleetSet) Apply(f *state.Applier) {
	m := state.Of[State](f.Pos)
	m.complete = lists.CopyWith(m.complete, f.Power(s.Power).Index, s.Complete)
}

func (s lossesSet) Apply(f *state.Applier) {
	m := state.Of[State](f.Pos)
	m.uncharged = lists.CopyWith(m.uncharged, f.Power(s.Power).Index, s.Uncharged)
}

// Apply implements state.Fact.
func (d Funded) Apply(f *state.Applier) {
	m, id := state.Of[State](f.Pos), f.Power(d.Power).Index
	m.Fund = lists.CopyWith(m.Fund, id, m.Fund[id]+d.Amount)
}
