package facilities

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
)

// addRules adds FA-1 to FA-3 and FA-6, each if some type has a part in it.
func addRules(r *core.Registry) {
	s := r.Scenario
	for _, rule := range []struct {
		id, title, general string
		terms              func(*state.Scenario, *state.UnitType) []string
	}{
		{"FA-1", "Facilities", "A facility never fights and is never a loss. It is captured with its territory, and keeps its damage.", captureTerms},
		{"FA-2", "Sites and constructions", "A construction needs no factory and uses none of a factory's output. Its site must have been your own since the turn began. " +
			fmt.Sprintf("A territory takes %s, and one that is upgraded places what it did before in that turn.", factoriesEach(s)), siteTerms},
		{"FA-3", "Output, damage and repair", `A raid or a repair is for the factory, unless it names another facility, as in "BOMB harbour in" a place or ` +
			`"REPAIR 2 harbour in" a place. A repair works at once.`, damageTerms},
		{"FA-6", "Factories that move or fight", "Such a unit places new units where it stands, even if it has just come, provided that the territory has been its owner's since the turn began. " +
			"A new one waits a turn. Of several in a territory, only the best counts.", builderTerms},
	} {
		sentences := lo.FilterMap(s.UnitTypes, func(k *state.UnitType, _ int) (string, bool) {
			terms := lo.Compact(rule.terms(s, k))
			return prose.Capitalise(k.Name) + ": " + strings.Join(terms, "; ") + ".", len(terms) > 0
		})
		if len(sentences) > 0 {
			r.AddRules(core.Rule(rule.id, rule.title, append([]string{rule.general}, sentences...)...))
		}
	}
}

// when words a term if it applies.
func when(applies bool, format string, args ...any) string {
	if !applies {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

func nameOf(k *state.UnitType) string {
	if k == nil {
		return ""
	}
	return state.Lot{Type: k, Count: 1}.String()
}

func factoriesEach(s *state.Scenario) string {
	return lo.Ternary(s.Profile.FactoriesEach > 1, fmt.Sprintf("%d factories, one a turn", s.Profile.FactoriesEach), "one factory")
}

func builderTerms(_ *state.Scenario, k *state.UnitType) []string {
	return []string{
		when(k.Factory && !k.IsFixture(), "a factory that moves in the non-combat move, and is captured"),
		when(k.Builder, "fights as usual, and places %s a turn", lo.Ternary(k.Works.Builds > 0, fmt.Sprint(k.Works.Builds), "what its territory is worth")),
	}
}

func captureTerms(_ *state.Scenario, k *state.UnitType) []string {
	w := k.Works
	return []string{
		when(k.Facility, "a facility"),
		when(w.CapturedAs != nil, "becomes %s when captured", nameOf(w.CapturedAs)),
		when(w.DestroyedBy != nil, "is destroyed when captured by %s", prose.Or(state.NamePowers(w.DestroyedBy))),
		when(w.DestroyedFrom != nil, "is destroyed when captured from %s", prose.Or(state.NamePowers(w.DestroyedFrom))),
		when(k.Yields != 0, "adds %d to its owner's income", k.Yields),
	}
}

func siteTerms(s *state.Scenario, k *state.UnitType) []string {
	site, built := k.Site, k.Site.Construction != "" && !k.Factory
	closed := s.Board.ZonesWhere(func(z state.Zone) bool { return site.Closed != nil && site.Closed[z] })
	open := s.Board.ZonesWhere(func(z state.Zone) bool { return site.Closed != nil && !site.Closed[z] })
	return []string{
		when(built, "a construction, of which a territory takes %d a turn%s", site.PerTurn, when(site.Most > 0, " and %d in all", site.Most)),
		when(built && site.MoreWithFactory, "or, with a factory, as many as it is worth"),
		when(built && site.MoreWithoutFactory, "or, without a factory, as many as it is worth"),
		when(site.LeastValue > 0, "needs land worth %d", site.LeastValue),
		when(site.HomeOnly, "only in land that was yours from the start"),
		when(site.Replaces != nil, "replaces %s that is undamaged", nameOf(site.Replaces)),
		when(site.Needs != nil, "needs %s there", prose.Or(lo.Map(site.Needs, func(lots []state.Lot, _ int) string { return state.NameLots(lots) }))),
		when(site.MostOwned > 0, "a power has %d at most", site.MostOwned),
		when(closed != nil && len(closed) <= len(open), "not in %s", prose.Or(s.Board.Names(closed))),
		when(len(closed) > len(open), "only in %s", prose.Or(s.Board.Names(open))),
	}
}

func damageTerms(_ *state.Scenario, k *state.UnitType) []string {
	w := k.Works
	return []string{
		when(w.Builds > 0 && k.Factory, "places %d a turn less its damage, whatever its territory is worth", w.Builds),
		when(w.MaxDamage > 0, "takes up to %d damage%s", w.MaxDamage, when(k.Factory && w.Builds == 0, " for each unit of its output")),
		when(w.DisabledAt > 0, "is out of action with %d", w.DisabledAt),
		when(w.OwnFlak, "fires once at each of its raiders"),
		when(k.Bombing && k.BombBonus != 0, "adds %d to its die in a raid", k.BombBonus),
		when(k.Bombs != nil, "bombs only %s", state.NameTypes(k.Bombs, prose.And)),
	}
}
