package wording

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// SomeOf lists the first few of many choices.
func SomeOf(choices []string) string {
	const most = 6
	if len(choices) > most {
		choices = append(choices[:most:most], "others")
	}
	return prose.Or(choices)
}

// Section leaves out the blocks that have nothing in them, and with them the
// section, if that leaves none.
func Section(title string, blocks ...view.Block) []view.Section {
	return compose.NonEmpty([]view.Section{compose.Section(title, blocks...)})
}

// Table is a table whose heads follow its rows.
func Table(rows [][]string, head ...string) view.Block { return compose.Table(head, rows) }

func Row(cells ...any) []string {
	return lo.Map(cells, func(c any, _ int) string { return fmt.Sprint(c) })
}

// Commas joins the parts of an entry's state that are not empty.
func Commas(parts ...string) string { return prose.Join(", ", parts...) }

func Counted(n int, what string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("%d %s", n, what)
}

func PlainRule(id, title, text string) rules.Rule {
	return rules.Rule{ID: id, Title: title, Text: text}
}

// Rule makes a rule of those of its sentences that are not empty.
func Rule(id, title string, sentences ...string) rules.Rule {
	return PlainRule(id, title, prose.Join(" ", sentences...))
}

func Territories(n int) string {
	return strconv.Itoa(n) + prose.Plural(n, " territory", " territories")
}

func OrNone(items []string) string { return cmp.Or(prose.And(items), "none") }
