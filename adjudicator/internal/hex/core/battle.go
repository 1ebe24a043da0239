package core

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/hex/board"
	"umpire/adjudicator/internal/hex/state"
	"umpire/adjudicator/internal/hex/terrain"
	"umpire/adjudicator/internal/prose"
)

// Battle is an attack before its die is rolled.
type Battle struct {
	Target terrain.Place
	// Attackers begins with the units of the Landings.
	Attackers, Defenders []*state.Unit
	Landings             []Landing
	// Attack and Defence are the units' own strength, and the Supports.
	Attack, Defence int
	Supports        []Support
	// UnitDefence is the defenders' own strength.
	UnitDefence int
	Column      int
	// Hopeless is set below the lowest column, on which it is fought if it must be.
	Hopeless  bool
	Modifiers []Modifier
}

// Support is strength that comes from outside the units in a battle.
type Support struct {
	Name            string
	Attack, Defence int
}

// Modifier is added to the attacker's die.
type Modifier struct {
	Die    int
	Reason string
}

// The reasons of the core's modifiers that modules look for.
const (
	ForRiver       = "the river"
	ForOutflanking = "outflanking"
	ForArmour      = "armour"
)

// NewBattle weighs an attack by the given units from where they stand, and by
// those that are landing there.
func NewBattle(t *Turn, target terrain.Place, overland []*state.Unit) Battle {
	b := Battle{Target: target, Defenders: t.Pos.Stack(t.Side.Enemy, target)}
	for _, l := range t.Landings {
		if l.To == target && t.Pos.At(l.Unit) == terrain.InTransit {
			b.Landings, b.Attackers = append(b.Landings, l), append(b.Attackers, l.Unit)
		}
	}
	b.Attackers = append(b.Attackers, overland...)
	for _, u := range b.Attackers {
		b.Attack += t.Pos.Strength(u).Attack
	}
	for _, u := range b.Defenders {
		b.UnitDefence += t.Pos.Strength(u).Defence
	}
	b.Defence = b.UnitDefence
	for _, support := range t.registry.Hooks.Supports {
		if s := support(t, b); s.Attack != 0 || s.Defence != 0 {
			b.Supports, b.Attack, b.Defence = append(b.Supports, s), b.Attack+s.Attack, b.Defence+s.Defence
		}
	}
	b.findColumn(t.Scenario)
	if len(b.Attackers) > 0 {
		b.Modifiers = coreModifiers(t, b, t.Pos.Places(overland))
		for _, modifier := range t.registry.Hooks.Modifiers {
			b.Modifiers = append(b.Modifiers, modifier(t, b))
		}
		b.Modifiers = slices.DeleteFunc(b.Modifiers, func(m Modifier) bool { return m.Die == 0 })
	}
	return b
}

func (b *Battle) findColumn(s *state.Scenario) {
	b.Hopeless = true
	for i, odds := range s.Combat.Columns {
		if b.Attack*odds.Defence >= b.Defence*odds.Attack {
			b.Column, b.Hopeless = i, false
		}
	}
}

func coreModifiers(t *Turn, b Battle, from []terrain.Place) []Modifier {
	approaches := lo.Map(b.Landings, func(l Landing, _ int) Modifier { return l.Modifier })
	for _, at := range from {
		approaches = append(approaches, Crossing(t.Map, at, b.Target))
	}
	easiest := slices.MaxFunc(approaches, func(x, y Modifier) int { return x.Die - y.Die })
	modifiers := slices.Insert(groundModifiers(t.Pos, t.Side.Enemy, b.Target), 1, easiest)

	if slices.ContainsFunc(b.Attackers, t.Pos.FightsAsArmour) && !slices.ContainsFunc(b.Defenders, t.Pos.FightsAsArmour) {
		modifiers = append(modifiers, Modifier{t.Scenario.Combat.ArmourDie, ForArmour})
	}
	outflanks := func(at terrain.Place) bool {
		return len(b.Landings) > 0 || slices.ContainsFunc(from, func(other terrain.Place) bool { return at.Distance(other) > 1 })
	}
	if slices.ContainsFunc(from, outflanks) {
		modifiers = append(modifiers, Modifier{t.Scenario.Combat.FlankDie, ForOutflanking})
	}
	return modifiers
}

