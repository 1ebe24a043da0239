// Package blockade is the module of warships that cut the income of an enemy's coast (CV-1).
package blockade

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

const (
	rule = "CV-1"
	// highestLoss is the highest die that costs anything.
	highestLoss = 3
)

type config struct {
	zones  []state.Zone
	units  map[*state.UnitType]int
	dice   bool
	immune []*state.Power
}

// Load switches the module on if the scenario has the section "blockades".
func Load(s *module.Setup) {
	l, r, w := s.Loader, s.Registry, s.File.Blockades
	if w == nil {
		return
	}
	l.Under("blockades")
	cfg := &config{zones: l.SeaZones(w.Zones), units: l.ByType(w.Units, "a unit's figure"), dice: w.Dice, immune: l.Countries(w.Immune)}
	if !l.Require(len(cfg.zones) > 0 && len(cfg.units) > 0, 0, "blockades need zones and units") {
		return
	}
	r.AddRule(rule, "Convoy blockades", cfg.ruleText(s.Scenario))
	r.AddTables(compose.Section("Convoy zones", compose.Text("%s.", prose.And(s.Scenario.Board.Names(cfg.zones)))))
	r.Hooks.Income = append(r.Hooks.Income, cfg.account)
	s.Present.Drawings = append(s.Present.Drawings, cfg.draw)
	if cfg.dice {
		r.Hooks.Collections = append(r.Hooks.Collections, cfg.roll)
	}
}

func (cfg *config) draw(p *state.Position, m *view.Map) {
	for _, name := range p.Scenario.Board.Names(cfg.zones) {
		m.Badges = lists.AppendUnique(m.Badges, view.Badge{Zone: name, Kind: "convoy zone"})
	}
}

func (cfg *config) ruleText(s *state.Scenario) string {
	figures := lo.FilterMap(s.UnitTypes, func(k *state.UnitType, _ int) (string, bool) {
		return fmt.Sprint(k.Name, " ", cfg.units[k]), cfg.units[k] > 0
	})
	harm := "Each takes its figure"
	if cfg.dice {
		harm = fmt.Sprintf("Each rolls its number of dice, and a die of 1 to %d takes as much", highestLoss)
	}
	text := fmt.Sprintf("As a power collects, enemy units in a convoy zone (HELP CONVOY ZONES) cut the income of its territories on that coast. %s: %s. "+
		"Friendly ships are no protection. No territory loses more than its value, and objectives are untouched.", harm, strings.Join(figures, ", "))
	if cfg.immune != nil {
		text += " Nothing is taken from " + prose.Or(state.NamePowers(cfg.immune)) + "."
	}
	return text
}

// blockade is one zone's threat to a power's income.
type blockade struct {
	at      state.Zone
	raiders []state.Unit
	coast   []state.Zone
	// strength is what the raiders take, or their number of dice.
	strength int
}

func (cfg *config) blockades(p *state.Position, pw *state.Power) (list []blockade) {
	for _, z := range lo.Ternary(slices.Contains(cfg.immune, pw), nil, cfg.zones) {
		b := blockade{at: z, raiders: p.Units(z, func(u state.Unit) bool { return cfg.units[u.Type] > 0 && u.Aboard == 0 && p.Enemies(pw, u.Owner) })}
		if b.raiders == nil {
			continue
		}
		b.coast = lo.Filter(p.Scenario.Board.Neighbours(z), func(next state.Zone, _ int) bool { return p.Owner(next) == pw && p.Value(next) > 0 })
		if b.strength = lo.SumBy(b.raiders, func(u state.Unit) int { return cfg.units[u.Type] }); len(b.coast) > 0 {
			list = append(list, b)
		}
	}
	return list
}

// loss is what some blockades take together. Zones with the least choice of territories go
// first, and each takes first from the territories that fewest others can.
func loss(p *state.Position, list []blockade) (total int) {
	list = lo.Filter(list, func(b blockade, _ int) bool { return b.strength > 0 })
	slices.SortStableFunc(list, func(a, b blockade) int {
		return cmp.Or(min(len(a.coast), 2)-min(len(b.coast), 2), b.strength-a.strength)
	})
	rivals := func(z state.Zone) int {
		return min(2, lo.CountBy(list, func(b blockade) bool { return slices.Contains(b.coast, z) }))
	}
	taken := map[state.Zone]int{}
	for _, b := range list {
		for _, z := range slices.SortedStableFunc(slices.Values(b.coast), func(x, y state.Zone) int { return cmp.Or(rivals(x)-rivals(y), p.Value(x)-p.Value(y)) }) {
			n := min(b.strength, p.Value(z)-taken[z])
			b.strength, taken[z], total = b.strength-n, taken[z]+n, total+n
		}
	}
	return total
}

func describe(p *state.Position, list []blockade) string {
	return "blockade of " + prose.And(lo.Map(list, func(b blockade, _ int) string { return p.Scenario.Board.Name(b.at) }))
}

// account puts the loss in a statement or, where it needs dice, the most that it can be.
func (cfg *config) account(p *state.Position, _ rules.Options, s *core.Statement) {
	list := cfg.blockades(p, s.Power)
	switch {
	case len(list) == 0:
	case cfg.dice:
		worst := lo.Map(list, func(b blockade, _ int) blockade { b.strength *= highestLoss; return b })
		s.Mention(rule, fmt.Sprintf("%s: the dice can take up to %d", describe(p, list), loss(p, worst)))
	default:
		s.Add(rule, describe(p, list), -loss(p, list), "blockade")
	}
}

func (cfg *config) roll(t *core.Turn, s *core.Statement) {
	list := cfg.blockades(t.Pos, s.Power)
	for i, b := range list {
		name := t.Pos.Scenario.Board.Name(b.at)
		shown := lo.Times(b.strength, func(n int) int {
			return t.Resolution.Roll(dice.Label{Rule: rule, Seat: string(s.Power.Seat), Place: name, Unit: "blockade", Index: n + 1}, battle.Faces)
		})
		list[i].strength = lo.SumBy(shown, func(die int) int { return lo.Ternary(die <= highestLoss, die, 0) })
		t.Rule(rules.Ruling{Rule: rule, Text: fmt.Sprintf("%s: %s rolled %s against the convoys of %s. Those of %d or less come to %d, and its coast is worth %d.",
			name, state.NameForces(b.raiders), prose.Plural(b.strength, "1 die", fmt.Sprint(b.strength, " dice")), s.Power.Name, highestLoss, list[i].strength, lo.SumBy(b.coast, t.Pos.Value))})
	}
	if n := loss(t.Pos, list); n > 0 {
		s.Add(rule, describe(t.Pos, lo.Filter(list, func(b blockade, _ int) bool { return b.strength > 0 })), -n, "blockade")
	}
}
