package forum

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/state"
)

// mergeRepeats adds up lines that are the same, since an order that stands
// twice counts once. It also puts together the troops that board in one place,
// so that they are stowed as a whole (WC-6).
func (t *PostedTurn) mergeRepeats() {
	for merged := true; merged; {
		merged = false
		for i, l := range t.Lines {
			for j := range l.Commands {
				merged = l.Err == nil && t.absorb(&l.Commands[j], t.Lines[i+1:]) || merged
			}
		}
	}
}

// absorb adds to a command those of later lines that belong with it.
func (t *PostedTurn) absorb(first *core.Command, later []*PostLine) (merged bool) {
	sailed := false // whether a ship has come to the first one's goal since, or left it
	for _, l := range lo.Filter(later, func(l *PostLine, _ int) bool { return l.Err == nil }) {
		var kept []core.Command
		for _, c := range l.Commands {
			a, _ := (*first).(movement.Move)
			if b, ok := c.(movement.Move); ok && len(a.Lots) > 0 && b.From != state.Nowhere {
				sailed = sailed || t.Turn.Pos.Scenario.Board.IsSea(b.From) && t.Turn.Pos.Scenario.Board.IsSea(b.To) && (b.From == a.To || b.To == a.To)
				if sailed && boards(t.Turn.Pos.Scenario, b) && sameMove(a, b) {
					// It is a load for another ship. These words change nothing, but keep it an order of its own.
					b.BySea = true
					c = b
				}
			}
			if sum, ok := t.sum(*first, c, sailed); ok {
				*first, merged = sum, true
			} else {
				kept = append(kept, c)
			}
		}
		l.Commands = kept
	}
	return merged
}

func boards(s *state.Scenario, m movement.Move) bool {
	return m.From != state.Nowhere && !s.Board.IsSea(m.From) && s.Board.IsSea(m.To) && !state.HasType(m.Lots, func(k *state.UnitType) bool { return k.Domain != battle.Land })
}

func sameWay(a, b movement.Move) bool {
	return a.From == b.From && a.To == b.To && slices.Equal(a.Via, b.Via) && a.Airfield == b.Airfield && a.Timing == b.Timing && a.Mission == b.Mission && a.Target == b.Target
}

func sameMove(a, b movement.Move) bool {
	return sameWay(a, b) && a.BySea == b.BySea && slices.Equal(a.Lots, b.Lots)
}

func (t *PostedTurn) sum(first, second core.Command, sailed bool) (core.Command, bool) {
	switch a := first.(type) {
	case movement.Move:
		if b, ok := second.(movement.Move); ok && (sameMove(a, b) || sameWay(a, b) && boards(t.Turn.Pos.Scenario, a) && boards(t.Turn.Pos.Scenario, b) && !sailed) {
			a.Lots = state.MergeLots(a.Lots, b.Lots...)
			return a, true
		}
	case economy.Placement:
		if b, ok := second.(economy.Placement); ok && a.At == b.At && a.Factory == b.Factory {
			a.Lots = state.MergeLots(a.Lots, b.Lots...)
			return a, true
		}
	case economy.Purchase:
		if b, ok := second.(economy.Purchase); ok && a.For == b.For {
			a.Lots = state.MergeLots(a.Lots, b.Lots...)
			return a, true
		}
	}
	return nil, false
}
