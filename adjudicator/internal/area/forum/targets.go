package forum

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/movement"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// aimRaids gives the raids on a territory their facilities (FA-3). A post tells only which were
// struck, with a die for each bomber that got through. The types with least choice are aimed first.
func (t *PostedTurn) aimRaids(z state.Zone, lines []*PostLine) {
	var raiders []state.Lot
	for _, l := range lines {
		for _, c := range l.Commands {
			if m, _ := c.(movement.Move); m.Mission == state.Bombing {
				raiders = state.MergeLots(raiders, m.Lots...)
			}
		}
	}
	struck := t.struck(z)
	// shares has, for each type of bomber, how many go to each facility.
	shares := map[*state.UnitType][]state.Lot{}
	for _, group := range lists.SortedBy(raiders, func(l state.Lot) int { return lo.Ternary(l.Type.Bombs == nil, state.Far, len(l.Type.Bombs)) }) {
		targets := lo.Filter(struck, func(target state.Lot, _ int) bool { return group.Type.Bombing && group.Type.MayBomb(target.Type) })
		if len(targets) == 1 {
			targets[0].Count = group.Count
		}
		if len(targets) > 1 && lo.SumBy(targets, func(l state.Lot) int { return l.Count }) != group.Count {
			t.refuseUnaimed(z, lines, group.Type, targets)
			continue
		}
		for _, target := range targets {
			struck = state.WithLot(struck, state.Lot{Type: target.Type, Count: -min(target.Count, state.CountOf(struck, target.Type))})
		}
		shares[group.Type] = targets
	}
	for _, l := range lines {
		l.Commands = lo.FlatMap(l.Commands, func(c core.Command, _ int) []core.Command { return aimed(c.(movement.Move), shares) })
	}
}

// struck lists the facilities that the post's raid on a territory reached, each with its number of dice.
func (t *PostedTurn) struck(z state.Zone) (targets []state.Lot) {
	s := t.Turn.Pos.Scenario
	for _, l := range t.Lines {
		if at, named := s.Board.Atlas.Exact(l.Rest); l.Kind == Struck && named && at == z {
			if k, known := s.UnitNames.Exact(l.Units[0].Name); known {
				targets = state.WithLot(targets, state.Lot{Type: s.TypeOf(k), Count: l.Units[0].N})
			}
		}
	}
	return targets
}

func (t *PostedTurn) refuseUnaimed(z state.Zone, lines []*PostLine, bomber *state.UnitType, targets []state.Lot) {
	for _, l := range lines {
		if slices.ContainsFunc(l.Commands, func(c core.Command) bool { return state.CountOf(c.(movement.Move).Lots, bomber) > 0 }) {
			l.Err = rules.Refuse("FA-3", `The post does not say how many %s went to the %s. In place of this line, write one for each, as in "BOMB %s with".`, bomber.Plural,
				prose.And(lo.Map(targets, func(l state.Lot, _ int) string { return l.Type.FacilityName() })), combat.NameTarget(t.Turn.Pos.Scenario, targets[0].Type, z))
		}
	}
}

// aimed parts a raid by its bombers' facilities, and uses up their shares. Escorts go with the first.
func aimed(m movement.Move, shares map[*state.UnitType][]state.Lot) []core.Command {
	if m.Mission != state.Bombing {
		return []core.Command{m}
	}
	var parts []movement.Move
	send := func(target *state.UnitType, l state.Lot) {
		i := slices.IndexFunc(parts, func(part movement.Move) bool { return part.Target == target || !l.Type.Bombing })
		if i < 0 {
			i, parts = len(parts), append(parts, m)
			parts[i].Lots, parts[i].Target = nil, target
		}
		parts[i].Lots = state.WithLot(parts[i].Lots, l)
	}
	for _, l := range lists.SortedBy(m.Lots, func(l state.Lot) int { return lo.Ternary(l.Type.Bombing, 0, 1) }) {
		for i, share := range shares[l.Type] {
			if n := min(l.Count, share.Count); n > 0 {
				send(share.Type, state.Lot{Type: l.Type, Count: n})
				l.Count, shares[l.Type][i].Count = l.Count-n, share.Count-n
			}
		}
		if l.Count > 0 {
			send(nil, l)
		}
	}
	return lo.Map(parts, func(part movement.Move, _ int) core.Command { return part })
}
