package rulecase

import (
	"errors"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/rules"
)

// seenBy is the position on which a seat's orders and questions are judged.
func (g *game) seenBy(seat rules.Seat) rules.Position {
	return rules.SeenBy(g.position, seat, g.options)
}

// cutViewer reads a seat, or "public" for the empty one.
func (g *game) cutViewer(text string) (rules.Seat, string, error) {
	viewer, rest := firstWord(text)
	if viewer == "public" {
		return "", rest, nil
	}
	return g.cutSeat(viewer + ":" + rest)
}

func (g *game) secret(text string) error {
	seat, rest := firstWord(text)
	return g.findKnown(rest, func(r rules.Ruling) bool { return r.Secret && string(r.Seat) == seat })
}

func (g *game) public(text string) error {
	return g.findKnown(text, func(r rules.Ruling) bool { return !r.Secret })
}

func (g *game) findKnown(text string, known func(rules.Ruling) bool) error {
	rule, words := firstWord(text)
	if !slices.ContainsFunc(g.rulings, func(r rules.Ruling) bool { return known(r) && r.Rule == rule && containsWords(r.Text, words) }) {
		return fmt.Errorf("there is no such ruling among:%s", g.transcript())
	}
	return nil
}

func (g *game) sees(text string) error {
	seat, rest, err := g.cutViewer(text)
	if err != nil {
		return err
	}
	return g.expectIn(g.seenBy(seat), rest)
}

// misses tries an adjustment on a copy of the case.
func (g *game) misses(text string) error {
	seat, words, err := g.cutViewer(text)
	if err != nil {
		return err
	}
	other := game{position: g.position.Clone(), options: g.options}
	if err := other.given(words); err != nil {
		return err
	}
	if len(rules.Changes(g.position, other.position)) == 0 {
		return errors.New("that changes nothing")
	}
	if changes := rules.Changes(g.seenBy(seat), other.seenBy(seat)); len(changes) > 0 {
		return fmt.Errorf("it shows: %v", changes)
	}
	return nil
}
