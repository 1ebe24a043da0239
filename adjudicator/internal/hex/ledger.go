package hex

import (
	"fmt"
	"strconv"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Ledger implements rules.Position.
func (p *position) Ledger() []rules.Entry {
	entries := []rules.Entry{
		{Subject: "turn", State: fmt.Sprintf("%d, %s", p.turn, p.mover.title)},
		{Subject: "points", State: strconv.Itoa(p.points())},
	}
	for _, s := range p.sides {
		entries = append(entries, rules.Entry{Subject: string(s.seat) + " losses", State: prose.Count(p.losses[s.id], "step")})
	}
	for _, c := range p.choices {
		entries = append(entries, rules.Entry{Subject: c.name, State: lists.Either(p.bought[c.id], "chosen", "not chosen")})
	}
	for _, m := range p.modules {
		entries = append(entries, m.ledger(p)...)
	}
	for _, u := range p.units {
		entries = append(entries, p.entry(u))
	}
	for _, town := range p.board.Towns() {
		entries = append(entries, rules.Entry{Subject: town.Name, Place: town.Name, State: "held by " + p.holder(town.Hex).name})
	}
	return entries
}

func (p *position) entry(u *unit) rules.Entry {
	piece := p.pieces[u.id]
	switch {
	case piece.steps == 0:
		return rules.Entry{Subject: u.name, State: "eliminated"}
	case piece.at == nowhere:
		return rules.Entry{Subject: u.name, State: "not arrived"}
	}
	at := p.name(piece.at)
	state := "at " + at + ", " + prose.Count(piece.steps, "step") + ", " + lists.Either(piece.cutOff, "out of supply", "in supply")
	if piece.goal != nowhere {
		state += ", marching toward " + p.name(piece.goal)
	}
	return rules.Entry{Subject: u.name, Place: at, State: state}
}
