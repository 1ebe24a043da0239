package hex

import (
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/view"
)

// Overruns in the order form, and the stand-in's.

// chances finds overruns for the side's armour, with as few units as will do.
func (v *overruns) chances(t *turn, found func(overrun)) {
	const farthest = 5 // hexes
	for _, target := range t.stacks(t.side.enemy) {
		tanks := lists.Only(t.fielded(t.side), func(u *unit) bool {
			return t.armoured(u) && t.curbs[u.id].rule == "" && t.board.Distance(t.at(u), target) <= farthest
		})
		slices.SortStableFunc(tanks, func(a, b *unit) int { return t.board.Distance(t.at(a), target) - t.board.Distance(t.at(b), target) })
		for n := 1; n <= len(tanks) && bulk(tanks[:n]) <= t.stacking; n++ {
			c := overrun{target, tanks[:n]}
			if b := t.battle(target, c.units); b.attack < b.defence*(v.odds-t.combat.armour) {
				continue
			}
			if _, refusal := v.judge(t, &filed{}, c); refusal == nil {
				found(c)
				break
			}
		}
	}
}

func (v *overruns) standIn(s *standIn) {
	if s.side != s.mover || s.paused {
		return
	}
	supplied := s.supplied(s.side)
	v.chances(s.turn, func(c overrun) {
		if slices.ContainsFunc(s.exits[c.target], func(e exit) bool { return supplied[e.to] }) {
			s.try(c, v.play)
		}
	})
}

func (v *overruns) form(t *turn) ([]view.Section, []string) {
	var orders []string
	v.chances(t, func(c overrun) { orders = append(orders, c.order(t.scenario).Text) })
	if orders == nil {
		return nil, nil
	}
	return []view.Section{{Title: "Whom you can overrun", Blocks: []view.Block{{List: orders}, {Text: "Each would succeed by itself, but a unit overruns once a turn."}}}},
		[]string{"OVERRUN " + view.Blank + " with " + view.Blank}
}
