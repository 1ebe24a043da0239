package replacements

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/choices"
	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/rules"
)

// citiesOffered is how many cities the panel lists for a unit, the best first.
const citiesOffered = 3

func (m *Module) panel(menu *choices.Menu) rules.Panel {
	before := menu.DryRun(rules.Edit{}, core.Refit-1)
	candidates := m.candidates(before)
	if len(candidates) == 0 {
		return rules.Panel{}
	}
	note := "Points left: " + cmp.Or(m.ListPoints(menu.Side, pointsHeld(menu.Start.Pos)), "none") + "."
	return rules.Panel{ID: "replacements", Title: "Replacements", Note: note, Controls: func() []rules.Control {
		return lo.Map(candidates, func(c replace, _ int) rules.Control {
			return rules.Control{
				Heading: lo.Ternary(m.eliminated(before, c), "Rebuild", "Restore a step"),
				Label:   c.name, Note: m.ListPoints(menu.Side, m.prices[c.name]), Options: m.options(menu, c),
			}
		})
	}}
}

// options lets a replacement be given up, or else ordered through one of the best cities.
func (m *Module) options(menu *choices.Menu, c replace) []rules.Offer {
	t := menu.Start
	for o, old := range core.Planned[replace](t) {
		if old.name == c.name {
			return menu.OneOf("No", []string{cmp.Or(lo.FirstOrEmpty(o.Places), "Yes")}, []rules.Order{o.Order})
		}
	}
	if m.checkUnit(t, &core.ParsedOrder{}, c) != nil {
		return nil
	}
	cities := lo.Slice(m.citiesFor(t, c), 0, citiesOffered)
	options := menu.OneOf("No", menu.Map.Names(cities), lo.Map(cities, func(city terrain.Place, _ int) rules.Order {
		return replace{c.name, c.unit, city}.Order(menu.Map)
	}))
	for i, city := range cities {
		// Only a unit that comes back takes room that another order may need.
		named := slices.ContainsFunc(menu.Draft, func(o rules.Order) bool { return slices.Contains(o.Places, menu.Map.Name(city)) })
		if !m.eliminated(t, c) || !named && (c.unit == nil || t.Pos.Fits(c.unit, city) && menu.End.Pos.Fits(c.unit, city)) {
			options[i+1].Like = "replacement"
		}
	}
	return options
}
