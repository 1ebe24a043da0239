package present

import (
	"fmt"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/economy"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/area/victory"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Describe implements rules.Position. The world is too large for a phone, so a
// seat gets its own forces and those that face them; STATUS has the rest.
func (p *Presenter) Describe(b rules.SeatContext) []view.Section {
	reader := p.pos.Scenario.PowerOf(b.Seat)
	sections := p.standings(b.Options)
	if reader != nil {
		for _, pw := range reader.Economies() {
			sections = append(sections, p.nextIncome(pw, b.Options)...)
		}
	}
	sections = append(sections, p.moduleSections(reader)...)
	if reader == nil {
		for _, pw := range p.pos.Scenario.Owners {
			sections = append(sections, describeForces(p.pos, pw)...)
		}
		return sections
	}
	for _, pw := range reader.Economies() {
		sections = append(sections, describeForces(p.pos, pw)...)
	}
	return append(sections, describeNeighbours(p.pos, reader)...)
}

func (p *Presenter) standings(options rules.Options) []view.Section {
	units := make([]int, len(p.pos.Scenario.Owners))
	for _, stack := range p.pos.Stacks {
		for i := range stack {
			units[stack[i].Owner.Index]++
		}
	}
	rows := lo.Map(lo.FlatMap(p.pos.Scenario.Powers, func(pw *state.Power, _ int) []*state.Power { return pw.Economies() }), func(pw *state.Power, _ int) []string {
		side := "at peace"
		if p.pos.AtWar(pw) {
			side = pw.Side
		}
		return compose.Row(pw.Title, side, p.pos.Money(pw), economy.IncomeOf(p.registry, p.pos, pw, options).Total, units[pw.Index])
	})
	progress := lo.Map(p.pos.Scenario.Sides, func(s string, _ int) string { return victory.Progress(p.pos, s) })
	var notes []string
	for _, pw := range p.pos.Scenario.Powers {
		if known := p.pos.Scenario.TechnologiesIn(p.pos.PowerStates[pw.Index].Known | p.pos.PowerStates[pw.Index].Awaited); len(known) > 0 {
			notes = append(notes, "Technologies of "+pw.Name+": "+prose.And(known)+".")
		}
	}
	for _, pw := range lo.Filter(p.pos.Scenario.Powers, func(pw *state.Power, _ int) bool { return !p.pos.AtWar(pw) }) {
		notes = append(notes, pw.Subject()+" is at peace. "+pw.PeaceTerms())
	}
	title := fmt.Sprint("Round ", p.pos.Round)
	if last := options.Int(victory.LastRoundOption); last > 0 {
		title += fmt.Sprint(" of ", last)
	}
	return append(compose.Ranked(view.Urgent, compose.Section(title, compose.List(progress...))),
		compose.Section("", compose.Table([]string{"Power", "Side", p.pos.Scenario.Currency, "Income", "Units"}, rows), compose.List(notes...)))
}

func (p *Presenter) nextIncome(pw *state.Power, options rules.Options) []view.Section {
	blocks := []view.Block{statementTable(economy.IncomeOf(p.registry, p.pos, pw, options))}
	for _, note := range p.hooks.IncomeNotes {
		blocks = append(blocks, note(p.pos, pw, options))
	}
	return compose.SectionIfAny("Next income of "+pw.Name+", as things stand", blocks...)
}

// describeForces lists a power's units by place.
func describeForces(p *state.Position, pw *state.Power) []view.Section {
	var items []string
	for z := range p.Scenario.Board.Zones {
		if own := p.UnitsOf(pw, z); len(own) > 0 {
			items = append(items, p.Scenario.Board.Name(z)+": "+stackText(p, z, own))
		}
	}
	if waiting := p.Reserve(pw); len(waiting) > 0 {
		items = append(items, "To place: "+state.ListLots(waiting))
	}
	return compose.SectionIfAny("Forces of "+pw.Name, compose.List(items...))
}

func stackText(p *state.Position, z state.Zone, units []state.Unit) string {
	text := state.Abbreviate(lo.Filter(units, func(u state.Unit, _ int) bool { return u.Aboard == 0 }))
	if cargo := lo.Filter(units, func(u state.Unit, _ int) bool { return u.Aboard != 0 }); len(cargo) > 0 {
		text = prose.Commas(text, "aboard "+state.Abbreviate(cargo))
	}
	return prose.Commas(text, damageText(p, z, units))
}

// damageText says what is damaged. Where only a factory can be, that goes unsaid.
func damageText(p *state.Position, z state.Zone, units []state.Unit) string {
	parts := []string{state.Abbreviate(lo.Filter(units, func(u state.Unit, _ int) bool { return u.Hits() > 0 }))}
	if parts[0] != "" {
		parts[0] = "of which " + parts[0] + " damaged"
	}
	for _, u := range units {
		if damage := prose.IfAny(p.DamageOf(z, u), "damage"); u.Type.IsFacility() && damage != "" {
			parts = append(parts, damage+lo.Ternary(p.Scenario.HasBases(), " to the "+u.Type.FacilityName(), "")+lo.Ternary(p.IsWorking(z, u), "", " (out of action)"))
		}
	}
	return prose.Commas(parts...)
}

// Occupants lists the units in a zone by owner, but for one power's.
func Occupants(p *state.Position, z state.Zone, except *state.Power) string {
	var parts []string
	for _, pw := range p.OwnersIn(z) {
		if pw.Leader() != except {
			parts = append(parts, pw.Title+" "+stackText(p, z, p.UnitsOf(pw, z)))
		}
	}
	return strings.Join(parts, "; ")
}

func describeNeighbours(p *state.Position, pw *state.Power) []view.Section {
	beside := make([]bool, len(p.Scenario.Board.Sites))
	for z := range p.Scenario.Board.Zones {
		if p.Has(z, func(u state.Unit) bool { return u.Owner == pw && u.Type.Move > 0 }) {
			beside[z] = true
			for _, next := range p.Scenario.Board.Neighbours(z) {
				beside[next] = beside[next] || p.Scenario.Board.IsSea(next) || !p.Scenario.Board.IsSea(z)
			}
		}
	}
	var items []string
	for z := range p.Scenario.Board.Zones {
		if !beside[z] {
			continue
		}
		if others := Occupants(p, z, pw); others != "" {
			items = append(items, p.Scenario.Board.Name(z)+": "+others)
		} else if p.Foreign(pw, z) && !p.Scenario.Board.Sites[z].Impassable {
			items = append(items, p.Scenario.Board.Name(z)+": "+p.Owner(z).Title+", empty")
		}
	}
	return compose.SectionIfAny("Next to your forces", compose.List(items...), compose.Text("STATUS with a place or a power shows the rest, and MAP with a place draws a close-up."))
}

// Gauges implements rules.Measurer.
func (p *Presenter) Gauges(options rules.Options) (gauges []rules.Gauge) {
	for _, pw := range p.pos.Scenario.Powers {
		strength := 0
		for _, stack := range p.pos.Stacks {
			for _, u := range stack {
				if u.Owner == pw && !u.Type.IsFacility() {
					strength += u.Type.Cost
				}
			}
		}
		gauges = append(gauges,
			rules.Gauge{Name: "Income", Seat: pw.Seat, Value: lo.SumBy(pw.Economies(), func(own *state.Power) int { return economy.IncomeOf(p.registry, p.pos, own, options).Total })},
			rules.Gauge{Name: "Value of forces", Seat: pw.Seat, Value: strength})
	}
	for _, pw := range lo.UniqBy(p.pos.Scenario.Powers, func(pw *state.Power) string { return pw.Side }) {
		gauges = append(gauges, rules.Gauge{Name: prose.Capitalise(victory.Measure(p.pos.Scenario)), Seat: pw.Seat, Alliance: pw.Side, Value: victory.Score(p.pos, pw.Side)})
	}
	return gauges
}

func statementTable(s core.Statement) view.Block {
	rows := lo.Map(s.Lines, func(e core.IncomeLine, _ int) []string {
		return compose.Row(prose.Capitalise(e.What), e.Figure(), e.Rule)
	})
	return compose.Table([]string{"Line", "Sum", "Rule"}, append(rows, compose.Row("Income", s.Total, "")))
}
