package area

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
)

// sample is a plain first turn, for a power whose scenario gives it none.
func sample(s *registry, pw *power) []string {
	t := begin(s, s.opening, rules.SeatContext{Seat: pw.seat})
	t.GiveGrants()
	var turn []command
	if troop := (&standIn{turn: t}).cheapest(isTroopKind); troop != nil && len(t.reserve(pw)) == 0 {
		room := lo.Map(t.territories(pw), func(z zone, _ int) int { return t.roomFor(troop, z) })
		if n := min(3, t.money(pw)/pw.price(troop), slices.Max(append(room, 0))); n > 0 && t.holdsCapital(pw) {
			t.do(reserved{Power: pw.seat, Unit: troop.Name, Count: n})
			turn = append(turn, purchase{t.reserve(pw)})
		}
	}
	turn = append(turn, part{afterDice: true})
	for _, l := range t.reserve(pw) {
		if z, ok := lists.Best(t.placesFor(l.kind), func(z zone) int { return t.roomFor(l.kind, z) }); ok {
			turn = append(turn, placement{lots: []lot{l}, at: z, yard: nowhere})
		}
	}
	return lo.Map(turn, func(c command, _ int) string { return c.order(s.scenario).Text })
}
