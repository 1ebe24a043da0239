package rulecase

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

var update = flag.Bool("update", false, "rewrite the manual from what the scenarios say of themselves")

var markedPart = regexp.MustCompile(`(?s)<!-- sheet: (\w+) -->\n.*?<!-- end -->`)

// Manual checks that a Markdown page agrees with a scenario's info, or with
// -update rewrites it. Each part that comes from the info stands between
// "<!-- sheet: PART -->" and "<!-- end -->", where PART is seats, orders,
// standing, options, rules or tables.
func Manual(t *testing.T, path string, info *rules.ScenarioInfo) {
	t.Helper()
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	parts := manualParts(info)
	if !markedPart.Match(page) {
		t.Fatalf("%s has no marked part", path)
	}
	fresh := markedPart.ReplaceAllStringFunc(string(page), func(old string) string {
		name := markedPart.FindStringSubmatch(old)[1]
		if _, ok := parts[name]; !ok {
			t.Fatalf("%s: there is no part %q", path, name)
		}
		return fmt.Sprintf("<!-- sheet: %s -->\n\n%s<!-- end -->", name, markdown(parts[name]))
	})
	switch {
	case fresh == string(page):
	case !*update:
		t.Errorf("%s is out of date: run this test with -update, and read the change", path)
	default:
		if err := os.WriteFile(path, []byte(fresh), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func manualParts(info *rules.ScenarioInfo) map[string][]view.Section {
	parts := map[string][]view.Section{"tables": info.Tables}
	add := func(part, title string, blocks ...view.Block) {
		parts[part] = append(parts[part], view.Section{Title: title, Blocks: blocks})
	}
	standing := &view.Table{Head: []string{"Seat", "Default", "Meaning"}}
	for _, seat := range info.Seats {
		add("seats", seat.Title, view.Block{Text: seat.Briefing}, view.Block{Text: "A first mail:"}, view.Block{Lines: seat.Sample})
		for _, topic := range seat.Standing {
			standing.Rows = append(standing.Rows, []string{seat.Title, code(topic.Default), topic.Help})
		}
	}
	add("standing", "", view.Block{Table: standing})

	orders := &view.Table{Head: []string{"Order", "What it does", "Also written"}}
	for _, v := range info.Verbs {
		orders.Rows = append(orders.Rows, []string{code(v.Examples...), v.Help, code(v.Synonyms...)})
	}
	add("orders", "", view.Block{Table: orders})

	options := &view.Table{Head: []string{"Option", "Default", "Values", "Meaning"}}
	for _, o := range info.Options {
		options.Rows = append(options.Rows, []string{code(o.Name), o.Default, o.Choices(), o.Help})
	}
	add("options", "", view.Block{Table: options})

	for _, r := range info.Rules {
		add("rules", r.ID+" "+r.Title, view.Block{Text: r.Text})
	}
	return parts
}

func code(texts ...string) string {
	if len(texts) == 0 {
		return ""
	}
	return "`" + strings.Join(texts, "`, `") + "`"
}

// markdown sets each paragraph, item and row on one line.
func markdown(sections []view.Section) string {
	var b strings.Builder
	lines := func(prefix string, items ...string) {
		for _, item := range items {
			if item != "" {
				b.WriteString(prefix + item + "\n")
			}
		}
	}
	row := func(cells []string) { lines("| ", strings.Join(cells, " | ")+" |") }
	for _, section := range sections {
		if section.Title != "" {
			lines("### ", section.Title+"\n")
		}
		for _, block := range section.Blocks {
			lines("", block.Text, block.Alert)
			lines("- ", block.List...)
			lines("    ", block.Lines...)
			if t := block.Table; t != nil {
				row(t.Head)
				lines("|", strings.Repeat("---|", len(t.Head)))
				for _, cells := range t.Rows {
					row(cells)
				}
			}
			if m := block.Map; m != nil {
				lines("Map: ", m.Caption+". Shaded: "+strings.Join(m.Shaded, " "))
			}
			b.WriteString("\n")
		}
	}
	return b.String()
}
