package load

import (
	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/syntax"
)

func (l *Loader) loadTechnologies(f *schema.Scenario) {
	l.Under("technologies")
	s := l.Scenario
	if len(f.Technologies) == 0 {
		s.Technologies = state.StandardTechnologies(s)
		return
	}
	l.Require(len(f.Technologies) <= state.MaxTechnologies, 0, "a scenario may have %d technologies at most", state.MaxTechnologies)
	names := syntax.NewNames[int]("technology")
	for i, w := range f.Technologies {
		l.Require(syntax.Fold(w.Name.Value) != "" && names.Add(i, w.Name.Value, w.Aliases...), w.Name.Line, "each technology needs a name of its own")
		l.Require(w.RepairDiscount.Value < 100, w.RepairDiscount.Line, "repair-discount must be below 100")
		l.Require(w.Bonds.Value <= battle.MaxDice, w.Bonds.Line, "bonds may be %d dice at most", battle.MaxDice)
		t := &state.Technology{
			Index: i, Name: w.Name.Value, Aliases: w.Aliases, Rule: "TE-8", Prices: l.ByType(w.Prices, "a price"),
			RepairDiscount: l.Number(w.RepairDiscount, "repair-discount", 0), Bonds: l.Number(w.Bonds, "bonds", 0),
		}
		for _, g := range w.Gains {
			t.Gains = append(t.Gains, state.Gain{
				Gain: g.Gain, Units: l.UnitTypes(g.Units), RidesWith: l.UnitTypes(g.RidesWith),
				Builds: l.Number(g.Builds, "builds", 0), LeastValue: l.Number(g.LeastValue, "least-value", 0),
			})
		}
		if r := w.Rockets; r != nil {
			t.Rule, t.Rockets = "TE-3", &state.Rockets{From: l.UnitTypes(r.From), Range: l.Number(OrDefault(r.Range, state.RocketRange), "range", 1), Salvos: r.Salvos}
		}
		if w.Paratroops != nil {
			t.Rule = "TE-9"
		}
		s.Technologies = append(s.Technologies, t)
	}
}
