package state

import (
	"fmt"
	"strconv"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Ledger lists the whole position, as rules.Position requires.
func (p *Position) Ledger() []rules.Entry {
	entries := []rules.Entry{
		{Subject: "turn", State: fmt.Sprintf("%d, impulse %d, %s", p.Turn, p.Impulse, p.Mover().Title)},
		{Subject: "delivered", State: strconv.Itoa(p.Delivered)},
	}
	for _, s := range p.Scenario.Sides {
		entries = append(entries, rules.Entry{Subject: string(s.Seat), State: fmt.Sprintf("%s, %d fuel", prose.Count(p.Points[s.ID], "point"), p.Fuel[s.ID])})
	}
	for _, at := range p.Scenario.Places {
		entries = append(entries, rules.Entry{Subject: at.Name, Place: at.Name, State: p.placeStatus(at)})
	}
	for _, u := range p.Scenario.Units {
		entry := rules.Entry{Subject: u.Name, State: p.Status(u)}
		if at := p.Piece(u).At; at != nil {
			entry.Place = at.Name
		}
		entries = append(entries, entry)
	}
	return entries
}

func (p *Position) placeStatus(at *Place) string {
	status := ConvoyPoints(p.Convoys[at.ID]) + ", "
	if !at.Port {
		return status + p.Weather[at.ID].String()
	}
	status += fmt.Sprintf("%d resting", p.Resting[at.ID])
	if owner := p.Owner(at); owner != nil {
		status += ", held by " + owner.Name
	}
	return status
}

// Status is the whole state of a unit in words: "at Brest, face down, damaged".
func (p *Position) Status(u *Unit) string {
	pc, status := p.Piece(u), p.Whereabouts(u)
	if pc.At != nil {
		status += ", " + Facing(pc.FaceDown)
		if pc.Damaged {
			status += ", damaged"
		}
	}
	if pc.At != pc.Base {
		status += ", based at " + pc.Base.Name
	}
	return status
}

// Whereabouts completes "Hood is ...".
func (p *Position) Whereabouts(u *Unit) string {
	switch pc := p.Piece(u); {
	case pc.Due > 0:
		return "due in turn " + strconv.Itoa(pc.Due)
	case pc.Lost:
		return "lost"
	case pc.At == nil:
		return "not built"
	case pc.Carrier != nil:
		return "aboard " + pc.Carrier.Name
	case pc.At.Port:
		return pc.At.Where()
	case pc.Escorting():
		return "on escort " + pc.At.Where()
	default:
		return fmt.Sprintf("in box %d of %s", pc.Box, pc.At.The())
	}
}
