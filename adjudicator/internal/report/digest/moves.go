package digest

import (
	"github.com/samber/lo"

	"umpire/adjudicator/internal/game"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Move is one seat's units that came to one place, and are still there.
type Move struct {
	Seat  rules.Seat
	Place view.Place
	// Units names them, with the rulings: "11 Regt and 41 Regt (3.116, 3.117)".
	Units string
}

// Moves says where each unit's moves ended, unless it has since left or been destroyed.
func (d Digest) Moves() []Move {
	journeys := d.of(rules.Moved, rules.Departed, rules.Retreated, rules.Destroyed)
	latest := lo.KeyBy(journeys, unitOf)
	last := lo.Filter(journeys, func(e game.Effect, _ int) bool { return latest[unitOf(e)] == e })
	var moves []Move
	for _, own := range lo.PartitionBy(lo.Uniq(last).of(rules.Moved), func(e game.Effect) rules.Seat { return e.Seat }) {
		for _, at := range own.byPlace() {
			if first := at[0]; first.Place != "" {
				moves = append(moves, Move{first.Seat, view.Place{Name: first.Place, At: first.At}, some(at.subjects()) + at.citation()})
			}
		}
	}
	return moves
}
