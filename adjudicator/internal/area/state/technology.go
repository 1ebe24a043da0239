package state

import (
	"cmp"
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"github.com/samber/lo"

	"umpire/adjudicator/internal/area/battle"
)

// MaxTechnologies is the number of bits in PowerState.Known.
const MaxTechnologies = 64

// Technology is something that a power can discover: one of the standard six (TE-2 to TE-7),
// or one of a scenario's own (TE-8). Package schema explains the fields.
type Technology struct {
	Index   int
	Name    string
	Aliases []string
	// Rule is the id of the rule that says what it does.
	Rule                  string
	Gains                 []Gain
	Prices                map[*UnitType]int
	RepairDiscount, Bonds int
	Rockets               *Rockets
}

// Gain is what a technology does for some types.
type Gain struct {
	battle.Gain
	Units, RidesWith   []*UnitType
	Builds, LeastValue int
}

// Refit is a gain that everybody has while a switch is on (SU-4).
type Refit struct {
	Gain
	While *Switch
}

// Rockets says what fires them, and how far (TE-3).
type Rockets struct {
	From   []*UnitType
	Range  int
	Salvos bool
}

func (t *Technology) String() string { return t.Name }

// Bit is its place in PowerState.Known.
func (t *Technology) Bit() uint64 { return 1 << t.Index }

// Technology finds one by its name, or returns nil.
func (s *Scenario) Technology(name string) *Technology {
	return lo.FindOrElse(s.Technologies, nil, func(t *Technology) bool { return t.Name == name })
}

// TechnologiesIn names the technologies of a set of bits.
func (s *Scenario) TechnologiesIn(bits uint64) []string {
	return NameTechnologies(lo.Filter(s.Technologies, func(t *Technology, _ int) bool { return bits&t.Bit() != 0 }))
}

// NameTechnologies lists their names.
func NameTechnologies(list []*Technology) []string {
	return lo.Map(list, func(t *Technology, _ int) string { return t.Name })
}

// Knows reports whether a technology works for a power. A treasury shares its leader's.
func (p *Position) Knows(pw *Power, t *Technology) bool {
	return p.PowerStates[pw.Leader().Index].Known&t.Bit() != 0
}

// Awaits reports whether a power has discovered a technology that will work once its turn is over.
func (p *Position) Awaits(pw *Power, t *Technology) bool {
	return p.PowerStates[pw.Leader().Index].Awaited&t.Bit() != 0
}

// Technologies yields those that work for a power.
func (p *Position) Technologies(pw *Power) iter.Seq[*Technology] {
	return func(yield func(*Technology) bool) {
		for known := p.PowerStates[pw.Leader().Index].Known; known != 0; known &= known - 1 {
			if !yield(p.Scenario.Technologies[bits.TrailingZeros64(known)]) {
				return
			}
		}
	}
}

func (p *Position) gains(pw *Power, k *UnitType) iter.Seq[*Gain] {
	return func(yield func(*Gain) bool) {
		for _, r := range p.Scenario.Refits {
			if p.IsOn(r.While) && slices.Contains(r.Units, k) && !yield(&r.Gain) {
				return
			}
		}
		for t := range p.Technologies(pw) {
			for i := range t.Gains {
				if slices.Contains(t.Gains[i].Units, k) && !yield(&t.Gains[i]) {
					return
				}
			}
		}
	}
}

// WithTechnologies is how a power's units of a kind fight and move, with its technologies and any refits.
func (p *Position) WithTechnologies(pw *Power, k *UnitType) *battle.Type {
	t := k.Type
	for gain := range p.gains(pw, k) {
		t = t.With(gain.Gain)
	}
	return t
}

func (p *Position) extraMove(u Unit) int8 {
	return int8(p.WithTechnologies(u.Owner, u.Type).Move - u.Type.Move)
}

// RidesWith lists the types that carry a power's units of a kind along (SU-2).
func (p *Position) RidesWith(pw *Power, k *UnitType) (carriers []*UnitType) {
	for gain := range p.gains(pw, k) {
		carriers = append(carriers, gain.RidesWith...)
	}
	return carriers
}

// Rockets returns the rules of a power's rockets, and whether it has any. Without, they are
// those of the scenario's first technology for them, or nil.
func (p *Position) Rockets(pw *Power) (terms *Rockets, known bool) {
	for _, t := range p.Scenario.Technologies {
		if t.Rockets != nil && p.Knows(pw, t) {
			return t.Rockets, true
		}
		terms = cmp.Or(terms, t.Rockets)
	}
	return terms, false
}

// The figures of the standard technologies.
const (
	RocketRange    = 3
	LongRangeBonus = 2
)

// HeavyBomberDice is how many dice a bomber rolls under TE-7.
func (s *Scenario) HeavyBomberDice() int { return cmp.Or(s.Profile.HeavyBomberDice, 2) }

// StandardTechnologies are those of a scenario that has none of its own, in the sequence of their rules.
func StandardTechnologies(s *Scenario) []*Technology {
	gain := func(g battle.Gain, test func(*UnitType) bool) []Gain {
		return []Gain{{Gain: g, Units: s.TypesWhere(test)}}
	}
	best := s.Profile.HeavyBombersBestDie
	heavy := lo.Map(s.TypesWhere(func(k *UnitType) bool { return k.Bombing }), func(k *UnitType, _ int) Gain {
		more := max(0, s.HeavyBomberDice()-max(k.AttackDice, 1))
		return Gain{Gain: battle.Gain{AttackDice: more, BestDie: best, BombBonus: lo.Ternary(best, 1, 0)}, Units: []*UnitType{k}}
	})
	list := []*Technology{
		{Name: "jets", Aliases: []string{"jet fighters", "jet power"}, Gains: gain(battle.Gain{Defence: 1, AboveFlak: true}, func(k *UnitType) bool { return k.Domain == battle.Air && !k.Bombing })},
		{Name: "rockets", Rockets: &Rockets{From: s.TypesWhere(func(k *UnitType) bool { return k.AntiAircraft }), Range: RocketRange}},
		{Name: "super submarines", Aliases: []string{"super subs"}, Gains: gain(battle.Gain{Attack: 1, Defence: s.Profile.SuperSubmarineDefence}, func(k *UnitType) bool { return k.Submarine })},
		{Name: "long range", Aliases: []string{"long range aircraft", "lra"}, Gains: gain(battle.Gain{Move: LongRangeBonus}, func(k *UnitType) bool { return k.Domain == battle.Air })},
		{Name: "destroyer bombardment", Aliases: []string{"combined bombardment"}, Gains: gain(battle.Gain{Bombard: true}, func(k *UnitType) bool { return k.Destroyer })},
		{Name: "heavy bombers", Aliases: []string{"heavies"}, Gains: heavy},
	}
	for i, t := range list {
		t.Index, t.Rule = i, fmt.Sprint("TE-", i+2)
	}
	return list
}
