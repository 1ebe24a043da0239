package core

import (
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

func coreVerbs(s *state.Scenario) []order.Verb {
	verbs := []order.Verb{{Read: order.ReadMove, Verb: rules.Verb{
		Word: "MOVE", Synonyms: []string{"GO", "SEND"},
		Help:     "Moves units to a town or hex by the cheapest legal path, or through the places named after \"via\".",
		Examples: Examples(s, "MOVE UNITS to NEAR"),
	}}, {Read: order.ReadMarch, Verb: rules.Verb{
		Word:     "MARCH",
		Help:     "Moves units as far as they can go, this turn and every turn, until they arrive, meet the enemy or get another order.",
		Examples: Examples(s, "MARCH UNIT toward GOAL"),
	}}, {Read: order.ReadHold, Verb: rules.Verb{
		Word: "HOLD", Synonyms: []string{"HALT", "STAY"},
		Help:     "Keeps units where they are, and ends their march. A unit with no order and no march stays anyway.",
		Examples: Examples(s, "HOLD UNIT"),
	}}, {Read: order.ReadAttack, Link: "with", Verb: rules.Verb{
		Word: "ATTACK", Synonyms: []string{"STORM"},
		Help: "Attacks a hex with units that are next to it once all have moved. With \"advance\" they go in if they clear it; " +
			"name units after \"advance\" to send only those.",
		Examples: Examples(s, "ATTACK FOE with UNITS advance"),
	}}}

	if len(s.Choices) == 0 {
		return verbs
	}
	return append(verbs, order.Verb{
		Verb: rules.Verb{
			Word: "CHOOSE", Synonyms: []string{"BUY"},
			Help:     "For " + s.Sides[1].Name + ", in the first phase only: buys an option with victory points.",
			Examples: []string{"CHOOSE " + s.Choices[0].Name},
		},
		Read: order.ReadChoose,
	})
}

// Examples fills the words in capitals with the scenario's own names. Of the
// first side, UNIT, UNITS, TANK and ENGINEER are units, HOME is where it
// retreats to, and HARBOUR a port. FOE is a hex of the enemy's, NEAR the one
// before it, and GOAL the town that ends the game.
func Examples(s *state.Scenario, lines ...string) []string {
	first, foe := s.Sides[0], exampleTarget(s)
	near, port := first.Home, first.Home
	for _, town := range s.Map.Board.Towns() {
		if town.Port != nil && s.Opening.Holder(town.Hex) == first {
			port = town.Hex
		}
	}
	if way := s.Map.CostsFrom(terrain.Infantry, first.Home).Path(foe); len(way) > 1 {
		near = way[len(way)-2]
	}
	names := strings.NewReplacer(
		"TANK", lo.FindOrElse(first.Units, first.Units[0], (*state.Unit).IsArmour).Name,
		"ENGINEER", lo.FindOrElse(first.Units, first.Units[0], func(u *state.Unit) bool { return u.Engineer }).Name,
		"UNITS", strings.Join(state.UnitNames(first.Units[:min(2, len(first.Units))]), ", "), "UNIT", first.Units[0].Name,
		"HOME", s.Map.Name(first.Home), "HARBOUR", s.Map.Name(port),
		"FOE", s.Map.Name(foe), "NEAR", s.Map.Name(near), "GOAL", s.Map.Name(s.Victory.Goal))
	return lo.Map(lines, func(line string, _ int) string { return names.Replace(line) })
}

func exampleTarget(s *state.Scenario) terrain.Place {
	p, first, second := s.Opening, s.Sides[0], s.Sides[1]
	// On a long front, a town on the border makes a better example than any far corner.
	for _, at := range p.Occupied(second) {
		if first.Large() && s.Map.Board.Town(at) != nil && !s.Map.IsCity(at) && p.InContact(second, at) {
			return at
		}
	}
	if u, ok := lo.Find(second.Units, p.OnMap); ok {
		return p.At(u)
	}
	return s.Victory.Goal
}
