package shorten

import (
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/view"
	"umpire/templates"
)

// A section always has room for two maps. Each further one takes the place of mapLines
// of text, which are about as high on a phone.
const sureMaps, mapLines = 2, 14

// fill chooses what some lines of text show of a report's sections, which keep their
// sequence. Each gets a little room before any gets more, by their Priority.
func fill(sections []view.Section, room int) []view.Section {
	f := filler{sections, make([]view.Section, len(sections)), make([]int, len(sections)), room}
	for _, i := range f.ranked(view.Essential) {
		f.chosen[i] = sections[i]
		if blocks := sections[i].Blocks; lo.EveryBy(blocks, isMap) {
			f.chosen[i].Blocks = lo.Slice(blocks, 0, sureMaps)
		}
		f.room -= height(f.chosen[i])
	}
	claims := []struct {
		priority view.Priority
		edit     edit
		first    int
	}{{view.Urgent, brief, 2 * minItems}, {view.Account, ofInterest(view.OwnDice), minItems}, {view.Useful, brief, minItems}}
	for _, c := range claims {
		for _, i := range f.ranked(c.priority) {
			if !f.try([]int{i}, c.edit, c.first) {
				f.try([]int{i}, c.edit, minItems)
			}
		}
	}
	for _, i := range f.ranked(view.Essential) {
		for shown := len(f.chosen[i].Blocks); shown < len(sections[i].Blocks) && f.room >= mapLines; shown++ {
			f.chosen[i].Blocks, f.room = sections[i].Blocks[:shown+1], f.room-mapLines
		}
	}
	for _, c := range claims {
		shown := lo.Filter(f.ranked(c.priority), func(i, _ int) bool { return f.heights[i] > 0 })
		if !f.try(shown, c.edit, maxItems) {
			largest(c.first, room, func(n int) bool { return f.try(shown, c.edit, n) })
		}
	}
	if account := f.ranked(view.Account); !f.try(account, cut, maxItems) {
		f.try(account, ofInterest(view.Notable), maxItems)
	}
	return slices.DeleteFunc(f.chosen, func(s view.Section) bool { return len(s.Blocks) == 0 })
}

func isMap(b view.Block) bool { return b.Map != nil }

// edit shortens a section, with its lists cut to n items.
type edit func(s view.Section, n int) view.Section

type filler struct {
	sections []view.Section
	// chosen has what is shown of each, which may be nothing, and heights its lines.
	chosen  []view.Section
	heights []int
	room    int
}

// ranked returns the indexes of the sections that have a priority.
func (f *filler) ranked(priority view.Priority) []int {
	return lo.FilterMap(f.sections, func(s view.Section, i int) (int, bool) { return i, s.Priority == priority })
}

// try shows an edition of each of some sections, if there is room for all of them.
func (f *filler) try(indexes []int, edit edit, n int) bool {
	trial := filler{f.sections, slices.Clone(f.chosen), slices.Clone(f.heights), f.room}
	for _, i := range indexes {
		trial.room += f.heights[i]
	}
	for _, i := range indexes {
		trial.chosen[i] = edit(f.sections[i], n)
		trial.heights[i] = height(trial.chosen[i])
		if trial.room -= trial.heights[i]; trial.room < 0 {
			return false
		}
	}
	*f = trial
	return true
}

// height counts a section's lines of text, with the blank one after it.
func height(s view.Section) int {
	if len(s.Blocks) == 0 {
		return 0
	}
	return 1 + strings.Count(templates.Plain(view.Report{Sections: []view.Section{s}}), "\n")
}
