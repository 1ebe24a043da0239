package area

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

func (p *position) sideOf(pw *power) int {
	if pw == p.neutral {
		return view.Neutral
	}
	return pw.id
}

// Map implements rules.Mapper. It shows the last turn's attacks, or else the
// orders on file.
func (p *presenter) Map(b rules.SeatContext) *view.Map {
	m := &view.Map{
		Caption: fmt.Sprintf("The world in round %d, with %s to move", p.round, p.mover.name), Chart: p.atlas.Chart(),
		Sides: lo.Map(p.powers, func(pw *power, _ int) string { return pw.title }),
	}
	if colours := lo.Map(p.powers, func(pw *power, _ int) string { return p.atlas.Colour(pw.seat) }); slices.Max(colours) != "" {
		m.Colours = colours
	}
	for z := range p.everywhere {
		p.drawZone(m, z)
	}
	for _, draw := range p.hooks.Drawings {
		draw(p.position, m)
	}
	facts := b.Recent
	if p.seated(b.Seat) != nil && len(b.Orders) > 0 {
		facts = DryRunOnFile(p.registry, p.position, b, false).facts
	}
	p.drawFacts(m, facts)
	return m
}

func (p *position) drawZone(m *view.Map, z zone) {
	name := p.name(z)
	badge := func(kind, text string) { m.Badges = append(m.Badges, view.Badge{Zone: name, Kind: kind, Text: text}) }
	if p.sites[z].impassable {
		badge("impassable", "")
	}
	if owner := p.owner(z); owner != nil {
		m.Holdings = append(m.Holdings, view.Holding{Zone: name, Side: p.sideOf(owner), Value: p.value(z)})
		if p.sites[z].home.capital == z {
			badge("capital", "")
		} else if p.sites[z].city != "" {
			badge("victory city", "")
		}
	}
	if damage := int(p.grounds[z].damage); p.hasFactory(z) {
		text := ""
		if damage != 0 {
			text = strconv.Itoa(-damage)
		}
		badge("factory", text)
	}
	for _, pw := range p.ownersIn(z) {
		for _, l := range lo.Filter(lots(p.own(pw, z)), func(l lot, _ int) bool { return !l.kind.Factory }) {
			m.Counters = append(m.Counters, p.counter(z, pw, l))
		}
	}
}

func (p *position) counter(z zone, pw *power, l lot) view.Counter {
	return view.Counter{At: p.atlas.Centre(z), Side: p.sideOf(pw), Name: l.kind.short, Kind: l.kind.Name, Count: l.count}
}

func (p *position) drawFacts(m *view.Map, facts []rules.Fact) {
	arrow := func(kind string, seat rules.Seat, names ...string) {
		a := view.Arrow{Kind: kind, Side: p.seated(seat).id, Path: lo.Map(names, func(name string, _ int) view.Point { return p.atlas.Centre(p.zones[name]) })}
		if len(names) > 1 && !slices.ContainsFunc(m.Arrows, func(b view.Arrow) bool { return a.Kind == b.Kind && slices.Equal(a.Path, b.Path) }) {
			m.Arrows = append(m.Arrows, a)
		}
	}
	for _, f := range facts {
		switch f := f.(type) {
		case moved:
			if f.Mission == retreating {
				arrow("retreat", f.Power, f.Path...)
			} else if f.Mission != travelling && f.Mission != alighting {
				kind := "attack"
				if p.atSea(p.zones[f.Path[0]]) {
					kind = "sail"
				}
				arrow(kind, f.Power, f.Path...)
			}
		case landed:
			arrow("attack", f.Power, f.Zone, f.Beach)
		case engaged:
			m.Battles = lists.Including(m.Battles, p.atlas.Centre(p.zones[f.Zone]))
		}
	}
}
