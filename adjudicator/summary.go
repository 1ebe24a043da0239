package adjudicator

import (
	"time"

	"umpire/adjudicator/internal/game"
)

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
	// Officials has the gamemaster and the deputies, and Players those who hold a seat.
	Officials []string `json:"officials,omitempty"`
	Players   []string `json:"players,omitempty"`
	// Former lists those who have lost their seat or moved to another address, and get its mail no longer.
	Former []string `json:"former,omitempty"`
	// Due is when Tick next has work to do. It is zero while the clock stands.
	Due time.Time `json:"due,omitzero"`
	// Handover is when a substitute next comes or goes, or zero. It is for HandOver.
	Handover time.Time `json:"handover,omitzero"`
	// Deadline is the open phase's, and zero likewise. Awaited has the seats that
	// the phase waits for, and Owing their players.
	Deadline time.Time `json:"deadline,omitzero"`
	Awaited  []string  `json:"awaited,omitempty"`
	Owing    []string  `json:"owing,omitempty"`
	Paused   bool      `json:"paused,omitempty"`
	// Pace is the time that a seat has for its turn.
	Pace time.Duration `json:"pace,omitempty"`
	// Events is the length of the log, which only the host may know.
	Events int `json:"events"`
	// Announced is the number of the last event that changed the game for everyone.
	Announced int `json:"announced,omitempty"`
	// Phase is the number of the latest phase, and Opened that of its first event.
	Phase  int `json:"phase,omitempty"`
	Opened int `json:"opened,omitempty"`
	// Version is the summaryVersion of the program that made it.
	Version int `json:"version,omitempty"`
}

// summaryVersion is 1 since entering a private game needs a yes, and leaving it ends its links.
const summaryVersion = 1

// Outdated reports whether an earlier release stored the summary.
func (s Summary) Outdated() bool { return s.Version < summaryVersion }

// AllDone reports whether the clock runs in a phase that waits for nobody. Tick resolves it.
func (s Summary) AllDone() bool { return !s.Due.IsZero() && len(s.Awaited) == 0 }

// Hidden reports whether the game is private and has started. A host then gives a
// stranger's mail to the zero Game in its place.
func (s Summary) Hidden() bool { return s.Phase > 0 && !s.Public }

// Summary sums the game up. It is zero for no game.
func (g *Game) Summary() Summary {
	state := &g.state
	if !state.Exists() {
		return Summary{}
	}
	s := Summary{
		ID: state.ID, Name: state.Name, Scenario: state.Info.Name, Stage: state.Stage(), Over: state.End != nil,
		Public: state.Published, LinksEnded: state.LinksEnded, People: state.Roster.Everyone(), Former: game.People(state.Roster.FormerPlayers(), state.Roster.FormerAddresses()),
		Officials: state.Roster.Officials(), Players: state.Roster.Players(),
		Due: state.Due(), Handover: state.Roster.Handover(), Paused: state.Paused(), Pace: state.Pace, Events: state.Length, Announced: state.Announced, Version: summaryVersion,
	}
	if p := state.Phases.Latest(); p != nil {
		s.Phase, s.Opened = p.Number, p.FirstEvent
	}
	if p := state.Phases.Open(); p != nil {
		for _, id := range p.WaitingFor() {
			s.Awaited = append(s.Awaited, string(id))
			s.Owing = game.People(s.Owing, state.Roster.PlayersOf(id))
		}
		if !s.Due.IsZero() {
			s.Deadline = p.Deadline
		}
	}
	for _, id := range state.Roster.FreeSeats() {
		s.FreeSeats = append(s.FreeSeats, string(id))
	}
	return s
}