// groundModifiers are those for a hex's terrain and for its defender's fortifications.
func groundModifiers(p *state.Position, defender *state.Side, at terrain.Place) []Modifier {
	ground := p.Map.RowAt(at)
	return []Modifier{{ground.Die, ground.Name}, {p.Fortification(defender, at), "fortifications"}}
}

// Crossing is the modifier for attacking across a hexside.
func Crossing(m *terrain.Map, from, to terrain.Place) Modifier {
	switch e, _ := m.Exit(from, to); {
	case e.Has(board.Strait):
		return Modifier{m.Row(terrain.Strait).Die, "the strait"}
	case e.Has(board.River):
		return Modifier{m.Row(terrain.River).Die, ForRiver}
	}
	return Modifier{}
}

// HasModifier reports whether the die is modified for a reason.
func (b Battle) HasModifier(reason string) bool {
	return slices.ContainsFunc(b.Modifiers, func(m Modifier) bool { return m.Reason == reason })
}

// NetModifier adds the modifiers up.
func (b Battle) NetModifier() int {
	return lo.SumBy(b.Modifiers, func(m Modifier) int { return m.Die })
}

// ListModifiers spells them out: "-1 for jungle and +1 for armour".
func (b Battle) ListModifiers() string {
	return prose.And(lo.Map(b.Modifiers, func(m Modifier, _ int) string { return fmt.Sprintf("%+d for %s", m.Die, m.Reason) }))
}

// Result looks a die up. No side loses more steps than it has in the battle.
func (b Battle) Result(p *state.Position, die int) state.Result {
	rows := p.Scenario.Combat.Rows
	r := rows[min(max(die+b.NetModifier(), 0), len(rows)-1)][b.Column]
	r.Attacker, r.Defender = min(r.Attacker, p.Steps(b.Attackers)), min(r.Defender, p.Steps(b.Defenders))
	return r
}

// Prospect sums a battle's results over the faces of the die: the rolls that
// clear the hex, and the steps that each side loses.
type Prospect struct{ Wins, Attacker, Defender int }

// Prospect tries every roll.
func (b Battle) Prospect(p *state.Position) (sum Prospect) {
	for die := 1; die <= state.Faces; die++ {
		r := b.Result(p, die)
		sum.Attacker += r.Attacker
		sum.Defender += r.Defender
		if r.Retreat || r.Defender == p.Steps(b.Defenders) {
			sum.Wins++
		}
	}
	return sum
}

// terms gives a battle's odds and modifiers: "16 to 6 is 2-1, with -1 for jungle".
func (b Battle) terms(s *state.Scenario) string {
	verb := "is"
	if b.Hopeless {
		verb = "counts as"
	}
	parts := []string{fmt.Sprintf("%d to %d %s %s", b.Attack, b.Defence, verb, s.Combat.Columns[b.Column])}
	for _, support := range b.Supports {
		parts = append(parts, fmt.Sprintf("(%s: %d in attack, %d in defence)", support.Name, support.Attack, support.Defence))
	}
	if len(b.Modifiers) == 0 {
		return strings.Join(parts, " ")
	}
	return strings.Join(parts, " ") + ", with " + b.ListModifiers()
}

// Describe tells the attacker a battle's column and modifiers, as they are before any die.
func Describe(t *Turn, b Battle) string {
	return prose.Join(" ", fmt.Sprintf("Against %s, %s.", strings.Join(state.UnitNames(b.Defenders), ", "), b.terms(t.Scenario)), forecastNotes(t, b))
}

func forecastNotes(t *Turn, b Battle) (text string) {
	for _, note := range t.registry.Hooks.ForecastNotes {
		text = prose.Join(" ", text, note(t, b))
	}
	return text
}
