package core

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/dice"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Fight rolls for a battle and carries out the result. A dry run only gives the
// order its forecast. The order is nil for a landing that fights alone.
func Fight(t *Turn, o *ParsedOrder, b Battle, advancing []*state.Unit) {
	round := lo.Count(t.Fought, b.Target)
	t.Fought = append(t.Fought, b.Target)
	for _, u := range b.Attackers {
		t.Engaged[u.ID] = true
	}
	fact := attackFact(t, b)
	if t.DryRun() {
		t.Record(fact)
		t.Forecasts = append(t.Forecasts, forecastBattle(t, o, b, round))
		terms := Describe(t, b)
		t.Accept(o, "HX-6", terms)
		for _, l := range b.Landings {
			l.Order.Verdict.Note += " " + terms
		}
		return
	}
	if o == nil {
		o = b.Landings[0].Order
	}
	defer t.Witness()()
	for _, react := range t.registry.Hooks.BeforeRoll {
		react(t, o, b)
		b = NewBattle(t, b.Target, b.Attackers[len(b.Landings):])
	}
	t.Count(clearingRolls(t, b.Target, round), b.Prospect(t.Pos).Wins)
	if t.Answered() {
		return
	}
	die := t.Roll(dice.Label{Rule: "HX-6", Seat: string(t.Side.Seat), Place: t.Map.Code(b.Target), Round: round}, state.Faces)
	t.Rule(o, battleRuling(t, b, die), fact)
	t.Recognise(slices.Concat(b.Attackers, b.Defenders)...)

	result := b.Result(t.Pos, die)
	takeLosses(t, o, b, b.Defenders, result.Defender)
	takeLosses(t, o, b, b.Attackers, result.Attacker)
	if result.Retreat {
		retreatStack(t, o, b)
	}
	if !t.Pos.Occupies(t.Side.Enemy, b.Target) {
		advance(t, o, b, advancing)
	}
}

func attackFact(t *Turn, b Battle) state.Attacked {
	return state.Attacked{Hex: t.Map.Code(b.Target), Seat: t.Side.Seat, From: t.Map.Codes(lo.Uniq(t.Pos.Places(t.Pos.Fielded(b.Attackers))))}
}

func battleRuling(t *Turn, b Battle, die int) rules.Ruling {
	if t.resolution.IsSample() { // nobody reads it, and it takes as long as the battle
		return rules.Ruling{}
	}
	result, expected := b.Result(t.Pos, die), b.Prospect(t.Pos)
	roll := strconv.Itoa(die)
	if net := b.NetModifier(); net != 0 {
		roll += fmt.Sprintf(", modified to %d,", die+net)
	}
	tags := []string{"battle"}
	for _, m := range b.Modifiers {
		if tag, ok := t.registry.Hooks.BattleTags[m.Reason]; ok {
			tags = append(tags, tag)
		}
	}
	return rules.Ruling{
		Rule: "HX-6",
		Text: fmt.Sprintf("%s attacked %s at %s: %s. The roll of %s gave %s: %s.",
			state.ListUnits(b.Attackers), state.ListUnits(b.Defenders), t.Map.Label(b.Target), b.terms(t.Scenario), roll, result, describeResult(result)),
		Luck: []rules.Luck{
			{Seat: t.Side.Seat, Expected: 100 * expected.Defender / state.Faces, Scored: 100 * result.Defender},
			{Seat: t.Side.Enemy.Seat, Expected: 100 * expected.Attacker / state.Faces, Scored: 100 * result.Attacker},
		},
		Tags: tags,
	}
}

func describeResult(r state.Result) string {
	var attackers, defenders string
	if r.Attacker > 0 {
		attackers = "the attackers lose " + prose.Count(r.Attacker, "step")
	}
	switch {
	case r.Defender > 0 && r.Retreat:
		defenders = "the defenders lose " + prose.Count(r.Defender, "step") + " and retreat"
	case r.Defender > 0:
		defenders = "the defenders lose " + prose.Count(r.Defender, "step")
	case r.Retreat:
		defenders = "the defenders retreat"
	}
	return cmp.Or(prose.Join(", and ", attackers, defenders), "no effect")
}

// takeLosses takes steps from units one at a time, as their owner or its standing order says (HX-7).
func takeLosses(t *Turn, o *ParsedOrder, b Battle, units []*state.Unit, steps int) {
	losers, answered := askLosses(t, b, units, steps)
	if !answered && steps > 0 {
		losers = planLosses(t.Pos, units, steps, t.Standing(units[0].Side, lossesTopic))
	}
	for _, u := range losers {
		fact, what := state.LoseStep(t.Pos, u)
		t.Rule(o, rules.Ruling{Rule: "HX-7", Seat: u.Side.Seat, Text: u.Name + " " + what + "."}, fact)
	}
}

// planLosses returns the unit that loses each step under a standing order.
func planLosses(p *state.Position, units []*state.Unit, steps int, policy string) (losers []*state.Unit) {
	for p = p.Clone(); len(losers) < steps; {
		u := slices.MinFunc(survivors(p, units), lossSequence(p, policy))
		loseStep(p, u)
		losers = append(losers, u)
	}
	return losers
}

func survivors(p *state.Position, units []*state.Unit) []*state.Unit {
	return lo.Filter(units, func(u *state.Unit, _ int) bool { return p.Piece(u).Steps > 0 })
}

// loseStep is for a copy of the position.
func loseStep(p *state.Position, u *state.Unit) {
	fact, _ := state.LoseStep(p, u)
	_ = p.Apply(fact) // made from this very position, so it names nothing unknown
}

// advance fills a cleared hex: first with the units that are landing, which
// have nowhere else to be, and then with those ordered to, while there is room.
func advance(t *Turn, o *ParsedOrder, b Battle, advancing []*state.Unit) {
	for _, l := range b.Landings {
		if t.Pos.At(l.Unit) == terrain.InTransit {
			facts, taken := state.Travel(t.Pos, l.Unit, "sail", []terrain.Place{l.From, l.To})
			text := fmt.Sprintf("%s fought its way ashore at %s.%s", l.Unit.Name, t.Map.Label(l.To), taken)
			t.Rule(l.Order, rules.Ruling{Rule: l.Rule, Text: text, Tags: []string{"landing"}}, facts...)
		}
	}
	if chosen, answered := askAdvance(t, b); answered {
		advancing = chosen
	}
	for _, u := range advancing {
		from := t.Pos.At(u)
		if !terrain.OnMap(from) || from == b.Target || !slices.Contains(b.Attackers, u) {
			continue
		}
		if !t.Pos.Fits(u, b.Target) {
			t.Rule(o, rules.Ruling{Rule: "HX-5", Text: fmt.Sprintf("%s had no room to advance into %s.", u.Name, t.Map.Name(b.Target))})
			continue
		}
		facts, taken := state.Travel(t.Pos, u, "move", []terrain.Place{from, b.Target})
		t.Rule(o, rules.Ruling{Rule: "HX-7", Text: fmt.Sprintf("%s advanced into %s.%s", u.Name, t.Map.Label(b.Target), taken)}, facts...)
	}
}
