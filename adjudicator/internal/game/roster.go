package game

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// Roster is who has a part in a game. People are known by their mail addresses.
type Roster struct {
	// Gamemaster is empty if there is none.
	Gamemaster          string
	Deputies, Observers []string
	// Seats are in the sequence of play.
	Seats []Seat

	people map[string]person
	// requests are those of the last RequestLife, and observerTraffic that of the last day.
	requests        []EntryRequest
	observerTraffic []time.Time
}

type person struct {
	// admitted and removed are an official's yes and no to an observer.
	admitted, removed bool
	// turnedAway is when they were last declined or removed.
	turnedAway time.Time

	zone     *time.Location
	absences []when.Span
	// lostSeat is the last seat that they gave up or were replaced in.
	lostSeat rules.Seat
	// formerly has the addresses that they have moved from, oldest first.
	formerly []string
}

// Seat is what stays with a seat from phase to phase, and through a rollback.
type Seat struct {
	ID rules.Seat
	// Address is empty if the seat is free, or is the stand-in's.
	Address string
	StandIn bool
	// Misses is how many deadlines in a row its player has missed.
	Misses int

	standing rules.StandingOrders
	ahead    AheadFiled
	// offers holds the turn in which the seat made each kind of offer, or 0.
	offers [offerKinds]int
}

// Offer is a way to end the game that players can agree on.
type Offer int

// The offers.
const (
	OfferDraw Offer = iota
	OfferConcession
	offerKinds
)

// maxMisses is how many deadlines in a row a player can miss before the
// stand-in covers for them.
const maxMisses = 2

// Free reports whether nobody plays the seat.
func (s *Seat) Free() bool { return s.Address == "" && !s.StandIn }

// Covered reports whether the stand-in plays at each deadline for a silent player.
func (s *Seat) Covered() bool { return s.Misses >= maxMisses }

func newRoster(info *rules.ScenarioInfo) Roster {
	r := Roster{people: map[string]person{}}
	for _, s := range info.Seats {
		r.Seats = append(r.Seats, Seat{ID: s.Seat})
	}
	return r
}

func (r *Roster) clone() Roster {
	return Roster{
		Gamemaster: r.Gamemaster, Deputies: slices.Clone(r.Deputies), Observers: slices.Clone(r.Observers),
		Seats: slices.Clone(r.Seats), people: maps.Clone(r.people),
		requests: slices.Clone(r.requests), observerTraffic: r.observerTraffic,
	}
}

// Seat returns nil if the scenario has no such seat.
func (r *Roster) Seat(id rules.Seat) *Seat {
	for i := range r.Seats {
		if r.Seats[i].ID == id {
			return &r.Seats[i]
		}
	}
	return nil
}

func (r *Roster) seatsWhere(test func(*Seat) bool) []rules.Seat {
	var ids []rules.Seat
	for i := range r.Seats {
		if test(&r.Seats[i]) {
			ids = append(ids, r.Seats[i].ID)
		}
	}
	return ids
}

// AllSeats lists every seat, played or not.
func (r *Roster) AllSeats() []rules.Seat { return r.seatsWhere(func(*Seat) bool { return true }) }

// FreeSeats lists the seats that nobody plays.
func (r *Roster) FreeSeats() []rules.Seat { return r.seatsWhere((*Seat).Free) }

// SeatsOf lists the seats that a person holds.
func (r *Roster) SeatsOf(address string) []rules.Seat {
	return r.seatsWhere(func(s *Seat) bool { return address != "" && s.Address == address })
}

// Players lists the people who hold seats.
func (r *Roster) Players() []string {
	return People(lo.Map(r.Seats, func(s Seat, _ int) string { return s.Address }))
}

// Officials lists the gamemaster and the deputies.
func (r *Roster) Officials() []string { return People([]string{r.Gamemaster}, r.Deputies) }

// Everyone lists those who get the game's mail: players, officials and observers.
func (r *Roster) Everyone() []string { return People(r.Players(), r.Officials(), r.Observers) }

// Has reports whether someone gets the game's mail.
func (r *Roster) Has(address string) bool {
	return r.TakesPart(address) || slices.Contains(r.Observers, address)
}

// IsOfficial reports whether someone is the gamemaster or a deputy.
func (r *Roster) IsOfficial(address string) bool {
	return address != "" && (address == r.Gamemaster || slices.Contains(r.Deputies, address))
}

// TakesPart reports whether someone is a player or an official.
func (r *Roster) TakesPart(address string) bool {
	return r.IsOfficial(address) || len(r.SeatsOf(address)) > 0
}

// Zone is the time zone in which a person reads and writes dates.
func (r *Roster) Zone(address string) *time.Location {
	return cmp.Or(r.people[address].zone, time.UTC)
}

// Absences lists the times for which a person's clock stands still.
func (r *Roster) Absences(address string) []when.Span { return r.people[address].absences }

// LostSeat returns the seat that someone had who no longer gets the game's mail, or "".
func (r *Roster) LostSeat(address string) rules.Seat {
	if r.Has(address) {
		return ""
	}
	return r.people[address].lostSeat
}

// FormerPlayers lists those who have a LostSeat, sorted.
func (r *Roster) FormerPlayers() []string {
	var former []string
	for address, p := range r.people {
		if p.lostSeat != "" && !r.Has(address) {
			former = append(former, address)
		}
	}
	slices.Sort(former)
	return former
}

// FormerAddresses lists those from which the game's people have moved.
func (r *Roster) FormerAddresses() []string {
	everyone := r.Everyone()
	return lo.Without(lo.FlatMap(everyone, func(address string, _ int) []string { return r.people[address].formerly }), everyone...)
}

// PresentAddress returns where the person who moved from an address now gets the game's mail, or "".
func (r *Roster) PresentAddress(old string) string {
	address, _ := lo.Find(r.Everyone(), func(address string) bool { return slices.Contains(r.people[address].formerly, old) })
	return address
}

// dropRoles ends a person's part as a deputy or an observer.
func (r *Roster) dropRoles(address string) {
	r.Deputies, r.Observers = lo.Without(r.Deputies, address), lo.Without(r.Observers, address)
}

// People joins lists of addresses, without repeats or empty ones.
func People(groups ...[]string) []string {
	var people []string
	for _, address := range slices.Concat(groups...) {
		if address != "" && !slices.Contains(people, address) {
			people = append(people, address)
		}
	}
	return people
}
