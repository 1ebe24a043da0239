package seabox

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
		{Subject: "turn", State: fmt.Sprintf("%d, impulse %d, %s", p.turn, p.impulse, p.mover().title)},
		{Subject: "delivered", State: strconv.Itoa(p.delivered)},
	}
	for _, s := range p.sides {
		entries = append(entries, rules.Entry{Subject: string(s.seat), State: fmt.Sprintf("%s, %d fuel", prose.Count(p.points[s.id], "point"), p.fuel[s.id])})
	}
	for _, at := range p.places {
		state := convoyPoints(p.convoys[at.id]) + ", "
		if !at.port {
			state += p.weather[at.id].String()
		} else if state += fmt.Sprintf("%d resting", p.resting[at.id]); p.owner(at) != nil {
			state += ", held by " + p.owner(at).name
		}
		entries = append(entries, rules.Entry{Subject: at.name, Place: at.name, State: state})
	}
	for _, u := range p.units {
		entry := rules.Entry{Subject: u.name, State: p.state(u)}
		if at := p.of(u).at; at != nil {
			entry.Place = at.name
		}
		entries = append(entries, entry)
	}
	return entries
}

func (p *position) state(u *unit) string {
	pc, state := p.of(u), p.whereabouts(u)
	if pc.at != nil {
		state += ", " + facing(pc.down) + lists.Either(pc.damaged, ", damaged", "")
	}
	return state + lists.Either(pc.at == pc.base, "", ", based at "+pc.base.name)
}

func facing(down bool) string { return lists.Either(down, "face down", "face up") }
