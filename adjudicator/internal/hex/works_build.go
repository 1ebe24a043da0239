package hex

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"umpire/adjudicator/internal/hex/phrase"
	"umpire/adjudicator/internal/lists"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// build is a BUILD or a DEMOLISH.
type build struct {
	kind     structure
	at       place
	demolish bool
}

func (c build) order(s *scenario) rules.Order {
	word, name := lists.Either(c.demolish, "DEMOLISH", "BUILD"), s.name(c.at)
	return rules.Order{
		Text:   fmt.Sprintf("%s %s at %s", word, c.kind, name),
		Claims: []string{fmt.Sprintf("%s %s at %s", word, lists.Either(c.kind == fort, fort, airfield), name)}, Places: []string{name},
	}
}

func readBuild(demolish bool) func(reader, phrase.Words) ([]command, error) {
	return func(r reader, ph phrase.Words) ([]command, error) {
		ph = ph.Trim("a", "an")
		for i, cues := range [][]string{
			{"fort", "forts", "fortress", "fortification", "fortifications"},
			{"airfield", "airfields", "smallairfield", "smallairfields", "airbase"},
			{"largeairfield", "largeairfields", "bigairfield", "largeairbase"},
		} {
			if where, ok := ph.Opening(cues...); ok {
				hexes, err := phrase.List(where.Trim(toWords...), r.findHex)
				return lists.Each(lists.Distinct(hexes), func(at place) command { return build{structures[i], at, demolish} }), err
			}
		}
		return nil, rules.Refuse("", "Say what and where: fort at place, airfield at place, or large airfield at place.")
	}
}

// construct demolishes before it builds, so that a new airfield can take an old one's place.
func construct(t *turn) {
	w := moduleOf[*works](t.position)
	for o, c := range ordersOf[build](t) {
		if c.demolish {
			w.demolish(t, o, c)
		}
	}
	for o, c := range ordersOf[build](t) {
		if c.demolish {
			continue
		}
		if refusal := w.objection(t, o, c); refusal != nil {
			t.refuse(o, refusal)
			continue
		}
		*noteOf[int](t, w)++
		due := t.turn + w.duration[c.kind]
		t.accept(o, "EF-11", fmt.Sprintf("It will be finished as your turn %d begins, unless the enemy enters the hex.", due))
		t.rule(o, rules.Ruling{Rule: "EF-11", Text: fmt.Sprintf("Work began on the %s at %s, due on turn %d.", c.kind, t.label(c.at), due)},
			siteSet{t.code(c.at), c.kind, t.side.seat, due})
	}
}

func (w *works) demolish(t *turn, o *filed, c build) {
	i := slices.IndexFunc(w.sites, func(s site) bool { return s.side == t.side && s.rivals(c.kind, c.at) })
	if i < 0 {
		t.refuse(o, rules.Refuse("ET-6", "You have no %s at %s. The report lists those that you have.", c.kind, t.label(c.at)))
		return
	}
	if air := moduleOf[*airForce](t.position); air != nil && c.kind != fort && len(air.based(t.side, c.at)) > air.cityRoom(t.position, t.side, c.at) {
		if r := o.Breaks("ET-6", "Air units need the airfield at %s. Transfer them, and demolish it next turn.", t.label(c.at)); r != nil {
			t.refuse(o, r)
			return
		}
	}
	t.accept(o, "ET-6", "It goes at once, before anything is built.")
	t.rule(o, rules.Ruling{Rule: "ET-6", Text: fmt.Sprintf("The %s at %s was demolished.", w.sites[i].kind, t.label(c.at))}, siteSet{Hex: t.code(c.at), Structure: c.kind})
}

// limits returns how many airfields a side may have, and how many of them large (EF-5).
func (w *works) limits(p *position, s *side) (all, large int) {
	all = inForce(w.airLimit, p.turn)[s.id]
	return all, all * largeShare / percent
}

func (w *works) objection(t *turn, o *filed, c build) *rules.Refusal {
	where := t.label(c.at)
	if t.hostile(t.side, c.at) || slices.ContainsFunc(w.sites, func(s site) bool { return s.at == c.at && s.side != t.side }) {
		return rules.Refuse("ET-6", "%s is in the hands of %s. Take it, and build next turn.", where, t.side.enemy.name)
	}
	if i := slices.IndexFunc(w.sites, func(s site) bool { return s.rivals(c.kind, c.at) }); i >= 0 {
		return rules.Refuse("ET-6", "%s already has its %s, %s. Build elsewhere, or DEMOLISH it first.", where, w.sites[i].kind, w.sites[i].state())
	}
	all, large := w.limits(t.position, t.side)
	return cmp.Or(
		o.unless(t.front(t.side).open(c.at), "EF-11", "%s is in an enemy zone of control, with no unit of yours in it. Move one in, and build next turn.", where),
		o.unless(t.supplied(t.side)[c.at], "EF-11", "%s has no supply by land, which work needs to begin. Build nearer to your railway.", where),
		o.unless(c.kind == fort || w.count(t.side, airfield, largeAirfield) < all, "EF-5",
			"Your Active Air Limit is %s, and you have that many, built or begun. DEMOLISH one to make room.", prose.Count(all, "airfield")),
		o.unless(c.kind != largeAirfield || w.count(t.side, largeAirfield) < large, "EF-5",
			"An Active Air Limit of %d allows %s, and you have %d. Build a small airfield instead.", all, prose.Count(large, "large airfield"), w.count(t.side, largeAirfield)),
		o.unless(*noteOf[int](t, w) < w.starts[t.side.id], "ET-6", "%s can begin %s a turn, and other orders do. Cancel one, or build next turn.",
			prose.Capitalise(t.side.name), prose.Count(w.starts[t.side.id], "project")),
	)
}

