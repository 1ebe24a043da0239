package game

import (
	"errors"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/scenario"
	"umpire/events"
)

// Replay rebuilds a game from its log, and checks the hash chain on the way.
// It applies the stored facts and decides nothing again, so a change in the
// rules never changes a past turn.
func Replay(log []events.Event, library *scenario.Library) (*Game, error) {
	if len(log) == 0 {
		return nil, errors.New("the log is empty")
	}
	// The first event brings the scenario, which knows how to decode the others.
	g := &Game{}
	if err := decodeBatch(nil, events.Event{}, log[:1]).applyTo(g, library); err != nil {
		return nil, err
	}
	stop := make(chan struct{})
	defer close(stop)
	for b := range decodeAhead(g.Scenario.Rules, log, stop) {
		if err := b.applyTo(g, library); err != nil {
			return nil, err
		}
	}
	if p := g.Phases.Open(); p != nil && p.Resolved() || p == nil && g.Started() && g.End == nil {
		return nil, fmt.Errorf("event %d is missing: the log breaks off in the middle of a phase's resolution", g.Length+1)
	}
	return g, nil
}

// batch is some events, with the facts of those that come before any error.
type batch struct {
	events []events.Event
	facts  []rules.Fact
	err    error
}

func (b batch) applyTo(g *Game, library *scenario.Library) error {
	for i, fact := range b.facts {
		if err := g.apply(b.events[i], fact, library); err != nil {
			return fmt.Errorf("event %d: %w", b.events[i].Number, err)
		}
	}
	return b.err
}

// decodeAhead takes all events but the first on another core, since checking
// and decoding them is half the work of a replay.
func decodeAhead(family rules.Scenario, log []events.Event, stop <-chan struct{}) <-chan batch {
	const batchSize, buffered = 256, 16
	batches := make(chan batch, buffered)
	go func() {
		defer close(batches)
		before := log[0]
		for part := range slices.Chunk(log[1:], batchSize) {
			select {
			case batches <- decodeBatch(family, before, part):
				before = part[len(part)-1]
			case <-stop:
				return
			}
		}
	}()
	return batches
}

func decodeBatch(family rules.Scenario, before events.Event, part []events.Event) (b batch) {
	// No caller could recover from a crash here, and one game must not stop the others.
	defer func() {
		if crash := recover(); crash != nil {
			b.err = fmt.Errorf("event %d: crash: %v", before.Number+1, crash)
		}
	}()
	b = batch{events: part, facts: make([]rules.Fact, 0, len(part))}
	for _, e := range part {
		if b.err = e.Follows(before.Number, before.Hash); b.err != nil {
			break
		}
		fact, err := decode(family, e)
		if err != nil {
			b.err = fmt.Errorf("event %d: %w", e.Number, err)
			break
		}
		b.facts, before = append(b.facts, fact), e
	}
	return b
}

// decode knows only the game's own facts if there is no scenario yet.
func decode(family rules.Scenario, e events.Event) (rules.Fact, error) {
	if family == nil || ownFacts.Has(e.Type, e.Version) {
		return ownFacts.Decode(e.Type, e.Version, e.Data)
	}
	return family.Decode(e.Type, e.Version, e.Data)
}
