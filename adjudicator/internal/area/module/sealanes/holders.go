package sealanes

import (
	"cmp"
	"fmt"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/present"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// holders is the module's state. It has every zone that can be held, with nil for nobody.
type holders map[state.Zone]*state.Power

// holderOf is a territory's owner or a sea zone's holder, and may be nil.
func holderOf(p *state.Position, z state.Zone) *state.Power {
	return cmp.Or(p.Owner(z), (*state.Of[holders](p))[z])
}

// seaTaken gives a sea zone its holder.
type seaTaken struct {
	Zone  string     `json:"zone"`
	Power rules.Seat `json:"power"`
}

// Kind implements rules.Fact.
func (seaTaken) Kind() (string, int) { return "area.sea-taken", 1 }

// Apply implements state.Fact.
func (s seaTaken) Apply(f *state.Applier) {
	all := state.Of[holders](f.Pos)
	*all = lo.Assign(*all, holders{f.Zone(s.Zone): f.Power(s.Power)})
}

// Effects implements present.EffectFact.
func (s seaTaken) Effects(p *state.Position) []rules.Effect {
	return present.InZone(p, s.Zone, func(z state.Zone) []rules.Effect {
		effects := []rules.Effect{{Seat: s.Power, Kind: rules.PlaceWon}}
		if loser := holderOf(p, z); loser != nil {
			effects = append(effects, rules.Effect{Seat: loser.Seat, Kind: rules.PlaceLost})
		}
		return effects
	})
}

func (cfg *config) ledger(p *state.Position) []rules.Entry {
	return lo.FilterMap(cfg.lanes, func(z lane, _ int) (rules.Entry, bool) {
		holder := holderOf(p, z.at)
		return rules.Entry{Subject: "holder of " + p.Scenario.Board.Name(z.at), State: lo.FromPtr(holder).Title}, holder != nil
	})
}

func (cfg *config) draw(p *state.Position, m *view.Map) {
	for _, z := range cfg.lanes {
		m.Holdings = append(m.Holdings, present.Holding(p, z.at, holderOf(p, z.at), z.value))
	}
}

func setHolder(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	for n := len(w) - 1; n > 0; n-- {
		pw, named := p.Scenario.PowerIndex.Exact(w[n:].String())
		if !named || pw == p.Scenario.Neutral {
			continue
		}
		z, err := phrase.ReadZone(p.Scenario, w[:n].Trim("to"))
		if err == nil && !lo.HasKey(*state.Of[holders](p), z) {
			err = rules.Refuse("CV-2", "%s is no sea zone that can be held.", p.Scenario.Board.Name(z))
		}
		if err != nil {
			return "", nil, err
		}
		name := p.Scenario.Board.Name(z)
		return fmt.Sprintf("%s holds %s.", pw.Subject(), name), []rules.Fact{seaTaken{Zone: name, Power: pw.Seat}}, nil
	}
	return "", nil, phrase.Usage("ADJUST SET sea ZONE POWER")
}
