package works

import (
	"slices"

	"umpire/adjudicator/internal/hex/load"
	"umpire/adjudicator/internal/hex/schema"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
)

// Config is the scenario's section.
type Config struct {
	Starts   schema.Figures `yaml:"starts"`
	Turns    schema.Figures `yaml:"turns"`
	FortDie  schema.Number  `yaml:"fort-die"`
	AirLimit []struct {
		From  schema.Text    `yaml:"from"`
		Limit schema.Figures `yaml:"limit"`
	} `yaml:"active-air-limit"`
	Built []struct {
		Seat schema.Text   `yaml:"seat"`
		Kind schema.Text   `yaml:"kind"`
		At   []schema.Text `yaml:"at"`
	} `yaml:"built"`
}

// Load implements module.Configured.
func (m *Module) Load(l *load.Loader, c *Config) {
	m.starts, m.fortDie, m.duration = l.BySide(c.Starts, "starts"), l.Number(c.FortDie, "fort-die", -state.MaxDie, 0), map[structure]int{}
	for _, kind := range structures {
		m.duration[kind] = l.Number(c.Turns[string(kind)], "turns: "+string(kind), 1, state.MaxTurns)
	}
	for _, row := range c.AirLimit {
		m.airLimit = load.Extend(l, m.airLimit, row.From, l.BySide(row.Limit, "limit"))
	}
	built := &siteList{}
	for _, row := range c.Built {
		s, kind := l.Side(row.Seat, "seat"), structure(l.Text(row.Kind, "kind"))
		if !slices.Contains(structures, kind) {
			l.Failf(row.Kind.Line, "\"kind\" must be fort, airfield or large airfield, not %s", prose.Quote(string(kind)))
		}
		for _, name := range row.At {
			at := l.Hex(name, "at")
			if at != terrain.Nowhere && l.Scenario.Opening.Hostile(s, at) {
				l.Failf(name.Line, "%s belongs to %s", l.Scenario.Map.Name(at), s.Enemy.Name)
			}
			built.put(site{at: at, kind: kind, side: s})
		}
	}
	l.Scenario.AddState(built)
}
