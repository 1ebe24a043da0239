package load

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/family"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/seabox/core"
	"umpire/adjudicator/internal/seabox/present"
	"umpire/adjudicator/internal/seabox/schema"
	"umpire/adjudicator/internal/seabox/state"
)

func (l *loader) readHeader(f *schema.Scenario) {
	l.info = rules.ScenarioInfo{
		Name: l.text(f.Name, "name"), Title: cmp.Or(f.Title, f.Name.Value), Summary: strings.TrimSpace(f.Summary), RulesVersion: core.RulesVersion,
		Counters: "At sea, a counter has the unit's short name and its type, such as BB for a battleship, and a pale one is face down. " +
			"The figure on a convoy is its points. The higher a unit's box, from 0 to 4, the better it searches. HELP UNITS gives each type's values.",
	}
	for _, name := range f.Modules {
		if l.family.Modules[name.Value] == nil {
			known := lo.Map(slices.Sorted(maps.Keys(l.family.Modules)), func(name string, _ int) string { return prose.Quote(name) })
			l.failf(name.Line, "the only %s %s, not %s", prose.Plural(len(known), "module is", "modules are"), prose.And(known), prose.Quote(name.Value))
		}
	}
	l.modules = lo.UniqBy(f.Modules, func(name schema.Text) string { return name.Value })
}

// register gathers the core's rules, and then those of each module as listed.
func (l *loader) register() {
	l.registry = core.NewRegistry(l.scenario)
	for _, name := range l.modules {
		if err := l.family.Modules[name.Value].Register(l.registry); err != nil {
			l.failf(name.Line, "%v", err)
		}
	}
}

// readInfo completes what the scenario says of itself.
func (l *loader) readInfo(sides []schema.Side) {
	s, info := l.scenario, &l.info
	info.Rules, info.Options, info.Tables = l.registry.Rules, l.registry.Options, present.Tables(s)
	info.Verbs = lo.Map(l.registry.Verbs, func(v core.Verb, _ int) rules.Verb { return v.Verb })
	info.Counts = map[string]int{"areas": len(s.Areas), "ports": len(s.Ports), "units": len(s.Units), "turns": s.Turns}
	for i, side := range s.Sides {
		l.readDefaults(side, sides[i].Standing)
		seat := rules.SeatInfo{Seat: side.Seat, Title: side.Title, Side: side.Title, Briefing: l.text(sides[i].Briefing, "briefing")}
		for _, line := range sides[i].Sample {
			seat.Sample = append(seat.Sample, line.Value)
		}
		for _, topic := range l.registry.Topics.For(side) {
			seat.Standing = append(seat.Standing, topic.Info(side))
		}
		info.Seats = append(info.Seats, seat)
	}
}

// readDefaults lets a scenario change a side's default standing orders.
func (l *loader) readDefaults(s *state.Side, lines []schema.Text) {
	for _, line := range lines {
		order, err := l.opening().ParseStanding(s.Seat, line.Value)
		switch topic := l.registry.Topics.Find(order.Topic); {
		case err != nil:
			l.failf(line.Line, "%v", err)
		case topic == nil:
			l.failf(line.Line, "a default cannot be for one area")
		default:
			topic.Defaults[s.ID] = strings.TrimPrefix(order.Text, order.Topic+" ")
		}
	}
}

// trySamples holds each side's sample to the rules, as if it had the first impulse.
func (l *loader) trySamples(sides []schema.Side) {
	for i, side := range l.scenario.Sides {
		g := l.opening()
		g.Pos = g.Pos.Clone()
		g.Pos.Impulse += i
		c := rules.SeatContext{Seat: side.Seat, Options: l.info.Defaults()}
		family.TrySample(l.family.Position(g), c, sides[i].Sample, l.failf)
	}
}
