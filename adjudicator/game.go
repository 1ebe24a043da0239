// Package adjudicator is the table: seats, orders on file, deadlines, dice,
// rulings and reports, written once for every rule family.
//
// It is pure. A Game never changes: Receive, Tick and their kin take the time
// and the master key from a Host, and return a Decision with the events, the
// mails and the next Game. Replaying the events gives the same Game. What a
// player does wrong is answered in a mail; an error is a fault of the judge's,
// and then nothing has happened.
package adjudicator

import (
	"maps"
	"slices"
	"time"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/when"
	"umpire/events"
)

// Game is the state of one game. The zero Game stands for no game: it answers
// the commands that need none, and CREATE.
type Game struct {
	id, name string
	scenario *Scenario
	options  rules.Options
	public   bool
	// linksEnded counts the times that the gamemaster has made the game private.
	linksEnded int

	gamemaster          string
	deputies, observers []string
	seats               []seat
	people              map[string]person

	pace, grace time.Duration
	pausedAt    time.Time

	// phases holds every phase there has been, the abandoned ones too.
	phases   []*phase
	position rules.Position
	// trail leads from the scenario's set-up to position.
	trail *trail
	// pledge commits the judge to the secret that the next dice come from.
	pledge pledge
	end    *rules.End

	acts     []gamemasterRuled
	disputes []dispute
	proposal *proposal
	// proposals counts those ever made, to number the next.
	proposals int

	// abridgedAt is how many phases there were at the last Abridge, if any.
	abridgedAt int

	length int
	head   events.Hash
}

// seat is what stays with a seat from phase to phase, and through a rollback.
type seat struct {
	id rules.Seat
	// address is empty if the seat is free, or is the stand-in's.
	address  string
	standIn  bool
	misses   int
	standing rules.StandingOrders
	ahead    aheadFiled
	// offers holds the turn in which the seat offered a draw or to concede.
	offers [2]int
}

// missesAllowed is how many deadlines in a row a player can miss before the
// stand-in covers for them.
const missesAllowed = 2

func (s *seat) free() bool    { return s.address == "" && !s.standIn }
func (s *seat) covered() bool { return s.misses >= missesAllowed }

type person struct {
	zone     *time.Location
	absences []when.Span
}

type pledge struct {
	// Phase is the number that the secret is derived from.
	Phase int         `json:"phase"`
	Hash  events.Hash `json:"hash"`
}

// clone returns a copy that can evolve without touching g. Slices that only
// grow are clipped rather than copied, and closed phases never change.
func (g *Game) clone() *Game {
	c := *g
	c.options, c.people = maps.Clone(g.options), maps.Clone(g.people)
	c.deputies, c.observers = slices.Clone(g.deputies), slices.Clone(g.observers)
	c.seats, c.phases, c.disputes = slices.Clone(g.seats), slices.Clone(g.phases), slices.Clone(g.disputes)
	c.acts = slices.Clip(g.acts)
	if p := g.open(); p != nil {
		c.phases[len(c.phases)-1] = p.clone()
	}
	if g.position != nil {
		c.position = g.position.Clone()
	}
	return &c
}

func (g *Game) exists() bool  { return g.scenario != nil }
func (g *Game) started() bool { return len(g.phases) > 0 }
func (g *Game) paused() bool  { return !g.pausedAt.IsZero() }

func (g *Game) sheet() *rules.ScenarioInfo { return g.scenario.rules.Info() }

// title is a seat's name in prose.
func (g *Game) title(id rules.Seat) string { return g.sheet().Seat(id).Title }

func (g *Game) titles(ids []rules.Seat) string {
	var titles []string
	for _, id := range ids {
		titles = append(titles, g.title(id))
	}
	return prose.And(titles)
}

// seat returns nil if the scenario has no such seat.
func (g *Game) seat(id rules.Seat) *seat {
	for i := range g.seats {
		if g.seats[i].id == id {
			return &g.seats[i]
		}
	}
	return nil
}

func (g *Game) seatsWhere(test func(*seat) bool) []rules.Seat {
	var ids []rules.Seat
	for i := range g.seats {
		if test(&g.seats[i]) {
			ids = append(ids, g.seats[i].id)
		}
	}
	return ids
}

