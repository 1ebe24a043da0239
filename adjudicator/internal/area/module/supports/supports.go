// Package supports is the module of units that change the fire of others (SU-1). It also
// words the rules of units that go in pairs, and of marines, which the base rules play (SU-2, SU-3).
package supports

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/area/core"
	"umpire/adjudicator/internal/area/load"
	"umpire/adjudicator/internal/area/module"
	"umpire/adjudicator/internal/area/schema"
	"umpire/adjudicator/internal/area/state"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// row is one support, which holds while a switch is on.
type row struct {
	battle.Support
	from, to []*state.UnitType
	while    *state.Switch
}

// Load switches supports on if the scenario has the section "supports".
func Load(s *module.Setup) {
	addPairRules(s)
	if len(s.File.Supports) == 0 {
		return
	}
	s.Loader.Under("supports")
	rows := lo.Map(s.File.Supports, func(w schema.Support, _ int) row { return loadRow(s.Loader, w) })
	s.Loader.Require(lo.CountBy(rows, func(r row) bool { return r.Enemy }) <= battle.MaxHindrances, 0, "%d supports at most may be aimed at the enemy", battle.MaxHindrances)
	if s.Loader.Failed() {
		return
	}
	s.Registry.AddTables(compose.Section("Supports", compose.List(lo.Uniq(lo.Map(rows, func(r row, _ int) string { return r.text(s.Scenario) }))...)))
	s.Registry.AddRule("SU-1", "Supports", "Some units change the fire of others in the same battle, for as long as they are in it: HELP SUPPORTS lists them. "+
		"The judge pairs them afresh in each round, the strongest receivers first. A unit takes one bonus of a kind, and bonuses of different kinds add up.")
	// The greater bonus of a name is given first, and then the one that fewer types could use.
	slices.SortStableFunc(rows, func(a, b row) int { return cmp.Or(max(b.Bonus, -b.Bonus)-max(a.Bonus, -a.Bonus), len(a.to)-len(b.to)) })
	module.Provide(s, &s.Registry.Hooks.Supports, "supports", func(p *state.Position) []battle.Support {
		return append(battle.StandardSupports(), lo.FilterMap(rows, func(r row, _ int) (battle.Support, bool) { return r.Support, p.IsOn(r.while) })...)
	})
}

func loadRow(l *load.Loader, w schema.Support) row {
	r := row{from: l.UnitTypes(w.From), to: l.UnitTypes(w.To), while: l.While(w.While)}
	role := l.OneOf(w.Role, "role", "attack", "defence")
	l.Require(r.from != nil && r.to != nil && (w.Bonus.Value == 0) != (w.Dice.Value == 0), max(w.Bonus.Line, w.Dice.Line, lo.FirstOrEmpty(w.From).Line),
		"a support needs the lists from and to, and either a bonus or dice")
	// A technology makes a new battle.Type of the same name.
	among := func(types []*state.UnitType) func(*battle.Type) bool {
		return func(t *battle.Type) bool {
			return slices.ContainsFunc(types, func(k *state.UnitType) bool { return k.Name == t.Name })
		}
	}
	r.Support = battle.Support{
		Name: w.Name, PerName: l.Number(w.PerName, "per-name", 0), Gives: among(r.from), Receives: among(r.to),
		Bonus: l.Number(w.Bonus, "a bonus", -battle.Faces) + l.Number(w.Dice, "dice", -battle.MaxDice), Dice: w.Dice.Value != 0, Enemy: w.Enemy,
		OnAttack: role != "defence", OnDefence: role != "attack", PerGiver: l.Number(load.OrDefault(w.Number, 1), "number", 1),
	}
	for _, pw := range l.Countries(w.For) {
		r.Owners = append(r.Owners, pw.Seat)
	}
	return r
}

func (r row) text(s *state.Scenario) string {
	names := func(types []*state.UnitType) string {
		return prose.Or(lo.Map(types, func(k *state.UnitType, _ int) string { return k.Name }))
	}
	role := map[[2]bool]string{{true, false}: "attacking ", {false, true}: "defending "}[[2]bool{r.OnAttack, r.OnDefence}]
	text := fmt.Sprintf("Each %s%s gives %+d %s to %d %s%s", role, names(r.from), r.Bonus, lo.Ternary(r.Dice, "dice", "to hit"), r.PerGiver, lo.Ternary(r.Enemy, "enemy ", ""), names(r.to))
	switch {
	case r.while != nil:
		text += ", once an event has given its owner that"
	case r.Owners != nil && !lo.EveryBy(s.Powers, func(pw *state.Power) bool { return slices.Contains(r.Owners, pw.Seat) }):
		text += ", if it is a unit of " + prose.Or(lo.Map(r.Owners, func(seat rules.Seat, _ int) string { return s.OwnerOf(seat).Name }))
	}
	if r.Name != "" {
		text += " (kind: " + r.Name + ")"
	}
	return text + "."
}

func addPairRules(s *module.Setup) {
	var pairs, marines []string
	for _, k := range s.Scenario.UnitTypes {
		if k.BlitzesWith != nil {
			pairs = append(pairs, fmt.Sprintf("%s blitz beside %s.", prose.Capitalise(k.Plural), state.NameTypes(k.BlitzesWith, prose.Or)))
		}
		if k.Marine > 0 {
			marines = append(marines, fmt.Sprintf("%s add %d to their attack in every round of a landing that they come to by sea.", prose.Capitalise(k.Plural), k.Marine))
		}
	}
	for _, t := range s.Scenario.Technologies {
		for _, g := range lo.Filter(t.Gains, func(g state.Gain, _ int) bool { return g.RidesWith != nil }) {
			pairs = append(pairs, fmt.Sprintf("With %s, %s that have not moved go as far as %s beside them.", t, state.NameTypes(g.Units, prose.And), state.NameTypes(g.RidesWith, prose.Or)))
		}
	}
	if pairs != nil {
		s.Registry.AddRules(core.Rule("SU-2", "Units in pairs", append(pairs, "That is one for one, and both must stand on the same line.")...))
	}
	if ships := s.Scenario.TypesWhere(func(k *state.UnitType) bool { return k.Hold() > 0 && !k.IsTransport() }); ships != nil {
		marines = append(marines, prose.Capitalise(state.NameTypes(ships, prose.And))+" carry what fits in them, as transports do (WC-6), and are warships all the same.")
		for _, k := range lo.Filter(ships, func(k *state.UnitType, _ int) bool { return len(k.CarriesFor) > 0 }) {
			marines = append(marines, fmt.Sprintf("Only the %s of %s do so.", k.Plural, prose.And(state.NamePowers(k.CarriesFor))))
		}
	}
	if marines != nil {
		s.Registry.AddRules(core.Rule("SU-3", "Marines and warships with troops", marines...))
	}
}
