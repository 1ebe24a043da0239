package choices

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// offerMoves returns the ways that the picked units can go, and the hexes in which
// they can end their move.
func (s *Selection) offerMoves() (terrain.Reach, []terrain.Place) {
	f := s.Turn.Front()
	reach, hexes := s.Shared(func(u *state.Unit) terrain.Reach { return s.Turn.Destinations(u, f) })
	hexes = lo.Filter(hexes, func(at terrain.Place, _ int) bool { return s.HasRoom(at) })
	for _, to := range lo.Without(hexes, s.At) {
		path := reach.Path(to)
		s.Offer(path, rules.Offer{
			Label: "Move", Kind: "move", Note: prose.Count(reach.Cost(to), "movement point") + ".", Edit: s.movedTo(to), Like: s.Like("move", path),
		})
	}
	s.moves = slices.Clone(s.result.Offers)
	return reach, hexes
}

// OfferMovesWith offers each ordinary move again, with further orders that are legal wherever it ends.
func (s *Selection) OfferMovesWith(label string, orders ...rules.Order) {
	// With conditions each offer is tried by itself, and these would crowd out places.
	if slices.ContainsFunc(s.Draft, rules.Order.IsConditional) {
		return
	}
	for _, o := range s.moves {
		if o.Label, o.Edit = o.Label+", "+label, o.Edit.Add(orders...); o.Like != "" {
			o.Like += label
		}
		s.result.Offers = append(s.result.Offers, o)
	}
}

func (s *Selection) movedTo(to terrain.Place) rules.Edit {
	if to == s.At {
		return s.Freed
	}
	return s.Freed.Add(s.Each(func(u *state.Unit) order.Command { return order.Move{Unit: u, To: to} })...)
}

// goals lists the places that a march is offered toward. A player can type any other.
func (m *Menu) goals() []terrain.Place {
	victory := &m.Pos.Scenario.Victory
	goals := lo.Filter(lo.Union(victory.PrizeHexes(), []terrain.Place{victory.Goal, m.Side.Home}), func(at terrain.Place, _ int) bool { return terrain.OnMap(at) })
	return lists.SortedBy(goals, m.Map.Name)
}

// offerMarches also lets units halt that would march without an order of their own.
func (s *Selection) offerMarches() {
	control := rules.Control{Label: "March toward", Note: "A march goes on each turn, until it arrives or meets the enemy."}
	grouped := func(u *state.Unit) bool {
		for _, c := range core.Planned[order.GroupMarch](s.Turn) {
			if slices.Contains(c.Group.Units, u) {
				return true
			}
		}
		return false
	}
	if lo.SomeBy(s.Units, func(u *state.Unit) bool { return s.Turn.Pos.Piece(u).Goal != terrain.Nowhere || grouped(u) }) {
		control.Options = append(control.Options, s.marchOption("Hold", order.Move{}))
	}
	kinds := lo.Uniq(lo.Map(s.Units, func(u *state.Unit, _ int) terrain.Kind { return u.Kind }))
	ways := lo.Map(kinds, func(k terrain.Kind, _ int) terrain.Reach { return s.Map.CostsFrom(k, s.At) })
	for _, goal := range lo.Without(s.goals(), s.At) {
		// At worst a march stops where it began, so with room there its goal makes no difference.
		if s.HasRoom(s.At) && lo.EveryBy(ways, func(r terrain.Reach) bool { return r.Has(goal) }) {
			option := s.marchOption(s.Map.Name(goal), order.Move{To: goal, March: true})
			option.Like = "march"
			control.Options = append(control.Options, option)
		}
	}
	s.AddControl(control)
}

func (s *Selection) marchOption(label string, move order.Move) rules.Offer {
	orders := s.Each(func(u *state.Unit) order.Command { move.Unit = u; return move })
	return rules.Offer{Label: label, Edit: s.Freed.Add(orders...), Chosen: lo.EveryBy(orders, s.Has)}
}

// groupsPanel is for the marches of army groups (ET-14).
func (m *Menu) groupsPanel() rules.Panel {
	if len(m.Side.Groups) == 0 {
		return rules.Panel{}
	}
	return rules.Panel{ID: "groups", Title: "Army groups", Note: "A group's march is for those of its units that have no order of their own.", Controls: func() []rules.Control {
		return lo.Map(m.Side.Groups, func(g *state.Group, _ int) rules.Control { return m.groupControl(g) })
	}}
}

func (m *Menu) groupControl(g *state.Group) rules.Control {
	goals := m.goals()
	orders := lo.Map(append([]terrain.Place{terrain.Nowhere}, goals...), func(to terrain.Place, _ int) rules.Order {
		return order.GroupMarch{Group: g, To: to}.Order(m.Map)
	})
	options := m.OneOf("No order", append([]string{"Hold"}, m.Map.Names(goals)...), orders)
	// A march gives way to all else, so its goal matters only to an order that counts on the group.
	countsOn := func(o *core.ParsedOrder) bool {
		a, _ := o.Command.(order.Attack)
		return slices.Contains(a.Groups, g)
	}
	if options[0].Chosen && !slices.ContainsFunc(m.End.Orders, countsOn) {
		for i := range goals {
			options[len(options)-1-i].Like = "march of " + g.Name
		}
	}
	return rules.Control{Label: g.Name, Options: options}
}
