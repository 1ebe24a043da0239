package game

import (
	"errors"
	"fmt"
	"time"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/events"
)

// ownFact is a fact of the game's own, as opposed to a family's. Its JSON is the
// log's format: change a shape only by adding a version.
type ownFact interface {
	rules.Fact
	// apply judges nothing, and fails only on a log that no judge could have written.
	apply(g *Game, at time.Time) error
}

var ownFacts = factTypes(
	Created{}, Imported{}, SecretRenewed{}, Ended{}, LogKeyed{}, OptionSet{}, RulesAdopted{}, Published{},
	SeatFilled{}, RoleGiven{}, PersonLeft{}, AddressChanged{}, ZoneSet{}, PressSent{},
	TeamSet{}, TeamRuleSet{}, MemberMarked{}, OfferBacked{},
	SubstituteNamed{}, SubstituteAccepted{}, SubstituteBegan{}, SubstituteEnded{},
	EntryRequested{}, EntryDeclined{}, ObserverAdmitted{}, ObserverRemoved{},
	AbsenceBooked{}, PlayerMissed{}, MissesCounted{}, PaceSet{}, ClockSwitched{}, DeadlineSet{}, ReminderSent{},
	PhaseOpened{}, PhaseDecided{}, RulingMade{}, PhaseClosed{}, PhaseCarried{}, AdjustmentRepeated{},
	OrderJudged{}, OrderWithdrawn{}, FilingMarked{}, LuckGiven{}, StandingSet{}, AheadFiled{},
	GamemasterRuled{}, DisputeRaised{}, OfferMade{}, ProposalMade{}, ProposalAgreed{}, ProposalClosed{},
)

// factTypes has the compiler check that each fact can be applied.
func factTypes(own ...ownFact) rules.FactTypes {
	return rules.NewFactTypes(lo.Map(own, func(f ownFact, _ int) rules.Fact { return f })...)
}

// ErrNoOpenPhase is the answer to what needs a phase that waits for orders.
var ErrNoOpenPhase = errors.New("no phase is open")

// Append makes a fact the next event of the log, and applies it. The library is
// needed only for Created. After an error the game is of no further use.
func (g *Game) Append(fact rules.Fact, at time.Time, library *scenario.Library) (events.Event, error) {
	e := events.Event{Number: g.Length + 1, Time: at}
	e.Type, e.Version = fact.Kind()
	var err error
	if e.Data, err = rules.EncodeFact(fact); err == nil {
		e.Hash = e.Sum(g.Head)
		err = g.apply(e, fact, library)
	}
	if err != nil {
		return e, fmt.Errorf("%s: %w", e.Type, err)
	}
	return e, nil
}

// apply takes in one event, whose decoded form is fact.
func (g *Game) apply(e events.Event, fact rules.Fact, library *scenario.Library) error {
	g.Length, g.Head = e.Number, e.Hash
	if isAnnounced(fact) {
		g.Announced = e.Number
	}
	created, isFirst := fact.(Created)
	if isFirst == g.Exists() {
		return errors.New("a game is created once, by its first event")
	}
	if isFirst {
		s, err := library.Load(created.Scenario)
		if err != nil {
			return err
		}
		g.setUp(s)
	}
	if own, ok := fact.(ownFact); ok {
		if err := own.apply(g, e.Time); err != nil {
			return err
		}
		g.noteSeen(own)
		return nil
	}
	g.History = &History{previous: g.History, fact: fact}
	if p := g.Phases.Open(); p != nil && len(p.record.Rulings) > 0 {
		if outcome := lo.LastOrEmpty(p.record.Rulings).Outcome; outcome != nil && outcome.Secret {
			g.History.outcome = outcome
		}
		if p.Resolved() {
			p.record.noteEffects(g.position, fact)
		}
	}
	return g.position.Apply(fact)
}

// onSeat, onPhase and onFiling change the part of the game that a fact names.

func onSeat(g *Game, id rules.Seat, change func(*Seat)) error {
	s := g.Roster.Seat(id)
	if s == nil {
		return fmt.Errorf("there is no seat %q", id)
	}
	change(s)
	return nil
}

func onPhase(g *Game, change func(*Phase)) error {
	p := g.Phases.Open()
	if p == nil {
		return ErrNoOpenPhase
	}
	change(p)
	return nil
}

func onFiling(g *Game, id rules.Seat, change func(*Filing)) error {
	f := g.Filing(id)
	if f == nil {
		return fmt.Errorf("the seat %q is not to act", id)
	}
	change(f)
	return nil
}
