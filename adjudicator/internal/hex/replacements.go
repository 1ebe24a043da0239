package hex

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// replacements is the module that makes losses good from pools of points (ET-4).
type replacements struct {
	silent
	*depotRules
	// points is indexed by pool.
	points []int
}

type depotRules struct {
	pools  []pool
	income []dated[price]
	// prices holds what a step costs, and homes the only country where it can be
	// rebuilt, by the name of each ground and air unit.
	prices map[string]price
	homes  map[string]string
	// capacity is the steps that a city can replace in a turn, as far away as radius.
	cities   []place
	capacity map[place]int
	radius   int
}

type pool struct {
	name string
	side *side
}

// price is so many points of each pool.
type price []int

type replacementsFile struct {
	Capacity numberAt          `yaml:"capacity"`
	Cities   figuresFile       `yaml:"cities"`
	Radius   numberAt          `yaml:"radius"`
	Homes    map[string]string `yaml:"homes"`
	Start    figuresFile       `yaml:"start"`
	Income   []struct {
		From   textAt      `yaml:"from"`
		Points figuresFile `yaml:"points"`
	} `yaml:"income"`
}

func (l *loader) replacements(file *scenarioFile) *replacements {
	f := file.Replacements
	d := &depotRules{prices: map[string]price{}, homes: map[string]string{}, capacity: map[place]int{}, radius: l.number(f.Radius, "radius", 0, mostFactor)}
	costs := map[string]figuresFile{}
	enrol := func(s *side, name, nation, arm string, cost figuresFile) {
		own := pool{nation + " " + arm, s}
		if d.homes[name], costs[name] = f.Homes[nation], cost; cost == nil {
			d.pools, costs[name] = lists.Distinct(append(d.pools, own)), figuresFile{own.name: {Value: 1, Line: l.near}}
		}
	}
	for i, sf := range file.Sides {
		s := l.sides[i]
		for n, uf := range sf.Units {
			enrol(s, s.units[n].name, cmp.Or(uf.Nation, sf.Nation, string(s.seat)), kindNames[s.units[n].kind], uf.Cost)
		}
		for _, af := range sf.Air {
			enrol(s, af.Name.Value, cmp.Or(sf.Nation, string(s.seat)), "air", nil)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(costs)) {
		d.prices[name] = l.price(d, costs[name])
	}
	for _, row := range f.Income {
		d.income = extend(l, d.income, row.From, l.price(d, row.Points))
	}
	for _, name := range f.Cities.names() {
		d.capacity[l.town(textAt{Value: name, Line: f.Cities[name].Line}, "cities")] = l.number(f.Cities[name], name, 1, mostFactor)
	}
	usual := l.number(f.Capacity, "capacity", 1, mostFactor)
	for _, town := range l.board.Towns() {
		if l.isCity(town.Hex) || d.capacity[town.Hex] > 0 {
			d.cities, d.capacity[town.Hex] = append(d.cities, town.Hex), cmp.Or(d.capacity[town.Hex], usual)
		}
	}
	return &replacements{depotRules: d, points: l.price(d, f.Start)}
}

func (l *loader) price(d *depotRules, f figuresFile) price {
	points := make(price, len(d.pools))
	for _, name := range f.names() {
		if i := slices.Index(d.poolNames(), name); i >= 0 {
			points[i] = l.number(f[name], name, 0, mostFactor)
		} else {
			l.fail(f[name].Line, "there is no pool %s; the units draw on %s", prose.Quote(name), prose.And(d.poolNames()))
		}
	}
	return points
}

func (d *depotRules) poolNames() []string {
	return lists.Each(d.pools, func(p pool) string { return p.name })
}

// spell writes a side's part of a price: "1 german armour and 2 finnish infantry".
func (d *depotRules) spell(s *side, points price) string {
	var parts []string
	for i, n := range points {
		if n > 0 && d.pools[i].side == s {
			parts = append(parts, fmt.Sprintf("%d %s", n, prose.Capitalise(d.pools[i].name)))
		}
	}
	return prose.And(parts)
}

// credit returns the facts that add a side's part of a price to its pools, or with sign -1 take it away.
func (r *replacements) credit(s *side, points price, sign int) (facts []rules.Fact) {
	for i, n := range points {
		if n > 0 && r.pools[i].side == s {
			facts = append(facts, poolSet{r.pools[i].name, max(0, r.points[i]+sign*n)})
		}
	}
	return facts
}

func (r *replacements) clone() module {
	return &replacements{depotRules: r.depotRules, points: slices.Clone(r.points)}
}

type poolSet struct {
	Pool   string `json:"pool"`
	Points int    `json:"points"`
}

func (poolSet) Kind() (string, int) { return "hex.pool-set", 1 }

func (f poolSet) apply(e *evolution) {
	r := moduleOf[*replacements](e.position)
	if i := slices.Index(r.poolNames(), f.Pool); i >= 0 {
		r.points[i] = f.Points
	} else {
		e.unknown("pool", f.Pool)
	}
}

func (r *replacements) ledger(*position) (entries []rules.Entry) {
	for i, p := range r.pools {
		entries = append(entries, rules.Entry{Subject: p.name, State: prose.Count(r.points[i], "point")})
	}
	return entries
}

func drawIncome(t *turn) {
	r := moduleOf[*replacements](t.position)
	income := inForce(r.income, t.turn)
	if facts := r.credit(t.side, income, 1); facts != nil {
		t.rule(nil, rules.Ruling{Rule: "ET-4", Text: fmt.Sprintf("%s received replacement points: %s.", prose.Capitalise(t.side.name), r.spell(t.side, income))}, facts...)
	}
}

func (r *replacements) describe(p *position) []view.Section {
	items := lists.Each(p.sides[:], func(s *side) string { return s.title + ": " + cmp.Or(r.spell(s, r.points), "none") + "." })
	return []view.Section{{Title: "Replacement points", Blocks: []view.Block{{List: items}}}}
}

func (r *replacements) features(p *position, at place) []string {
	if r.capacity[at] == 0 {
		return nil
	}
	full := p.supplied(p.holder(at))[at]
	return []string{fmt.Sprintf("It can replace %s a turn%s.", prose.Count(r.room(at, full), "step"), lists.Either(full, "", ", having no supply by land"))}
}

func (d *depotRules) setPool(_ *position, ph phrase.Words) (string, []rules.Fact, error) {
	name := strings.ToLower(ph[:max(0, len(ph)-1)].Trim("to").String())
	if !slices.Contains(d.poolNames(), name) {
		return "", nil, rules.Refuse("", "Write a pool and a number. The pools are %s.", prose.And(d.poolNames()))
	}
	points, err := ph[len(ph)-1:].Number("A pool", 0, mostPoints)
	return fmt.Sprintf("The pool of %s has %s.", name, prose.Count(points, "point")), []rules.Fact{poolSet{name, points}}, err
}

func (d *depotRules) chart(s *scenario) view.Section {
	head := []string{"Pool"}
	income := lists.Only(d.income, func(row dated[price]) bool { return row.from <= s.turns })
	for _, row := range income {
		head = append(head, s.day(row.from).Format("Jan 06"))
	}
	var rows [][]string
	for i, p := range d.pools {
		rows = append(rows, append([]string{prose.Capitalise(p.name)}, lists.Each(income, func(row dated[price]) string { return strconv.Itoa(row.value[i]) })...))
	}
	notes := []string{"Capacities: " + strings.Join(lists.Each(d.cities, func(at place) string { return s.name(at) + " " + strconv.Itoa(d.capacity[at]) }), ", ") + "."}
	for _, u := range s.units {
		if cost := d.prices[u.name]; slices.Max(cost) > 1 || lists.Count(cost, func(n int) bool { return n > 0 }) > 1 {
			notes = append(notes, fmt.Sprintf("A step of %s costs %s points.", u.name, d.spell(u.side, cost)))
		}
	}
	return chart("Replacements", "The points that each pool receives every turn, from each date.", head, rows, view.Block{List: notes})
}

func (r *replacements) rulebook(s *scenario) rulebook {
	return rulebook{
		verbs: []verb{{read: readReplace, Verb: rules.Verb{
			Word: "REPLACE", Synonyms: []string{"REBUILD", "REFIT"},
			Help:     "Gives reduced units their step back, or brings back lost ground or air units. Leave the city out, and the judge picks one.",
			Examples: s.examples("REPLACE UNIT at HOME", "REPLACE UNITS"),
		}}},
		segments: []segment{{"replacement points", arrivalStage, drawIncome}, {"replacements", replacementStage, replaceSteps}},
		settings: []setting{{[]string{"pool"}, "pool NAME N", r.setPool}},
		facts:    []rules.Fact{poolSet{}},
		tables:   []view.Section{r.chart(s)},
		rules: []rules.Rule{
			clause("ET-4", "Replacements",
				"Our design: a side receives infantry, armour and air points as its turn begins, and keeps what it does not spend.",
				"Before anything moves, a unit can get one step, for a point of its own nation and kind, through a city that has capacity left.",
				fmt.Sprintf("A reduced unit must be in that city, or within %d hexes of it with both in supply by land.", r.radius),
				"An eliminated unit comes back with one step, in a city that its side held at the start, and cannot move that turn. A lost air unit comes back in such a city too."),
			clause("EF-12", "Cities without supply by land",
				"For replacements only supply by land counts. A city that has none has half its capacity, rounded down, even if it is supplied by air or sea."),
		},
	}
}
