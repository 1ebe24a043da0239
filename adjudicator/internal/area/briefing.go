package area

import (
	"slices"
	"strconv"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// briefing is for a power whose scenario gives it none.
func (s *scenario) briefing(pw *power) string {
	goal := prose.And(s.names(s.opening.unconquered(pw.side)))
	if need, byCities := s.citiesToWin[pw.side]; byCities {
		goal = strconv.Itoa(need) + " victory cities"
	}
	return "Your side, the " + pw.side + ", wins by holding " + goal + " as a round ends (WC-15)." +
		lists.Either(pw.objectives == nil, "", " You have national objectives (LG-3).") +
		lists.Either(pw.barred == nil, "", " Some places are out of bounds for you (LG-4).") +
		lists.Either(pw.militia == nil, "", " You get free militia each turn (LG-5).")
}

// sample is a plain first turn, for a power whose scenario gives it none.
func (s *scenario) sample(pw *power) []string {
	t := s.opening.begin(rules.SeatContext{Seat: pw.seat})
	t.raiseMilitia()
	var turn []command
	if troop := (&standIn{turn: t}).cheapest(isTroopKind); troop != nil && t.reserve(pw) == nil {
		room := lists.Each(t.territories(pw), func(z zone) int { return t.roomFor(pw, troop, z) })
		if n := min(3, t.money(pw)/pw.price(troop), slices.Max(append(room, 0))); n > 0 && t.holdsCapital(pw) {
			t.do(reserved{Power: pw.seat, Unit: troop.name, Count: n})
			turn = append(turn, purchase{t.reserve(pw)})
		}
	}
	turn = append(turn, part{afterDice: true})
	for _, l := range t.reserve(pw) {
		if z, ok := lists.Best(t.placesFor(pw, l.kind), func(z zone) int { return t.roomFor(pw, l.kind, z) }); ok {
			turn = append(turn, placement{lots: []lot{l}, at: z, yard: nowhere})
		}
	}
	return lists.Each(turn, func(c command) string { return c.order(s).Text })
}
