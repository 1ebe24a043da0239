package adjudicator

import (
	"errors"
	"fmt"
	"time"

	"umpire/adjudicator/internal/rules"
	"umpire/events"
)

// tableFact is a fact of the table's own, as opposed to a family's. Its JSON
// is the log's format: change a shape only by adding a version.
type tableFact interface {
	rules.Fact
	// evolve folds the fact in. It judges nothing, and fails only on a log that
	// no judge could have written.
	evolve(g *Game, at time.Time) error
}

var tableFacts = catalogue(
	gameCreated{}, gameImported{}, gameEnded{}, optionSet{}, gamePublished{},
	seatFilled{}, roleGiven{}, personLeft{}, addressChanged{}, zoneSet{}, absenceBooked{}, missesCounted{},
	paceSet{}, clockSwitched{}, deadlineSet{}, reminderSent{},
	phaseOpened{}, phaseDecided{}, rulingMade{}, phaseClosed{},
	orderJudged{}, orderWithdrawn{}, filingMarked{}, luckGiven{}, standingSet{}, aheadFiled{},
	gamemasterRuled{}, disputeRaised{}, offerMade{}, proposalMade{}, proposalAgreed{}, proposalClosed{}, pressSent{},
)

// catalogue has the compiler check that each fact can evolve.
func catalogue(own ...tableFact) rules.FactTypes {
	facts := make([]rules.Fact, len(own))
	for i, fact := range own {
		facts[i] = fact
	}
	return rules.NewFactTypes(facts...)
}

// evolve folds one event, whose decoded form is fact, into the game.
func (g *Game) evolve(library *Library, e events.Event, fact rules.Fact) error {
	g.length, g.head = e.Number, e.Hash
	created, isFirst := fact.(gameCreated)
	if isFirst == g.exists() {
		return errors.New("a game is created once, by its first event")
	}
	if isFirst {
		var err error
		if g.scenario, err = library.parse(created.Scenario); err != nil {
			return err
		}
	}
	if own, ok := fact.(tableFact); ok {
		return own.evolve(g, e.Time)
	}
	g.trail = &trail{g.trail, fact}
	return g.position.Apply(fact)
}

var errNoOpenPhase = errors.New("no phase is open")

// onSeat, onPhase and onFiling change the part of the game that a fact names.

func (g *Game) onSeat(id rules.Seat, change func(*seat)) error {
	s := g.seat(id)
	if s == nil {
		return fmt.Errorf("there is no seat %q", id)
	}
	change(s)
	return nil
}

func (g *Game) onPhase(change func(*phase)) error {
	p := g.open()
	if p == nil {
		return errNoOpenPhase
	}
	change(p)
	return nil
}

func (g *Game) onFiling(id rules.Seat, change func(*filing)) error {
	f := g.open().filing(id)
	if f == nil {
		return fmt.Errorf("the seat %q is not to act", id)
	}
	change(f)
	return nil
}
