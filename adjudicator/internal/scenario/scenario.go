// Package scenario finds scenario files, and has the family that they name load
// them. It knows a family only as a Family value.
package scenario

import (
	"umpire/adjudicator/internal/ask"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/internal/yamlfile"
)

// Scenario is a loaded scenario. It never changes, and games share it.
type Scenario struct {
	// Files is its text, which a game stores in its first event.
	Files []yamlfile.File
	Rules rules.Scenario

	seats *syntax.Names[rules.Seat]
}

func newScenario(files []yamlfile.File, loaded rules.Scenario) *Scenario {
	s := &Scenario{Files: files, Rules: ask.Wrap(loaded), seats: syntax.NewNames[rules.Seat]("seat")}
	for _, seat := range loaded.Info().Seats {
		s.seats.Add(seat.Seat, string(seat.Seat), seat.Title)
	}
	// Aliases come last, so that none takes another seat's own name.
	for _, seat := range loaded.Info().Seats {
		s.seats.Add(seat.Seat, string(seat.Seat), seat.Aliases...)
	}
	return s
}

// FindSeat reads a seat's name as a player types it. A refusal lists the seats.
func (s *Scenario) FindSeat(typed string) (rules.Seat, error) {
	id, err := s.seats.Find(typed)
	if err != nil {
		return "", rules.Refuse("", "%v The seats are %s.", err, prose.And(s.Rules.Info().SeatNames()))
	}
	return id, nil
}
