package area

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

func incomeLedger(p *position) []rules.Entry {
	m := Of[income](p)
	entries := lo.Map(m.conscripts, func(pw *power, _ int) rules.Entry {
		return rules.Entry{Subject: "manpower of " + pw.title, State: strconv.Itoa(m.men[pw.id])}
	})
	for z, n := range m.mustered {
		if n > 0 {
			entries = append(entries, rules.Entry{Subject: "mustered in " + p.name(zone(z)), State: strconv.Itoa(n)})
		}
	}
	return entries
}

// stakes lists the convoy zones that a power needs, and what rests on each.
func (m *income) stakes(p *position, pw *power) (zones []zone, worth map[zone]int) {
	worth = map[zone]int{}
	for _, t := range m.tiesOf(p, pw) {
		for _, z := range t.waters {
			zones, worth[z] = lists.Including(zones, z), worth[z]+p.value(t.territory)
		}
	}
	return zones, worth
}

func incomeDescribe(p *position, reader *power) []view.Section {
	m := Of[income](p)
	if reader == nil {
		return nil
	}
	zones, worth := m.stakes(p, reader)
	convoys := grid(lo.Map(zones, func(z zone, _ int) []string {
		transport := "MISSING"
		if p.transports(reader, z) > 0 {
			transport = "yes"
		}
		return row(p.name(z), worth[z], transport)
	}), "Convoy zone", p.currency, "Transport")
	if !m.levies(reader) {
		return titled("Convoys of "+reader.name, convoys)
	}
	return titled("Manpower and convoys of "+reader.name, compose.Text("Manpower in hand: %d.", m.men[reader.id]), convoys)
}

func incomeDraw(p *position, picture *view.Map) {
	m := Of[income](p)
	for _, t := range m.ties {
		if p.owner(t.territory) == p.neutral || p.value(t.territory) == 0 {
			continue
		}
		for _, z := range t.waters {
			picture.Badges = lists.Including(picture.Badges, view.Badge{Zone: p.name(z), Kind: "convoy zone"})
		}
		if rule, _ := p.cutOff(t); rule != "" {
			picture.Badges = append(picture.Badges, view.Badge{Zone: p.name(t.territory), Kind: "cut off"})
		}
	}
}

func incomeForm(t *turn) (alerts, lines []string) {
	m := Of[income](t.position)
	zones, worth := m.stakes(t.position, t.power)
	if empty := lo.Filter(zones, func(z zone, _ int) bool { return t.transports(t.power, z) == 0 }); len(empty) > 0 {
		alerts = append(alerts, "Income is lost unless a transport of yours ends the turn in "+
			prose.And(lo.Map(empty, func(z zone, _ int) string { return fmt.Sprintf("%s (%s)", t.name(z), t.cash(worth[z])) }))+" (IN-3).")
	}
	return alerts, nil
}

// incomePlan asks a stand-in for a transport in each convoy zone.
func incomePlan(s *standIn) {
	zones, worth := Of[income](s.position).stakes(s.position, s.power)
	for _, z := range zones {
		s.post(z, 1, worth[z])
	}
}

func (p *position) setManpower(w syntax.Words) (string, []rules.Fact, error) {
	pw, n, err := p.playerFigure(w, "The manpower")
	if err != nil {
		return "", nil, err
	}
	if !Of[income](p).levies(pw) {
		return "", nil, rules.Refuse("", "%s needs no manpower in this game.", pw.Name())
	}
	return fmt.Sprintf("%s has %d manpower.", pw.Name(), n), []rules.Fact{drafted{Power: pw.seat, Men: n - Of[income](p).men[pw.id]}}, nil
}

// LoadIncome switches the module on if the scenario has the section "income".
func LoadIncome(s *Setup) {
	if s.File.Income == nil {
		return
	}
	m, r := loadIncome(s.Loader, s.File.Income), s.Registry
	if s.Loader.Failed() {
		return
	}
	Attach(s.Scenario.opening, *m)
	r.AddFacts(drafted{}, mustered{})
	r.AddAction(IncomeStep, "income", (*turn).callUp)
	r.AddSetting("manpower POWER N", (*position).setManpower)
	r.AddRules(m.clauses(s.Scenario)...)
	r.AddTables(slices.Concat(m.penaltyTable(s.Scenario), m.manpowerTable(s.Scenario), m.convoyTable(s.Scenario))...)
	if len(m.conscripts) > 0 {
		Provide[levy](s, &r.Hooks.Recruitment, "recruiting", draft{})
	}
	r.Hooks.Income = append(r.Hooks.Income, incomeAccount)
	r.Hooks.Reminders = append(r.Hooks.Reminders, incomeForm)
	r.Hooks.Ledger = append(r.Hooks.Ledger, incomeLedger)
	s.Present.Sections = append(s.Present.Sections, incomeDescribe)
	s.Present.Drawings = append(s.Present.Drawings, incomeDraw)
	s.StandIn.Plan = append(s.StandIn.Plan, incomePlan)
}
