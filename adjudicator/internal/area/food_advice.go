package area

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

func foodLedger(p *position) []rules.Entry {
	m := Of[food](p)
	entries := lo.Map(m.convoys, func(c *convoy, _ int) rules.Entry {
		return rules.Entry{Subject: fmt.Sprintf("food for %s in %s", c.power.title, p.name(c.water)), State: fmt.Sprintf("%d of %d", m.fallen[c.id], c.most)}
	})
	for z, n := range m.lean {
		if n > 0 {
			entries = append(entries, rules.Entry{Subject: "starvations in " + p.name(zone(z)), State: strconv.Itoa(n)})
		}
	}
	if len(m.chosen) > 0 {
		entries = append(entries, rules.Entry{Subject: "chosen to starve", State: joined(p.names(m.chosen)...)})
	}
	return entries
}

func foodAccount(p *position, _ rules.Options, s *statement) {
	m := Of[food](p)
	if lost := lo.SumBy(p.territories(s.power), func(z zone) int { return m.lean[z] }); lost > 0 {
		s.mention("IN-7", fmt.Sprintf("starvation has already taken %d", lost))
	}
	if due := lo.SumBy(m.needed(s.power), func(c *convoy) int { return m.due(p, c) }); due > 0 {
		s.mention("IN-7", fmt.Sprintf("%s after collecting", prose.Count(due, "starvation")))
	}
}

func foodDescribe(p *position, reader *power) []view.Section {
	m := Of[food](p)
	shown := lo.Filter(m.convoys, func(c *convoy, _ int) bool { return reader == nil || c.power == reader })
	return titled("Food", grid(lo.Map(shown, func(c *convoy, _ int) []string {
		ships := fmt.Sprintf("%d of %d", p.transports(c.power, c.water), c.ships)
		if m.fallen[c.id] >= c.most {
			ships = "not needed"
		}
		return row(c.power.title, p.name(c.water), ships, fmt.Sprintf("%d of %d", m.fallen[c.id], c.most))
	}), "Power", "Zone", "Transports", "Starvations"))
}

func foodDraw(p *position, picture *view.Map) {
	m := Of[food](p)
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

func foodForm(t *turn) (alerts, lines []string) {
	m := Of[food](t.position)
	var short []string
	for _, c := range m.needed(t.power) {
		if m.due(t.position, c) > 0 {
			short = append(short, prose.Count(c.ships, "transport")+" in "+t.name(c.water))
			if c.victim == nowhere {
				lines = []string{"STARVE ___"}
			}
		}
	}
	if len(short) > 0 {
		alerts = []string{"Your land starves unless you end the turn with " + prose.And(short) + " (IN-7)."}
	}
	return alerts, lines
}

// foodPlan asks a stand-in for the transports that keep starvation off.
func foodPlan(s *standIn) {
	m := Of[food](s.position)
	for _, c := range m.needed(s.power) {
		s.post(c.water, c.ships, c.most-m.fallen[c.id])
	}
}

func (p *position) setStarvations(w syntax.Words) (string, []rules.Fact, error) {
	m, at := Of[food](p), max(0, len(w)-1)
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

// LoadFood switches the module on if the scenario has the section "food".
func LoadFood(s *Setup) {
	r := s.Registry
	if s.File.Food == nil {
		r.AddNearMiss("This game has no food convoys, so nothing starves.", "starve")
		return
	}
	m := loadFood(s.Loader, s.File.Food)
	if s.Loader.Failed() {
		return
	}
	Attach(s.Scenario.opening, *m)
	places := m.examplePlaces(s.Scenario)
	r.AddVerbs(verb{describeVerb("STARVE", "Chooses where this turn's starvations fall, one to each name.", nil, "STARVE "+places[0]), readRationing})
	r.AddTopics(m.topic(s.Scenario, places))
	r.AddFacts(starved{}, rationed{})
	r.AddAction(UpkeepStep, "food", (*turn).starve)
	r.AddSetting("starvations POWER ZONE N", (*position).setStarvations)
	r.AddRules(m.clauses(s.Scenario)...)
	r.Hooks.Income = append(r.Hooks.Income, foodAccount)
	r.Hooks.Reminders = append(r.Hooks.Reminders, foodForm)
	r.Hooks.Ledger = append(r.Hooks.Ledger, foodLedger)
	s.Present.Sections = append(s.Present.Sections, foodDescribe)
	s.Present.Drawings = append(s.Present.Drawings, foodDraw)
	s.StandIn.Plan = append(s.StandIn.Plan, foodPlan)
}

// examplePlaces returns at least two names for the examples in help.
func (m *food) examplePlaces(s *scenario) []string {
	places := []string{"Poland", "Greece"}
	if !s.isWorld() && len(m.convoys) > 0 {
		return append(s.names(s.opening.territories(m.convoys[0].power)), places...)
	}
	return places
}

func (m *food) topic(s *scenario, places []string) topic {
	const richest = "richest"
	return topic{
		name: starveTopic, Synonyms: []string{"starvation"}, fallback: richest, concerns: func(pw *power) bool { return len(m.choosing(pw)) > 0 },
		help: `Where starvation falls without a STARVE order: the first of a list that can take it, as in "starve ` + places[0] + ", " + places[1] +
			`", and otherwise the richest territory without a factory.`,
		read: func(w syntax.Words) (string, error) {
			if w.Starts(richest) {
				return richest, nil
			}
			zones, err := s.places(w)
			return strings.Join(s.names(zones), ", "), err
		},
	}
}
