package income

import (
	"fmt"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func ledger(p *state.Position) []rules.Entry {
	m := state.Of[State](p)
	entries := lo.Map(m.conscripts, func(pw *state.Power, _ int) rules.Entry {
		return rules.Entry{Subject: "manpower of " + pw.Title, State: strconv.Itoa(m.inHand[pw.Index])}
	})
	for z, n := range m.mustered {
		if n > 0 {
			entries = append(entries, rules.Entry{Subject: "mustered in " + p.Scenario.Board.Name(state.Zone(z)), State: strconv.Itoa(n)})
		}
	}
	return entries
}

func describe(p *state.Position, reader *state.Power) []view.Section {
	m := state.Of[State](p)
	if reader == nil {
		return nil
	}
	zones, worth := m.convoyZones(p, reader)
	convoys := compose.Table([]string{"Convoy zone", p.Scenario.Currency, "Transport"}, lo.Map(zones, func(z state.Zone, _ int) []string {
		transport := "MISSING"
		if p.Transports(reader, z) > 0 {
			transport = "yes"
		}
		return compose.Row(p.Scenario.Board.Name(z), worth[z], transport)
	}))

	if !m.usesManpower(reader) {
		return compose.SectionIfAny("Convoys of "+reader.Name, convoys)
	}
	return compose.SectionIfAny("Manpower and convoys of "+reader.Name, compose.Text("Manpower in hand: %d.", m.inHand[reader.Index]), convoys)
}

func draw(p *state.Position, picture *view.Map) {
	m := state.Of[State](p)
	for _, t := range m.Ties {
		if !p.Scenario.Seated(p.Owner(t.Territory).Leader()) || p.Value(t.Territory) == 0 {
			continue
		}
		for _, z := range t.waters {
			picture.Badges = lists.AppendUnique(picture.Badges, view.Badge{Zone: p.Scenario.Board.Name(z), Kind: "convoy zone"})
		}
		if rule, _ := cutOff(p, t); rule != "" {
			picture.Badges = append(picture.Badges, view.Badge{Zone: p.Scenario.Board.Name(t.Territory), Kind: "cut off"})
		}
	}
}

func reminders(t *core.Turn) (alerts, lines []string) {
	m := state.Of[State](t.Pos)
	zones, worth := m.convoyZones(t.Pos, t.Power)
	if empty := lo.Filter(zones, func(z state.Zone, _ int) bool { return t.Pos.Transports(t.Power, z) == 0 }); len(empty) > 0 {
		alerts = append(alerts, "Income is lost unless a transport of yours ends the turn in "+
			prose.And(lo.Map(empty, func(z state.Zone, _ int) string {
				return fmt.Sprintf("%s (%s)", t.Pos.Scenario.Board.Name(z), t.Pos.Scenario.Cash(worth[z]))
			}))+" (IN-3).")
	}
	return alerts, nil
}

// plan asks a stand-in for a transport in each convoy zone.
func plan(s *standin.Planner) {
	zones, worth := state.Of[State](s.Turn.Pos).convoyZones(s.Turn.Pos, s.Turn.Power)
	for _, z := range zones {
		s.WantTransports(z, 1, worth[z])
	}
}
