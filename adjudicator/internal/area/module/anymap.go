package module

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// The modules' rules were written for the shipped world, and their texts and
// examples name its powers and places. On any other map they are told afresh.

// IsWorld reports whether the scenario has the powers and the seas that those texts name.
func IsWorld(s *state.Scenario) bool {
	return s.Board.NamesPlace("Iceland Basin") && s.Board.NamesPlace("Guiana Basin") &&
		!slices.ContainsFunc([]rules.Seat{"germany", "japan", "uk", "usa", "ussr"}, func(seat rules.Seat) bool { return s.PowerOf(seat) == nil })
}

// Retell gives rules other texts and titles, by id. An empty text leaves its rule out.
func Retell(s *state.Scenario, clauses []rules.Rule, texts, titles map[string]string) []rules.Rule {
	if IsWorld(s) {
		return clauses
	}
	for i, rule := range clauses {
		if text, ok := texts[rule.ID]; ok {
			clauses[i].Title, clauses[i].Text = cmp.Or(titles[rule.ID], rule.Title), text
		}
	}
	return lo.Filter(clauses, func(rule rules.Rule, _ int) bool { return rule.Text != "" })
}

// Plurals names the kinds that pass a test.
func Plurals(s *state.Scenario, test func(*state.UnitType) bool) string {
	return prose.AndOrNone(lo.Map(s.TypesWhere(test), func(k *state.UnitType, _ int) string { return k.Plural }))
}

// PowerNames names powers as a sentence does.
func PowerNames(powers []*state.Power) []string {
	return lo.Map(powers, func(pw *state.Power, _ int) string { return pw.Name })
}
