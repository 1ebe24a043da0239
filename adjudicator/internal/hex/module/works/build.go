package works

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/order"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/internal/syntax"
)

// build is a BUILD or a DEMOLISH.
type build struct {
	kind     structure
	at       terrain.Place
	demolish bool
}

func (c build) Order(m *terrain.Map) rules.Order {
	verb, name, room := "BUILD", m.Name(c.at), c.kind
	if c.demolish {
		verb = "DEMOLISH"
	}
	if room == largeAirfield {
		room = airfield
	}
	return rules.Order{
		Text:   fmt.Sprintf("%s %s at %s", verb, c.kind, name),
		Claims: []string{fmt.Sprintf("%s %s at %s", verb, room, name)}, Places: []string{name},
	}
}

func readBuild(demolish bool) func(order.Parser, syntax.Words) ([]order.Command, error) {
	return func(p order.Parser, words syntax.Words) ([]order.Command, error) {
		words = words.Trim("a", "an")
		for i, cues := range [][]string{
			{"fort", "forts", "fortress", "fortification", "fortifications"},
			{"airfield", "airfields", "smallairfield", "smallairfields", "airbase"},
			{"largeairfield", "largeairfields", "bigairfield", "largeairbase"},
		} {
			if where, ok := words.CutPrefix(cues...); ok {
				hexes, err := p.Hexes(where)
				return lo.Map(lo.Uniq(hexes), func(at terrain.Place, _ int) order.Command { return build{structures[i], at, demolish} }), err
			}
		}
		return nil, rules.Refuse("", "Say what and where: fort at place, airfield at place, or large airfield at place.")
	}
}

// paraphrase reads "Fortify Warsaw".
func paraphrase(p order.Parser, words syntax.Words) syntax.Words {
	if words.Starts("start", "begin", "dig", "make") && words.Has(string(fort), string(airfield)) {
		return slices.Concat(syntax.Words{"BUILD"}, words[1:].Trim("building"))
	}
	if !words.Starts("fortify") || !p.NamesHexes(words[1:]) {
		return nil
	}
	return slices.Concat(syntax.Words{"BUILD", string(fort)}, words[1:])
}

// projects counts those that the side has begun this turn.
type projects struct{ begun int }

// construct demolishes before it builds, so that a new airfield can take an old one's place.
func (m *Module) construct(t *core.Turn) {
	for o, c := range core.OrdersOf[build](t) {
		if c.demolish {
			m.demolish(t, o, c)
		}
	}
	for o, c := range core.OrdersOf[build](t) {
		if c.demolish {
			continue
		}
		if refusal := m.checkBuild(t, o, c); refusal != nil {
			t.Refuse(o, refusal)
			continue
		}
		core.Local[projects](t).begun++
		due := t.Pos.Turn + m.duration[c.kind]
		t.Accept(o, "EF-11", fmt.Sprintf("It will be finished as your turn %d begins, unless the enemy enters the hex.", due))
		t.Rule(o, rules.Ruling{Rule: "EF-11", Text: fmt.Sprintf("Work began on the %s at %s, due on turn %d.", c.kind, t.Map.Label(c.at), due)},
			siteSet{t.Map.Code(c.at), c.kind, t.Side.Seat, due})
	}
}

func (m *Module) demolish(t *core.Turn, o *core.ParsedOrder, c build) {
	where := t.Map.Label(c.at)
	old, found := lo.Find(sites(t.Pos), func(s site) bool { return s.side == t.Side && s.blocks(c.kind, c.at) })
	if !found {
		t.Refuse(o, rules.Refuse("ET-6", "You have no %s at %s. The report lists those that you have.", c.kind, where))
		return
	}
	for _, needed := range m.airfieldUsers {
		if r := o.Require(c.kind == fort || !needed(t.Pos, t.Side, c.at), "ET-6", "Air units need the airfield at %s. Transfer them, and demolish it next turn.", where); r != nil {
			t.Refuse(o, r)
			return
		}
	}
	t.Accept(o, "ET-6", "It goes at once, before anything is built.")
	t.Rule(o, rules.Ruling{Rule: "ET-6", Text: fmt.Sprintf("The %s at %s was demolished.", old.kind, where)}, siteSet{Hex: t.Map.Code(c.at), Structure: c.kind})
}

// largeShare is the part of the Active Air Limit that can be large, in per cent (EF-5).
const largeShare = 10

// airfieldCount is a number of airfields, and how many of them are large.
type airfieldCount struct{ all, large int }

// airfields returns what a side has built or begun, and what it may have (EF-5).
func (m *Module) airfields(p *state.Position, s *state.Side) (have, limit airfieldCount) {
	all := m.airLimit.On(p.Turn)[s.ID]
	return airfieldCount{len(sitesOf(p, s, airfield, largeAirfield)), len(sitesOf(p, s, largeAirfield))}, airfieldCount{all, all * largeShare / state.Percent}
}

func (m *Module) checkBuild(t *core.Turn, o *core.ParsedOrder, c build) *rules.Refusal {
	where := t.Map.Label(c.at)
	if t.Pos.Hostile(t.Side, c.at) || slices.ContainsFunc(sites(t.Pos), func(s site) bool { return s.at == c.at && s.side != t.Side }) {
		return rules.Refuse("ET-6", "%s is in the hands of %s. Take it, and build next turn.", where, t.Side.Enemy.Name)
	}
	if old, found := lo.Find(sites(t.Pos), func(s site) bool { return s.blocks(c.kind, c.at) }); found {
		return rules.Refuse("ET-6", "%s already has its %s, %s. Build elsewhere, or DEMOLISH it first.", where, old.kind, old.progress())
	}
	have, limit := m.airfields(t.Pos, t.Side)
	return cmp.Or(
		o.Require(t.Front().Open(c.at), "EF-11", "%s is in an enemy zone of control, with no unit of yours in it. Move one in, and build next turn.", where),
		o.Require(t.Pos.Supplied(t.Side)[c.at], "EF-11", "%s has no supply by land, which work needs to begin. Build nearer to your railway.", where),
		o.Require(c.kind == fort || have.all < limit.all, "EF-5",
			"Your Active Air Limit is %s, and you have that many, built or begun. DEMOLISH one to make room.", prose.Count(limit.all, "airfield")),
		o.Require(c.kind != largeAirfield || have.large < limit.large, "EF-5",
			"An Active Air Limit of %d allows %s, and you have %d. Build a small airfield instead.", limit.all, prose.Count(limit.large, "large airfield"), have.large),
		o.Require(core.Local[projects](t).begun < m.starts[t.Side.ID], "ET-6", "%s can begin %s a turn, and other orders do. Cancel one, or build next turn.",
			prose.Capitalise(t.Side.Name), prose.Count(m.starts[t.Side.ID], "project")),
	)
}
