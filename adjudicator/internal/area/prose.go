package area

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

// String is the lot as an order gives it: "2 tanks", "all infantry", "all".
func (l lot) String() string {
	switch {
	case l.kind == nil:
		return "all"
	case l.count == all:
		return "all " + l.kind.Plural
	}
	return strconv.Itoa(l.count) + " " + prose.Plural(l.count, l.kind.Name, l.kind.Plural)
}

func listed(list []lot) string {
	return strings.Join(lo.Map(list, func(l lot, _ int) string { return l.String() }), ", ")
}

// spelt names units in a sentence: "3 infantry and 1 tank".
func spelt(units []unit) string { return speltLots(lots(units)) }

func speltLots(list []lot) string {
	if len(list) == 0 {
		return "nothing"
	}
	return prose.And(lo.Map(list, func(l lot, _ int) string { return l.String() }))
}

// brief names units in a table: "3 inf, 1 arm".
func brief(units []unit) string {
	return strings.Join(lo.Map(lots(units), func(l lot, _ int) string { return strconv.Itoa(l.count) + " " + l.kind.short }), ", ")
}

func territoriesText(n int) string {
	return strconv.Itoa(n) + prose.Plural(n, " territory", " territories")
}

func (s *scenario) cash(amount int) string { return strconv.Itoa(amount) + " " + s.currency }

// Name is the power's name at the head of a sentence.
func (pw *power) Name() string { return prose.Capitalise(pw.name) }

// some lists the first few of many choices.
func some(choices []string) string {
	const most = 6
	if len(choices) > most {
		choices = append(choices[:most:most], "others")
	}
	return prose.Or(choices)
}

// titled leaves out the blocks that have nothing in them, and with them the
// section, if that leaves none.
func titled(title string, blocks ...view.Block) []view.Section {
	return compose.NonEmpty([]view.Section{compose.Section(title, blocks...)})
}

// grid is a table whose heads follow its rows.
func grid(rows [][]string, head ...string) view.Block { return compose.Table(head, rows) }

func row(cells ...any) []string {
	return lo.Map(cells, func(c any, _ int) string { return fmt.Sprint(c) })
}
