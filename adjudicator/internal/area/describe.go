package area

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// Describe implements rules.Position. The world is too large for a phone, so a
// seat gets its own forces and those that face them; STATUS has the rest.
func (p *presenter) Describe(b rules.SeatContext) []view.Section {
	reader := p.seated(b.Seat)
	sections := p.standings(b.Options)
	if reader != nil {
		sections = append(sections, p.economy(reader, b.Options)...)
	}
	sections = append(sections, p.moduleSections(reader)...)
	if reader == nil {
		for _, pw := range append(slices.Clone(p.powers), p.neutral) {
			sections = append(sections, p.armies(pw)...)
		}
		return sections
	}
	return slices.Concat(sections, p.armies(reader), p.neighbours(reader))
}

func (p *presenter) standings(options rules.Options) []view.Section {
	units := make([]int, len(p.powers)+1)
	for _, stack := range p.stacks {
		for i := range stack {
			units[stack[i].owner.id]++
		}
	}
	rows := lo.Map(p.powers, func(pw *power, _ int) []string {
		side := "at peace"
		if p.atWar(pw) {
			side = pw.side
		}
		return row(pw.title, side, p.money(pw), incomeOf(p.registry, p.position, pw, options).total, units[pw.id])
	})
	notes := lo.Map(p.sides, func(s string, _ int) string { return p.progress(s) })
	for _, pw := range p.powers {
		if known := technologiesIn(p.states[pw.id].known | p.states[pw.id].awaited); len(known) > 0 {
			notes = append(notes, "Technologies of "+pw.name+": "+prose.And(known)+".")
		}
	}
	for _, pw := range lo.Filter(p.powers, func(pw *power, _ int) bool { return !p.atWar(pw) }) {
		notes = append(notes, pw.Name()+" is at peace. "+pw.peaceTerms())
	}
	return titled(fmt.Sprintf("Round %d of %d", p.round, options.Int(lastRoundOption)), grid(rows, "Power", "Side", p.currency, "Income", "Units"), compose.List(notes...))
}

func (p *presenter) economy(pw *power, options rules.Options) []view.Section {
	blocks := []view.Block{incomeOf(p.registry, p.position, pw, options).table()}
	for _, note := range p.hooks.IncomeNotes {
		blocks = append(blocks, note(p.position, pw, options))
	}
	return titled("Next income of "+pw.name+", as things stand", blocks...)
}

// armies lists a power's units by place.
func (p *position) armies(pw *power) []view.Section {
	var items []string
	for z := range p.everywhere {
		if own := p.own(pw, z); len(own) > 0 {
			items = append(items, p.name(z)+": "+p.stackText(z, own))
		}
	}
	if waiting := p.reserve(pw); len(waiting) > 0 {
		items = append(items, "To place: "+listed(waiting))
	}
	return titled("Forces of "+pw.name, compose.List(items...))
}

func (p *position) stackText(z zone, units []unit) string {
	text := brief(lo.Filter(units, func(u unit, _ int) bool { return u.aboard == 0 }))
	if cargo := lo.Filter(units, func(u unit, _ int) bool { return u.aboard != 0 }); len(cargo) > 0 {
		text = joined(text, "aboard "+brief(cargo))
	}
	if damage := int(p.grounds[z].damage); slices.ContainsFunc(units, func(u unit) bool { return u.kind.Factory }) {
		text = joined(text, counted(damage, "damage"))
	}
	return text
}

// occupants lists the units in a zone by owner, but for one power's.
func (p *position) occupants(z zone, except *power) string {
	var parts []string
	for _, pw := range p.ownersIn(z) {
		if pw != except {
			parts = append(parts, pw.title+" "+p.stackText(z, p.own(pw, z)))
		}
	}
	return strings.Join(parts, "; ")
}

func (p *position) neighbours(pw *power) []view.Section {
	beside := make([]bool, len(p.sites))
	for z := range p.everywhere {
		if p.has(z, func(u unit) bool { return u.owner == pw && u.kind.Move > 0 }) {
			beside[z] = true
			for _, next := range p.Neighbours(z) {
				beside[next] = beside[next] || p.atSea(next) || !p.atSea(z)
			}
		}
	}
	var items []string
	for z := range p.everywhere {
		if !beside[z] {
			continue
		}
		if others := p.occupants(z, pw); others != "" {
			items = append(items, p.name(z)+": "+others)
		} else if p.foreign(pw, z) && !p.sites[z].impassable {
			items = append(items, p.name(z)+": "+p.owner(z).title+", empty")
		}
	}
	return titled("Next to your forces", compose.List(items...), compose.Text("STATUS with a place or a power shows the rest, and MAP with a place draws a close-up."))
}

// Gauges implements rules.Measurer.
func (p *presenter) Gauges(options rules.Options) (gauges []rules.Gauge) {
	for _, pw := range p.powers {
		strength := 0
		for _, stack := range p.stacks {
			for _, u := range stack {
				if u.owner == pw && !u.kind.Factory {
					strength += u.kind.Cost
				}
			}
		}
		cities := lo.Filter(p.territories(pw), func(z zone, _ int) bool { return p.sites[z].city != "" })
		gauges = append(gauges,
			rules.Gauge{Name: "Income", Seat: pw.seat, Value: incomeOf(p.registry, p.position, pw, options).total},
			rules.Gauge{Name: "Value of forces", Seat: pw.seat, Value: strength},
			rules.Gauge{Name: "Victory cities", Seat: pw.seat, Value: len(cities)})
	}
	return gauges
}
