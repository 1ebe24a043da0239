package state

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
)

// Look is a sight of a place as it is now (FW-11).
type Look struct {
	Pos *Position
	At  *Place
	// By is nil if both sides see, and know that they are seen.
	By *Side
	// SurfaceOnly leaves submarines unseen.
	SurfaceOnly bool
}

func (l Look) sees(u *Unit) bool {
	return u.Side != l.By && l.Pos.Piece(u).At == l.At && (!l.SurfaceOnly || !u.IsSubmarine())
}

// Fact records the look. Of any units that fought there and have gone, it has the fate.
func (l Look) Fact(fought ...*Unit) Sighted {
	p, f := l.Pos, Sighted{At: l.At.Name, SurfaceOnly: l.SurfaceOnly}
	if l.By != nil {
		f.By = l.By.Seat
	}
	if l.By == nil || !l.By.RunsConvoys() {
		f.Convoys = p.Convoys[l.At.ID] + p.Resting[l.At.ID]
	}
	f.Units = p.Sight(Select(p.Scenario.Units, l.sees)...).Units
	for _, u := range fought {
		if pc := p.Piece(u); pc.At != l.At && (pc.Lost || pc.Damaged) {
			f.Units = append(f.Units, SeenUnit{Unit: u.Name, Damaged: pc.Damaged, Lost: pc.Lost})
		}
	}
	return f
}

// Sight shows both sides some units on the map, and nothing else of their places.
func (p *Position) Sight(units ...*Unit) (f Sighted) {
	for _, u := range units {
		pc := p.Piece(u)
		seen := SeenUnit{Unit: u.Name, At: pc.At.Name, Box: pc.Box, FaceDown: pc.FaceDown, Damaged: pc.Damaged}
		if pc.Carrier != nil {
			seen.Carrier = pc.Carrier.Name
		}
		f.Units = append(f.Units, seen)
	}
	return f
}

// Account names what the look shows of a side, or says "nothing".
func (l Look) Account(s *Side) string {
	points := 0
	if s.RunsConvoys() {
		points = l.Fact().Convoys
	}
	return cmp.Or(l.Pos.Forces(l.At, Select(l.Pos.Counters(s, l.At), l.sees), points, Roster), "nothing")
}

// Forces words some counters and convoy points at one place, box by box: "Hood in box 3;
// 13 convoy points escorted by Belfast". It is given a way to list units.
func (p *Position) Forces(at *Place, units []*Unit, points int, list func([]*Unit) string) string {
	convoys := lo.Ternary(points > 0, ConvoyPoints(points), "")
	if at.Port {
		return prose.Join("; ", list(units), convoys)
	}
	inBox := func(box int) string { return list(Select(units, func(u *Unit) bool { return p.Piece(u).Box == box })) }
	var parts []string
	for box := TopBox; box >= 0; box-- {
		if names := inBox(box); names != "" {
			parts = append(parts, names+" in "+BoxName(box))
		}
	}
	switch escorts := inBox(ConvoyBox); {
	case points > 0 && escorts != "":
		convoys += " escorted by " + escorts
	case points > 0:
		convoys += " with no escort"
	case escorts != "":
		convoys = escorts + " on escort"
	}
	return prose.Join("; ", append(parts, convoys)...)
}

// remember gives a sighting to those who made it.
func (a *applier) remember(f Sighted) {
	p, witnesses := a.pos, []int{0, 1, bothSides}
	if f.By != "" {
		witnesses = []int{a.side(f.By).ID}
	}
	var at *Place
	if f.At != "" {
		at = a.place(p.Scenario.Places, f.At)
	}
	units, pieces := lo.UnzipBy2(f.Units, a.seenUnit)
	if a.err != nil {
		return
	}
	for _, whose := range witnesses {
		m := p.recall(whose)
		for _, u := range p.Scenario.Units {
			pc := &m.pieces[u.ID]
			missed := at != nil && pc.At == at && (!f.SurfaceOnly || !u.IsSubmarine())
			if i := slices.Index(units, u); i >= 0 {
				pieces[i].Base = pc.Base
				*pc, m.unitsSeen[u.ID] = pieces[i], p.Now()
			} else if missed || slices.Contains(units, pc.Carrier) {
				*pc = Piece{Base: pc.Base}
			}
		}
		if at != nil {
			m.convoys[at.ID], m.placesSeen[at.ID] = f.Convoys, LastLook{p.Now(), f.SurfaceOnly}
		}
		p.memories[whose] = m
	}
}

func (a *applier) seenUnit(seen SeenUnit) (*Unit, Piece) {
	u, _ := a.unit(seen.Unit)
	pc := Piece{Box: seen.Box, FaceDown: seen.FaceDown, Damaged: seen.Damaged, Lost: seen.Lost}
	if seen.Box < 0 || seen.Box > ConvoyBox {
		a.unknown("box", strconv.Itoa(seen.Box))
	}
	if seen.At != "" {
		pc.At = a.place(a.pos.Scenario.Places, seen.At)
	}
	if seen.Carrier != "" {
		pc.Carrier, _ = a.unit(seen.Carrier)
	}
	return u, pc
}
