package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/forum"
)

// moves yields each line that is one move. What is put into the move is kept.
func (t *postedTurn) moves(yield func(int, *move) bool) {
	for i, l := range t.lines {
		m, ok := l.move()
		if !ok {
			continue
		}
		more := yield(i, &m)
		if l.commands[0] = m; len(m.lots) == 0 {
			l.commands = l.commands[1:]
		}
		if !more {
			return
		}
	}
}

func (l *postLine) move() (m move, ok bool) {
	if l.err == nil && len(l.commands) == 1 {
		m, ok = l.commands[0].(move)
	}
	return m, ok && m.from != nowhere && !slices.ContainsFunc(m.lots, func(l lot) bool { return l.count == all })
}

func flies(list []lot) bool {
	return !hasKind(list, func(k *kind) bool { return k.Domain != battle.Air })
}

// followBlitzes sends a move through what the post says that it took on the
// way, since TripleA gives only its ends (WC-3).
func (t *postedTurn) followBlitzes() {
	for i, m := range t.moves {
		for _, next := range t.lines[i+1:] {
			if next.Kind != forum.Taken || next.Step != forum.CombatMove {
				break
			}
			if z, ok := t.atlas.Exact(next.Rest); ok && z != m.to && z != m.from && !t.atSea(z) && !t.atSea(m.from) {
				m.via = append(m.via, z)
			}
		}
	}
}

// joinFlights makes one flight of legs that only steer it, since aircraft could
// not stop where the first ends (WC-4).
func (t *postedTurn) joinFlights() {
	for i, m := range t.moves {
		for _, l := range t.lines[i+1:] {
			leg, ok := l.move()
			if !ok || !flies(m.lots) || leg.from != m.to || !slices.Equal(leg.lots, m.lots) || leg.timing != m.timing || t.hadPlanes(i, m.to) {
				break
			}
			m.via, m.to, l.commands = slices.Concat(m.via, []zone{m.to}, leg.via), leg.to, nil
		}
	}
}

// hadPlanes reports whether other aircraft of the power may be in a zone by a line.
func (t *postedTurn) hadPlanes(line int, z zone) bool {
	return slices.ContainsFunc(t.kinds, func(k *kind) bool { return k.Domain == battle.Air && t.present(line, z, k) > 0 })
}

// present counts the power's units of a kind in a zone, after the moves above a line.
func (t *postedTurn) present(line int, z zone, k *kind) int {
	n := t.count(z, func(u unit) bool { return u.owner == t.power && u.kind == k })
	for _, l := range t.lines[:line] {
		for _, c := range l.commands {
			if m, ok := c.(move); ok && l.err == nil {
				if m.to == z {
					n += countOf(m.lots, k)
				}
				if m.from == z {
					n -= countOf(m.lots, k)
				}
			}
		}
	}
	return n
}

// leaveGuests takes an ally's aircraft out of their carrier's line: they go
// with it unasked (WC-4).
func (t *postedTurn) leaveGuests() {
	guests := map[zone]int{}
	for i, m := range t.moves {
		if !hasKind(m.lots, func(k *kind) bool { return k.Decks() > 0 }) {
			continue
		}
		for j, l := range m.lots {
			aboard := guests[m.from] + t.count(m.from, func(u unit) bool { return u.kind == l.kind && u.owner != t.power && t.friends(t.power, u.owner) })
			if n := min(aboard, l.count-t.present(i, m.from, l.kind)); l.kind.Domain == battle.Air && n > 0 {
				m.lots[j].count -= n
				guests[m.from] -= n
				guests[m.to] += n
			}
		}
		m.lots = lo.Filter(m.lots, func(l lot, _ int) bool { return l.count > 0 })
	}
}
