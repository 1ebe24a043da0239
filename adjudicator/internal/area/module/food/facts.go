package food

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
)

// starved counts starvations against a convoy, by its place in the scenario.
type starved struct {
	Convoy int    `json:"convoy"`
	Count  int    `json:"count"`
	Zone   string `json:"zone,omitempty"`
}

type rationed struct {
	Zones []string `json:"zones"`
}

func (starved) Kind() (string, int) { return "area.starved", 1 }

func (rationed) Kind() (string, int) { return "area.rationed", 1 }

func (s starved) Apply(f *state.Applier) {
	m := state.Of[moduleState](f.Pos)
	if s.Convoy < 0 || s.Convoy >= len(m.convoys) {
		f.Unknown("food convoy", s.Convoy)
		return
	}
	m.byConvoy = lists.CopyWith(m.byConvoy, s.Convoy, m.byConvoy[s.Convoy]+s.Count)
	if z := f.ZoneIfAny(s.Zone); z != state.Nowhere {
		m.byZone = lists.CopyWith(m.byZone, int(z), m.byZone[z]+s.Count)
	}
}

func (r rationed) Apply(f *state.Applier) {
	m := state.Of[moduleState](f.Pos)
	m.chosen = slices.Concat(m.chosen, lo.Map(r.Zones, func(s string, _ int) state.Zone { return f.Zone(s) }))
}
