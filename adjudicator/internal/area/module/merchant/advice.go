package merchant

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/present"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// whereabouts says where a freighter is, after "it is".
func whereabouts(s *state.Scenario, f Freighter) string {
	switch {
	case f.at == state.Nowhere && f.port == state.Nowhere:
		return "waiting for a route"
	case f.at == state.Nowhere:
		return "laid up in " + s.Board.Name(f.port)
	case f.goal() == state.Nowhere:
		return "in " + s.Board.Name(f.at) + " without a route"
	case f.arrived():
		return fmt.Sprintf("at %s in %s, waiting to unload", s.Board.Name(f.port), s.Board.Name(f.at))
	case f.port != state.Nowhere:
		return fmt.Sprintf("at %s in %s, bound for %s", s.Board.Name(f.port), s.Board.Name(f.at), s.Board.Name(f.goal()))
	}
	return fmt.Sprintf("in %s, bound for %s", s.Board.Name(f.at), s.Board.Name(f.goal()))
}

func freighterState(p *state.Position, f Freighter) string {
	parts := []string{whereabouts(p.Scenario, f)}
	if f.route != nil {
		parts = append(parts, "route "+f.route.name)
	}
	if f.loaded() {
		whither := ""
		if !f.consigned {
			whither = " home"
		}
		parts = append(parts, "carrying "+f.Cargo.String()+whither)
	}
	for _, id := range f.escorts {
		if u, z := p.Find(id); z != state.Nowhere {
			where := ""
			if z != f.at {
				where = " in " + p.Scenario.Board.Name(z)
			}
			parts = append(parts, "escorted by 1 "+u.Type.Name+where)
		}
	}
	return prose.Commas(parts...)
}

func ledger(p *state.Position) (entries []rules.Entry) {
	m := state.Of[State](p)
	for _, pw := range p.Scenario.Powers {
		entries = append(entries, rules.Entry{Subject: "fleet of " + pw.Title, State: prose.Commas(
			fmt.Sprintf("%d of %d", len(m.of(pw)), m.complete[pw.Index]), fmt.Sprintf("fund %d", m.Fund[pw.Index]),
			prose.IfAny(m.uncharged[pw.Index], "lost since collecting"))})
	}
	for _, f := range m.Fleet {
		parts := []string{freighterState(p, f)}
		if f.prize {
			parts = append(parts, "prize")
		}
		if f.fresh {
			parts = append(parts, "new")
		}
		if f.refuge != state.Nowhere {
			parts = append(parts, "sheltering")
		}
		entries = append(entries, rules.Entry{
			Subject: f.owner.Title + " " + f.String(), Place: p.Scenario.Board.NameIfAny(f.at),
			State: prose.Commas(parts...),
		})
	}
	return entries
}

func describe(p *state.Position, reader *state.Power) []view.Section {
	m := state.Of[State](p)
	var own, others []string
	for _, pw := range p.Scenario.Owners {
		var places []string
		for _, f := range m.of(pw) {
			switch {
			case pw == reader:
				own = append(own, fmt.Sprintf("%d: %s", f.number, freighterState(p, f)))
			case f.at != state.Nowhere:
				places = lists.AppendUnique(places, fmt.Sprintf("%d in %s", lo.CountBy(m.in(f.at), func(g Freighter) bool { return g.owner == pw }), p.Scenario.Board.Name(f.at)))
			default:
				places = lists.AppendUnique(places, whereabouts(p.Scenario, f))
			}
		}
		if places = append(places, prose.IfAny(m.missing(pw), "missing")); pw != reader && prose.Commas(places...) != "" {
			others = append(others, pw.Title+": "+prose.Commas(places...))
		}
	}
	var sections []view.Section
	if reader != nil && m.maxShips[reader.Index]+len(own) > 0 {
		summary := fmt.Sprintf("%d of a complete fleet of %d.", len(own), m.complete[reader.Index])
		if m.Fund[reader.Index] > 0 {
			summary += " The fund for new ones has " + p.Scenario.Cash(m.Fund[reader.Index]) + "."
		}
		sections = compose.SectionIfAny("Freighters of "+reader.Name, compose.Text("%s", summary), compose.List(own...))
	}
	title := "Other freighters"
	if reader == nil {
		title = "Freighters"
	}
	return append(sections, compose.SectionIfAny(title, compose.List(others...))...)
}

