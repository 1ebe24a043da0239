package state

import (
	"fmt"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Ledger lists the whole position, as rules.Position requires.
func (p *Position) Ledger() []rules.Entry {
	entries := []rules.Entry{
		{Subject: "turn", State: fmt.Sprintf("%d, %s", p.Turn, p.Mover.Title)},
		{Subject: "points", State: strconv.Itoa(p.Score().Total())},
	}
	for _, s := range p.Scenario.Sides {
		entries = append(entries, rules.Entry{Subject: string(s.Seat) + " losses", State: prose.Count(p.Losses[s.ID], "step")})
	}
	for _, c := range p.Scenario.Choices {
		entry := rules.Entry{Subject: c.Name, State: "not chosen"}
		if p.Bought(c) {
			entry.State = "chosen"
		}
		entries = append(entries, entry)
	}
	for _, list := range p.Scenario.Hooks.Ledger {
		entries = append(entries, list(p)...)
	}
	for _, u := range p.Units() {
		entries = append(entries, unitEntry(p, u))
	}
	for _, town := range p.Map.Board.Towns() {
		entries = append(entries, rules.Entry{Subject: town.Name, Place: town.Name, State: HeldBy(p.Holder(town.Hex))})
	}
	if p.Fog != nil {
		return append(entries, p.lastKnownLedger()...)
	}
	return append(entries, p.knowledgeLedger()...)
}

// HeldBy is the state in the entry of a side's town.
func HeldBy(s *Side) string { return "held by " + s.Name }

// marching comes before the goal in a unit's entry.
const marching = ", marching toward "

// WithoutGoal returns a unit's entry less where it is marching.
func WithoutGoal(unit rules.Entry) rules.Entry {
	unit.State, _, _ = strings.Cut(unit.State, marching)
	return unit
}

func unitEntry(p *Position, u *Unit) rules.Entry {
	piece := p.Piece(u)
	switch {
	case piece.Steps == 0:
		return rules.Entry{Subject: u.Name, State: "eliminated"}
	case piece.Unseen:
		return rules.Entry{Subject: u.Name, State: "not in sight"}
	case u.Unknown:
		return rules.Entry{Subject: u.Name, Place: p.Map.Name(piece.At), State: "in sight"}
	case piece.At == terrain.Nowhere:
		return rules.Entry{Subject: u.Name, State: "not arrived"}
	}
	at, supply := p.Map.Name(piece.At), "in supply"
	if piece.CutOff {
		supply = "out of supply"
	}
	where := "at " + at
	if piece.At == terrain.InTransit {
		at, where = "", "at sea, off the beach"
	}
	text := where + ", " + prose.Count(piece.Steps, "step") + ", " + supply
	if piece.Goal != terrain.Nowhere {
		text += marching + p.Map.Name(piece.Goal)
	}
	return rules.Entry{Subject: u.Name, Place: at, State: text}
}
