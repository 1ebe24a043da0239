package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/lists"
)

// flight is an aircraft that has yet to land, with the places that it can reach.
type flight struct {
	unit
	at        zone
	traveller *traveller
	// ways are the shortest. Where guns fire at overflights, safeWays cross none.
	ways, safeWays search
	fields         []zone
	// waters are the sea zones in its reach, if it can land on a deck.
	waters []zone
	goal   zone
}

// landings is a way to bring down as many aircraft as can be, all at once (WC-4).
type landings struct {
	flights []*flight
	// sailings bring idle carriers to meet aircraft.
	sailings []moved
	lost     []*flight
}

func (p *position) airborne(u unit, z zone) bool {
	return u.kind.Domain == battle.Air && (p.atSea(z) || u.spent > 0 && u.mission != alighting || p.foreign(u.owner, z))
}

func (p *position) flight(u unit, z zone, reach int) *flight {
	w := p.traveller(u.owner, u.kind, false, nil)
	f := &flight{unit: u, at: z, traveller: w, ways: w.search(z, reach), goal: nowhere}
	if slices.ContainsFunc(f.ways[1:], func(h hop) bool { return w.underFlak(h.zone) }) {
		f.safeWays = w.clearOfFlak().search(z, reach)
	}
	for _, h := range f.ways.ends() {
		switch {
		case p.atSea(h.zone) && u.kind.LandsOnCarriers():
			f.waters = append(f.waters, h.zone)
		case !p.atSea(h.zone) && !w.hindrance(z, h.zone, true).found():
			f.fields = append(f.fields, h.zone)
		}
	}
	return f
}

// way is the path to its goal, round the guns if its range allows.
func (f *flight) way() []zone {
	if path := f.safeWays.path(f.goal, true); len(path) > 0 {
		return path
	}
	return f.ways.path(f.goal, true)
}

// safeFields leaves out those beyond guns, unless all of them are.
func (f *flight) safeFields() []zone {
	safe := lo.Filter(f.fields, func(z zone, _ int) bool { return len(f.safeWays.path(z, true)) > 0 })
	if len(safe) == 0 {
		return f.fields
	}
	return safe
}

func (t *turn) planLandings() landings {
	var plan landings
	for z := range t.everywhere {
		// An aircraft that has not left its deck keeps it.
		decks := t.freeDecks(t.power, z, func(u unit) bool { return u.owner != t.power })
		for _, u := range t.stacks[z] {
			switch {
			case u.owner != t.power || !t.airborne(u, z) || t.excused(u, z):
			case t.atSea(z) && u.spent == 0 && decks >= u.kind.berth():
				decks -= u.kind.berth()
			default:
				reach := 0
				if u.mission != alighting {
					reach = u.left()
				}
				plan.flights = append(plan.flights, t.flight(u, z, reach))
			}
		}
	}
	// Of two that want one deck, the one that was ordered later goes without.
	slices.SortStableFunc(plan.flights, func(a, b *flight) int { return t.sortieOf(a.id) - t.sortieOf(b.id) })
	plan.lost = t.allot(t.power, plan.flights, t.standingOn(t.power, aircraftTopic, nowhere))
	if len(plan.lost) > 0 {
		t.fork().rescue(&plan)
	}
	return plan
}

// excused is true of an aircraft that a gamemaster has let on to a deck: an
// ally's, or a free one that its kind cannot use.
func (t *turn) excused(u unit, z zone) bool {
	i := t.sortieOf(u.id)
	if i < 0 || !t.atSea(z) || u.mission != alighting {
		return false
	}
	o := t.sorties[i].order
	return t.Access.fleetRule() != "" && o.waives(t.Access.fleetRule()) || !u.kind.LandsOnCarriers() && o.waives("WC-4") && t.freeDecks(t.power, z, anyUnit) >= 0
}

func (t *turn) sortieOf(id int) int {
	for i, s := range slices.Backward(t.sorties) {
		if slices.Contains(s.units, id) {
			return i
		}
	}
	return -1
}

// parked picks out the aircraft that are not among some flights.
func parked(flights []*flight) func(unit) bool {
	return func(u unit) bool { return !slices.ContainsFunc(flights, func(f *flight) bool { return f.id == u.id }) }
}

