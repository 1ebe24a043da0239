package area

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// The modules' rules were written for the shipped world, and their texts and
// examples name its powers and places. On any other map they are told afresh.

// isWorld reports whether the scenario has the powers and the seas that those texts name.
func (s *scenario) isWorld() bool {
	return s.namesPlace("Iceland Basin") && s.namesPlace("Guiana Basin") &&
		!slices.ContainsFunc([]rules.Seat{"germany", "japan", "uk", "usa", "ussr"}, func(seat rules.Seat) bool { return s.seated(seat) == nil })
}

// retold gives rules other texts and titles, by id. An empty text leaves its rule out.
func (s *scenario) retold(clauses []rules.Rule, texts, titles map[string]string) []rules.Rule {
	if s.isWorld() {
		return clauses
	}
	for i, rule := range clauses {
		if text, ok := texts[rule.ID]; ok {
			clauses[i].Title, clauses[i].Text = cmp.Or(titles[rule.ID], rule.Title), text
		}
	}
	return lo.Filter(clauses, func(rule rules.Rule, _ int) bool { return rule.Text != "" })
}

// plurals names the kinds that pass a test.
func (s *scenario) plurals(test func(*kind) bool) string {
	return orNone(lo.Map(s.kindsWhere(test), func(k *kind, _ int) string { return k.Plural }))
}

func powerNames(powers []*power) []string {
	return lo.Map(powers, func(pw *power, _ int) string { return pw.name })
}

func orNone(items []string) string { return cmp.Or(prose.And(items), "none") }

// orDefault gives a figure that was left out its default.
func orDefault(n schema.Number, fallback int) schema.Number {
	if n.Line == 0 {
		n.Value = fallback
	}
	return n
}

// beside lends keys that were left out the line of one that was not, so that
// their problems point at their entry.
func beside(keys ...*schema.Text) {
	line := 0
	for _, key := range keys {
		line = max(line, key.Line)
	}
	for _, key := range keys {
		key.Line = cmp.Or(key.Line, line)
	}
}
