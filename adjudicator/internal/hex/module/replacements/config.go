package replacements

import (
	"cmp"
	"maps"
	"slices"

	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
)

// Config is the scenario's section. A unit's nation and any special cost are with the unit.
type Config struct {
	Capacity schema.Number     `yaml:"capacity"`
	Cities   schema.Figures    `yaml:"cities"`
	Radius   schema.Number     `yaml:"radius"`
	Homes    map[string]string `yaml:"homes"`
	Start    schema.Figures    `yaml:"start"`
	Income   []struct {
		From   schema.Text    `yaml:"from"`
		Points schema.Figures `yaml:"points"`
	} `yaml:"income"`
}

// Load implements module.Configured.
func (m *Module) Load(l *load.Loader, c *Config) {
	m.radius = l.Number(c.Radius, "radius", 0, state.MaxFactor)
	m.readPrices(l, c)
	for _, row := range c.Income {
		m.income = load.Extend(l, m.income, row.From, m.ReadPoints(l, row.Points))
	}
	m.capacity = map[terrain.Place]int{}
	for _, name := range c.Cities.Names() {
		at := l.Town(schema.Text{Value: name, Line: c.Cities[name].Line}, "cities")
		m.capacity[at] = l.Number(c.Cities[name], name, 1, state.MaxFactor)
	}
	usual := l.Number(c.Capacity, "capacity", 1, state.MaxFactor)
	for _, town := range l.Scenario.Map.Board.Towns() {
		if l.Scenario.Map.IsCity(town.Hex) || m.capacity[town.Hex] > 0 {
			m.cities, m.capacity[town.Hex] = append(m.cities, town.Hex), cmp.Or(m.capacity[town.Hex], usual)
		}
	}
	l.Scenario.AddState(&balance{module: m, points: m.ReadPoints(l, c.Start)})
}

// readPrices makes a pool for each nation and arm that has a unit with no cost of its own.
func (m *Module) readPrices(l *load.Loader, c *Config) {
	m.prices, m.homes = map[string][]int{}, map[string]string{}
	costs := map[string]schema.Figures{}
	add := func(s *state.Side, name, nation, arm string, cost schema.Figures) {
		if cost == nil {
			own := pool{nation + " " + arm, s}
			m.pools, cost = lists.AppendUnique(m.pools, own), schema.Figures{own.name: {Value: 1, Line: l.LastLine()}}
		}
		m.homes[name], costs[name] = c.Homes[nation], cost
	}
	for i, f := range l.File.Sides {
		s := l.Scenario.Sides[i]
		nation := cmp.Or(f.Nation, string(s.Seat))
		for n, unit := range f.Units {
			add(s, s.Units[n].Name, cmp.Or(unit.Nation, nation), s.Units[n].Kind.String(), unit.Cost)
		}
		for _, unit := range f.Air {
			add(s, unit.Name.Value, nation, airArm, nil)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(costs)) {
		m.prices[name] = m.ReadPoints(l, costs[name])
	}
}

// ReadPoints reads a number for each of some pools, once the module is loaded.
// The result is indexed by pool.
func (m *Module) ReadPoints(l *load.Loader, f schema.Figures) []int {
	points := make([]int, len(m.pools))
	for _, name := range f.Names() {
		if i := m.poolIndex(name); i >= 0 {
			points[i] = l.Number(f[name], name, 0, state.MaxFactor)
		} else {
			l.Failf(f[name].Line, "there is no pool %s; the units draw on %s", prose.Quote(name), m.listPools())
		}
	}
	return points
}
