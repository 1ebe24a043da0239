package overrun

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/core"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// attempt is an overrun that has been judged.
type attempt struct {
	battle core.Battle
	// fails is set if the defenders, whose strength was unknown, prove too strong (FW-9).
	fails      bool
	neededOdds int
	// paths and pointsLeft are in the sequence of the units.
	paths      [][]terrain.Place
	pointsLeft []int
}

// after lists what has changed the odds needed, with a space before it.
func (a attempt) after() string {
	if len(a.battle.Modifiers) == 0 {
		return ""
	}
	return " after " + a.battle.ListModifiers()
}

func (m *Module) play(t *core.Turn) {
	for o, c := range core.OrdersOf[command](t) {
		if a, refusal := m.judge(t, o, c); refusal != nil {
			t.Refuse(o, refusal)
		} else if !foiled(t, o, c, a) {
			m.carryOut(t, o, c, a)
		}
	}
}

// foiled reports whether an overrun has come to nothing, by what fog had hidden. Its units then stop short of the hex (FW-9).
func foiled(t *core.Turn, o *core.ParsedOrder, c command, a attempt) bool {
	blocked := slices.ContainsFunc(a.paths, func(path []terrain.Place) bool { return len(t.UntilContact(path)) < len(path) })
	if !blocked && !a.fails {
		return false
	}
	for i, u := range c.units {
		approach := a.paths[i][:len(a.paths[i])-1]
		t.Halt(o, u, t.UntilRoom(u, t.UntilContact(approach)))
	}
	text := fmt.Sprintf("The overrun of %s was called off", t.Map.Label(c.target))
	if blocked {
		t.Rule(o, rules.Ruling{Rule: "FW-9", Text: text + "."})
		return true
	}
	t.Announce(o, rules.Ruling{Rule: "FW-9", Text: fmt.Sprintf("%s: %s proved too strong for %s.", text, state.ListUnits(a.battle.Defenders), state.ListUnits(c.units))})
	t.Recognise(slices.Concat(c.units, a.battle.Defenders)...)
	return true
}

// approachUnseen brings the units up to the hex in secret, and returns their last steps, which both sides see (FW-3).
func approachUnseen(t *core.Turn, o *core.ParsedOrder, c command, paths [][]terrain.Place) [][]terrain.Place {
	return lo.Map(paths, func(path []terrain.Place, i int) []terrain.Place {
		last := len(path) - 2
		if last > 0 {
			facts, taken := state.Travel(t.Pos, c.units[i], "move", path[:last+1])
			t.Rule(o, rules.Ruling{Rule: "ET-8", Text: fmt.Sprintf("%s came up to %s.%s", c.units[i].Name, t.Map.Label(path[last]), taken)}, facts...)
		}
		return path[last:]
	})
}

func (m *Module) carryOut(t *core.Turn, o *core.ParsedOrder, c command, a attempt) {
	b, where := a.battle, t.Map.Label(c.target)
	terms := fmt.Sprintf("%d to %d, where %d-1 is needed%s", b.Attack, b.Defence, a.neededOdds, a.after())
	text := fmt.Sprintf("%s overran and eliminated %s at %s: %s.", state.ListUnits(c.units), state.ListUnits(b.Defenders), where, terms)
	if t.Options.Fog() {
		a.paths = approachUnseen(t, o, c, a.paths)
		t.Recognise(b.Defenders...)
	}
	losses := lo.Map(b.Defenders, func(u *state.Unit, _ int) rules.Fact { return state.Eliminate(t.Pos, u) })
	t.Announce(o, rules.Ruling{Rule: "ET-8", Text: text, Tags: []string{"overrun"}}, append(losses, state.Attacked{Hex: t.Map.Code(c.target), Seat: t.Side.Seat})...)
	t.Fought = append(t.Fought, c.target)

	notes, stopped := []string{lo.Ternary(t.Options.Fog(), "It succeeds unless the fog hides more than you think: ", "It succeeds for certain: ") + terms + "."}, t.Pos.Walker(c.units[0], t.Front()).Stops(c.target)
	for i, u := range c.units {
		facts, taken := state.Travel(t.Pos, u, "move", a.paths[i])
		t.Announce(o, rules.Ruling{Rule: "ET-8", Text: fmt.Sprintf("%s drove on into %s.%s", u.Name, where, taken)}, append(facts, state.EndMarch(t.Pos, u)...)...)
		limit := core.MoveLimit{Rule: "ET-8", Reason: "ends its overrun in an enemy zone of control", Overland: true}
		if !stopped {
			limit.Allowance, limit.Reason = max(0, a.pointsLeft[i]), "spends points on an overrun"
			notes = append(notes, fmt.Sprintf("%s can move on with %s.", u.Name, prose.Count(limit.Allowance, "movement point")))
		}
		t.Limits[u.ID] = limit
	}
	if stopped {
		notes = append(notes, "An enemy zone of control there ends the move.")
	}
	rule := "ET-8"
	if m.bonuses.HasRiverBonus(b) {
		rule = "EF-14"
	}
	t.Accept(o, rule, strings.Join(notes, " "))
}

