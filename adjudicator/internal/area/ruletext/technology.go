package ruletext

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// TechnologyRules are the texts of TE-2 to TE-7 or, for a scenario with technologies of its own, of TE-3 and TE-8.
func TechnologyRules(s *state.Scenario) []rules.Rule {
	p := s.Profile
	if s.Technologies[0].Rule != "TE-2" {
		return append(rocketRule(s), core.Rule("TE-8", "Technologies", lo.Map(s.Technologies, func(t *state.Technology, _ int) string { return describeTechnology(s, t) })...))
	}
	submarines := []string{"Submarines add 1 to their attack."}
	if p.SuperSubmarineDefence > 0 {
		submarines = append(submarines, fmt.Sprintf("They add %d to their defence.", p.SuperSubmarineDefence))
	}
	heavy := "Each can hit, and a raid adds them up."
	if p.HeavyBombersBestDie {
		heavy = "Only the best counts, and a raid adds 1 to it. Under Low Luck each further die adds 1 to the bomber's attack."
	}
	return []rules.Rule{
		core.Rule("TE-2", "Jets", "Aircraft that are not bombers add 1 to their defence, and guns do not fire at them."),
		rocketRule(s)[0],
		core.Rule("TE-4", "Super submarines", submarines...),
		core.Rule("TE-5", "Long range", fmt.Sprintf("Aircraft have %d more moves.", state.LongRangeBonus)),
		core.Rule("TE-6", "Destroyer bombardment", "Destroyers bombard for a landing, at their attack value (WC-7)."),
		core.Rule("TE-7", "Heavy bombers", fmt.Sprintf("A bomber that attacks or raids rolls %d dice.", s.HeavyBomberDice()), heavy),
	}
}

// rocketRule is TE-3, if the scenario has rockets.
func rocketRule(s *state.Scenario) []rules.Rule {
	terms, _ := s.Opening.Rockets(s.Powers[0])
	if terms == nil {
		return nil
	}
	return []rules.Rule{core.Rule("TE-3", "Rockets",
		fmt.Sprintf("Before the battles, a %s may fire a rocket at an enemy factory%s within %d moves, over land or sea.",
			cmp.Or(combat.NameLaunchers(terms), "gun"), lo.Ternary(s.HasBases(), " or base", ""), terms.Range),
		lo.Ternary(s.Profile.RocketsOverImpassable, "", "It cannot cross a place that is closed to every unit."),
		"In a turn a territory fires one rocket"+lo.Ternary(terms.Salvos, ".", ", and a factory is hit by one."),
		"A rocket meets no flak, and does what a bomber with one die does (WC-9).")}
}

func describeTechnology(s *state.Scenario, t *state.Technology) string {
	parts := lo.Map(t.Gains, func(g state.Gain, _ int) string { return DescribeGain(g) })
	if prices := lo.FilterMap(s.UnitTypes, func(k *state.UnitType, _ int) (string, bool) {
		return fmt.Sprint(k.Name, " ", t.Prices[k]), t.Prices[k] > 0
	}); len(prices) > 0 {
		parts = append(parts, "prices of "+strings.Join(prices, ", "))
	}
	if t.RepairDiscount > 0 {
		parts = append(parts, fmt.Sprintf("repairs cost %d%% less", t.RepairDiscount))
	}
	if t.Bonds > 0 {
		parts = append(parts, "each income has "+prose.Plural(t.Bonds, "a die", fmt.Sprint(t.Bonds, " dice"))+" added")
	}
	if t.Rule != "TE-8" {
		parts = append(parts, "see "+t.Rule)
	}
	return prose.Capitalise(t.Name) + ": " + cmp.Or(strings.Join(parts, "; "), "nothing by itself") + "."
}

// DescribeGain is such as "tanks get +1 attack".
func DescribeGain(g state.Gain) string {
	var figures, abilities []string
	for _, part := range []struct {
		n    int
		what string
	}{
		{g.Attack, "attack"}, {g.Defence, "defence"}, {g.Move, "move"}, {g.AttackDice, "attack dice"}, {g.AirAttack, "attack in air battles"},
		{g.AirDefence, "defence in air battles"}, {g.Flak, "flak"}, {g.Supports, "units supported"}, {g.BombBonus, "raid damage"},
		{g.Builds, "output" + lo.Ternary(g.LeastValue > 0, fmt.Sprintf(" in land worth %d", g.LeastValue), "")},
	} {
		if part.n != 0 {
			figures = append(figures, fmt.Sprintf("%+d %s", part.n, part.what))
		}
	}
	if figures != nil {
		abilities = append(abilities, "get "+strings.Join(figures, ", "))
	}
	return state.NameTypes(g.Units, prose.And) + " " + prose.And(lo.Compact(append(abilities, lo.Ternary(g.Blitz, "blitz", ""), lo.Ternary(g.Bombard, "bombard", ""), lo.Ternary(g.BestDie, "count only their best die", ""),
		lo.Ternary(g.AboveFlak, "face no flak", ""), lo.Ternary(g.RidesWith != nil, "ride with "+state.NameTypes(g.RidesWith, prose.Or)+" (SU-2)", ""))))
}