func (w *works) form(t *turn) ([]view.Section, []string) {
	all, large := w.limits(t.position, t.side)
	text := fmt.Sprintf("You can begin %s this turn. You have %d of the %d airfields allowed, and %d of the %d large ones.",
		prose.Count(max(0, w.starts[t.side.id]-*noteOf[int](t, w)), "more project"), w.count(t.side, airfield, largeAirfield), all, w.count(t.side, largeAirfield), large)
	return []view.Section{{Title: "Construction", Blocks: []view.Block{{Text: text}}}}, []string{"BUILD fort at " + view.Blank, "BUILD airfield at " + view.Blank}
}

// standIn fortifies the prize that the enemy will reach next, if it has time to.
func (w *works) standIn(s *standIn) {
	if s.side != s.mover || s.paused || s.onOffensive() {
		return
	}
	away := s.enemyDistance()
	prizes := lists.Only(lists.Each(s.victory.prizes, func(z prize) place { return z.at }), func(at place) bool { return away.cost(at) >= 3 && away.cost(at) <= 12 })
	slices.SortStableFunc(prizes, func(a, b place) int { return away.cost(a) - s.worth(a) - away.cost(b) + s.worth(b) })
	_ = slices.ContainsFunc(prizes, func(at place) bool { return s.try(build{kind: fort, at: at}, construct) })
}

func (w *works) rulebook(s *scenario) rulebook {
	limits := lists.Each(w.airLimit, func(d dated[[2]int]) []string {
		return []string{s.month(d.from), strconv.Itoa(d.value[0]), strconv.Itoa(d.value[1])}
	})
	return rulebook{
		verbs: []verb{{read: readBuild(false), Verb: rules.Verb{
			Word: "BUILD", Synonyms: []string{"CONSTRUCT"},
			Help:     "Begins a fort, an airfield or a large airfield in a supplied hex. It needs no unit, and finishes by itself.",
			Examples: s.examples("BUILD fort at NEAR", "BUILD large airfield at HOME"),
		}}, {read: readBuild(true), Verb: rules.Verb{
			Word: "DEMOLISH", Help: "Gives up a fort or an empty airfield, to make room under the Active Air Limit.",
			Examples: s.examples("DEMOLISH airfield at NEAR"),
		}}},
		segments: []segment{{"work finished", arrivalStage, finishWork}, {"construction", constructionStage, construct}},
		settings: lists.Each(structures, setSite),
		facts:    []rules.Fact{siteSet{}},
		tagged:   map[string]string{"the fort": "fort-attacked"},
		hooks: hooks{entering: wreck, dice: []func(*turn, battle) modifier{func(t *turn, b battle) modifier {
			return modifier{lists.Either(moduleOf[*works](t.position).has(t.side.enemy, fort, b.target), w.fortDie, 0), "the fort"}
		}}},
		tables: []view.Section{chart("Active Air Limit", "The airfields that a side may have, from each date.", []string{"From", s.sides[0].title, s.sides[1].title}, limits)},
		rules: []rules.Rule{
			clause("ET-6", "Forts and airfields",
				fmt.Sprintf("Our design: the projects that can begin in a turn, before anything moves, are %s.", s.forEachSide(w.starts)),
				fmt.Sprintf("A fort takes %s, an airfield %d and a large airfield %d, and a hex can have one fort and one airfield.",
					prose.Count(w.duration[fort], "turn"), w.duration[airfield], w.duration[largeAirfield]),
				fmt.Sprintf("A fort gives attacks on it %s. An enemy unit that enters a hex destroys what is built there.", signed(w.fortDie))),
			clause("EF-5", "The Active Air Limit",
				fmt.Sprintf("A side cannot begin an airfield beyond its Active Air Limit, nor a large one beyond %d%% of that limit.", largeShare),
				"Reading: the limit is on all that the side has, finished or begun, and the share is rounded down. Our design: the limits in the table."),
			clause("EF-11", "Where work can begin",
				"As the first turn of work begins, the hex must be in supply by land, and either outside enemy zones of control or held by a friendly unit.",
				"After that, neither a zone nor isolation holds the work up. Reading: it is lost if the enemy takes the hex."),
		},
	}
}
