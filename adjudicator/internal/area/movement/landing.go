package movement

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/pathfind"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// Flight is an aircraft that has yet to land, with the places that it can reach.
type Flight struct {
	state.Unit
	At        state.Zone
	traveller *pathfind.Traveller
	// ways are the shortest. Where guns fire at overflights, safeWays cross none.
	ways, safeWays pathfind.Paths
	Fields         []state.Zone
	// waters are the sea zones in its reach, if it can land on a deck.
	waters []state.Zone
	Goal   state.Zone
}

// LandingPlan is a way to bring down as many aircraft as can be, all at once (WC-4).
type LandingPlan struct {
	Flights []*Flight
	// sailings bring idle carriers to meet aircraft.
	sailings []state.Moved
	Lost     []*Flight
}

func airborne(p *state.Position, u state.Unit, z state.Zone) bool {
	return u.Type.Domain == battle.Air && !u.IsTrapped() && (p.Scenario.Board.IsSea(z) || u.MovesUsed > 0 && u.Mission != state.Landing || p.Foreign(u.Owner, z) && !p.IsAirfield(u.Owner, z))
}

// NewFlight finds where an aircraft in a zone could land within so many moves.
func NewFlight(p *state.Position, u state.Unit, z state.Zone, reach int) *Flight {
	w := pathfind.NewTraveller(p, u.Owner, u.Type, false, nil)
	f := &Flight{Unit: u, At: z, traveller: w, ways: w.Search(z, reach), Goal: state.Nowhere}
	if slices.ContainsFunc(f.ways[1:], func(h pathfind.Hop) bool { return w.UnderFlak(h.Zone) }) {
		f.safeWays = w.AvoidingFlak().Search(z, reach)
	}
	for _, h := range f.ways.Ends() {
		switch {
		case p.Scenario.Board.IsSea(h.Zone) && u.Type.LandsOnCarriers():
			f.waters = append(f.waters, h.Zone)
		case !p.Scenario.Board.IsSea(h.Zone) && !w.Obstacle(z, h.Zone, true).Found():
			f.Fields = append(f.Fields, h.Zone)
		}
	}
	return f
}

// way is the path to its goal, round the guns if its range allows.
func (f *Flight) way() []state.Zone {
	if path := f.safeWays.To(f.Goal, true); len(path) > 0 {
		return path
	}
	return f.ways.To(f.Goal, true)
}

// SafeFields leaves out those beyond guns, unless all of them are.
func (f *Flight) SafeFields() []state.Zone {
	safe := lo.Filter(f.Fields, func(z state.Zone, _ int) bool { return len(f.safeWays.To(z, true)) > 0 })
	if len(safe) == 0 {
		return f.Fields
	}
	return safe
}

// PlanLandings finds a place for each of the mover's aircraft that is still in the air.
func PlanLandings(t *core.Turn) LandingPlan {
	var plan LandingPlan
	for z := range t.Pos.Scenario.Board.Zones {
		// An aircraft that has not left its deck keeps it.
		decks := t.Pos.FreeDecks(t.Power, z, func(u state.Unit) bool { return u.Owner != t.Power })
		for _, u := range t.Pos.Stacks[z] {
			switch {
			case u.Owner != t.Power || !airborne(t.Pos, u, z) || allowedOnDeck(t, u, z):
			case t.Pos.Scenario.Board.IsSea(z) && u.MovesUsed == 0 && decks >= u.Type.DeckSpace():
				decks -= u.Type.DeckSpace()
			default:
				reach := 0
				if u.Mission != state.Landing {
					reach = u.MovesLeft()
				}
				plan.Flights = append(plan.Flights, NewFlight(t.Pos, u, z, reach))
			}
		}
	}
	// Of two that want one deck, the one that was ordered later goes without.
	slices.SortStableFunc(plan.Flights, func(a, b *Flight) int { return sortieOf(t, a.ID) - sortieOf(t, b.ID) })
	plan.Lost = assignLandings(t.Pos, t.Power, plan.Flights, t.StandingOn(t.Power, aircraftTopic, state.Nowhere))
	if len(plan.Lost) > 0 {
		sailCarriersToMeet(t.Fork(), &plan)
	}
	return plan
}

// allowedOnDeck is true of an aircraft that a gamemaster has let on to a deck: an
// ally's, or a free one that its kind cannot use.
func allowedOnDeck(t *core.Turn, u state.Unit, z state.Zone) bool {
	i := sortieOf(t, u.ID)
	if i < 0 || !t.Pos.Scenario.Board.IsSea(z) || u.Mission != state.Landing {
		return false
	}
	o := t.Sorties[i].Order
	return t.Pos.Scenario.Access.FleetRule() != "" && o.Waives(t.Pos.Scenario.Access.FleetRule()) || !u.Type.LandsOnCarriers() && o.Waives("WC-4") && t.Pos.FreeDecks(t.Power, z, state.AnyUnit) >= 0
}

func sortieOf(t *core.Turn, id int) int {
	for i, s := range slices.Backward(t.Sorties) {
		if slices.Contains(s.Units, id) {
			return i
		}
	}
	return -1
}

