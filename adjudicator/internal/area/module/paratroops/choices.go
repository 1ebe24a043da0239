package paratroops

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/choices"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/rules"
)

// offers has a drop into each territory that the picked troops can reach. Aircraft that carry them are the judge's to add.
func (cfg *config) offers(m *choices.Menu, from state.Zone, picked []state.Lot) (offers []rules.Offer) {
	troops := lo.Reject(picked, func(l state.Lot, _ int) bool { return slices.Contains(cfg.aircraft, l.Type) })
	if len(troops) == 0 || !m.Start.Pos.Knows(m.Power, cfg.technology) {
		return nil
	}
	for to := range m.Scenario.Board.Zones {
		d := drop{cfg, troops, from, to}
		if !m.End.Pos.Enemies(m.Power, m.Start.Pos.Owner(to)) || !m.Works(d) {
			continue
		}
		for _, old := range choices.Commands[drop](m) {
			if old.from == from && old.to == to {
				d.lots = state.MergeLots(old.lots, d.lots...)
			}
		}
		offers = append(offers, m.Offer("Drop", "attack", m.Put(d.Order(m.Scenario)), []state.Zone{from, to}))
	}
	return offers
}

// controls take back the drops from a zone and into it.
func controls(m *choices.Menu, z state.Zone) (list []rules.Control) {
	for i, d := range choices.Commands[drop](m) {
		if d.from == z || d.to == z {
			back := family.TakeBack(m.WithoutSpoilt(rules.Edit{}.Drop(i)))
			back.Label, back.Options[0].Label = m.Draft[i].Text, "Take back the drop"
			list = append(list, back)
		}
	}
	return list
}
