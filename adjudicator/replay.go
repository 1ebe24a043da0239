package adjudicator

import (
	"errors"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/rules"
	"umpire/events"
)

// Replay rebuilds a game from its log, and checks the hash chain on the way.
// It folds the stored facts and decides nothing again, so a change in the
// rules never changes a past turn.
func (l *Library) Replay(log []events.Event) (*Game, error) {
	if len(log) == 0 {
		return nil, errors.New("the log is empty")
	}
	// The first event brings the scenario, which knows how to decode the others.
	g := &Game{}
	if err := g.foldIn(l, decodeStretch(nil, events.Event{}, log[:1])); err != nil {
		return nil, err
	}
	stop := make(chan struct{})
	defer close(stop)
	for s := range decodeAhead(g.scenario, log, stop) {
		if err := g.foldIn(l, s); err != nil {
			return nil, err
		}
	}
	if p := g.open(); p != nil && p.decision != nil || p == nil && g.started() && g.end == nil {
		return nil, fmt.Errorf("event %d is missing: the log breaks off in the middle of a phase's resolution", g.length+1)
	}
	return g, nil
}

// stretch is some events, with the facts of those that come before any fault.
type stretch struct {
	events []events.Event
	facts  []rules.Fact
	fault  error
}

func (g *Game) foldIn(l *Library, s stretch) error {
	for i, fact := range s.facts {
		if err := g.evolve(l, s.events[i], fact); err != nil {
			return fmt.Errorf("event %d: %w", s.events[i].Number, err)
		}
	}
	return s.fault
}

// decodeAhead takes all events but the first on another core, since checking
// and decoding them is half the work of a replay.
func decodeAhead(scenario *Scenario, log []events.Event, stop <-chan struct{}) <-chan stretch {
	const length, lead = 256, 16
	ahead := make(chan stretch, lead)
	go func() {
		defer close(ahead)
		before := log[0]
		for part := range slices.Chunk(log[1:], length) {
			select {
			case ahead <- decodeStretch(scenario, before, part):
				before = part[len(part)-1]
			case <-stop:
				return
			}
		}
	}()
	return ahead
}

func decodeStretch(scenario *Scenario, before events.Event, part []events.Event) (s stretch) {
	// No caller could recover from a crash here, and one game must not stop the others.
	defer func() {
		if crash := recover(); crash != nil {
			s.fault = fmt.Errorf("event %d: crash: %v", before.Number+1, crash)
		}
	}()
	s = stretch{events: part, facts: make([]rules.Fact, 0, len(part))}
	for _, e := range part {
		if s.fault = e.Follows(before.Number, before.Hash); s.fault != nil {
			break
		}
		fact, err := scenario.decode(e)
		if err != nil {
			s.fault = fmt.Errorf("event %d: %w", e.Number, err)
			break
		}
		s.facts, before = append(s.facts, fact), e
	}
	return s
}

// decode knows only the table's facts if there is no scenario yet.
func (s *Scenario) decode(e events.Event) (rules.Fact, error) {
	if s == nil || tableFacts.Has(e.Type, e.Version) {
		return tableFacts.Decode(e.Type, e.Version, e.Data)
	}
	return s.rules.Decode(e.Type, e.Version, e.Data)
}
