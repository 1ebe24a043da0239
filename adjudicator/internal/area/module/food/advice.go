package food

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/phrase"
	"umpire/adjudicator/internal/area/standin"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

func ledger(p *state.Position) []rules.Entry {
	m := state.Of[moduleState](p)
	entries := lo.Map(m.convoys, func(c *convoy, _ int) rules.Entry {
		return rules.Entry{Subject: fmt.Sprintf("food for %s in %s", c.power.Title, p.Scenario.Board.Name(c.water)), State: fmt.Sprintf("%d of %d", m.byConvoy[c.id], c.maxStarvations)}
	})
	for z, n := range m.byZone {
		if n > 0 {
			entries = append(entries, rules.Entry{Subject: "starvations in " + p.Scenario.Board.Name(state.Zone(z)), State: strconv.Itoa(n)})
		}
	}
	if len(m.chosen) > 0 {
		entries = append(entries, rules.Entry{Subject: "chosen to starve", State: prose.Commas(p.Scenario.Board.Names(m.chosen)...)})
	}
	return entries
}

func addIncome(p *state.Position, _ rules.Options, s *core.Statement) {
	m := state.Of[moduleState](p)
	if lost := lo.SumBy(p.HeldBy(s.Power), func(z state.Zone) int { return m.byZone[z] }); lost > 0 {
		s.Mention("IN-7", fmt.Sprintf("starvation has already taken %d", lost))
	}
	if due := lo.SumBy(m.needed(s.Power), func(c *convoy) int { return m.due(p, c) }); due > 0 {
		s.Mention("IN-7", fmt.Sprintf("%s after collecting", prose.Count(due, "starvation")))
	}
}

func describe(p *state.Position, reader *state.Power) []view.Section {
	m := state.Of[moduleState](p)
	shown := lo.Filter(m.convoys, func(c *convoy, _ int) bool { return reader == nil || c.power == reader })
	return compose.SectionIfAny("Food", compose.Table([]string{"Power", "Zone", "Transports", "Starvations"}, lo.Map(shown, func(c *convoy, _ int) []string {
		ships := fmt.Sprintf("%d of %d", p.Transports(c.power, c.water), c.ships)
		if m.byConvoy[c.id] >= c.maxStarvations {
			ships = "not needed"
		}
		return compose.Row(c.power.Title, p.Scenario.Board.Name(c.water), ships, fmt.Sprintf("%d of %d", m.byConvoy[c.id], c.maxStarvations))
	})))
}

func draw(p *state.Position, picture *view.Map) {
	m := state.Of[moduleState](p)
	for _, pw := range p.Scenario.Powers {
		for _, c := range m.needed(pw) {
			picture.Badges = append(picture.Badges, view.Badge{Zone: p.Scenario.Board.Name(c.water), Kind: "food zone", Side: pw.Index})
		}
	}
	for z, n := range m.byZone {
		if n > 0 {
			picture.Badges = append(picture.Badges, view.Badge{Zone: p.Scenario.Board.Name(state.Zone(z)), Kind: "starved", Text: strconv.Itoa(-n)})
		}
	}
}

func reminders(t *core.Turn) (alerts, lines []string) {
	m := state.Of[moduleState](t.Pos)
	var short []string
	for _, c := range m.needed(t.Power) {
		if m.due(t.Pos, c) > 0 {
			short = append(short, prose.Count(c.ships, "transport")+" in "+t.Pos.Scenario.Board.Name(c.water))
			if c.victim == state.Nowhere {
				lines = []string{"STARVE ___"}
			}
		}
	}
	if len(short) > 0 {
		alerts = []string{"Your land starves unless you end the turn with " + prose.And(short) + " (IN-7)."}
	}
	return alerts, lines
}

// plan asks a stand-in for the transports that keep starvation off.
func plan(s *standin.Planner) {
	m := state.Of[moduleState](s.Turn.Pos)
	for _, c := range m.needed(s.Turn.Power) {
		s.WantTransports(c.water, c.ships, c.maxStarvations-m.byConvoy[c.id])
	}
}

func setStarvations(p *state.Position, w syntax.Words) (string, []rules.Fact, error) {
	m, at := state.Of[moduleState](p), max(0, len(w)-1)
	pw, where, err := phrase.CutPlayer(p.Scenario, w[:at])
	if err != nil {
		return "", nil, err
	}
	z, _ := p.Scenario.Board.Atlas.Exact(where.String())
	i := slices.IndexFunc(m.convoys, func(c *convoy) bool { return c.power == pw && c.water == z })
	if i < 0 {
		return "", nil, rules.Refuse("", "%s has no food convoy in %s.", pw.Subject(), prose.Quote(where.String()))
	}
	n, err := phrase.ReadNumber(w[at:], "The starvations", 0)
	return fmt.Sprintf("The food convoy of %s in %s has caused %s.", pw.Name, p.Scenario.Board.Name(z), prose.Count(n, "starvation")),
		[]rules.Fact{starved{Convoy: i, Count: n - m.byConvoy[i]}}, err
}
