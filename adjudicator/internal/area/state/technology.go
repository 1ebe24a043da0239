package state

import (
	"cmp"
	"fmt"

	"umpire/adjudicator/internal/area/battle"
)

// Technology is one of the six that a power can discover (TE-2 to TE-7).
type Technology int

// The technologies, in the sequence of their rules.
const (
	Jets Technology = iota
	Rockets
	SuperSubmarines
	LongRange
	DestroyerBombardment
	HeavyBombers
)

// TechnologyNames names each technology, at its own index.
func TechnologyNames() []string {
	return []string{"jets", "rockets", "super submarines", "long range", "destroyer bombardment", "heavy bombers"}
}

func (t Technology) String() string { return TechnologyNames()[t] }

// Bit is its place in PowerState.Known.
func (t Technology) Bit() uint8 { return 1 << t }

// Knows reports whether a technology works for a power.
func (p *Position) Knows(pw *Power, t Technology) bool {
	return p.PowerStates[pw.Index].Known&t.Bit() != 0
}

// Rule is the id of the rule that says what it does.
func (t Technology) Rule() string { return fmt.Sprint("TE-", int(t)+2) }

// TechnologiesIn names the technologies of a set of bits.
func TechnologiesIn(bits uint8) []string {
	var names []string
	for i, name := range TechnologyNames() {
		if bits&Technology(i).Bit() != 0 {
			names = append(names, name)
		}
	}
	return names
}

// LongRangeBonus is what long range adds to an aircraft's move (TE-5).
const LongRangeBonus = 2

func (p *Position) extraMove(u Unit) int8 {
	if u.Type.Domain == battle.Air && p.Knows(u.Owner, LongRange) {
		return LongRangeBonus
	}
	return 0
}

// WithTechnologies is how a power's units of a kind fight, with its technologies.
func (p *Position) WithTechnologies(pw *Power, k *UnitType) *battle.Type {
	t := *k.Type
	switch {
	case k.Domain == battle.Air && !k.Bombing && p.Knows(pw, Jets): // TE-2
		t.Defence, t.AboveFlak = min(t.Defence+1, battle.Faces), true
	case k.Submarine && p.Knows(pw, SuperSubmarines): // TE-4
		t.Attack, t.Defence = min(t.Attack+1, battle.Faces), min(t.Defence+p.Scenario.Profile.SuperSubmarineDefence, battle.Faces)
	case k.Destroyer && p.Knows(pw, DestroyerBombardment): // TE-6
		t.Bombard = true
	case k.Bombing && p.Knows(pw, HeavyBombers): // TE-7
		t.AttackDice, t.BestDie = max(t.AttackDice, p.Scenario.HeavyBomberDice()), t.BestDie || p.Scenario.Profile.HeavyBombersBestDie
	default:
		return k.Type
	}
	return &t
}

// HeavyBomberDice is how many dice a bomber rolls under TE-7.
func (s *Scenario) HeavyBomberDice() int { return cmp.Or(s.Profile.HeavyBomberDice, 2) }
