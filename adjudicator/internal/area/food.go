package area

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

const starveTopic = "starve"

// food is the food convoys (IN-7 to IN-12).
type food struct {
	convoys []*convoy
	// fallen counts the starvations of each convoy, and lean those of each zone.
	fallen, lean []int
	// chosen is where the mover wants this turn's starvations to fall.
	chosen []zone
}

type convoy struct {
	id          int
	power       *power
	water       zone
	ships, most int
	rule        string
	// victim is the territory that starves. If it is nowhere the power chooses,
	// among those of the continent and those that began as another power's,
	// or with neither among all of its own.
	victim    zone
	continent string
	began     *power
}

func loadFood(l *loader, files []schema.FoodConfig) *food {
	l.Under("food")
	m := &food{fallen: make([]int, len(files)), lean: make([]int, len(l.sites))}
	for i, w := range files {
		beside(&w.Power, &w.Zone)
		c := &convoy{
			id: i, power: l.power(w.Power), water: l.water(w.Zone), rule: cmp.Or(w.Rule, "IN-7"), victim: nowhere, continent: w.Continent,
			ships: l.bounded(orDefault(w.Transports, 1), "transports", 1), most: l.bounded(orDefault(w.Most, 5), "most", 1),
		}
		if w.Starves.Value != "" {
			c.victim = l.land(w.Starves)
		} else if w.Continent != "" {
			l.require(slices.ContainsFunc(slices.Collect(l.everywhere), func(z zone) bool { return l.atlas.Continent(z) == w.Continent }),
				w.Zone.Line, `the map has no continent %q: leave it out, or name the territory that "starves"`, w.Continent)
		}
		if w.Began.Value != "" {
			c.began = l.power(w.Began)
		}
		l.require(syntax.Is(c.rule, "IN-7", "IN-9", "IN-11", "IN-12"), w.Zone.Line, "the rule of a food convoy is IN-7, IN-9, IN-11 or IN-12")
		m.convoys = append(m.convoys, c)
	}
	return m
}

// BeginTurn implements state.TurnScoped.
func (m *food) BeginTurn() { m.chosen = nil }

// needed lists a power's convoys that can still cost it something (IN-8).
func (m *food) needed(pw *power) []*convoy {
	return lo.Filter(m.convoys, func(c *convoy, _ int) bool { return c.power == pw && m.fallen[c.id] < c.most })
}

// due is how many starvations a convoy would cause now (IN-7, IN-9).
func (m *food) due(p *position, c *convoy) int {
	return max(0, min(c.ships-p.transports(c.power, c.water), c.most-m.fallen[c.id]))
}

func (m *food) choosing(pw *power) []*convoy {
	return lo.Filter(m.convoys, func(c *convoy, _ int) bool { return c.power == pw && c.victim == nowhere })
}

// starvable is IN-10, and for a fixed territory IN-11 and IN-12.
func (p *position) starvable(c *convoy, z zone) bool {
	if c.victim != nowhere {
		return z == c.victim && p.owner(z) == c.power && p.value(z) > 0
	}
	return p.owner(z) == c.power && p.value(z) > 1 && (c.continent == "" && c.began == nil ||
		c.continent != "" && p.atlas.Continent(z) == c.continent || c.began != nil && p.sites[z].home == c.began)
}

