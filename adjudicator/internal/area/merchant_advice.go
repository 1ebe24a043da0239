package area

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
	"umpire/adjudicator/view"
)

// whereabouts says where a freighter is, after "it is".
func (s *scenario) whereabouts(f freighter) string {
	switch {
	case f.at == nowhere && f.port == nowhere:
		return "waiting for a route"
	case f.at == nowhere:
		return "laid up in " + s.name(f.port)
	case f.goal() == nowhere:
		return "in " + s.name(f.at) + " without a route"
	case f.port != nowhere:
		return fmt.Sprintf("at %s in %s, bound for %s", s.name(f.port), s.name(f.at), s.name(f.goal()))
	}
	return fmt.Sprintf("in %s, bound for %s", s.name(f.at), s.name(f.goal()))
}

func (p *position) freighterState(f freighter) string {
	parts := []string{p.whereabouts(f)}
	if f.route != nil {
		parts = append(parts, "route "+f.route.name)
	}
	if f.loaded() {
		whither := ""
		if !f.consigned {
			whither = " home"
		}
		parts = append(parts, "carrying "+f.cargo.String()+whither)
	}
	for _, id := range f.escorts {
		if u, z := p.find(id); z != nowhere {
			where := ""
			if z != f.at {
				where = " in " + p.name(z)
			}
			parts = append(parts, "escorted by 1 "+u.kind.Name+where)
		}
	}
	return joined(parts...)
}

func merchantLedger(p *position) (entries []rules.Entry) {
	m := Of[merchant](p)
	for _, pw := range p.powers {
		entries = append(entries, rules.Entry{Subject: "fleet of " + pw.title, State: joined(
			fmt.Sprintf("%d of %d", len(m.of(pw)), m.complete[pw.id]), fmt.Sprintf("fund %d", m.fund[pw.id]))})
	}
	for _, f := range m.fleet {
		parts := []string{p.freighterState(f)}
		if f.prize {
			parts = append(parts, "prize")
		}
		if f.fresh {
			parts = append(parts, "new")
		}
		if f.refuge != nowhere {
			parts = append(parts, "sheltering")
		}
		entries = append(entries, rules.Entry{
			Subject: f.owner.title + " " + f.String(), Place: p.nameIfAny(f.at),
			State: joined(parts...),
		})
	}
	return entries
}

func merchantDescribe(p *position, reader *power) []view.Section {
	m := Of[merchant](p)
	var own, others []string
	for _, pw := range append(slices.Clone(p.powers), p.neutral) {
		var places []string
		for _, f := range m.of(pw) {
			switch {
			case pw == reader:
				own = append(own, fmt.Sprintf("%d: %s", f.number, p.freighterState(f)))
			case f.at != nowhere:
				places = lists.Including(places, fmt.Sprintf("%d in %s", lo.CountBy(m.in(f.at), func(g freighter) bool { return g.owner == pw }), p.name(f.at)))
			default:
				places = lists.Including(places, p.whereabouts(f))
			}
		}
		if places = append(places, counted(m.missing(pw), "missing")); pw != reader && joined(places...) != "" {
			others = append(others, pw.title+": "+joined(places...))
		}
	}
	var sections []view.Section
	if reader != nil && m.ceiling[reader.id]+len(own) > 0 {
		summary := fmt.Sprintf("%d of a complete fleet of %d.", len(own), m.complete[reader.id])
		if m.fund[reader.id] > 0 {
			summary += " The fund for new ones has " + p.cash(m.fund[reader.id]) + "."
		}
		sections = titled("Freighters of "+reader.name, compose.Text("%s", summary), compose.List(own...))
	}
	title := "Other freighters"
	if reader == nil {
		title = "Freighters"
	}
	return append(sections, titled(title, compose.List(others...))...)
}

func merchantDraw(p *position, picture *view.Map) {
	m := Of[merchant](p)
	for _, r := range lo.Filter(m.routes, func(r *route, _ int) bool { return p.opened(r) }) {
		picture.Lanes = append(picture.Lanes, view.Lane{Side: r.owner.id, Path: lo.Map(slices.Concat([]zone{r.origin}, r.lane, []zone{r.end}), func(z zone, _ int) view.Point { return p.atlas.Centre(z) })})
	}
	ships := make([][]*power, len(p.sites))
	for _, f := range m.fleet {
		if f.at != nowhere {
			ships[f.at] = append(ships[f.at], f.owner)
		}
	}
	for z, owners := range ships {
		for _, pw := range p.powers {
			if n := lo.CountBy(owners, func(owner *power) bool { return owner == pw }); n > 0 {
				picture.Counters = append(picture.Counters, p.counter(zone(z), pw, lot{m.kind, n}))
			}
		}
	}
}

