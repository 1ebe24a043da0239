package load

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
)

// loadUnitTerms reads the keys of the types that name other things.
func (l *Loader) loadUnitTerms(f *schema.Scenario) {
	l.Under("units")
	for i, w := range f.Units {
		k := l.Scenario.UnitTypes[i]
		k.BlitzesWith, k.Bombs, k.Yields = l.UnitTypes(w.BlitzesWith), l.UnitTypes(w.Bombs), l.Number(w.Yields, "yields", -state.MaxNumber)
		k.CarriesFor = l.Powers(w.CarriesFor)
		k.Works = state.Works{
			Builds: l.Number(w.Builds, "builds", 0), MaxDamage: l.Number(w.MaxDamage, "max-damage", 0), DisabledAt: l.Number(w.DisabledAt, "disabled-at", 0),
			OwnFlak: w.OwnFlak, DestroyedBy: l.Countries(w.DestroyedBy), DestroyedFrom: l.Countries(w.DestroyedFrom),
		}
		if w.CapturedAs.Value != "" {
			k.Works.CapturedAs = l.UnitType(w.CapturedAs)
			l.Require(k.Works.CapturedAs.Domain == battle.Land && k.Works.CapturedAs.Factory == k.Factory, w.CapturedAs.Line, "%s cannot be captured as %s", k.Name, w.CapturedAs.Value)
		}
		line := max(lo.Ternary(k.Builder, 0, w.Builds.Line), w.MaxDamage.Line, w.DisabledAt.Line)
		l.Require(line == 0 || k.IsFacility(), line, "only a factory or a facility has builds, max-damage or disabled-at")
		if w.Site != nil {
			k.Site = l.loadSite(k, *w.Site)
		}
	}
	// A factory's damage is kept with its territory.
	s := l.Scenario
	shared := s.Profile.FactoriesEach > 0 || slices.ContainsFunc(s.UnitTypes, func(k *state.UnitType) bool { return k.Builder })
	l.Require(!shared || !s.Profile.RaidsDamageFactories || !slices.ContainsFunc(s.UnitTypes, func(k *state.UnitType) bool { return k.Bombing }), 0,
		"factories-each and builders need a game in which raids do no damage")
	l.Require(s.Profile.FactoriesEach > 0 || !slices.ContainsFunc(s.UnitTypes, func(k *state.UnitType) bool { return k.Factory && k.Move > 0 }), 0,
		"a factory that moves needs factories-each in the profile")
}

func (l *Loader) loadSite(k *state.UnitType, w schema.Site) state.SiteTerms {
	const always, with, without = "always", "with a factory", "without a factory"
	more := l.OneOf(w.UpToValue, "up-to-value", always, with, without)
	site := state.SiteTerms{
		Construction: w.Construction, PerTurn: l.Number(OrDefault(w.PerTurn, 1), "per-turn", 1), Most: l.Number(w.Most, "most", 0),
		MoreWithFactory: more == always || more == with, MoreWithoutFactory: more == always || more == without,
		LeastValue: l.Number(w.LeastValue, "least-value", 0), HomeOnly: w.HomeOnly, MostOwned: l.Number(w.MostOwned, "most-owned", 0),
		Needs: lookUpEach(w.Needs, l.Lots),
	}
	l.Require(w.Construction == "" || k.Domain == battle.Land, 0, "%s cannot be a construction, since it is no land unit", k.Name)
	if w.Replaces.Value != "" {
		site.Replaces = l.UnitType(w.Replaces)
		l.Require(k.Domain != battle.Sea && site.Replaces.Domain == battle.Land, w.Replaces.Line, "only what is placed on land replaces anything, and only a land unit")
	}
	if closed, open := l.Zones(w.NotIn), l.Zones(w.OnlyIn); closed != nil || open != nil {
		for z := range l.Scenario.Board.Zones {
			site.Closed = append(site.Closed, slices.Contains(closed, z) || open != nil && !slices.Contains(open, z))
		}
	}
	return site
}
