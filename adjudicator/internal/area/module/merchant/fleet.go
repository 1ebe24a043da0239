package merchant

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// State is the merchant marine (MM).
type State struct {
	*config
	// Fleet is sorted by owner and number. It is replaced, never changed.
	Fleet []Freighter
	// complete, uncharged and Fund are indexed by power. The uncharged losses are
	// those since its last collection (MM-12, MM-16).
	complete, uncharged, Fund []int
}

// config is what never changes about the merchant marine.
type config struct {
	unitType *state.UnitType
	routes   []*route
	// guns are the types of which a freighter holds two (MM-14).
	guns []*state.UnitType
	// maxShips is the most freighters that each power may buy up to (MM-1, MM-3).
	maxShips []int
	// spares is how many ships each power begins with beyond its routes' numbers (MM-2).
	spares []int
	// percent is the penalty for each that is missing (MM-11).
	percent int
	// example has an order for each verb, in the names of this map.
	example exampleOrders
	aid     struct {
		to    *state.Power
		from  []*state.Power
		ports []state.Zone
	}
	programme struct {
		power                         *state.Power
		peaceIncome, grant, growthFor int
	}
}

// Freighter is one ship. It is always in a sea zone, unless it is laid up or has no route yet.
type Freighter struct {
	owner  *state.Power
	number int
	route  *route
	at     state.Zone
	// port is where it lies, if it is not under way.
	port     state.Zone
	homeward bool
	// refuge is the port in which it is laid up, or for which it is making (MM-13).
	refuge state.Zone
	// fresh is set from its purchase or capture until its owner's turn ends.
	fresh, prize bool
	Cargo        state.Lot
	// consigned is unset on cargo that is going home.
	consigned bool
	escorts   []int
}

func (f Freighter) String() string { return "freighter " + strconv.Itoa(f.number) }

func (f Freighter) title() string { return fmt.Sprintf("%s of %s", f, f.owner.Name) }

func (f Freighter) loaded() bool { return f.Cargo.Count > 0 }

// goal is the port that it is bound for.
func (f Freighter) goal() state.Zone {
	if f.refuge != state.Nowhere || f.route == nil {
		return f.refuge
	}
	if f.homeward {
		return f.route.origin
	}
	return f.route.end
}

// arrived is true of a ship that lies in the port for which it was bound: one that
// is laid up, or waits to be unloaded.
func (f Freighter) arrived() bool { return f.port != state.Nowhere && f.port == f.goal() }

func (m *State) of(pw *state.Power) []Freighter {
	var ships []Freighter
	for _, f := range m.Fleet {
		if f.owner == pw {
			ships = append(ships, f)
		}
	}
	return ships
}

func (m *State) in(z state.Zone) []Freighter {
	var ships []Freighter
	for _, f := range m.Fleet {
		if f.at == z {
			ships = append(ships, f)
		}
	}
	return ships
}

func (m *State) missing(pw *state.Power) int { return max(0, m.complete[pw.Index]-len(m.of(pw))) }

func (m *State) freighter(pw *state.Power, number int) (Freighter, *rules.Refusal) {
	own := m.of(pw)
	if i := slices.IndexFunc(own, func(f Freighter) bool { return f.number == number }); i >= 0 {
		return own[i], nil
	}
	numbers := lo.Map(own, func(f Freighter, _ int) string { return strconv.Itoa(f.number) })
	advice := ""
	if len(own) > 0 {
		advice = " It has " + prose.And(numbers) + "."
	}
	return Freighter{}, rules.Refuse("MM-1", "%s has no freighter %d.%s", pw.Subject(), number, advice)
}

// newFreighter returns a freighter with the lowest free number, and no route.
func (m *State) newFreighter(pw *state.Power) Freighter {
	f := Freighter{owner: pw, number: 1, at: state.Nowhere, port: state.Nowhere, refuge: state.Nowhere, fresh: true}
	for _, other := range m.of(pw) {
		if other.number == f.number {
			f.number++
		}
	}
	return f
}

// berthed puts a freighter at the origin of a route.
func (f Freighter) berthed(r *route) Freighter {
	f.route, f.at, f.port, f.refuge, f.homeward = r, r.lane[0], r.origin, state.Nowhere, false
	return f
}
