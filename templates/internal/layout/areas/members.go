package areas

import (
	"github.com/samber/lo"

	"umpire/adjudicator/view"
)

// nameMembers lists, under a close-up, the units that its towns' counters only count.
func (l *layout) nameMembers() {
	if len(l.m.Focus) == 0 {
		return
	}
	summaries := lo.GroupBy(lo.Filter(l.m.Counters, func(c view.Counter, _ int) bool { return c.Members != "" }),
		func(c view.Counter) view.Point { return c.At })
	for _, town := range l.towns() {
		for _, counters := range lo.PartitionBy(summaries[town.At], func(c view.Counter) int { return c.Side }) {
			members := lo.Map(counters, func(c view.Counter, _ int) string { return c.Members })
			title := town.Name
			if date := counters[0].LastSeen; date != "" {
				title += ", as last seen (" + date + ")"
			}
			l.drawing.AddNote(title+":", coloursOf(l.m, counters[0].Side).solid, members)
		}
	}
}
