package state

import (
	"fmt"
	"slices"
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
	for _, s := range p.Shown() {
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
	if len(p.Shown()) < len(p.Scenario.Sides) {
		return entries
	}
	return slices.Concat(entries, p.sightings(p.Scenario.Sides[0]), p.sightings(p.Scenario.Sides[1]), p.sightings(nil))
}

// sightings lists what a side has seen since the set-up or, if s is nil, what both have.
func (p *Position) sightings(s *Side) (entries []rules.Entry) {
	whose, by := bothSides, ", as seen by both sides"
	if s != nil {
		whose, by = s.ID, ", as seen by "+s.Name
	}
	m := p.memories[whose]
	if m == nil {
		return nil
	}
	seen := p.SeenBy(s)
	for _, at := range p.Scenario.Places {
		if when := m.placesSeen[at.ID].When; when != SetUp {
			entries = append(entries, rules.Entry{Subject: at.Name + by, State: ConvoyPoints(m.convoys[at.ID]) + SeenMark + p.Scenario.When(when)})
		}
	}
	for _, u := range p.Scenario.Units {
		if u.Side != s && (m.unitsSeen[u.ID] != SetUp || m.pieces[u.ID].At != p.Scenario.Opening.Piece(u).At) {
			entries = append(entries, rules.Entry{Subject: u.Name + by, State: seen.Status(u)})
		}
	}
	return entries
}

// SeenMark comes before the date in the status of something that fog hides.
const SeenMark = ", seen "

func (p *Position) placeStatus(at *Place) string {
	status := ConvoyPoints(p.Convoys[at.ID])
	if trader := p.Scenario.ConvoySide(); p.Hides(trader) {
		status += SeenMark + p.Scenario.When(p.PlaceSeen(trader, at).When)
	}
	status += ", "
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
	}
	if pc.Damaged {
		status += ", damaged"
	}
	switch hidden := p.Hides(u.Side); {
	case hidden && (pc.At != nil || pc.Damaged || pc.Lost):
		status += SeenMark + p.Scenario.When(p.UnitSeen(u))
	case !hidden && pc.At != pc.Base:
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
	case pc.At == nil && p.Hides(u.Side):
		return "out of sight"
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
