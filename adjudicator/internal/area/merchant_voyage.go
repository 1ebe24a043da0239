package area

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

const growthOption = "us-income-grows"

// takePrizes gives a neutral's freighter to whoever has taken the neutral
// (MM-19), and sends a sheltering one to sea if its port has fallen.
func (t *turn) takePrizes() {
	m := Of[merchant](t.position)
	for _, f := range m.fleet {
		if f.at != nowhere || f.port == nowhere {
			continue
		}
		switch holder := t.owner(f.port); {
		case f.owner == t.neutral && holder != t.neutral:
			prize := m.launch(holder)
			prize.prize, prize.port, prize.at = true, f.port, t.coast(f.port)[0]
			t.rule(rules.Ruling{Rule: "MM-19", Tags: []string{"freighter captured"}, Text: fmt.Sprintf("With %s, %s got its ship, now %s.", t.name(f.port), holder.name, prize)},
				freighterLost{Power: f.owner.seat, Number: f.number}, t.befell(prize, "captured"))
		case t.enemies(f.owner, holder):
			port := f.port
			f.at, f.port, f.refuge = t.coast(port)[0], nowhere, nowhere
			t.rule(rules.Ruling{Rule: "MM-13", Seat: f.owner.seat, Text: fmt.Sprintf("%s fell, and %s put out into %s.", t.name(port), f.title(), t.name(f.at))}, t.befell(f, "fled"))
		}
	}
}

// diverted sends a freighter to join a route wherever that is nearest.
func (p *position) diverted(f freighter, r *route) freighter {
	if f.at == nowhere {
		f.at = p.coast(f.port)[0]
	}
	f.route, f.refuge, f.homeward, f.consigned = r, nowhere, true, false
	return f
}

// sailFreighters is the freighters' part of their owner's non-combat move (MM-4).
func (t *turn) sailFreighters() {
	m := Of[merchant](t.position)
	var legs []leg
	for _, f := range m.of(t.power) {
		if f.fresh {
			m.commission(t, f)
			continue
		}
		if f = m.steer(t, f); f.goal() != nowhere && (f.at != nowhere || f.port != f.goal()) {
			legs = append(legs, m.sail(t, f))
		}
	}
	t.logbook(legs)
	for _, l := range lo.Filter(legs, func(l leg, _ int) bool { return l.ship.port != nowhere }) {
		m.discharge(t, l.ship)
	}
	m.follow(t)
}

// leg is a freighter after a move, and a ruling whose text lacks its subject.
type leg struct {
	ship   freighter
	event  string
	ruling rules.Ruling
}

// logbook makes one ruling of the legs that ships of one owner have in common.
func (t *turn) logbook(legs []leg) {
	for len(legs) > 0 {
		owner, ruling := legs[0].ship.owner, legs[0].ruling
		alike := func(l leg) bool { return l.ship.owner == owner && l.ruling.Text == ruling.Text }
		group := lo.Filter(legs, func(l leg, _ int) bool { return alike(l) })
		legs = lo.Filter(legs, func(l leg, _ int) bool { return !alike(l) })
		numbers := lo.Map(group, func(l leg, _ int) string { return strconv.Itoa(l.ship.number) })
		ruling.Seat = owner.seat
		ruling.Text = fmt.Sprintf("%s %s of %s %s", prose.Plural(len(group), "Freighter", "Freighters"), prose.And(numbers), owner.name, ruling.Text)
		t.rule(ruling, lo.Map(group, func(l leg, _ int) rules.Fact { return t.befell(l.ship, l.event) })...)
	}
}

// commission ends the turn in which a ship was bought or captured.
func (m *merchant) commission(t *turn, f freighter) {
	f.fresh = false
	rule := "MM-3"
	if f.prize {
		rule = "MM-19"
	}
	ruling := rules.Ruling{Rule: rule}
	if r, ok := m.neediest(m.openRoutes(t.position, f.owner)); f.route == nil && ok && f.prize {
		f = t.diverted(f, r)
	} else if f.route == nil && ok {
		f = f.berthed(r)
	}
	if !f.prize && len(m.of(f.owner)) <= m.complete[f.owner.id] && f.owner != m.programme.power {
		ruling.Tags = []string{"freighter replaced"}
	}
	ruling.Text = fmt.Sprintf("%s went into service, and is %s.", prose.Capitalise(f.title()), t.whereabouts(f))
	t.rule(ruling, t.befell(f, "commissioned"))
}

// steer does the first thing possible for a ship whose route is closed (MM-13).
func (m *merchant) steer(t *turn, f freighter) freighter {
	open := m.openRoutes(t.position, f.owner)
	ordered := slices.ContainsFunc(t.orders, func(o *filed) bool { l, ok := o.command.(layUp); return ok && o.carried && l.number == f.number })
	switch {
	case m.carriesAid(t.position, f):
		return m.steerAid(t, f)
	case ordered, f.refuge == nowhere && f.route != nil && t.cut(f.route) == nowhere:
		return f
	case len(open) > 0:
		r, _ := m.neediest(open)
		if slices.Contains(open, f.route) {
			r = f.route
		}
		if f.at == nowhere && f.port == nowhere {
			f = f.berthed(r)
		} else {
			f = t.diverted(f, r)
		}
		t.rule(rules.Ruling{Rule: "MM-13", Tags: []string{"freighter rerouted"}, Text: fmt.Sprintf("%s switched to the route %s.", prose.Capitalise(f.title()), r.name)}, t.befell(f, "diverted"))
	case f.at != nowhere && (f.refuge == nowhere || t.foreign(f.owner, f.refuge)):
		steps := t.distances(t.atSea, f.at)
		ports := t.zonesWhere(func(z zone) bool { return !t.atSea(z) && !t.foreign(f.owner, z) && steps[z] < far })
		port, ok := lists.Best(ports, func(z zone) int { return -steps[z] })
		if !ok {
			f.route, f.refuge = nil, nowhere
			t.rule(rules.Ruling{Rule: "MM-13", Text: prose.Capitalise(f.title()) + " had no route and no port, and stayed where it was."}, t.befell(f, "adrift"))
			return f
		}
		f.refuge, f.consigned = port, false
		t.rule(rules.Ruling{Rule: "MM-13", Text: fmt.Sprintf("%s had no open route, and made for shelter in %s.", prose.Capitalise(f.title()), t.name(port))}, t.befell(f, "sent to shelter"))
	}
	return f
}

