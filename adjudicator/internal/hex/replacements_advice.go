package hex

import (
	"fmt"
	"slices"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// Replacements in the order form, and the stand-in's.

// wanting lists the side's units that have lost something, strongest first.
func (r *replacements) wanting(t *turn) []replace {
	units := lists.Only(t.side.units, t.reduced)
	slices.SortStableFunc(units, func(a, b *unit) int { return b.values[0].defence - a.values[0].defence })
	wanting := lists.Each(units, func(u *unit) replace { return replace{unit: u} })
	if air := moduleOf[*airForce](t.position); air != nil {
		for _, plane := range lists.Only(air.planes, func(a *aircraft) bool { return a.side == t.side && air.lost[a.id] }) {
			wanting = append(wanting, replace{plane: plane})
		}
	}
	return wanting
}

func (r *replacements) form(t *turn) ([]view.Section, []string) {
	able := lists.Only(r.wanting(t), func(c replace) bool {
		return r.vetStep(t, &filed{}, c) == nil && slices.ContainsFunc(r.cities, r.takes(t, c))
	})
	if len(able) == 0 {
		return nil, nil
	}
	text := fmt.Sprintf("You have %s points left. Any of these can get a step: %s.", r.spell(t.side, r.points), prose.And(lists.Each(able, replace.name)))
	return []view.Section{{Title: "Replacements", Blocks: []view.Block{{Text: text}}}}, []string{"REPLACE " + view.Blank}
}

// standIn rebuilds before it fills up while it is short of counters to hold a line with.
func (r *replacements) standIn(s *standIn) {
	if s.side != s.mover || s.paused {
		return
	}
	wanting, thin := r.wanting(s.turn), len(s.fielded(s.side)) < len(s.fielded(s.side.enemy))
	for _, lost := range []bool{thin, !thin} {
		for _, c := range lists.Only(wanting, func(c replace) bool { return c.lost(s.position) == lost }) {
			if r.judge(s.turn, &filed{}, &c) == nil {
				s.try(c, replaceSteps)
			}
		}
	}
}
