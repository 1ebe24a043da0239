package ruletext

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/atlas"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/view"
)

func unitTable(s *state.Scenario) []view.Section {
	rows := lo.Map(s.UnitTypes, func(k *state.UnitType, _ int) []string {
		return compose.Row(k.Name, k.Short, k.Cost, k.Attack, k.Defence, k.Move)
	})
	var notes []string
	for _, ability := range []struct {
		text string
		has  func(*state.UnitType) bool
	}{
		{"Can blitz", func(k *state.UnitType) bool { return k.Blitz }},
		{"Can land on a carrier", func(k *state.UnitType) bool { return k.LandsOnCarriers() }},
		{"Can bomb factories", func(k *state.UnitType) bool { return k.Bombing }},
		{"Can bombard", func(k *state.UnitType) bool { return k.Bombard }},
		{"Takes two hits", func(k *state.UnitType) bool { return k.HitPoints > 1 }},
		{"Heavy, so no raider of freighters", func(k *state.UnitType) bool { return k.HeavyBomber }},
		{"Special, so never a freighter's cargo", func(k *state.UnitType) bool { return k.Special }},
	} {
		if kinds := s.TypesWhere(ability.has); len(kinds) > 0 {
			notes = append(notes, ability.text+": "+prose.And(lo.Map(kinds, func(k *state.UnitType, _ int) string { return k.Name }))+".")
		}
	}
	return compose.SectionIfAny("Units", compose.Table([]string{"Unit", "Short", "Cost", "Attack", "Defence", "Move"}, rows), compose.List(notes...))
}

// priceTable has the powers for which the table of units is not the price list.
func priceTable(s *state.Scenario) []view.Section {
	special := lo.Filter(s.Economies, func(pw *state.Power, _ int) bool {
		return slices.ContainsFunc(s.UnitTypes, func(k *state.UnitType) bool {
			return s.Opening.Price(pw, k) != k.Cost || s.Opening.Smallest(pw, k).Count > 1
		})
	})
	return compose.SectionIfAny("Prices", compose.List(lo.Map(special, func(pw *state.Power, _ int) string { return pw.Title + ": " + s.Opening.PriceList(pw) + "." })...))
}

func canalTable(s *state.Scenario) []view.Section {
	return compose.SectionIfAny("Canals", compose.List(lo.Map(s.Board.Atlas.Canals(), func(c atlas.Canal, _ int) string {
		text := c.Name + ", between " + prose.And(s.Board.Names(c.Between[:])) + ", needs " + prose.And(s.Board.Names(c.Banks)) + "."
		if canal, _ := lo.Find(s.Board.Sites[c.Between[0]].Canals, func(own *state.Canal) bool { return own.Name == c.Name }); canal.OpenTo != nil {
			text += " Those that pass freely: " + state.NameTypes(canal.OpenTo, prose.AndOrNone) + "."
		}
		return text
	})...))
}
