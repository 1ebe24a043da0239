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

// maxMisses is how many deadlines in a row a player can miss before the
// stand-in covers for them.
const maxMisses = 2

// Roster is who has a part in a game. People are known by their mail addresses.
type Roster struct {
	// Gamemaster is empty if there is none.
	Gamemaster          string
	Deputies, Observers []string
	// Seats are in the sequence of play.
	Seats []Seat
	// Substitutions has one at most for each player.
	Substitutions []Substitution

	people map[string]person
	// seen keeps an address that its person has moved from, since they may still read its mail.
	seen map[string]Seen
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
	// misses is how many deadlines in a row they have missed, with any of their seats.
	misses int
	// backs holds the turn in which they backed each kind of offer by their team, or 0.
	backs [offerKinds]int
	// lostSeat is the last seat that they gave up or were replaced in.
	lostSeat rules.Seat
	// leftToOthers is set if that seat played on with the orders that they had seen.
	leftToOthers bool
	// formerly has the addresses that they have moved from, oldest first.
	formerly []string
}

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
		Seats: slices.Clone(r.Seats), Substitutions: slices.Clone(r.Substitutions), people: maps.Clone(r.people),
		seen: maps.Clone(r.seen), requests: slices.Clone(r.requests), observerTraffic: r.observerTraffic,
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

// SeatsHeldBy lists the seats that are a person's own, alone or in a team.
func (r *Roster) SeatsHeldBy(address string) []rules.Seat {
	return r.seatsWhere(func(s *Seat) bool { return s.HeldBy(address) })
}

// SeatsOf lists the seats that a person plays: their own, and those in which they substitute.
func (r *Roster) SeatsOf(address string) []rules.Seat {
	return r.seatsWhere(func(s *Seat) bool { return r.plays(address, s) })
}

// Plays reports whether a seat is one of SeatsOf.
func (r *Roster) Plays(address string, id rules.Seat) bool { return r.plays(address, r.Seat(id)) }

func (r *Roster) plays(address string, s *Seat) bool {
	return slices.ContainsFunc(s.Holders, func(holder string) bool { return holder == address || r.ActingFor(holder) == address })
}

// PlayersOf lists those who play some seats: the holders, and then their substitutes.
func (r *Roster) PlayersOf(ids ...rules.Seat) []string {
	holders := lo.FlatMap(ids, func(id rules.Seat, _ int) []string { return r.Seat(id).Holders })
	return People(holders, r.actingForAll(holders))
}

// OnDuty lists those who answer for a seat's deadlines: each holder, or else their substitute.
func (r *Roster) OnDuty(id rules.Seat) []string { return r.actingForAll(r.Seat(id).Holders) }

// Players lists the people who play seats.
func (r *Roster) Players() []string { return r.PlayersOf(r.AllSeats()...) }

// Misses is how many deadlines in a row a person has missed.
func (r *Roster) Misses(address string) int { return r.people[address].misses }

// Silent reports whether a person has missed so many deadlines that nobody waits for them.
func (r *Roster) Silent(address string) bool { return r.Misses(address) >= maxMisses }

// Covered reports whether the stand-in plays a seat at each deadline, since all on duty are silent.
func (r *Roster) Covered(id rules.Seat) bool {
	onDuty := r.OnDuty(id)
	return len(onDuty) > 0 && lo.EveryBy(onDuty, r.Silent)
}

// Officials lists the gamemaster and the deputies.
func (r *Roster) Officials() []string { return People([]string{r.Gamemaster}, r.Deputies) }

// Participants lists the players and the officials.
func (r *Roster) Participants() []string { return People(r.Players(), r.Officials()) }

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

// welcome readies someone for a seat. The misses of an earlier one are forgotten.
func (r *Roster) welcome(address string) {
	r.grantRequests(address)
	if r.Misses(address) > 0 && len(r.SeatsOf(address)) == 0 {
		r.updatePerson(address, func(p *person) { p.misses = 0 })
	}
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
