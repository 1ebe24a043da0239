package area

import (
	"fmt"
	"maps"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// income is the production penalty and the convoy zones (IN-1, IN-3 to IN-6),
// and manpower (IN-2).
type income struct {
	*economy
	// men is indexed by power, and mustered, which is for this turn, by zone.
	men, mustered []int
}

// economy is what never changes about income.
type economy struct {
	// penalties is indexed by power, and then by round from 1.
	penalties [][]int
	ties      []tie
	// manpower is indexed by zone.
	manpower []int
	// conscripts are the powers whose infantry takes manpower.
	conscripts []*power
}

// tie makes a territory's income depend on transports.
type tie struct {
	territory zone
	waters    []zone
	// coast is the territory through which an inland one ships, or nowhere.
	coast zone
}

func loadIncome(l *loader, f *schema.IncomeConfig) *income {
	l.Under("income")
	m := &income{
		economy: &economy{penalties: make([][]int, len(l.powers)), manpower: make([]int, len(l.sites))},
		men:     make([]int, len(l.powers)+1),
	}
	for _, w := range f.Powers {
		pw := l.power(w.Power)
		m.penalties[pw.id] = lo.Map(w.Penalties, func(n schema.Number, _ int) int { return l.bounded(n, "a penalty", 0) })
		m.men[pw.id] = l.bounded(w.Manpower, "manpower", 0)
		if w.Manpower.Line > 0 || len(w.Sources) > 0 {
			m.conscripts = append(m.conscripts, pw)
			l.require(slices.ContainsFunc(l.kinds, func(k *kind) bool { return k.Infantry }), w.Power.Line, `manpower needs a unit type with "infantry: true"`)
		}
		for _, name := range slices.Sorted(maps.Keys(w.Sources)) {
			n, before := w.Sources[name], l.Mistakes()
			z := l.land(schema.Text{Value: name, Line: n.Line})
			l.require(l.Mistakes() > before || l.sites[z].home == pw, n.Line, "%s does not start with %s, so it can draw no manpower there", pw.seat, name)
			m.manpower[z] = l.bounded(n, "manpower", 1)
		}
	}
	for _, w := range f.Convoys {
		for _, name := range w.Territories {
			before := l.Mistakes()
			t := tie{territory: l.land(name), waters: l.SeaZones(w.Zones), coast: nowhere}
			if w.Through.Value != "" {
				t.coast = l.land(w.Through)
			}
			if l.Mistakes() > before {
				continue
			}
			port := t.coast
			if t.coast == nowhere {
				port = t.territory
			}
			if len(t.waters) == 0 {
				t.waters = l.coast(port)
				advice := `under "zones", name ` + prose.Or(l.names(t.waters))
				if len(t.waters) == 0 {
					advice = `it has no coast, so name a territory that it ships "through"`
				}
				l.require(len(t.waters) == 1, name.Line, `%s needs a convoy zone: %s`, name.Value,
					advice)
			}
			for _, z := range t.waters {
				l.require(l.atlas.Adjacent(port, z), name.Line, `%s is not on the coast of %s. An inland territory ships "through" one that is`, l.name(port), l.name(z))
			}
			l.require(!slices.ContainsFunc(m.ties, func(other tie) bool { return other.territory == t.territory }), name.Line, "%s has two convoys", name.Value)
			m.ties = append(m.ties, t)
		}
	}
	return m
}

// BeginTurn implements state.TurnScoped.
func (m *income) BeginTurn() { m.mustered = nil }

// transports counts a power's own in a zone (IN-3).
func (p *position) transports(pw *power, z zone) int {
	return p.count(z, func(u unit) bool { return u.owner == pw && u.kind.Hold() > 0 })
}

// cutOff says why a territory pays its holder nothing, if it does not.
func (p *position) cutOff(t tie) (rule, reason string) {
	holder := p.owner(t.territory)
	if t.coast != nowhere && p.owner(t.coast) != holder {
		return "IN-4", p.name(t.coast) + " is not held"
	}
	empty := lo.Filter(t.waters, func(z zone, _ int) bool { return p.transports(holder, z) == 0 })
	if len(empty) == 0 {
		return "", ""
	}
	reason = "no transport in " + prose.Or(p.names(empty))
	switch {
	case len(t.waters) > 1:
		return "IN-6", reason
	case t.coast != nowhere:
		return "IN-4", reason
	}
	return "IN-3", reason
}

func (m *income) tiesOf(p *position, pw *power) []tie {
	return lo.Filter(m.ties, func(t tie, _ int) bool { return p.owner(t.territory) == pw && p.value(t.territory) > 0 })
}

func incomeAccount(p *position, _ rules.Options, s *statement) {
	m := Of[income](p)
	for _, t := range m.tiesOf(p, s.power) {
		if rule, reason := p.cutOff(t); rule != "" {
			s.add(rule, fmt.Sprintf("%s cut off, %s", p.name(t.territory), reason), -p.value(t.territory), "territory cut off")
		}
	}
	if penalties := m.penalties[s.power.id]; s.round <= len(penalties) && penalties[s.round-1] > 0 {
		s.add("IN-1", fmt.Sprintf("production penalty of round %d", s.round), -penalties[s.round-1])
	}
	if m.levies(s.power) {
		s.mention("IN-2", fmt.Sprintf("manpower: %d more", m.recruits(p, s.power)))
	}
}

func (m *income) levies(pw *power) bool { return slices.Contains(m.conscripts, pw) }

// takesMen reports whether a power's units of a kind cost manpower (IN-2).
func (p *position) takesMen(pw *power, k *kind) bool {
	return k.Infantry && Of[income](p).levies(pw)
}

// yield is the manpower that a territory gives a power (IN-2).
func (m *income) yield(p *position, pw *power, z zone) int {
	if p.owner(z) == pw && p.sites[z].home == pw {
		return m.manpower[z]
	}
	return 0
}

func (m *income) recruits(p *position, pw *power) int {
	return lo.SumBy(p.territories(pw), func(z zone) int { return m.yield(p, pw, z) })
}

func (t *turn) callUp() {
	if m := Of[income](t.position); m.levies(t.power) && t.holdsCapital(t.power) {
		n := m.recruits(t.position, t.power)
		t.rule(rules.Ruling{Rule: "IN-2", Text: fmt.Sprintf("%s drew %d manpower, and has %d.", t.power.Name(), n, m.men[t.power.id]+n)}, drafted{Power: t.power.seat, Men: n})
	}
}

// draft is the levy of IN-2.
type draft struct{}

func (draft) affords(p *position, pw *power, k *kind) int {
	if p.takesMen(pw, k) {
		return max(0, Of[income](p).men[pw.id])
	}
	return far
}

func (d draft) enlist(t *turn, o *filed, l lot) (string, *rules.Refusal) {
	if !t.takesMen(t.power, l.kind) {
		return "", nil
	}
	have := d.affords(t.position, t.power, l.kind)
	if l.count > have {
		if r := o.Breaks("IN-2", "Each infantry takes 1 manpower, and you have %d left. Buy no more than that, or other units.", have); r != nil {
			return "", r
		}
	}
	t.do(drafted{Power: t.power.seat, Men: -min(have, l.count)})
	return fmt.Sprintf("Manpower left: %d.", max(0, have-l.count)), nil
}

func (draft) room(p *position, pw *power, k *kind, z zone) (int, bool) {
	m := Of[income](p)
	if !p.takesMen(pw, k) {
		return 0, true
	}
	yield := 0
	if !p.grounds[z].taken {
		yield = m.yield(p, pw, z)
	}
	if len(m.mustered) > 0 {
		return max(0, yield-m.mustered[z]), yield > 0
	}
	return yield, yield > 0
}

func (d draft) muster(t *turn, o *filed, l lot, z zone) (int, *rules.Refusal) {
	room, allowed := d.room(t.position, t.power, l.kind, z)
	if !allowed {
		return l.count, o.Breaks("IN-2", "Infantry is raised where your manpower comes from, in land held since the turn began, and so not in %s.%s", t.name(z), t.elsewhere(l.kind))
	}
	if room = min(room, l.count); room > 0 {
		t.do(mustered{Zone: t.name(z), Count: room})
	}
	return room, nil
}

// drafted adds to a power's manpower, or uses some.
type drafted struct {
	Power rules.Seat `json:"power"`
	Men   int        `json:"men"`
}

// mustered counts infantry that was placed without a factory.
type mustered struct {
	Zone  string `json:"zone"`
	Count int    `json:"count"`
}

func (drafted) Kind() (string, int)  { return "area.drafted", 1 }
func (mustered) Kind() (string, int) { return "area.mustered", 1 }

func (d drafted) apply(f *folding) {
	m, id := Of[income](f.position), f.power(d.Power).id
	m.men = lists.Replaced(m.men, id, m.men[id]+d.Men)
}

func (d mustered) apply(f *folding) {
	m, z := Of[income](f.position), f.zone(d.Zone)
	if len(m.mustered) == 0 {
		m.mustered = make([]int, len(f.sites))
	}
	m.mustered = lists.Replaced(m.mustered, int(z), m.mustered[z]+d.Count)
}