// starve follows the turn's STARVE list, one starvation to a name, then the
// standing list, and then spares factories and takes from the richest.
func (t *turn) starve() {
	m := Of[food](t.position)
	chosen := m.chosen
	standing, _ := t.places(syntax.Split(t.standingOn(t.power, starveTopic, nowhere))) // the default names no place
	for _, c := range m.needed(t.power) {
		for range m.due(t.position, c) {
			eligible := func(z zone) bool {
				return t.starvable(c, z) || c.victim == nowhere && t.waived("IN-10") && slices.Contains(chosen, z) && t.value(z) > 0
			}
			victim, found := lists.Best(lo.Filter(t.territories(t.power), func(z zone, _ int) bool { return eligible(z) }), func(z zone) int {
				if t.hasFactory(z) {
					return t.value(z) - far
				}
				return t.value(z)
			})
			if wishes := lo.Filter(slices.Concat(chosen, standing), func(z zone, _ int) bool { return eligible(z) }); len(wishes) > 0 {
				victim, found = wishes[0], true
			}
			if i := slices.Index(chosen, victim); i >= 0 && len(chosen) > 1 {
				chosen = slices.Delete(slices.Clone(chosen), i, i+1)
			}
			lack := fmt.Sprintf("%s lacked a food transport in %s", t.power.Name(), t.name(c.water))
			if !found {
				rule := c.rule
				if c.victim == nowhere {
					rule = "IN-10"
				}
				t.rule(rules.Ruling{Rule: rule, Text: lack + ", but had no territory that could starve."})
				break
			}
			value := t.value(victim) - 1
			t.rule(rules.Ruling{
				Rule: c.rule, Tags: []string{"territory starved"},
				Text: fmt.Sprintf("%s. %s starved, and is worth %d for good: starvation %d of at most %d.", lack, t.name(victim), value, m.fallen[c.id]+1, c.most),
			}, starved{Convoy: c.id, Count: 1, Zone: t.name(victim)}, groundSet{Zone: t.name(victim), Value: value, Damage: min(2*value, int(t.grounds[victim].damage))})
		}
	}
}

// rationing is STARVE.
type rationing struct{ zones []zone }

func readRationing(s *scenario, _ *power, w syntax.Words) ([]command, error) {
	zones, err := s.places(w)
	return []command{rationing{zones}}, err
}

func (r rationing) order(s *scenario) rules.Order {
	return rules.Order{Text: "STARVE " + strings.Join(s.names(r.zones), ", "), Claims: []string{"starvation"}, Places: s.names(r.zones)}
}

func (rationing) stage() StepID { return NonCombatStep }

func (r rationing) carry(t *turn, o *filed) (deed, *rules.Refusal) {
	m := Of[food](t.position)
	convoys := m.choosing(t.power)
	if len(convoys) == 0 {
		return deed{}, rules.Refuse("IN-10", "%s has no choice of where starvation falls.", t.power.Name())
	}
	eligible := func(z zone) bool {
		return slices.ContainsFunc(convoys, func(c *convoy) bool { return t.starvable(c, z) })
	}
	limits := " and worth more than 1"
	if c := convoys[0]; c.continent != "" || c.began != nil {
		limits = ", worth more than 1, and " + c.choice()
	}
	for _, z := range lo.Filter(r.zones, func(z zone, _ int) bool { return !eligible(z) }) {
		choices := t.names(lo.Filter(t.territories(t.power), func(z zone, _ int) bool { return eligible(z) }))
		advice := "Choose " + some(choices) + "."
		if len(choices) == 0 {
			advice = "No territory is."
		}
		if refusal := o.Breaks("IN-10", "%s cannot starve: it must be yours%s. %s", t.name(z), limits,
			advice); refusal != nil {
			return deed{}, refusal
		}
	}
	t.do(rationed{Zones: t.names(r.zones)})
	return deed{
		rule: "IN-10", note: "Each name takes one of this turn's starvations, and the last takes the rest.",
		text: fmt.Sprintf("%s chose %s to go hungry.", t.power.Name(), prose.And(t.names(r.zones))),
	}, nil
}

// starved counts starvations against a convoy, by its place in the scenario.
type starved struct {
	Convoy int    `json:"convoy"`
	Count  int    `json:"count"`
	Zone   string `json:"zone,omitempty"`
}

type rationed struct {
	Zones []string `json:"zones"`
}

func (starved) Kind() (string, int)  { return "area.starved", 1 }
func (rationed) Kind() (string, int) { return "area.rationed", 1 }

func (s starved) apply(f *folding) {
	m := Of[food](f.position)
	if s.Convoy < 0 || s.Convoy >= len(m.convoys) {
		f.unknown("food convoy", s.Convoy)
		return
	}
	m.fallen = lists.Replaced(m.fallen, s.Convoy, m.fallen[s.Convoy]+s.Count)
	if z := f.zoneIfAny(s.Zone); z != nowhere {
		m.lean = lists.Replaced(m.lean, int(z), m.lean[z]+s.Count)
	}
}

func (r rationed) apply(f *folding) {
	m := Of[food](f.position)
	m.chosen = slices.Concat(m.chosen, lo.Map(r.Zones, func(s string, _ int) zone { return f.zone(s) }))
}
