package area

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

func (m *income) ledger(p *position) []rules.Entry {
	entries := lists.Each(m.conscripts, func(pw *power) rules.Entry {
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

func (m *income) describe(p *position, reader *power) []view.Section {
	if reader == nil {
		return nil
	}
	zones, worth := m.stakes(p, reader)
	convoys := grid(lists.Each(zones, func(z zone) []string {
		return row(p.name(z), worth[z], lists.Either(p.transports(reader, z) > 0, "yes", "MISSING"))
	}), "Convoy zone", p.currency, "Transport")
	if !m.levies(reader) {
		return titled("Convoys of "+reader.name, convoys)
	}
	return titled("Manpower and convoys of "+reader.name, paragraph("Manpower in hand: %d.", m.men[reader.id]), convoys)
}

func (m *income) draw(p *position, picture *view.Map) {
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

func (m *income) form(t *turn) (alerts, lines []string) {
	zones, worth := m.stakes(t.position, t.power)
	if empty := lists.Only(zones, func(z zone) bool { return t.transports(t.power, z) == 0 }); empty != nil {
		alerts = append(alerts, "Income is lost unless a transport of yours ends the turn in "+
			prose.And(lists.Each(empty, func(z zone) string { return fmt.Sprintf("%s (%s)", t.name(z), t.cash(worth[z])) }))+" (IN-3).")
	}
	return alerts, nil
}

func (m *income) standIn(s *standIn, at stage) {
	if at == warStage {
		zones, worth := m.stakes(s.position, s.power)
		for _, z := range zones {
			s.post(z, 1, worth[z])
		}
	}
}

func (p *position) setManpower(w syntax.Words) (string, []rules.Fact, error) {
	pw, n, err := p.playerFigure(w, "The manpower")
	if err != nil {
		return "", nil, err
	}
	if !moduleOf[*income](p).levies(pw) {
		return "", nil, rules.Refuse("", "%s needs no manpower in this game.", pw.Name())
	}
	return fmt.Sprintf("%s has %d manpower.", pw.Name(), n), []rules.Fact{drafted{Power: pw.seat, Men: n - moduleOf[*income](p).men[pw.id]}}, nil
}

func (m *income) rulebook(s *scenario) rulebook {
	penalties := lists.Each(lists.Either(m.penalised(), s.powers, nil), func(pw *power) []string {
		return row(pw.title, lists.Sum(s.opening.territories(pw), s.opening.value), lists.Either(m.penalties[pw.id] == nil, "none", strings.Join(lists.Each(m.penalties[pw.id], strconv.Itoa), ", ")))
	})
	sources := lists.Each(m.conscripts, func(pw *power) string {
		zones := lists.Only(s.opening.territories(pw), func(z zone) bool { return m.manpower[z] > 0 })
		return pw.title + ": " + strings.Join(lists.Each(zones, func(z zone) string { return fmt.Sprintf("%s %d", s.name(z), m.manpower[z]) }), ", ")
	})
	ties := lists.Each(m.ties, func(t tie) string {
		return s.name(t.territory) + ": " + prose.And(s.names(t.waters)) + lists.Either(t.coast == nowhere, "", ", through "+s.nameIfAny(t.coast))
	})
	return rulebook{
		levy: lists.Either[levy](m.conscripts == nil, nil, draft{}), facts: []rules.Fact{drafted{}, mustered{}},
		accounts: []func(*position, rules.Options, *statement){m.account},
		segments: []segment{{"income", incomeStage, (*turn).callUp}},
		settings: []setting{{"manpower POWER N", (*position).setManpower}},
		tables: slices.Concat(titled("Penalties", grid(penalties, "Power", "Territories", "Penalty from round 1 on")),
			titled("Manpower", view.Block{List: sources}), titled("Convoys", view.Block{List: ties})),
		rules: m.clauses(s),
	}
}
