// Package terrain is the module of kinds of ground and water (ZN-1). It reads and words
// them, and the base rules play them from each zone's site.
package terrain

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
)

// Load switches the module on if the scenario has the section "terrain".
func Load(s *module.Setup) {
	l, board := s.Loader, s.Scenario.Board
	if len(s.File.Terrain) == 0 {
		return
	}
	l.Under("terrain")
	var lines []string
	for _, w := range s.File.Terrain {
		l.Require(w.Name.Value != "" && len(w.In) > 0, w.Name.Line, "a terrain needs a name, and a list of zones under in")
		t := &state.Terrain{
			Name: w.Name.Value, NoBlitz: l.UnitTypes(w.NoBlitz), Bars: l.UnitTypes(w.Bars),
			Bonus: [2]map[*state.UnitType]int{battle.Attacker: loadBonus(l, w.Attack), battle.Defender: loadBonus(l, w.Defence)},
		}
		zones := l.Zones(w.In)
		for _, z := range zones {
			board.Sites[z].Terrain = append(board.Sites[z].Terrain, t)
		}
		lines = append(lines, fmt.Sprintf("%s: %s. It is in %s.", prose.Capitalise(t.Name), describe(s.Scenario, t), prose.And(board.Names(zones))))
	}
	s.Registry.AddTables(compose.Section("Terrain", compose.List(lines...)))
	s.Registry.AddRule("ZN-1", "Terrain", "A zone's terrain can change what units hit on in a battle there, bombarding ships among them. It can keep some units out, "+
		"and let others blitz neither through the zone nor into it. Where a zone has several kinds, they add up. HELP TERRAIN lists them.")
	s.Registry.Hooks.Briefings = append(s.Registry.Hooks.Briefings, func(*state.Power) string { return "Terrain matters on this map: see HELP TERRAIN." })
}

func loadBonus(l *load.Loader, written map[string]schema.Number) map[*state.UnitType]int {
	bonus := map[*state.UnitType]int{}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		n := written[name]
		l.Require(max(n.Value, -n.Value) <= battle.Faces, n.Line, "a terrain adds from -%d to %[1]d", battle.Faces)
		bonus[l.UnitType(schema.Text{Value: name, Line: n.Line})] = n.Value
	}
	return bonus
}

func describe(s *state.Scenario, t *state.Terrain) string {
	var terms []string
	for side, verb := range [2]string{battle.Attacker: "attack", battle.Defender: "defend"} {
		bonus := func(k *state.UnitType) int { return t.Bonus[side][k] }
		for _, alike := range lo.PartitionBy(s.TypesWhere(func(k *state.UnitType) bool { return bonus(k) != 0 }), bonus) {
			terms = append(terms, fmt.Sprintf("%s %s at %+d", state.NameTypes(alike, prose.And), verb, bonus(alike[0])))
		}
	}
	if t.NoBlitz != nil {
		terms = append(terms, state.NameTypes(t.NoBlitz, prose.And)+" do not blitz")
	}
	if t.Bars != nil {
		terms = append(terms, state.NameTypes(t.Bars, prose.And)+" cannot enter")
	}
	return lo.CoalesceOrEmpty(strings.Join(terms, "; "), "no effect")
}
