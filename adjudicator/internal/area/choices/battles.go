package choices

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/combat"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
)

func (m *Menu) battlesPanel() rules.Panel {
	zones := lo.Uniq(lo.Map(m.End.Battles(), func(f core.Forecast, _ int) state.Zone { return f.At }))
	if len(zones) == 0 {
		return rules.Panel{}
	}
	return rules.Panel{ID: "battles", Title: "Battles", Note: fmt.Sprintf("%d ordered", len(zones)), Controls: func() []rules.Control {
		return lo.FlatMap(zones, func(z state.Zone, _ int) []rules.Control { return m.retreatControls(z) })
	}}
}

// retreatControls set the terms of the draft's battle in a zone, if it has one (WC-10).
func (m *Menu) retreatControls(z state.Zone) []rules.Control {
	forecast, _, fought := lo.FindLastIndexOf(m.End.Battles(), func(f core.Forecast) bool { return f.At == z })
	if !fought {
		return nil
	}
	terms := combat.RetreatTerms{Given: true, To: state.Nowhere}
	for _, a := range Commands[combat.AttackOrder](m) {
		if a.At == z && a.Terms.Given {
			terms = a.Terms
		}
	}
	with := func(when battle.Retreat, to state.Zone) rules.Order {
		return combat.AttackOrder{At: z, Terms: combat.RetreatTerms{Given: true, When: when, To: lo.Ternary(when == battle.Retreat{}, state.Nowhere, to)}}.Order(m.Scenario)
	}
	conditions := m.retreatConditions(z, terms.When)
	labels := lo.Map(conditions, func(when battle.Retreat, _ int) string {
		_, words, _ := strings.Cut(with(when, state.Nowhere).Text, " retreat ")
		return "Retreat " + words
	})
	name := m.Scenario.Board.Name(z)
	_, odds := m.odds(forecast)
	controls := []rules.Control{{
		Label: "Battle in " + name, Note: odds,
		Options: m.OneOf("Retreat by standing order", labels, lo.Map(conditions, func(when battle.Retreat, _ int) rules.Order { return with(when, terms.To) })),
	}}
	if t := m.Before(core.RaidStep); t != nil && terms.When != (battle.Retreat{}) {
		if ways := combat.WaysBack(t, z, combat.Attackers(t, z)); len(ways) > 1 {
			controls = append(controls, rules.Control{Label: "Retreat from " + name + " to", Options: lo.Map(ways, func(to state.Zone, _ int) rules.Offer {
				return m.Option(m.Scenario.Board.Name(to), with(terms.When, to))
			})})
		}
	}
	return controls
}

// retreatConditions lists the usual ones, and the one in force. A player can type any other.
func (m *Menu) retreatConditions(z state.Zone, inForce battle.Retreat) []battle.Retreat {
	conditions := []battle.Retreat{{}, {AfterRound: 1}, {AfterRound: 2}, {LandUnitsBelow: 1}, {LandUnitsBelow: 2}, {LandUnitsBelow: 3}}
	if m.Scenario.Board.IsSea(z) {
		conditions = append(conditions[:3], battle.Retreat{UnitsBelow: 2}, battle.Retreat{UnitsBelow: 3})
	}
	if !slices.Contains(conditions, inForce) {
		conditions = append(conditions, inForce)
	}
	return conditions
}

// rocketsPanel has a row for each factory in range (TE-3).
func (m *Menu) rocketsPanel() rules.Panel {
	t := m.Before(core.PurchaseStep)
	if t == nil || len(combat.FreeRockets(t)) == 0 {
		return rules.Panel{}
	}
	return rules.Panel{ID: "rockets", Title: "Rockets", Controls: func() []rules.Control {
		return lo.Map(lo.PartitionBy(combat.FreeRockets(t), func(r combat.Rocket) state.Zone { return r.Target }), func(shots []combat.Rocket, _ int) rules.Control {
			if m.Scenario.HasBases() {
				shots = lo.CrossJoinBy2(t.Pos.Targets(shots[0].Target, nil), shots, func(u state.Unit, r combat.Rocket) combat.Rocket { r.Facility = u.Type; return r })
			}
			return rules.Control{Label: m.Scenario.Board.Name(shots[0].Target), Options: m.OneOf("None",
				lo.Map(shots, m.rocketLabel), lo.Map(shots, func(r combat.Rocket, _ int) rules.Order { return r.Order(m.Scenario) }))}
		})
	}}
}

func (m *Menu) rocketLabel(r combat.Rocket, _ int) string {
	label := "From " + m.Scenario.Board.Name(r.Site)
	if r.Facility != nil {
		label += ", at the " + r.Facility.FacilityName()
	}
	return label
}

// warPanel has the declarations that the power could make (WC-14).
func (m *Menu) warPanel() rules.Panel {
	targets := lo.Filter(append([]*state.Power{nil}, m.Scenario.Powers...), func(pw *state.Power, _ int) bool {
		return (pw == nil || !m.Start.Pos.AtWar(pw)) && m.Works(combat.Declaration{Target: pw})
	})
	if len(targets) == 0 || m.Scenario.HasPolitics() {
		return rules.Panel{}
	}
	return rules.Panel{ID: "war", Title: "Declare war", Controls: func() []rules.Control {
		return lo.Map(targets, func(pw *state.Power, _ int) rules.Control {
			label := "Join the war"
			if pw != nil {
				label = "On " + pw.Name
			}
			control := m.Switch(label, "", combat.Declaration{Target: pw}.Order(m.Scenario))
			m.dropSpoilt(&control.Options[0])
			return control
		})
	}}
}