// allot gives each flight its goal, and returns those that have none. Decks go
// first to those that can reach nothing else, by finding augmenting paths.
func (p *position) allot(pw *power, flights []*flight, wish string) (lost []*flight) {
	aboard := func(z zone) []*flight { return lo.Filter(flights, func(f *flight, _ int) bool { return f.goal == z }) }
	free := func(f *flight, z zone) bool {
		return p.freeDecks(pw, z, parked(flights)) >= f.kind.berth()+lo.SumBy(aboard(z), func(other *flight) int { return other.kind.berth() })
	}
	var board func(f *flight, tried map[zone]bool) bool
	board = func(f *flight, tried map[zone]bool) bool {
		if i := slices.IndexFunc(f.waters, func(z zone) bool { return !tried[z] && free(f, z) }); i >= 0 {
			f.goal = f.waters[i]
			return true
		}
		for _, z := range f.waters {
			if tried[z] {
				continue
			}
			tried[z] = true
			if slices.ContainsFunc(aboard(z), func(other *flight) bool { return board(other, tried) && free(f, z) }) {
				f.goal = z
				return true
			}
		}
		return false
	}
	for _, f := range flights {
		f.goal = nowhere
	}
	for _, f := range flights {
		if len(f.fields) == 0 && !board(f, map[zone]bool{}) {
			lost = append(lost, f)
		}
	}
	for _, f := range flights {
		if f.goal == nowhere && len(f.waters) > 0 && f.waters[0] == f.at && free(f, f.at) {
			f.goal = f.at
		}
	}
	for _, f := range flights {
		if f.goal != nowhere || len(f.fields) == 0 {
			continue
		}
		// An aircraft whose carrier has sailed without it follows.
		if i := slices.IndexFunc(f.waters, func(z zone) bool { return free(f, z) }); i >= 0 && f.spent == 0 && p.atSea(f.at) {
			f.goal = f.waters[i]
		} else {
			f.goal = p.airfield(pw, f.safeFields(), wish)
		}
	}
	return lost
}

// airfield picks among territories, which come nearest first.
func (p *position) airfield(pw *power, fields []zone, wish string) zone {
	if wish == nearestField {
		return fields[0]
	}
	if toward, ok := p.zones[wish[min(len(wish), len(towardField)):]]; ok {
		steps := p.distances(anywhere, toward)
		z, _ := lists.Best(fields, func(z zone) int { return -steps[z] })
		return z
	}
	z, _ := lists.Best(fields, func(z zone) int {
		return min(p.safety(pw, z), 2)
	})
	return z
}

// rescue sails idle carriers to wherever that saves an aircraft. It changes
// the turn, which must be a fork.
func (t *turn) rescue(plan *landings) {
	wish := t.standingOn(t.power, aircraftTopic, nowhere)
	for z := range t.everywhere {
		for _, ship := range t.units(z, func(u unit) bool { return u.owner == t.power && u.kind.Decks() > 0 && u.left() > 0 }) {
			ways := t.traveller(t.power, ship.kind, false, nil).search(z, ship.left())
			for _, h := range ways.ends()[1:] {
				if len(plan.lost) == 0 {
					break
				}
				trial := t.fork()
				sailing := moved{Units: []int{ship.id}, Path: t.names(ways.path(h.zone, true)), Spent: h.steps, Halted: true, Power: t.power.seat}
				trial.do(sailing)
				if lost := trial.allot(t.power, plan.flights, wish); len(lost) < len(plan.lost) && trial.freeDecks(t.power, z, parked(plan.flights)) >= 0 {
					t.position, plan.lost, plan.sailings = trial.position, lost, append(plan.sailings, sailing)
					break
				}
			}
		}
	}
	plan.lost = t.allot(t.power, plan.flights, wish)
}

// safety is a territory's defence on land, less the threat from the enemy's troops next to it.
func (p *position) safety(pw *power, z zone) (margin int) {
	for _, u := range p.stacks[z] {
		if u.kind.Domain == battle.Land {
			margin += u.kind.Defence
		}
	}
	for _, next := range p.Neighbours(z) {
		for _, u := range p.stacks[next] {
			if u.kind.Domain == battle.Land && p.enemies(pw, u.owner) {
				margin -= 1 + u.kind.Attack
			}
		}
	}
	return margin
}