func (g *Game) seatsOf(address string) []rules.Seat {
	return g.seatsWhere(func(s *seat) bool { return address != "" && s.address == address })
}

// players lists the people who hold seats.
func (g *Game) players() []string {
	var addresses []string
	for _, s := range g.seats {
		addresses = append(addresses, s.address)
	}
	return distinct(addresses)
}

// officials lists the gamemaster and the deputies.
func (g *Game) officials() []string { return distinct([]string{g.gamemaster}, g.deputies) }

func (g *Game) everyone() []string { return distinct(g.players(), g.officials(), g.observers) }

func (g *Game) isOfficial(address string) bool { return slices.Contains(g.officials(), address) }

// takesPart reports whether someone is more than an observer.
func (g *Game) takesPart(address string) bool {
	return g.isOfficial(address) || len(g.seatsOf(address)) > 0
}

// trusts reports whether someone may see a seat's secrets: its player, or an
// official who holds no seat.
func (g *Game) trusts(address string, id rules.Seat) bool {
	own := g.seatsOf(address)
	return slices.Contains(own, id) || len(own) == 0 && g.isOfficial(address)
}

func (g *Game) zone(address string) *time.Location {
	if zone := g.people[address].zone; zone != nil {
		return zone
	}
	return time.UTC
}

// distinct joins lists, without repeats or empty strings.
func distinct(groups ...[]string) []string {
	return lists.Distinct(lists.Only(slices.Concat(groups...), func(item string) bool { return item != "" }))
}

// Summary is what a host needs to know of a game without replaying it.
type Summary struct {
	// ID is unique; Name is unique only at one host.
	ID       string `json:"id"`
	Name     string `json:"name"`
	Scenario string `json:"scenario"`
	// Stage is "setting up", the name of the open phase, or "over".
	Stage     string   `json:"stage"`
	Over      bool     `json:"over,omitempty"`
	FreeSeats []string `json:"free_seats,omitempty"`
	// Public is set if the gamemaster lets anyone find the game's web pages.
	Public bool `json:"public,omitempty"`
	// LinksEnded rises each time that the links to those pages are to stop working.
	LinksEnded int `json:"links_ended,omitempty"`
	// People lists everyone who gets the game's mail.
	People []string `json:"people,omitempty"`
	// Due is when Tick next has work to do. It is zero while the clock stands.
	Due time.Time `json:"due,omitzero"`
	// Deadline is the open phase's, and zero likewise. Awaited has the seats that
	// the phase waits for, and Owing their players.
	Deadline time.Time `json:"deadline,omitzero"`
	Awaited  []string  `json:"awaited,omitempty"`
	Owing    []string  `json:"owing,omitempty"`
	Paused   bool      `json:"paused,omitempty"`
	// Events is the length of the log.
	Events int `json:"events"`
	// Phase is the number of the latest phase, and Opened that of its first event.
	Phase  int `json:"phase,omitempty"`
	Opened int `json:"opened,omitempty"`
}

// Summary sums the game up.
func (g *Game) Summary() Summary {
	if !g.exists() {
		return Summary{}
	}
	s := Summary{
		ID: g.id, Name: g.name, Scenario: g.sheet().Name, Stage: g.stage(), Over: g.end != nil,
		People: g.everyone(), Due: g.due(), Events: g.length, Public: g.public, LinksEnded: g.linksEnded, Paused: g.paused(),
	}
	if s.Phase = len(g.phases); s.Phase > 0 {
		s.Opened = g.phases[s.Phase-1].firstEvent
	}
	if p := g.open(); p != nil {
		for _, id := range p.waitingFor() {
			s.Awaited = append(s.Awaited, string(id))
			if address := g.seat(id).address; address != "" {
				s.Owing = lists.Including(s.Owing, address)
			}
		}
		if !s.Due.IsZero() {
			s.Deadline = p.deadline
		}
	}
	for _, id := range g.seatsWhere((*seat).free) {
		s.FreeSeats = append(s.FreeSeats, string(id))
	}
	return s
}

func (g *Game) stage() string {
	switch p := g.open(); {
	case g.end != nil:
		return "over"
	case p != nil:
		return p.name
	}
	return "setting up"
}