func merchantForm(t *turn) (alerts, lines []string) {
	m := Of[merchant](t.position)
	if n := m.missing(t.power); n > 0 && !t.afterDice {
		alerts = append(alerts, fmt.Sprintf("You are %s short, which costs %d%% of your income every round. Each costs %d to replace (MM-11).",
			prose.Count(n, "freighter"), min(100, n*m.percent), m.kind.Cost))
	}
	if !t.afterDice && slices.ContainsFunc(m.fleet, func(f freighter) bool { return t.enemies(t.power, f.owner) }) {
		lines = append(lines, "RAID ___ with ___ from ___")
	}
	for _, f := range m.of(t.power) {
		switch {
		case f.route == nil && f.refuge == nowhere:
			lines = append(lines, fmt.Sprintf("ASSIGN %s to ___", f))
		case f.route == nil || f.refuge != nowhere:
		case t.cut(f.route) != nowhere && !m.carriesAid(t.position, f):
			alerts = lists.Including(alerts, fmt.Sprintf("The route %s is closed. Unless you REROUTE or LAY UP its ships, the judge will (MM-13).", f.route.name))
			lines = append(lines, fmt.Sprintf("REROUTE %s to ___", f))
		case f.port != nowhere && !f.loaded() && t.owner(f.port) == t.power && t.owner(f.goal()) != t.power && t.friends(t.power, t.owner(f.goal())):
			lines = append(lines, fmt.Sprintf("SHIP ___ on %s to %s", f, t.name(f.goal())))
		}
	}
	return alerts, lines
}

func (m *merchant) routeTable(s *scenario) []view.Section {
	return titled("Routes", compose.List(lo.Map(m.routes, func(r *route, _ int) string {
		text := fmt.Sprintf("%s, %s: %s.", r.owner.title, r.name, strings.Join(s.names(r.lane), ", "))
		if r.opensWith != nil {
			return text + " It opens when " + r.opensWith.name + " is at war."
		}
		return text + " " + prose.Count(lo.CountBy(m.fleet, func(f freighter) bool { return f.route == r }), "ship") + " at the start."
	})...))
}

// setFreighter reads "POWER N sunk", or "POWER N on ROUTE [in ZONE] [homeward] [with CARGO]".
func (p *position) setFreighter(w syntax.Words) (string, []rules.Fact, error) {
	m := Of[merchant](p)
	pw, w, err := p.powerFirst(w)
	if err != nil {
		return "", nil, err
	}
	n, w, err := readFreighter(w, "ADJUST SET freighter "+string(pw.seat)+" 1 sunk")
	if err != nil {
		return "", nil, err
	}
	f, missing := m.freighter(pw, n)
	if w.Starts("sunk") && missing != nil {
		return "", nil, missing
	} else if w.Starts("sunk") {
		return prose.Capitalise(f.title()) + " is gone.", []rules.Fact{freighterLost{Power: pw.seat, Number: n}}, nil
	}
	if !w.Starts("on") {
		return "", nil, rules.Refuse("", `After the number write "sunk", or "on" and a route.`)
	}
	f = freighter{owner: pw, number: n, prize: f.prize}
	for _, c := range w.Clauses([]string{"on"}, []string{"in", "at"}, []string{"homeward"}, []string{"with"})[1:] {
		if f, err = m.amend(p, f, c); err != nil {
			return "", nil, err
		}
	}
	switch {
	case f.at == f.route.lane[0] && !f.homeward:
		f.port = f.route.origin
	case f.at == lo.LastOrEmpty(f.route.lane) && f.homeward:
		f.port = f.route.end
	default:
		f.port = nowhere
	}
	return fmt.Sprintf("%s is %s.", prose.Capitalise(f.title()), p.freighterState(f)), []rules.Fact{p.befell(f, "adjusted")}, nil
}

func (m *merchant) amend(p *position, f freighter, c syntax.Clause) (_ freighter, err error) {
	switch c.Key {
	case "on":
		r, err := m.findRoute(f.owner, c.Words)
		if err != nil {
			return f, err
		}
		f = f.berthed(r)
	case "in":
		if f.at, err = p.place(c.Words); err == nil && !p.atSea(f.at) {
			err = rules.Refuse("", "%s is no sea zone.", p.name(f.at))
		}
	case "homeward":
		f.homeward = true
	case "with":
		list, err := p.readCounted(c.Words)
		if err != nil || len(list) != 1 || list[0].count > stowage(list[0].kind) {
			return f, rules.Refuse("", "A freighter carries %s.", p.freighterLoads())
		}
		f.cargo, f.consigned = list[0], true
	}
	return f, err
}

func (p *position) setFleet(w syntax.Words) (string, []rules.Fact, error) {
	pw, n, err := p.playerFigure(w, "The size of a complete fleet")
	if err != nil {
		return "", nil, err
	}
	return fmt.Sprintf("A complete fleet of %s is %s.", pw.name, prose.Count(n, "freighter")), []rules.Fact{fleetSet{Power: pw.seat, Complete: n}}, nil
}

func (p *position) setFund(w syntax.Words) (string, []rules.Fact, error) {
	pw, n, err := p.playerFigure(w, "The fund")
	if err != nil {
		return "", nil, err
	}
	return fmt.Sprintf("%s has %s for freighters.", pw.Name(), p.cash(n)), []rules.Fact{funded{Power: pw.seat, Amount: n - Of[merchant](p).fund[pw.id]}}, nil
}
