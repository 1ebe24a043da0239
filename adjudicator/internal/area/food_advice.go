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

func (m *food) ledger(p *position) []rules.Entry {
	entries := lists.Each(m.convoys, func(c *convoy) rules.Entry {
		return rules.Entry{Subject: fmt.Sprintf("food for %s in %s", c.power.title, p.name(c.water)), State: fmt.Sprintf("%d of %d", m.fallen[c.id], c.most)}
	})
	for z, n := range m.lean {
		if n > 0 {
			entries = append(entries, rules.Entry{Subject: "starvations in " + p.name(zone(z)), State: strconv.Itoa(n)})
		}
	}
	if m.chosen != nil {
		entries = append(entries, rules.Entry{Subject: "chosen to starve", State: joined(p.names(m.chosen)...)})
	}
	return entries
}

func (*food) account(p *position, _ rules.Options, s *statement) {
	m := moduleOf[*food](p)
	if lost := lists.Sum(p.territories(s.power), func(z zone) int { return m.lean[z] }); lost > 0 {
		s.mention("IN-7", fmt.Sprintf("starvation has already taken %d", lost))
	}
	if due := lists.Sum(m.needed(s.power), func(c *convoy) int { return m.due(p, c) }); due > 0 {
		s.mention("IN-7", fmt.Sprintf("%s after collecting", prose.Count(due, "starvation")))
	}
}

func (m *food) describe(p *position, reader *power) []view.Section {
	shown := lists.Only(m.convoys, func(c *convoy) bool { return reader == nil || c.power == reader })
	return titled("Food", grid(lists.Each(shown, func(c *convoy) []string {
		ships := lists.Either(m.fallen[c.id] >= c.most, "not needed", fmt.Sprintf("%d of %d", p.transports(c.power, c.water), c.ships))
		return row(c.power.title, p.name(c.water), ships, fmt.Sprintf("%d of %d", m.fallen[c.id], c.most))
	}), "Power", "Zone", "Transports", "Starvations"))
}

func (m *food) draw(p *position, picture *view.Map) {
	for _, pw := range p.powers {
		for _, c := range m.needed(pw) {
			picture.Badges = append(picture.Badges, view.Badge{Zone: p.name(c.water), Kind: "food zone", Side: pw.id})
		}
	}
	for z, n := range m.lean {
		if n > 0 {
			picture.Badges = append(picture.Badges, view.Badge{Zone: p.name(zone(z)), Kind: "starved", Text: strconv.Itoa(-n)})
		}
	}
}

func (m *food) form(t *turn) (alerts, lines []string) {
	var short []string
	for _, c := range m.needed(t.power) {
		if m.due(t.position, c) > 0 {
			short = append(short, prose.Count(c.ships, "transport")+" in "+t.name(c.water))
			lines = lists.Either(c.victim == nowhere, []string{"STARVE ___"}, lines)
		}
	}
	if short != nil {
		alerts = []string{"Your land starves unless you end the turn with " + prose.And(short) + " (IN-7)."}
	}
	return alerts, lines
}

func (m *food) standIn(s *standIn, at stage) {
	if at == warStage {
		for _, c := range m.needed(s.power) {
			s.post(c.water, c.ships, m.convoys[c.id].most-m.fallen[c.id])
		}
	}
}

func (p *position) setStarvations(w syntax.Words) (string, []rules.Fact, error) {
	m, at := moduleOf[*food](p), max(0, len(w)-1)
	pw, where, err := p.player(w[:at])
	if err != nil {
		return "", nil, err
	}
	z, _ := p.atlas.Exact(where.String())
	i := slices.IndexFunc(m.convoys, func(c *convoy) bool { return c.power == pw && c.water == z })
	if i < 0 {
		return "", nil, rules.Refuse("", "%s has no food convoy in %s.", pw.Name(), prose.Quote(where.String()))
	}
	n, err := readNumber(w[at:], "The starvations", 0)
	return fmt.Sprintf("The food convoy of %s in %s has caused %s.", pw.name, p.name(z), prose.Count(n, "starvation")),
		[]rules.Fact{starved{Convoy: i, Count: n - m.fallen[i]}}, err
}

func (m *food) rulebook(s *scenario) rulebook {
	const richest = "richest"
	places := []string{"Poland", "Greece"}
	if !s.isWorld() && len(m.convoys) > 0 {
		places = append(s.names(s.opening.territories(m.convoys[0].power)), places...)
	}
	return rulebook{
		verbs: s.illustrated([]verb{{
			describeVerb("STARVE", "Chooses where this turn's starvations fall, one to each name.", nil, "STARVE Poland"),
			func(s *scenario, _ *power, w syntax.Words) ([]command, error) {
				zones, err := s.places(w)
				return []command{rationing{zones}}, err
			},
		}}, map[string]string{"STARVE": "STARVE " + places[0]}),
		topics: []topic{{
			name: starveTopic + " starvation", fallback: richest, concerns: func(pw *power) bool { return m.choosing(pw) != nil },
			help: `Where starvation falls without a STARVE order: the first of a list that can take it, as in "starve ` + places[0] + ", " + places[1] + `", and otherwise the richest territory without a factory.`,
			read: func(w syntax.Words) (string, error) {
				if w.Starts(richest) {
					return richest, nil
				}
				zones, err := s.places(w)
				return strings.Join(s.names(zones), ", "), err
			},
		}},
		facts:    []rules.Fact{starved{}, rationed{}},
		accounts: []func(*position, rules.Options, *statement){m.account},
		segments: []segment{{"food", upkeepStage, (*turn).starve}},
		settings: []setting{{"starvations POWER ZONE N", (*position).setStarvations}},
		rules:    m.clauses(s),
	}
}
