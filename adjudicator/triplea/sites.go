package triplea

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/triplea/internal/gamefile"
	"umpire/adjudicator/triplea/internal/yamlwrite"
)

// readSites reads where each type may be placed (FA-2).
func readSites(c *converter) {
	restricted := c.properties.On("Unit Placement Restrictions")
	for _, t := range c.types.List {
		var site schema.Site
		readConstruction(c, t, &site)
		readRestrictions(c, &t.options, restricted, &site)
		readReplaced(c, t, &site)
		if entry := t.options.Get("maxBuiltPerPlayer"); entry != nil && entry.Value == "0" {
			t.forbidden = true
		}
		if site.MostOwned = yamlwrite.NonZero(t.options.Number("maxBuiltPerPlayer", 0)); !reflect.ValueOf(site).IsZero() {
			t.Site = &site
		}
	}
}

func readConstruction(c *converter, t *unitType, site *schema.Site) {
	const factory = "factory"
	o, on := &t.options, c.properties.On
	unlimited, with, without := on("Unlimited Constructions"), on("More Constructions with Factory"), on("More Constructions without Factory")
	if t.Domain != battle.Land {
		return
	}
	kind := cmp.Or(o.Get("constructionType"), &gamefile.Setting{Value: lo.Ternary(o.On("isFactory"), factory, "none")}).Value
	perTurn, most := o.Number("constructionsPerTerrPerTypePerTurn", 1), o.Number("maxConstructionsPerTypePerTerr", 1)
	switch built := o.SwitchOr("isConstruction", o.On("isFactory")); {
	case t.Factory && !built:
		c.UnsupportedAt(t.line, "a factory that another factory must build (%s)", t.original)
	case !built || t.Factory && kind == factory:
	case perTurn == 0 || most == 0:
		t.forbidden = true
	default:
		site.Construction, site.PerTurn, site.Most = kind, yamlwrite.Value(perTurn), yamlwrite.Value(most)
		switch {
		case kind == factory || strings.HasSuffix(kind, "structure"): // TripleA raises the limit of no such kind
		case unlimited:
			site.Most = schema.Number{}
		case with && without:
			site.UpToValue = yamlwrite.Value("always")
		case with || without:
			site.UpToValue = yamlwrite.Value(lo.Ternary(with, "with", "without") + " a factory")
		}
	}
}

func readRestrictions(c *converter, o *gamefile.Settings, inForce bool, site *schema.Site) {
	for _, entry := range o.AllIf(inForce, "unitPlacementRestrictions") {
		site.NotIn = zoneList(c.zonesIn(entry.Line, entry.Value))
	}
	for _, entry := range o.AllIf(inForce, "unitPlacementOnlyAllowedIn") {
		site.OnlyIn = zoneList(c.zonesIn(entry.Line, entry.Value))
	}
	for _, entry := range o.AllIf(inForce, "canOnlyBePlacedInTerritoryValuedAtX") {
		site.LeastValue = yamlwrite.NonZero(o.ParseNumber(entry, gamefile.MaxNumber))
	}
	for _, entry := range o.AllIf(inForce, "requiresUnits") {
		needed := lo.Map(lo.Uniq(c.typesIn(entry.Line, entry.Value)), func(t *unitType, _ int) string { return "1 " + t.Name })
		site.Needs = append(site.Needs, yamlwrite.Value(strings.Join(needed, ", ")))
	}
	for _, entry := range o.All("special") {
		if site.HomeOnly = inForce; entry.Value != "canOnlyPlaceInOriginalTerritories" {
			site.HomeOnly = false
			o.Reject(entry)
		}
	}
}

func readReplaced(c *converter, t *unitType, site *schema.Site) {
	for _, share := range readShares(c, t.options.All("consumesUnits")) {
		if share.n != 1 || len(share.types) != 1 || t.Domain == battle.Sea || share.types[0].Domain != battle.Land {
			t.options.Reject(share.Setting)
		} else {
			site.Replaces = yamlwrite.Value(share.types[0].Name)
		}
	}
}

// readRedirections reads options such as "British:UK_Pacific".
func readRedirections(c *converter) {
	for z, a := range attached(c, territoryClass, &c.zones) {
		// A sea zone that pays nothing is nothing to anybody.
		for _, entry := range a.AllIf(z.onMap() && (!z.sea || z.value > 0), "whenCapturedByGoesTo") {
			pair := c.countries(entry.Line, entry.Value)
			if len(pair) != 2 || z.sea {
				a.Reject(entry)
				continue
			}
			if !slices.Contains(c.powers, pair[0]) { // it captures nothing
				continue
			}
			list := &c.sections.Captures
			i := slices.IndexFunc(*list, func(r schema.Redirection) bool { return r.By.Value == pair[0].Seat && r.GoTo.Value == pair[1].Seat })
			if i < 0 {
				i, *list = len(*list), append(*list, schema.Redirection{By: pair[0].seatText(), GoTo: pair[1].seatText()})
			}
			(*list)[i].In = append((*list)[i].In, yamlwrite.Value(z.name))
		}
	}
}