// parked picks out the aircraft that are not among some flights.
func parked(flights []*Flight) func(state.Unit) bool {
	return func(u state.Unit) bool {
		return !slices.ContainsFunc(flights, func(f *Flight) bool { return f.ID == u.ID })
	}
}

// assignLandings gives each flight its goal, and returns those that have none. Decks go
// first to those that can reach nothing else, by finding augmenting paths.
func assignLandings(p *state.Position, pw *state.Power, flights []*Flight, wish string) (lost []*Flight) {
	aboard := func(z state.Zone) []*Flight {
		return lo.Filter(flights, func(f *Flight, _ int) bool { return f.Goal == z })
	}
	free := func(f *Flight, z state.Zone) bool {
		return p.FreeDecks(pw, z, parked(flights)) >= f.Type.DeckSpace()+lo.SumBy(aboard(z), func(other *Flight) int { return other.Type.DeckSpace() })
	}
	var board func(f *Flight, tried map[state.Zone]bool) bool
	board = func(f *Flight, tried map[state.Zone]bool) bool {
		if i := slices.IndexFunc(f.waters, func(z state.Zone) bool { return !tried[z] && free(f, z) }); i >= 0 {
			f.Goal = f.waters[i]
			return true
		}
		for _, z := range f.waters {
			if tried[z] {
				continue
			}
			tried[z] = true
			if slices.ContainsFunc(aboard(z), func(other *Flight) bool { return board(other, tried) && free(f, z) }) {
				f.Goal = z
				return true
			}
		}
		return false
	}
	for _, f := range flights {
		f.Goal = state.Nowhere
	}
	for _, f := range flights {
		if len(f.Fields) == 0 && !board(f, map[state.Zone]bool{}) {
			lost = append(lost, f)
		}
	}
	for _, f := range flights {
		if f.Goal == state.Nowhere && len(f.waters) > 0 && f.waters[0] == f.At && free(f, f.At) {
			f.Goal = f.At
		}
	}
	for _, f := range flights {
		if f.Goal != state.Nowhere || len(f.Fields) == 0 {
			continue
		}
		// An aircraft whose carrier has sailed without it follows.
		if i := slices.IndexFunc(f.waters, func(z state.Zone) bool { return free(f, z) }); i >= 0 && f.MovesUsed == 0 && p.Scenario.Board.IsSea(f.At) {
			f.Goal = f.waters[i]
		} else {
			f.Goal = chooseAirfield(p, pw, f.SafeFields(), wish)
		}
	}
	return lost
}

// chooseAirfield picks among territories, which come nearest first.
func chooseAirfield(p *state.Position, pw *state.Power, fields []state.Zone, wish string) state.Zone {
	if wish == nearestField {
		return fields[0]
	}
	if toward, ok := p.Scenario.Board.ByName[wish[min(len(wish), len(towardField)):]]; ok {
		steps := p.Scenario.Board.Distances(state.AnyZone, toward)
		z, _ := lists.MaxBy(fields, func(z state.Zone) int { return -steps[z] })
		return z
	}
	z, _ := lists.MaxBy(fields, func(z state.Zone) int {
		return min(safety(p, pw, z), 2)
	})
	return z
}

// sailCarriersToMeet sails idle carriers to wherever that saves an aircraft. It changes
// the turn, which must be a fork.
func sailCarriersToMeet(t *core.Turn, plan *LandingPlan) {
	wish := t.StandingOn(t.Power, aircraftTopic, state.Nowhere)
	for z := range t.Pos.Scenario.Board.Zones {
		for _, ship := range t.Pos.Units(z, func(u state.Unit) bool { return u.Owner == t.Power && u.Decks() > 0 && u.MovesLeft() > 0 }) {
			ways := pathfind.NewTraveller(t.Pos, t.Power, ship.Type, false, nil).Search(z, ship.MovesLeft())
			for _, h := range ways.Ends()[1:] {
				if len(plan.Lost) == 0 {
					break
				}
				trial := t.Fork()
				sailing := state.Moved{Units: []int{ship.ID}, Path: t.Pos.Scenario.Board.Names(ways.To(h.Zone, true)), Spent: h.Steps, Halted: true, Power: t.Power.Seat}
				trial.Do(sailing)
				if lost := assignLandings(trial.Pos, t.Power, plan.Flights, wish); len(lost) < len(plan.Lost) && trial.Pos.FreeDecks(t.Power, z, parked(plan.Flights)) >= 0 {
					t.Pos, plan.Lost, plan.sailings = trial.Pos, lost, append(plan.sailings, sailing)
					break
				}
			}
		}
	}
	plan.Lost = assignLandings(t.Pos, t.Power, plan.Flights, wish)
}

// safety is a territory's defence on land, less the threat from the enemy's troops next to it.
func safety(p *state.Position, pw *state.Power, z state.Zone) (margin int) {
	for _, u := range p.Stacks[z] {
		if u.Type.Domain == battle.Land {
			margin += u.Type.Defence
		}
	}
	for _, next := range p.Scenario.Board.Neighbours(z) {
		for _, u := range p.Stacks[next] {
			if u.Type.Domain == battle.Land && p.Enemies(pw, u.Owner) {
				margin -= 1 + u.Type.Attack
			}
		}
	}
	return margin
}
