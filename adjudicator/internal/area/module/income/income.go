// Package income is the module of production penalties, manpower and convoy zones
// (IN-1 to IN-6).
package income

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/prose"
)

// State is the production penalty and the convoy zones (IN-1, IN-3 to IN-6),
// and manpower (IN-2).
type State struct {
	*config
	// inHand is indexed by power, and mustered, which is for this turn, by zone.
	inHand, mustered []int
}

// config is what never changes about income.
type config struct {
	// penalties is indexed by power, and then by round from 1.
	penalties [][]int
	Ties      []ConvoyTie
	// manpower is indexed by zone.
	manpower []int
	// conscripts are the powers whose infantry takes manpower.
	conscripts []*state.Power
}

func loadConfig(l *load.Loader, f *schema.IncomeConfig) *State {
	l.Under("income")
	m := &State{
		config: &config{penalties: make([][]int, len(l.Scenario.Owners)), manpower: make([]int, len(l.Scenario.Board.Sites))},
		inHand: make([]int, len(l.Scenario.Owners)),
	}
	for _, w := range f.Powers {
		pw := l.Power(w.Power)
		m.penalties[pw.Index] = lo.Map(w.Penalties, func(n schema.Number, _ int) int { return l.Number(n, "a penalty", 0) })
		m.inHand[pw.Index] = l.Number(w.Manpower, "manpower", 0)
		if w.Manpower.Line > 0 || len(w.Sources) > 0 {
			m.conscripts = append(m.conscripts, pw)
			l.Require(slices.ContainsFunc(l.Scenario.UnitTypes, func(k *state.UnitType) bool { return k.Infantry }), w.Power.Line, `manpower needs a unit type with "infantry: true"`)
		}
		for _, name := range slices.Sorted(maps.Keys(w.Sources)) {
			n, before := w.Sources[name], l.Mistakes()
			z := l.Territory(schema.Text{Value: name, Line: n.Line})
			l.Require(l.Mistakes() > before || l.Scenario.Board.Sites[z].Home == pw, n.Line, "%s does not start with %s, so it can draw no manpower there", pw.Seat, name)
			m.manpower[z] = l.Number(n, "manpower", 1)
		}
	}
	for _, w := range f.Convoys {
		for _, name := range w.Territories {
			before := l.Mistakes()
			t := ConvoyTie{Territory: l.Territory(name), waters: l.SeaZones(w.Zones), coast: state.Nowhere}
			if w.Through.Value != "" {
				t.coast = l.Territory(w.Through)
			}
			if l.Mistakes() > before {
				continue
			}
			port := t.coast
			if t.coast == state.Nowhere {
				port = t.Territory
			}
			if len(t.waters) == 0 {
				t.waters = l.Scenario.Board.Coast(port)
				advice := `under "zones", name ` + prose.Or(l.Scenario.Board.Names(t.waters))
				if len(t.waters) == 0 {
					advice = `it has no coast, so name a territory that it ships "through"`
				}
				l.Require(len(t.waters) == 1, name.Line, `%s needs a convoy zone: %s`, name.Value,
					advice)
			}
			for _, z := range t.waters {
				l.Require(l.Scenario.Board.Atlas.Adjacent(port, z), name.Line, `%s is not on the coast of %s. An inland territory ships "through" one that is`, l.Scenario.Board.Name(port), l.Scenario.Board.Name(z))
			}
			l.Require(!slices.ContainsFunc(m.Ties, func(other ConvoyTie) bool { return other.Territory == t.Territory }), name.Line, "%s has two convoys", name.Value)
			m.Ties = append(m.Ties, t)
		}
	}
	return m
}

// BeginTurn implements state.TurnScoped.
func (m *State) BeginTurn() { m.mustered = nil }

// Load switches the module on if the scenario has the section "income".
func Load(s *module.Setup) {
	if s.File.Income == nil {
		return
	}
	m, r := loadConfig(s.Loader, s.File.Income), s.Registry
	if s.Loader.Failed() {
		return
	}
	state.Attach(s.Scenario.Opening, *m)
	r.AddFacts(drafted{}, mustered{})
	r.AddAction(core.IncomeStep, "income", drawManpower)
	r.AddSetting("manpower POWER N", setManpower)
	r.AddRules(m.ruleTexts(s.Scenario)...)
	r.AddTables(slices.Concat(m.penaltyTable(s.Scenario), m.manpowerTable(s.Scenario), m.convoyTable(s.Scenario))...)
	if len(m.conscripts) > 0 {
		module.Provide[core.RecruitmentRule](s, &r.Hooks.Recruitment, "recruiting", manpowerRule{})
	}
	r.Hooks.Income = append(r.Hooks.Income, addIncome)
	r.Hooks.Convoys = append(r.Hooks.Convoys, transportsNeeded)
	r.Hooks.Reminders = append(r.Hooks.Reminders, reminders)
	r.Hooks.Ledger = append(r.Hooks.Ledger, ledger)
	s.Present.Sections = append(s.Present.Sections, describe)
	s.Present.Drawings = append(s.Present.Drawings, draw)
	s.StandIn.Plan = append(s.StandIn.Plan, plan)
}