func draw(p *state.Position, picture *view.Map) {
	m := state.Of[State](p)
	for _, r := range lo.Filter(m.routes, func(r *route, _ int) bool { return isOpened(p, r) }) {
		picture.Lanes = append(picture.Lanes, view.Lane{Side: r.owner.Index, Path: lo.Map(slices.Concat([]state.Zone{r.origin}, r.lane, []state.Zone{r.end}), func(z state.Zone, _ int) view.Point { return p.Scenario.Board.Atlas.Centre(z) })})
	}
	ships := make([][]*state.Power, len(p.Scenario.Board.Sites))
	for _, f := range m.Fleet {
		if f.at != state.Nowhere {
			ships[f.at] = append(ships[f.at], f.owner)
		}
	}
	for z, owners := range ships {
		for _, pw := range p.Scenario.Powers {
			if n := lo.CountBy(owners, func(owner *state.Power) bool { return owner == pw }); n > 0 {
				picture.Counters = append(picture.Counters, present.Counter(p, state.Zone(z), pw, state.Lot{Type: m.unitType, Count: n}))
			}
		}
	}
}

func reminders(t *core.Turn) (alerts, lines []string) {
	m := state.Of[State](t.Pos)
	if n := m.missing(t.Power); n > 0 && !t.Pos.AfterDice {
		alerts = append(alerts, fmt.Sprintf("You are %s short, which costs %d%% of your income every round. Each costs %d to replace (MM-11).",
			prose.Count(n, "freighter"), min(100, n*m.percent), m.unitType.Cost))
	}
	if !t.Pos.AfterDice && slices.ContainsFunc(m.Fleet, func(f Freighter) bool { return t.Pos.Enemies(t.Power, f.owner) }) {
		lines = append(lines, "RAID ___ with ___ from ___")
	}
	for _, f := range m.of(t.Power) {
		switch {
		case f.route == nil && f.refuge == state.Nowhere:
			lines = append(lines, fmt.Sprintf("ASSIGN %s to ___", f))
		case f.route == nil || f.refuge != state.Nowhere:
		case lostPort(t.Pos, f.route) != state.Nowhere && !m.carriesAid(t.Pos, f):
			alerts = lists.AppendUnique(alerts, fmt.Sprintf("The route %s is closed. Unless you REROUTE or LAY UP its ships, the judge will (MM-13).", f.route.name))
			lines = append(lines, fmt.Sprintf("REROUTE %s to ___", f))
		case f.port != state.Nowhere && !f.loaded() && holderOf(t.Pos, f.port) == t.Power && holderOf(t.Pos, f.goal()) != t.Power && t.Pos.Friends(t.Power, holderOf(t.Pos, f.goal())):
			lines = append(lines, fmt.Sprintf("SHIP ___ on %s to %s", f, t.Pos.Scenario.Board.Name(f.goal())))
		}
	}
	return alerts, lines
}

func (m *State) routeTable(s *state.Scenario) []view.Section {
	return compose.SectionIfAny("Routes", compose.List(lo.Map(m.routes, func(r *route, _ int) string {
		text := fmt.Sprintf("%s, %s: %s.", r.owner.Title, r.name, strings.Join(s.Board.Names(r.lane), ", "))
		if r.planned > 0 {
			text += " It needs " + prose.Count(r.planned, "ship") + "."
		}
		if spares := -m.shortfall(r); spares > 0 {
			text += " It begins with " + prose.Count(spares, "spare") + " besides."
		}
		if r.opensWith != nil {
			text += " It opens when " + r.opensWith.Name + " is at war."
		}
		return text
	})...))
}

// Effects implements present.EffectFact.
func (l freighterLost) Effects(p *state.Position) []rules.Effect {
	ship, _ := lo.Find(state.Of[State](p).Fleet, func(f Freighter) bool { return f.owner.Seat == l.Power && f.number == l.Number })
	if ship.owner == nil {
		return nil
	}
	lost := []rules.Effect{{Seat: l.Power, Kind: rules.Destroyed, Name: "freighter", Plural: "freighters", Count: 1}}
	if ship.at == state.Nowhere {
		return lost
	}
	return present.InZone(p, p.Scenario.Board.Name(ship.at), func(state.Zone) []rules.Effect { return lost })
}
