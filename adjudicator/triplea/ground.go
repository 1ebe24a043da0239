package triplea

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/naming"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

const maxTerrains = 200

// readTerrain reads the territory effects (ZN-1). One that no zone has, or that does nothing, is left out.
func readTerrain(c *converter) {
	kinds := gamefile.Declare(&c.Findings, "territory effect", maxTerrains, c.root.All("territoryeffectlist", "territoryeffect"), func(e *gamefile.Element) *schema.Terrain {
		return &schema.Terrain{Name: yamlwrite.Value(naming.Titles{}.Of(e.Get("name")))}
	})
	for z, a := range attached(c, territoryClass, &c.zones) {
		for _, entry := range a.AllIf(z.onMap(), "territoryEffect") {
			for name := range strings.SplitSeq(entry.Value, ":") {
				if kind := kinds.Find(&c.Findings, entry.Line, name); kind != nil {
					kind.In = append(kind.In, yamlwrite.Value(z.name))
				}
			}
		}
	}
	for kind, a := range attached(c, terrainClass, &kinds) {
		if a.optional, a.used = true, kind.In != nil; a.used {
			kind.Attack, kind.Defence = readTerrainBonus(c, a, "combatOffenseEffect"), readTerrainBonus(c, a, "combatDefenseEffect")
			kind.NoBlitz, kind.Bars = typeNames(c.typesListed(&a.Settings, "noBlitz")), typeNames(c.typesListed(&a.Settings, "unitsNotAllowed"))
		}
	}
	c.sections.Terrain = lo.FromSlicePtr(lo.Filter(kinds.List, func(kind *schema.Terrain, _ int) bool {
		return len(kind.Attack)+len(kind.Defence)+len(kind.NoBlitz)+len(kind.Bars) > 0
	}))
}

// readTerrainBonus reads values such as "-1:armour:mech_infantry". A later one for a type replaces an earlier.
func readTerrainBonus(c *converter, a *attachment, option string) (bonus map[string]schema.Number) {
	for _, entry := range a.All(option) {
		n, list, counted := cutCount(entry.Value)
		if !counted || max(n, -n) > battle.Faces {
			a.Reject(entry)
			continue
		}
		for _, t := range c.typesIn(entry.Line, list) {
			bonus = lo.Assign(bonus, map[string]schema.Number{t.Name: yamlwrite.Ranked(n, slices.Index(c.types.List, t))})
		}
	}
	return bonus
}

// stackingOptions has the scenario's word for each of TripleA's limits.
var stackingOptions = [][2]string{{"movementLimit", "move"}, {"attackingLimit", "attack"}, {"placementLimit", "placement"}}

// readStacking reads the limits of types, such as "2:owned", and those of players, which go on to list types (ZN-2).
func readStacking(c *converter) {
	for _, option := range stackingOptions {
		for _, t := range c.types.List {
			if entry := t.options.Get(option[0]); entry != nil {
				addStackLimit(c, &t.options, entry, entry.Value+":"+t.original, option[1], nil)
			}
		}
		for p, a := range attached(c, playerClass, &c.players) {
			for _, entry := range a.AllIf(p.plays() && p.lead == nil, option[0]) {
				addStackLimit(c, &a.Settings, entry, entry.Value, option[1], seats([]*player{p}))
			}
		}
	}
	// Limits that differ only in the power, or then only in the kind of move, become one.
	merge := func(field func(*schema.StackLimit) *[]schema.Text) {
		c.sections.Stacking = lo.Map(lo.PartitionBy(c.sections.Stacking, func(l schema.StackLimit) string {
			bindsAll := *field(&l) == nil
			*field(&l) = nil
			return fmt.Sprint(l, bindsAll)
		}), func(alike []schema.StackLimit, _ int) schema.StackLimit {
			for _, other := range alike[1:] {
				*field(&alike[0]) = lo.Uniq(slices.Concat(*field(&alike[0]), *field(&other)))
			}
			return alike[0]
		})
	}
	merge(func(l *schema.StackLimit) *[]schema.Text { return &l.For })
	merge(func(l *schema.StackLimit) *[]schema.Text { return &l.On })
}

func addStackLimit(c *converter, options *gamefile.Settings, entry *gamefile.Setting, value, way string, powers []schema.Text) {
	most, rest, counted := cutCount(value)
	whose, list, _ := strings.Cut(rest, ":")
	counting := map[string]string{"owned": "own", "allied": "side", "total": "all"}[whose]
	types := c.types.List
	switch {
	case !counted || most < 0 || counting == "":
		options.Reject(entry)
		return
	case most >= battle.MaxUnitCount: // no zone holds more
		return
	case !strings.EqualFold(list, "all") || c.types.ByName[list] != nil:
		types = c.typesIn(entry.Line, list)
	}
	if way == "placement" || slices.ContainsFunc(types, func(t *unitType) bool { return t.Move > 0 }) {
		c.sections.Stacking = append(c.sections.Stacking, schema.StackLimit{
			Units: typeNames(types), Most: yamlwrite.Value(most), Counting: yamlwrite.Value(counting), On: yamlwrite.Values([]string{way}), For: powers,
		})
	}
}

// readBattleRounds reads ZN-3.
func readBattleRounds(c *converter) {
	c.profile.LandRounds = c.properties.NumberUpTo("Land Battle Rounds", 0, battle.MaxRoundLimit)
	c.profile.SeaRounds = c.properties.NumberUpTo("Sea Battle Rounds", 0, battle.MaxRoundLimit)
}