// course lists the sea zones between a freighter and its port, from its own.
// Enemy ships do not stop it (MM-5).
func (p *position) course(f freighter) []zone {
	goals := p.coast(f.goal())
	if f.refuge == nowhere {
		goals = f.route.lane
	}
	path := []zone{f.at}
	if f.at == nowhere {
		path = p.coast(f.port)[:1]
	}
	for steps := p.distances(p.atSea, goals...); steps[lo.LastOrEmpty(path)] > 0; {
		next, ok := lists.Best(p.coast(lo.LastOrEmpty(path)), func(z zone) int { return -steps[z] })
		if !ok || steps[next] >= steps[lo.LastOrEmpty(path)] {
			return path
		}
		path = append(path, next)
	}
	if f.refuge != nowhere {
		return path
	}
	lane := slices.Clone(f.route.lane)
	if f.homeward {
		slices.Reverse(lane)
	}
	return append(path, lane[slices.Index(lane, lo.LastOrEmpty(path))+1:]...)
}

func (m *merchant) sail(t *turn, f freighter) leg {
	course, port := t.course(f), f.goal()
	path := course[:min(len(course), m.kind.Move+1)]
	f.at, f.port = lo.LastOrEmpty(path), nowhere
	ruling := rules.Ruling{Rule: "MM-4"}
	switch {
	case len(path) < len(course) || !t.atlas.Adjacent(f.at, port):
		ruling.Text = fmt.Sprintf("sailed to %s, bound for %s.", t.name(f.at), t.name(port))
	case t.enemies(f.owner, t.owner(port)):
		ruling.Rule, ruling.Text = "MM-15", fmt.Sprintf("waited in %s for %s to be retaken.", t.name(f.at), t.name(port))
	case f.refuge != nowhere:
		f.at, f.port = nowhere, port
		ruling.Rule, ruling.Text, ruling.Tags = "MM-13", "lay up in "+t.name(port)+".", []string{"freighter laid up"}
	default:
		f.port, f.homeward = port, !f.homeward
		ruling.Text = "reached " + t.name(port) + "."
	}
	return leg{f, "sailed", ruling}
}

// follow brings each escort as near its freighter as it can come (MM-8).
func (m *merchant) follow(t *turn) {
	for _, f := range m.of(t.power) {
		for _, id := range f.escorts {
			u, z := t.find(id)
			if z == nowhere || f.at == nowhere {
				continue
			}
			if path := t.approach(u, z, t.distances(t.atSea, f.at)); len(path) > 1 {
				t.rule(rules.Ruling{Rule: "MM-8", Text: fmt.Sprintf("The %s of %s followed it to %s.", u.kind.Name, f.title(), t.name(lo.LastOrEmpty(path)))},
					moved{Units: []int{id}, Path: t.names(path), Spent: len(path) - 1, Power: t.power.seat})
			}
		}
	}
}

// approach is a unit's non-combat move to wherever the steps are fewest.
func (p *position) approach(u unit, from zone, steps []int) []zone {
	ways := p.traveller(u.owner, u.kind, false, nil).search(from, u.left())
	nearest, _ := lists.Best(ways.ends(), func(h hop) int { return -steps[h.zone] })
	return ways.path(nearest.zone, true)
}

// merchantAccount adds the lines of MM-16 and MM-11.
func merchantAccount(p *position, options rules.Options, s *statement) {
	m, pw := Of[merchant](p), s.power
	if plan := m.programme; pw == plan.power {
		if !p.atWar(pw) && plan.peaceIncome > 0 && s.total > plan.peaceIncome {
			s.add("MM-16", fmt.Sprintf("held to %d at peace", plan.peaceIncome), plan.peaceIncome-s.total)
		}
		if options.On(growthOption) {
			s.add("MM-16", "growth of industry", plan.grant*min(s.round, plan.growthFor))
		} else if m.granted(pw, options) {
			s.mention("MM-16", fmt.Sprintf("%d more for freighters only", plan.grant))
		}
	}
	if n := m.missing(pw); n > 0 {
		share := min(100, n*m.percent)
		s.add("MM-11", fmt.Sprintf("%s missing, %d%% of %d", prose.Count(n, "freighter"), share, s.total), -(s.total*share+50)/100)
	}
}

func (m *merchant) granted(pw *power, options rules.Options) bool {
	return pw == m.programme.power && !options.On(growthOption) && m.complete[pw.id] < m.ceiling[pw.id]
}

func (t *turn) grantFund() {
	if m := Of[merchant](t.position); m.granted(t.power, t.options) && t.holdsCapital(t.power) {
		grant := m.programme.grant
		t.rule(rules.Ruling{Rule: "MM-16", Text: fmt.Sprintf("%s got %s for freighters, and has %d for them.", t.power.Name(), t.cash(grant), m.fund[t.power.id]+grant)},
			funded{Power: t.power.seat, Amount: grant})
	}
}
