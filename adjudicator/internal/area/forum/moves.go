package forum

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/state"
)

// moves yields each line that is one move. What is put into the move is kept.
func (t *PostedTurn) moves(yield func(int, *movement.Move) bool) {
	for i, l := range t.Lines {
		m, ok := l.Move()
		if !ok {
			continue
		}
		more := yield(i, &m)
		if l.Commands[0] = m; len(m.Lots) == 0 {
			l.Commands = l.Commands[1:]
		}
		if !more {
			return
		}
	}
}

// Move returns the line's order if that is one move, of counted units from a named place.
func (l *PostLine) Move() (m movement.Move, ok bool) {
	if l.Err == nil && len(l.Commands) == 1 {
		m, ok = l.Commands[0].(movement.Move)
	}
	return m, ok && m.From != state.Nowhere && !slices.ContainsFunc(m.Lots, func(l state.Lot) bool { return l.Count == state.All })
}

func flies(list []state.Lot) bool {
	return !state.HasType(list, func(k *state.UnitType) bool { return k.Domain != battle.Air })
}

// followBlitzes sends a move through what the post says that it took on the
// way, since TripleA gives only its ends (WC-3).
func (t *PostedTurn) followBlitzes() {
	for i, m := range t.moves {
		for _, next := range t.Lines[i+1:] {
			if next.Kind != Taken || next.Step != CombatMove {
				break
			}
			if z, ok := t.Turn.Pos.Scenario.Board.Atlas.Exact(next.Rest); ok && z != m.To && z != m.From && !t.Turn.Pos.Scenario.Board.IsSea(z) && !t.Turn.Pos.Scenario.Board.IsSea(m.From) {
				m.Via = append(m.Via, z)
			}
		}
	}
}

// joinFlights makes one flight of legs that only steer it, since aircraft could
// not stop where the first ends (WC-4).
func (t *PostedTurn) joinFlights() {
	for i, m := range t.moves {
		for _, l := range t.Lines[i+1:] {
			leg, ok := l.Move()
			if !ok || !flies(m.Lots) || leg.From != m.To || !slices.Equal(leg.Lots, m.Lots) || leg.Timing != m.Timing || t.hadPlanes(i, m.To) {
				break
			}
			m.Via, m.To, l.Commands = slices.Concat(m.Via, []state.Zone{m.To}, leg.Via), leg.To, nil
		}
	}
}

// hadPlanes reports whether other aircraft of the power may be in a zone by a line.
func (t *PostedTurn) hadPlanes(line int, z state.Zone) bool {
	return slices.ContainsFunc(t.Turn.Pos.Scenario.UnitTypes, func(k *state.UnitType) bool { return k.Domain == battle.Air && t.unitsBy(line, z, k) > 0 })
}

// unitsBy counts the power's units of a kind in a zone, after the moves above a line.
func (t *PostedTurn) unitsBy(line int, z state.Zone, k *state.UnitType) int {
	n := t.Turn.Pos.Count(z, func(u state.Unit) bool { return u.Owner == t.Turn.Power && u.Type == k })
	for _, l := range t.Lines[:line] {
		for _, c := range l.Commands {
			if m, ok := c.(movement.Move); ok && l.Err == nil {
				if m.To == z {
					n += state.CountOf(m.Lots, k)
				}
				if m.From == z {
					n -= state.CountOf(m.Lots, k)
				}
			}
		}
	}
	return n
}

// leaveGuests takes an ally's aircraft out of their carrier's line: they go
// with it unasked (WC-4). A post does not say whose they are. They are the ally's
// if the ally's have no other deck, or if the power has too few of its own.
func (t *PostedTurn) leaveGuests() {
	guests := map[state.Zone]int{}
	for i, m := range t.moves {
		if !state.HasType(m.Lots, func(k *state.UnitType) bool { return k.Decks() > 0 }) {
			continue
		}
		decks := t.decksLeft(i, *m)
		for j, l := range m.Lots {
			if l.Type.Domain != battle.Air {
				continue
			}
			aboard := guests[m.From] + t.Turn.Pos.Count(m.From, func(u state.Unit) bool { return u.Type == l.Type && t.isAllied(u) })
			staying := min(aboard, max(0, decks)/l.Type.DeckSpace())
			decks -= staying * l.Type.DeckSpace()
			if n := min(aboard, l.Count, max(aboard-staying, l.Count-t.unitsBy(i, m.From, l.Type))); n > 0 {
				m.Lots[j].Count -= n
				guests[m.From] -= n
				guests[m.To] += n
			}
		}
		m.Lots = lo.Filter(m.Lots, func(l state.Lot, _ int) bool { return l.Count > 0 })
	}
}

func (t *PostedTurn) isAllied(u state.Unit) bool {
	return u.Owner != t.Turn.Power && t.Turn.Pos.Friends(t.Turn.Power, u.Owner)
}

// decksLeft is the room on the friendly carriers that the move on a line leaves behind.
func (t *PostedTurn) decksLeft(line int, m movement.Move) int {
	allied := lo.SumBy(t.Turn.Pos.Units(m.From, t.isAllied), func(u state.Unit) int { return u.Type.Decks() })
	return allied + lo.SumBy(t.Turn.Pos.Scenario.UnitTypes, func(k *state.UnitType) int {
		return k.Decks() * (t.unitsBy(line, m.From, k) - state.CountOf(m.Lots, k))
	})
}