func (m *Module) judge(t *core.Turn, o *core.ParsedOrder, c command) (a attempt, r *rules.Refusal) {
	if r = m.checkAllowed(t, o, c); r != nil {
		return a, r
	}
	// The victims' own zone does not hinder those that overrun them.
	draft, victims := t.Draft(), t.Pos.Stack(t.Side.Enemy, c.target)
	for _, u := range victims {
		draft.Pos.Piece(u).At = terrain.Nowhere
	}
	f := draft.Front()
	for _, u := range c.units {
		w := t.Pos.Walker(u, f)
		path := w.Route(t.Pos.At(u), c.target)
		if path == nil {
			return a, rules.Refuse("HX-4", "Other enemy units and their zones keep %s from %s. Move next to it and ATTACK instead.", u.Name, t.Map.Label(c.target))
		}
		cost := w.Cost(path) + m.cost
		if cost > t.Allowance(u) {
			if r = o.Breaks("ET-8", "Getting into %s and overrunning it costs %d movement points, and %s has %d. Move next to it and ATTACK instead.",
				t.Map.Label(c.target), cost, u.Name, t.Allowance(u)); r != nil {
				return a, r
			}
		}
		a.paths, a.pointsLeft = append(a.paths, path), append(a.pointsLeft, t.Allowance(u)-cost)
		draft.Pos.Piece(u).At = path[len(path)-2]
	}
	for _, u := range victims {
		draft.Pos.Piece(u).At = c.target
	}
	b := core.NewBattle(draft, c.target, c.units)
	b.Modifiers = slices.DeleteFunc(b.Modifiers, func(x core.Modifier) bool { return x.Reason == core.ForOutflanking })
	if a.battle, a.neededOdds = b, max(2, m.odds-b.NetModifier()); b.Attack < a.neededOdds*b.Defence {
		if a.fails = t.Options.Fog() && !t.DryRun() && !slices.Contains(o.Waived, "ET-8"); a.fails {
			return a, nil
		}
		if r = o.Breaks("ET-8", "The overrun is %d to %d, and needs %d-1%s. Bring an attack of %d, or ATTACK instead.",
			b.Attack, b.Defence, a.neededOdds, a.after(), a.neededOdds*b.Defence); r != nil {
			return a, r
		}
	}
	return a, core.CheckRoom(t, o, c.target, c.units...)
}

// checkAllowed judges all but the way and the odds.
func (m *Module) checkAllowed(t *core.Turn, o *core.ParsedOrder, c command) *rules.Refusal {
	if t.Blind(c.target) {
		return rules.Refuse("FW-9", "%s is out of sight, and only an enemy in sight can be overrun. MOVE up and ATTACK it instead.", t.Map.Label(c.target))
	}
	if r := core.CheckTarget(t, "ET-8", c.target); r != nil {
		return r
	}
	var used *rules.Refusal
	for _, u := range c.units {
		if !t.Pos.OnMap(u) {
			return rules.Refuse("ET-8", "%s.", t.Pos.Absence(u))
		}
		used = cmp.Or(used, core.CheckUnused(t, o, u, "ET-8"))
	}
	tanks := slices.ContainsFunc(c.units, (*state.Unit).IsArmour)
	return cmp.Or(used,
		o.Require(tanks, "ET-8", "An overrun needs armour among its units. Add some, or ATTACK instead."),
		o.Require(!tanks || slices.ContainsFunc(c.units, t.Pos.FightsAsArmour), "EF-16",
			"The armour of %s still fights as motorized troops, and cannot lead an overrun. ATTACK instead.", t.Side.Name),
		o.Require(!m.weather.Bogged(t.Pos), "ET-1", "There is no overrun in %s. ATTACK instead.", m.weather.Name(t.Pos)),
		o.Require(!t.Map.IsCity(c.target) && !m.forts.HasFort(t.Pos, t.Side.Enemy, c.target), "ET-8",
			"%s is a city or a fort, which cannot be overrun. ATTACK it instead.", t.Map.Label(c.target)),
	)
}
