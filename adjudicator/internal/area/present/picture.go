package present

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/play"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// minorsOf lists the countries that take no turns. On the map they follow the powers.
func minorsOf(s *state.Scenario) []*state.Power {
	return lo.Filter(s.Owners, func(pw *state.Power, _ int) bool { return s.IsMinor(pw) })
}

func sideOf(p *state.Position, pw *state.Power) int {
	switch pw = pw.Leader(); {
	case p.Scenario.Seated(pw):
		return pw.Index
	case p.Scenario.IsMinor(pw):
		return len(p.Scenario.Powers) + slices.Index(minorsOf(p.Scenario), pw)
	}
	return view.Neutral
}

// Holding draws a zone as a country's, or as nobody's for nil.
func Holding(p *state.Position, z state.Zone, holder *state.Power, value int) view.Holding {
	return view.Holding{Zone: p.Scenario.Board.Name(z), Side: sideOf(p, cmp.Or(holder, p.Scenario.Neutral)), Value: value}
}

// Map implements rules.Mapper. It shows the last turn's attacks, or else the
// orders on file.
func (p *Presenter) Map(b rules.SeatContext) *view.Map {
	minors := minorsOf(p.pos.Scenario)
	m := &view.Map{
		Caption: fmt.Sprintf("The world in round %d, with %s to move", p.pos.Round, p.pos.Mover.Name), Chart: p.pos.Scenario.Board.Atlas.Chart(),
		Sides: lo.Map(slices.Concat(p.pos.Scenario.Powers, minors), func(pw *state.Power, _ int) string { return pw.Title }), Minors: len(minors),
	}
	if colours := lo.Map(p.pos.Scenario.Powers, func(pw *state.Power, _ int) string { return p.pos.Scenario.Board.Atlas.Colour(pw.Seat) }); slices.Max(colours) != "" {
		m.Colours = colours
	}
	for z := range p.pos.Scenario.Board.Zones {
		drawZone(p.pos, m, z)
	}
	for _, draw := range p.hooks.Drawings {
		draw(p.pos, m)
	}
	facts, ordered := b.Recent, p.pos.Scenario.PowerOf(b.Seat) != nil && len(b.Orders) > 0
	if ordered {
		facts = play.DryRunOnFile(p.registry, p.pos, b, false).Facts
	}
	if drawFacts(p.pos, m, facts); ordered {
		drawFriendlyMoves(p.pos, m, p.pos.Scenario.PowerOf(b.Seat).Seat, facts)
	}
	return m
}

func drawZone(p *state.Position, m *view.Map, z state.Zone) {
	name := p.Scenario.Board.Name(z)
	badge := func(kind, text string) { m.Badges = append(m.Badges, view.Badge{Zone: name, Kind: kind, Text: text}) }
	if p.Scenario.Board.Sites[z].Impassable {
		badge("impassable", "")
	}
	if owner := p.Owner(z); owner != nil {
		m.Holdings = append(m.Holdings, Holding(p, z, owner, p.Value(z)))
		if p.Scenario.Board.Sites[z].Home.IsCapital(z) {
			badge("capital", "")
		} else if p.Scenario.Board.Sites[z].City != "" {
			badge("victory city", "")
		}
	}
	for _, u := range p.Targets(z, nil) {
		if isBuilding(u) {
			badge(u.Type.FacilityName(), buildingText(p, z, u))
		}
	}
	for _, pw := range p.OwnersIn(z) {
		hit, whole := lo.FilterReject(p.Units(z, func(u state.Unit) bool { return u.Owner == pw && !isBuilding(u) }), func(u state.Unit, _ int) bool {
			return u.Hits() > 0 || !p.IsWorking(z, u)
		})
		for _, l := range state.LotsOf(whole) {
			m.Counters = append(m.Counters, Counter(p, z, pw, l))
		}
		for _, l := range state.LotsOf(hit) {
			c := Counter(p, z, pw, l)
			c.Name, c.Kind = c.Name+"*", "damaged "+c.Kind
			m.Counters = append(m.Counters, c)
		}
	}
}

