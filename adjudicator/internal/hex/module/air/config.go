package air

import (
	"regexp"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
)

// Config is the scenario's section. The air units are listed with their sides.
type Config struct {
	City     BaseConfig    `yaml:"city"`
	Airfield BaseConfig    `yaml:"airfield"`
	Large    BaseConfig    `yaml:"large-airfield"`
	Transfer schema.Number `yaml:"transfer"`
	Surprise schema.Number `yaml:"surprise"`
	Abort    schema.Number `yaml:"turned-back"`
	Kill     schema.Number `yaml:"shot-down"`
	Hit      schema.Number `yaml:"bombed"`
}

// BaseConfig is the air units that a kind of base holds, and its flak.
type BaseConfig struct {
	Capacity schema.Number `yaml:"capacity"`
	Flak     schema.Number `yaml:"flak"`
}

var valuesPattern = regexp.MustCompile(`^(\d)-(\d)-([1-9]\d?)$`)

// Load implements module.Configured.
func (m *Module) Load(l *load.Loader, c *Config) {
	s, b := l.Scenario, &m.bases
	kind := func(c BaseConfig) baseKind {
		return baseKind{l.Number(c.Capacity, "capacity", 1, state.MaxFactor), l.Number(c.Flak, "flak", 0, state.MaxDie)}
	}
	b.city, b.small, b.large = kind(c.City), kind(c.Airfield), kind(c.Large)
	b.cities = lo.Filter(s.Map.Board.Hexes(), func(at terrain.Place, _ int) bool { return s.Map.IsCity(at) })
	b.transferFactor, m.surprise = l.Number(c.Transfer, "transfer", 1, state.MaxFactor), l.OptionalNumber(c.Surprise, "surprise", 0, state.MaxDie)
	m.abort, m.hit = l.Number(c.Abort, "turned-back", 1, state.MaxFactor), l.Number(c.Hit, "bombed", 1, state.MaxFactor)
	m.kill = l.Number(c.Kill, "shot-down", m.abort, state.MaxFactor)
	s.AddState(&force{roster: m.roster})
	for i, side := range l.File.Sides {
		for _, unit := range side.Air {
			m.readAircraft(l, s.Sides[i], unit)
		}
	}
}

func (m *Module) readAircraft(l *load.Loader, s *state.Side, f schema.AirUnit) {
	a := &aircraft{id: len(m.roster.planes), side: s, name: l.Text(f.Name, "name"), role: role(l.Text(f.Role, "role"))}
	a.entry, a.turn = l.Hex(f.At, "at"), l.ArrivalTurn(f.Turn, s)
	if a.role != fighter && a.role != bomber && a.role != transport {
		l.Failf(f.Name.Line, "the \"role\" of %s must be fighter, bomber or transport", a.name)
	}
	if n := load.MatchNumbers(valuesPattern, f.Values.Value); n != nil {
		a.combat, a.bombing, a.radius = n[0], n[1], n[2]
	} else {
		l.Failf(f.Name.Line, "the \"values\" of %s must be air combat-bombing-range, such as 2-4-14", a.name)
	}
	if l.NameTaken(a.name) || !order.IsOneName(a.name) || !m.roster.index[s.ID].Add(a, a.name, f.Aliases...) {
		l.Failf(f.Name.Line, "%s needs a name and aliases of its own, with a number only at the start", prose.Quote(a.name))
	}
	l.AddName(a.name)
	p, base := l.Scenario.Opening, terrain.Nowhere
	if a.turn == 0 {
		base = a.entry
	}
	if base != terrain.Nowhere && !m.bases.hasRoom(p, s, base) {
		l.Failf(f.At.Line, "%s is not a base with room for %s: give it an airfield under \"built\"", p.Map.Name(base), a.name)
	}
	opening := forceOf(p)
	m.roster.planes, opening.bases, opening.lost = append(m.roster.planes, a), append(opening.bases, base), append(opening.lost, false)
}

// CheckAbsent implements module.AbsenceChecker.
func (*Module) CheckAbsent(l *load.Loader) {
	for _, side := range l.File.Sides {
		if len(side.Air) > 0 {
			l.Failf(side.Air[0].Name.Line, "air units need the section \"air\"")
		}
	}
}
