package game

import (
	"slices"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
)

// RequestLife is how long a request to enter a game waits for an answer, and how
// long a no holds.
const RequestLife = 14 * when.Day

// EntryRequest is someone's wish to take a seat or, with no Seat, to observe.
type EntryRequest struct {
	Address string
	Seat    rules.Seat
	At      time.Time
	// Event is the log's length when the officials were asked.
	Event    int
	declined bool
}

// Hidden reports whether the game's very existence is kept from strangers.
func (g *Public) Hidden() bool { return g.Started() && !g.Published }

// NeedsAdmission reports whether someone must have an official's yes to observe.
func (g *Public) NeedsAdmission(address string) bool {
	return !g.Published || g.Roster.people[address].removed
}

// NeedsAdmissionToSeat is NeedsAdmission for taking a free seat.
func (g *Public) NeedsAdmissionToSeat(address string) bool {
	return !g.Roster.IsOfficial(address) && (g.Hidden() || g.Roster.people[address].removed)
}

// endLinksIfGone ends the links to a private game's pages once someone who was
// sent one has no part in it.
func (g *Public) endLinksIfGone(address string) {
	if address != "" && !g.Published && !g.Roster.Has(address) {
		g.LinksEnded++
	}
}

// RequestsSince lists the requests made after a time that have not been granted.
func (r *Roster) RequestsSince(t time.Time) []EntryRequest {
	return lo.Filter(r.requests, func(q EntryRequest, _ int) bool { return q.At.After(t) })
}

// OpenRequests lists the requests that wait for an answer, and can still be granted.
func (r *Roster) OpenRequests(now time.Time) []EntryRequest {
	return slices.DeleteFunc(r.RequestsSince(now.Add(-RequestLife)), func(q EntryRequest) bool {
		if q.Seat == "" {
			return q.declined || r.Has(q.Address)
		}
		return q.declined || !r.Seat(q.Seat).Free()
	})
}

// EntryDeciders lists who answer requests: the officials, or else the players together.
func (r *Roster) EntryDeciders() []string {
	if officials := r.Officials(); len(officials) > 0 {
		return officials
	}
	return r.Players()
}

// TurnedAway reports whether someone was declined or removed within RequestLife.
func (r *Roster) TurnedAway(address string, now time.Time) bool {
	return r.people[address].turnedAway.After(now.Add(-RequestLife))
}

// UnadmittedObservers lists the observers to whom no official has said yes.
func (r *Roster) UnadmittedObservers() []string {
	return lo.Filter(r.Observers, func(address string, _ int) bool { return !r.people[address].admitted })
}

// ObserverTraffic is how often, in the day before now, an observer came or left unasked.
func (r *Roster) ObserverTraffic(now time.Time) int {
	return lo.CountBy(r.observerTraffic, func(at time.Time) bool { return now.Sub(at) < when.Day })
}

func (r *Roster) noteObserverTraffic(at time.Time) {
	r.observerTraffic = append(lo.Filter(r.observerTraffic, func(t time.Time, _ int) bool { return at.Sub(t) < when.Day }), at)
}

// ObserversShownTo returns observers' addresses as a member may see them. Anyone can
// observe a public game, so its observers see only enough to tell each other apart.
func (g *Public) ObserversShownTo(reader string, observers []string) []string {
	return lo.Map(observers, func(address string, _ int) string {
		switch {
		case address == reader:
			return "you"
		case g.Published && !g.Roster.TakesPart(reader):
			return lo.Substring(address, 0, 2) + "..."
		}
		return address
	})
}

func (r *Roster) updatePerson(address string, change func(*person)) {
	p := r.people[address]
	change(&p)
	r.people[address] = p
}

// grantRequests forgets a person's requests, and any no that they were given.
func (r *Roster) grantRequests(address string) {
	r.requests = lo.Reject(r.requests, func(q EntryRequest, _ int) bool { return q.Address == address })
	if p := r.people[address]; !p.turnedAway.IsZero() {
		r.updatePerson(address, func(p *person) { p.removed, p.turnedAway = false, time.Time{} })
	}
}
