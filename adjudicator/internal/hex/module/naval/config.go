package naval

import (
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/yamlfile"
)

// Config is the scenario's section.
type Config struct {
	OffMap      schema.Text   `yaml:"off-map-port"`
	EastCoast   schema.Number `yaml:"east-coast-units"`
	Evacuations schema.Number `yaml:"evacuations"`
	LandingDie  schema.Number `yaml:"landing-die"`
	Shipping    struct {
		Port       schema.Text   `yaml:"port"`
		Chance     schema.Number `yaml:"chance"`
		IfAttacked schema.Number `yaml:"chance-if-attacked"`
		Delay      schema.Number `yaml:"delay"`
		Units      schema.Number `yaml:"units"`
	} `yaml:"shipping"`
	ForceZPoints schema.Number `yaml:"force-z-points"`
	Interception []struct {
		Within   schema.Number `yaml:"within"`
		Bold     schema.Number `yaml:"bold"`
		Cautious schema.Number `yaml:"cautious"`
		Risk     schema.Number `yaml:"risk"`
	} `yaml:"interception"`
	Submarines struct {
		Option schema.Text   `yaml:"option"`
		Chance schema.Number `yaml:"chance"`
	} `yaml:"submarines"`
	Results yamlfile.At[[]fate] `yaml:"results"`
}

// Load implements module.Configured. It must come before the armies, which can start in the off-map port.
func (m *Module) Load(l *load.Loader, c *Config) {
	l.Reserve(forceZSubject)
	l.Reserve(shippingSubject)
	m.board = l.Scenario.Map.Board
	m.offMap = readOffMapPort(l, c.OffMap)
	m.eastUnits = l.Number(c.EastCoast, "east-coast-units", 1, state.MaxFactor)
	m.evacuations = l.Number(c.Evacuations, "evacuations", 0, state.MaxFactor)
	m.landingDie = l.Number(c.LandingDie, "landing-die", -state.MaxDie, 0)
	m.harbour = l.Town(c.Shipping.Port, "port")
	m.capture = l.Number(c.Shipping.Chance, "chance", 0, state.Percent)
	m.captureIfAttacked = l.Number(c.Shipping.IfAttacked, "chance-if-attacked", 0, state.Percent)
	m.delay = l.Number(c.Shipping.Delay, "delay", 0, state.MaxTurns)
	m.westUnits = l.Number(c.Shipping.Units, "units", 1, state.MaxFactor)
	m.forceZPoints = l.Number(c.ForceZPoints, "force-z-points", 0, state.MaxFactor)
	m.readPorts(l, c)
	m.readInterception(l, c)
	if m.submarines = l.Choice(c.Submarines.Option); m.submarines != nil {
		m.submarineChance = l.Number(c.Submarines.Chance, "chance", 0, state.Percent)
	}
}

func readOffMapPort(l *load.Loader, at schema.Text) terrain.Place {
	name, places := l.Text(at, "off-map-port"), l.Scenario.Map
	drawn, found := lo.Find(places.Board.OffMap(), func(b board.OffMap) bool { return b.Name == name })
	if !found && name != "" {
		l.Failf(at.Line, "the map has no %s under \"off-map\"", prose.Quote(name))
	}
	l.AddName(name)
	return places.AddBox(terrain.Box{Name: name, SideID: l.Scenario.Sides[0].ID, At: drawn.At})
}

func (m *Module) readPorts(l *load.Loader, c *Config) {
	bases := 0
	for _, town := range m.board.Towns() {
		if town.Port == nil {
			continue
		}
		m.ports = append(m.ports, town.Hex)
		switch town.Port.Coast {
		case "":
			m.base, bases = town.Hex, bases+1
		case eastCoast, westCoast:
		default:
			l.Failf(c.OffMap.Line, "naval movement knows the coasts east and west, but the map puts %s on %s", town.Name, prose.Quote(town.Port.Coast))
		}
	}
	if bases != 1 {
		l.Failf(c.OffMap.Line, "naval movement needs one port on neither coast, and the map has %d", bases)
	}
	if m.harbour != terrain.Nowhere && !slices.Contains(m.ports, m.harbour) {
		l.Failf(c.Shipping.Port.Line, "%s is not a port", m.board.Name(m.harbour))
	}
}

func (m *Module) readInterception(l *load.Loader, c *Config) {
	const farthest = 20000 // kilometres
	if len(c.Interception) == 0 {
		l.Failf(l.LastLine(), "\"interception\" is missing")
	}
	nearest := 0
	for _, row := range c.Interception {
		m.bands = append(m.bands, band{
			within:   l.Number(row.Within, "within", nearest, farthest),
			bold:     l.Number(row.Bold, "bold", 0, state.Percent),
			cautious: l.Number(row.Cautious, "cautious", 0, state.Percent),
			risk:     l.Number(row.Risk, "risk", 0, state.Percent),
		})
		nearest = row.Within.Value + 1
	}
	m.fates = c.Results.Value
	if l.Present(c.Results.Line, "results") && len(m.fates) != state.Faces {
		l.Failf(c.Results.Line, "\"results\" needs one for each of the %d faces of the die, and has %d", state.Faces, len(m.fates))
	}
	for _, fate := range m.fates {
		if fate != lands && fate != turnsBack && fate != losesStep && fate != sinks {
			l.Failf(c.Results.Line, "an intercepted unit %s, %s, %s or %s; not %s", lands, turnsBack, losesStep, sinks, prose.Quote(string(fate)))
		}
	}
}
