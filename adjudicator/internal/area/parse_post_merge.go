package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
)

// mergeRepeats adds up lines that are the same, since an order that stands
// twice counts once. It also puts together the troops that board in one place,
// so that they are stowed as a whole (WC-6).
func (t *postedTurn) mergeRepeats() {
	for merged := true; merged; {
		merged = false
		for i, l := range t.lines {
			for j := range l.commands {
				merged = l.err == nil && t.absorb(&l.commands[j], t.lines[i+1:]) || merged
			}
		}
	}
}

// absorb adds to a command those of later lines that belong with it.
func (t *postedTurn) absorb(first *command, later []*postLine) (merged bool) {
	sailed := false // whether a ship has come to the first one's goal since, or left it
	for _, l := range lo.Filter(later, func(l *postLine, _ int) bool { return l.err == nil }) {
		var kept []command
		for _, c := range l.commands {
			a, _ := (*first).(move)
			if b, ok := c.(move); ok && len(a.lots) > 0 && b.from != nowhere {
				sailed = sailed || t.atSea(b.from) && t.atSea(b.to) && (b.from == a.to || b.to == a.to)
				if sailed && t.boards(b) && sameMove(a, b) {
					// It is a load for another ship. These words change nothing, but keep it an order of its own.
					b.bySea = true
					c = b
				}
			}
			if sum, ok := t.sum(*first, c, sailed); ok {
				*first, merged = sum, true
			} else {
				kept = append(kept, c)
			}
		}
		l.commands = kept
	}
	return merged
}

func (s *scenario) boards(m move) bool {
	return m.from != nowhere && !s.atSea(m.from) && s.atSea(m.to) && !hasKind(m.lots, func(k *kind) bool { return k.Domain != battle.Land })
}

func sameWay(a, b move) bool {
	return a.from == b.from && a.to == b.to && slices.Equal(a.via, b.via) && a.airfield == b.airfield && a.timing == b.timing && a.mission == b.mission
}

func sameMove(a, b move) bool {
	return sameWay(a, b) && a.bySea == b.bySea && slices.Equal(a.lots, b.lots)
}

func (t *postedTurn) sum(first, second command, sailed bool) (command, bool) {
	switch a := first.(type) {
	case move:
		if b, ok := second.(move); ok && (sameMove(a, b) || sameWay(a, b) && t.boards(a) && t.boards(b) && !sailed) {
			a.lots = added(a.lots, b.lots...)
			return a, true
		}
	case placement:
		if b, ok := second.(placement); ok && a.at == b.at && a.yard == b.yard {
			a.lots = added(a.lots, b.lots...)
			return a, true
		}
	case purchase:
		if b, ok := second.(purchase); ok {
			return purchase{added(a.lots, b.lots...)}, true
		}
	}
	return nil, false
}
