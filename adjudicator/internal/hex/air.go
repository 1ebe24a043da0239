package hex

import (
	"cmp"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// airForce is the module of air units (ET-9 to ET-11). They are not units of
// the core: they hold no ground, and stay at their bases between missions.
type airForce struct {
	silent
	*airRules
	// These are indexed by aircraft. One with no base is lost, or still to come.
	bases []place
	lost  []bool
}

type airRules struct {
	planes []*aircraft
	names  [2]*syntax.Names[*aircraft]
	// city, small and large describe the three kinds of base.
	city, small, large baseRules
	cities             []place
	// A transfer goes ferry times the range. Surprise helps the first side's raids on turn 1.
	ferry, surprise int
	// The modified dice that turn an air unit back, shoot it down, and destroy one on the ground.
	abort, kill, hit int
}

type baseRules struct{ capacity, flak int }

type role string

const (
	fighter   role = "fighter"
	bomber    role = "bomber"
	transport role = "transport"
)

type aircraft struct {
	id                      int
	side                    *side
	name                    string
	role                    role
	combat, bombing, radius int
	entry                   place
	turn                    int
}

func (a *aircraft) values() string { return fmt.Sprintf("%d-%d-%d", a.combat, a.bombing, a.radius) }

func planeNames(planes []*aircraft) []string {
	return lists.Each(planes, func(a *aircraft) string { return a.name })
}

func (air *airForce) clone() module {
	return &airForce{airRules: air.airRules, bases: slices.Clone(air.bases), lost: slices.Clone(air.lost)}
}

// aircraftSet with neither a base nor a loss leaves the unit still to come.
type aircraftSet struct {
	Unit string `json:"unit"`
	Base string `json:"base,omitempty"`
	Lost bool   `json:"lost,omitempty"`
}

func (aircraftSet) Kind() (string, int) { return "hex.aircraft-set", 1 }

func (f aircraftSet) apply(e *evolution) {
	air := moduleOf[*airForce](e.position)
	if i := slices.Index(planeNames(air.planes), f.Unit); i >= 0 {
		air.bases[i], air.lost[i] = e.place(f.Base), f.Lost
	} else {
		e.unknown("air unit", f.Unit)
	}
}

func (air *airForce) whereabouts(p *position, a *aircraft) string {
	if at := air.bases[a.id]; at != nowhere {
		return "at " + p.name(at)
	}
	return lists.Either(air.lost[a.id], "destroyed", "not arrived")
}

func (air *airForce) ledger(p *position) []rules.Entry {
	return lists.Each(air.planes, func(a *aircraft) rules.Entry {
		entry := rules.Entry{Subject: a.name, State: air.whereabouts(p, a)}
		if at := air.bases[a.id]; at != nowhere {
			entry.Place = p.name(at)
		}
		return entry
	})
}

// active lists a side's air units that have a base.
func (air *airForce) active(s *side) []*aircraft {
	return lists.Only(air.planes, func(a *aircraft) bool { return a.side == s && air.bases[a.id] != nowhere })
}

func (air *airForce) based(s *side, at place) []*aircraft {
	return lists.Only(air.planes, func(a *aircraft) bool { return a.side == s && air.bases[a.id] == at })
}

// field returns the figures of a side's finished airfield in a hex, if it has one.
func (air *airForce) field(p *position, s *side, at place) baseRules {
	w := moduleOf[*works](p)
	return lists.Either(w.has(s, largeAirfield, at), air.large, lists.Either(w.has(s, airfield, at), air.small, baseRules{}))
}

func (air *airForce) cityRoom(p *position, s *side, at place) int {
	return lists.Either(p.isCity(at) && p.holder(at) == s, air.city.capacity, 0)
}

func (air *airForce) capacity(p *position, s *side, at place) int {
	return air.cityRoom(p, s, at) + air.field(p, s, at).capacity
}

func (air *airForce) room(p *position, s *side, at place) int {
	return air.capacity(p, s, at) - len(air.based(s, at))
}

// openBases lists a side's bases with room, nearest to a hex first.
func (air *airForce) openBases(p *position, s *side, near place) []place {
	hexes := lists.Distinct(append(lists.Each(moduleOf[*works](p).sites, func(x site) place { return x.at }), air.cities...))
	hexes = lists.Only(hexes, func(at place) bool { return air.room(p, s, at) > 0 })
	slices.SortStableFunc(hexes, p.nearer(near))
	return hexes
}

// evict moves the air units that have lost their base, in any weather and on any turn (EF-15).
func evict(t *turn) {
	air := moduleOf[*airForce](t.position)
	for _, a := range slices.Backward(air.planes) {
		from := air.bases[a.id]
		if from == nowhere || air.capacity(t.position, a.side, from) > 0 {
			continue
		}
		havens := lists.Only(air.openBases(t.position, a.side, from), func(at place) bool { return t.board.Distance(from, at) <= a.radius*air.ferry })
		havens = append(lists.Only(havens, func(at place) bool { return !t.inContact(a.side, at) }), havens...)
		ruling := rules.Ruling{Rule: "ET-9", Seat: a.side.seat, Text: fmt.Sprintf("%s was driven from %s with no base in reach, and was lost.", a.name, t.name(from))}
		fact := aircraftSet{Unit: a.name, Lost: true}
		if len(havens) > 0 {
			ruling.Rule, ruling.Tags = "EF-15", []string{"forced-transfer"}
			ruling.Text, fact = fmt.Sprintf("%s was driven from %s, and flew to %s.", a.name, t.name(from), t.name(havens[0])), aircraftSet{Unit: a.name, Base: t.code(havens[0])}
		}
		air.sorties(t).flown[a.id] = air.sorties(t).flown[a.id] || a.side != t.side
		t.rule(nil, ruling, fact)
	}
}

func airArrivals(t *turn) {
	air := moduleOf[*airForce](t.position)
	for _, a := range air.planes {
		if a.side != t.side || air.bases[a.id] != nowhere || air.lost[a.id] || a.turn > t.turn {
			continue
		}
		if bases := air.openBases(t.position, a.side, a.entry); len(bases) > 0 {
			t.rule(nil, rules.Ruling{Rule: "HX-9", Text: fmt.Sprintf("%s arrived at %s.", a.name, t.label(bases[0]))}, aircraftSet{Unit: a.name, Base: t.code(bases[0])})
		}
	}
}

// sorties is what the air units of both sides have done in one side's turn.
type sorties struct {
	flown []bool
	// support holds the bombing factors over each hex, of the attack and the defence.
	support map[place][2]int
}

func (air *airForce) sorties(t *turn) *sorties {
	s := noteOf[sorties](t, air)
	if s.flown == nil {
		s.flown, s.support = make([]bool, len(air.planes)), map[place][2]int{}
	}
	return s
}

func (air *airForce) reaches(p *position, a *aircraft, at place) bool {
	return air.bases[a.id] != nowhere && p.board.Distance(air.bases[a.id], at) <= a.radius
}

// ready lists a side's air units of a role that could still fly to a hex, best first.
func (air *airForce) ready(t *turn, s *side, r role, at place) []*aircraft {
	flown := air.sorties(t).flown
	planes := lists.Only(air.planes, func(a *aircraft) bool {
		return a.side == s && a.role == r && !flown[a.id] && air.reaches(t.position, a, at) && air.capacity(t.position, s, air.bases[a.id]) > 0
	})
	slices.SortStableFunc(planes, func(a, b *aircraft) int {
		return cmp.Or(lists.Either(r == fighter, b.combat-a.combat, b.bombing-a.bombing), a.radius-b.radius)
	})
	return planes
}

func (air *airForce) find(typed string) (*aircraft, bool) {
	if a, ok := air.names[0].Exact(typed); ok {
		return a, true
	}
	return air.names[1].Exact(typed)
}

func setAircraft(p *position, ph phrase.Words) (string, []rules.Fact, error) {
	air := moduleOf[*airForce](p)
	who, where, _ := ph.Cut("at", "to", "destroyed", "due")
	a, ok := air.find(who.String())
	if !ok || len(who) == len(ph) {
		return "", nil, rules.Refuse("", "Write an air unit's whole name, and then \"at\" and a base, \"destroyed\" or \"due\".")
	}
	if word := ph[len(who)]; phrase.Among(word, "destroyed", "due") {
		lost := phrase.Among(word, "destroyed")
		return a.name + lists.Either(lost, " is destroyed.", " comes as a reinforcement."), []rules.Fact{aircraftSet{Unit: a.name, Lost: lost}}, nil
	}
	at, err := p.hex(where)
	if err != nil {
		return "", nil, err
	}
	if air.bases[a.id] != at && air.room(p, a.side, at) <= 0 {
		return "", nil, rules.Refuse("ET-9", "%s is not a base of %s with room. Give it an airfield first.", p.label(at), a.side.name)
	}
	return a.name + " is at " + p.name(at) + ".", []rules.Fact{aircraftSet{Unit: a.name, Base: p.code(at)}}, nil
}
