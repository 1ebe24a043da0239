package present

import "umpire/adjudicator/internal/rules"

// Consequences finds the rest of a combat or a raid, whose rulings all name the
// order that started it.
func Consequences(outcomes []rules.Ruling, of int) (later []int) {
	ruling := outcomes[of]
	if ruling.Order == (rules.Number{}) {
		return nil
	}
	for i := of + 1; i < len(outcomes) && outcomes[i].Order == ruling.Order && outcomes[i].Segment == ruling.Segment; i++ {
		later = append(later, i)
	}
	return later
}