// isBuilding is true of factories and bases, which are drawn as marks on their territory.
func isBuilding(u state.Unit) bool { return u.Type.Factory || u.Type.CanBeBombed() && u.Type.Move == 0 }

// buildingText is a factory's output if its kind sets that, and any damage: "10", "10-3", "-4 out".
func buildingText(p *state.Position, z state.Zone, u state.Unit) (text string) {
	if u.Type.Works.Builds > 0 {
		text = strconv.Itoa(u.Type.Works.Builds)
	}
	if damage := p.DamageOf(z, u); damage > 0 {
		text += strconv.Itoa(-damage)
	}
	return text + lo.Ternary(p.IsWorking(z, u), "", " out")
}

// Counter draws a lot of a power's units in a zone.
func Counter(p *state.Position, z state.Zone, pw *state.Power, l state.Lot) view.Counter {
	return view.Counter{At: p.Scenario.Board.Atlas.Centre(z), Side: sideOf(p, pw), Name: l.Type.Short, Kind: l.Type.Name, Count: l.Count}
}

// drawArrow leaves out one that the map has already, and a plain move along another's path.
func drawArrow(p *state.Position, m *view.Map, kind string, seat rules.Seat, names ...string) {
	a := view.Arrow{Kind: kind, Side: sideOf(p, p.Scenario.OwnerOf(seat)), Path: lo.Map(names, func(name string, _ int) view.Point {
		return p.Scenario.Board.Atlas.Centre(p.Scenario.Board.ByName[name])
	})}
	if len(names) > 1 && p.Scenario.PowerOf(seat) != nil && !slices.ContainsFunc(m.Arrows, func(b view.Arrow) bool { return (a.Kind == b.Kind || kind == "move") && slices.Equal(a.Path, b.Path) }) {
		m.Arrows = append(m.Arrows, a)
	}
}

// drawFriendlyMoves shows the rest of a seat's orders. Of past turns they would crowd the map.
func drawFriendlyMoves(p *state.Position, m *view.Map, seat rules.Seat, facts []rules.Fact) {
	for _, f := range facts {
		switch f := f.(type) {
		case state.Moved:
			if f.Mission == state.Travelling || f.Mission == state.Landing {
				drawArrow(p, m, "move", seat, f.Path...)
			}
		case state.Boarded:
			drawArrow(p, m, "move", seat, f.From, f.Zone)
		case state.Landed:
			drawArrow(p, m, "move", seat, f.Zone, f.Beach)
		}
	}
}

// isAssault reports whether troops that have landed go on to fight, or to take the beach.
func isAssault(landed state.Landed, later []rules.Fact) bool {
	return slices.ContainsFunc(later, func(f rules.Fact) bool {
		engaged, _ := f.(state.Engaged)
		captured, _ := f.(state.Captured)
		return engaged.Zone == landed.Beach && lo.Some(engaged.Units, landed.Units) || captured.Zone == landed.Beach && captured.Power == landed.Power
	})
}

func drawFacts(p *state.Position, m *view.Map, facts []rules.Fact) {
	for i, f := range facts {
		switch f := f.(type) {
		case state.Moved:
			if f.Mission == state.Retreating {
				drawArrow(p, m, "retreat", f.Power, f.Path...)
			} else if f.Mission != state.Travelling && f.Mission != state.Landing {
				kind := "attack"
				if p.Scenario.Board.IsSea(p.Scenario.Board.ByName[f.Path[0]]) {
					kind = "sail"
				}
				drawArrow(p, m, kind, f.Power, f.Path...)
			}
		case state.Landed:
			if isAssault(f, facts[i:]) {
				drawArrow(p, m, "attack", f.Power, f.Zone, f.Beach)
			}
		case state.Engaged:
			m.Battles = lists.AppendUnique(m.Battles, p.Scenario.Board.Atlas.Centre(p.Scenario.Board.ByName[f.Zone]))
		}
	}
}
