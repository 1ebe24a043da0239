package hex

import (
	"fmt"
	"strconv"

	"umpire/adjudicator/internal/kernel"
	"umpire/adjudicator/internal/lists"
)

// Ledger implements kernel.State.
func (p *position) Ledger() []kernel.Entry {
	entries := []kernel.Entry{
		{Subject: "turn", State: fmt.Sprintf("%d, %s", p.turn, p.mover.title)},
		{Subject: "points", State: strconv.Itoa(p.points())},
	}
	for _, s := range p.sides {
		entries = append(entries, kernel.Entry{Subject: string(s.seat) + " losses", State: kernel.Count(p.losses[s.id], "step")})
	}
	for _, c := range p.choices {
		entries = append(entries, kernel.Entry{Subject: c.name, State: lists.Either(p.bought[c.id], "chosen", "not chosen")})
	}
	for _, m := range p.modules {
		entries = append(entries, m.ledger(p)...)
	}
	for _, u := range p.units {
		entries = append(entries, p.entry(u))
	}
	for _, town := range p.board.Towns() {
		entries = append(entries, kernel.Entry{Subject: town.Name, Place: town.Name, State: "held by " + p.holder(town.Hex).name})
	}
	return entries
}

func (p *position) entry(u *unit) kernel.Entry {
	piece := p.pieces[u.id]
	switch {
	case piece.steps == 0:
		return kernel.Entry{Subject: u.name, State: "eliminated"}
	case piece.at == nowhere:
		return kernel.Entry{Subject: u.name, State: "not arrived"}
	}
	at := p.name(piece.at)
	state := "at " + at + ", " + kernel.Count(piece.steps, "step") + ", " + lists.Either(piece.cutOff, "out of supply", "in supply")
	if piece.goal != nowhere {
		state += ", marching toward " + p.name(piece.goal)
	}
	return kernel.Entry{Subject: u.name, Place: at, State: state}
}
