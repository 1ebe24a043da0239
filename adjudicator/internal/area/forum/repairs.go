package forum

import (
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// repair works out where, since TripleA gives only each facility's type and points.
func (t *PostedTurn) repair(l *PostLine) {
	s := t.Turn.Pos.Scenario
	damaged := economy.Repairs(t.Turn.Pos, t.economyOf(l))
	matched := len(l.Units) > 0
	for _, alike := range lo.PartitionBy(l.Units, func(c Count) string { return c.Name }) {
		named, _ := s.UnitNames.Exact(alike[0].Name)
		repairs := matchRepairs(lo.Map(alike, func(c Count, _ int) int { return c.N }),
			lo.Filter(damaged, func(r economy.Repair, _ int) bool { return r.Target == nil || r.Target.Type == named }))
		for _, r := range repairs {
			l.Commands = append(l.Commands, r)
		}
		matched = matched && repairs != nil
	}
	if matched {
		return
	}
	choices := lo.Map(damaged, func(r economy.Repair, _ int) string {
		return fmt.Sprintf("%s (%d)", combat.NameTarget(s, r.Target, r.At), r.Points)
	})
	l.Err = rules.Refuse("WC-9", `The post does not say which %s is repaired. Write "REPAIR 3 %sin" and the place. Damaged: %s.`,
		lo.Ternary(s.HasBases(), "facility", "factory"), lo.Ternary(s.HasBases(), "factory ", ""), lo.Ternary(damaged == nil, "none of yours", prose.And(choices)))
}

// matchRepairs gives each sum of points to one of the damaged facilities, or returns nil unless there is just one way.
func matchRepairs(points []int, damaged []economy.Repair) (repairs []economy.Repair) {
	slices.SortFunc(points, func(a, b int) int { return b - a })
	damaged = lists.SortedByDesc(damaged, func(r economy.Repair) int { return r.Points })
	whole := slices.Equal(points, lo.Map(damaged, func(r economy.Repair, _ int) int { return r.Points }))
	for i, n := range points {
		if n < 1 || lo.CountBy(damaged, func(r economy.Repair) bool { return r.Points >= n }) != i+1 && !whole {
			return nil
		}
		repairs = append(repairs, economy.Repair{At: damaged[i].At, Points: n, Target: damaged[i].Target})
	}
	return repairs
}
