package battle

import (
	"slices"

	"umpire/adjudicator/internal/prose"
	"umpire/adjudicator/internal/rules"
)

// Die says what one die is for. Round, Side, Unit and Index tell it from every
// other die of the battle, whatever the sequence of the groups.
type Die struct {
	// Round and Index count from 1.
	Round int
	Side  Side
	Owner rules.Seat
	// Unit is the name of the type that fires.
	Unit  string
	Index int
}

// Roller rolls a die, from 1 to Faces.
type Roller func(Die) int

// Round is the record of one round. The first includes what came before it.
type Round struct {
	Number int
	Steps  []Step
	// Outcome is Undecided in all rounds but the last.
	Outcome Outcome
}

// Action is what a side does in a Step.
type Action int

// The actions. In the first five the side fires, and the step's units are the
// enemy's. In the last two they are its own.
const (
	Flak Action = iota
	Bombardment
	FirstStrike
	Fire
	Sweep // defenceless transports, freighters or guns are destroyed without dice
	Dive
	Withdrawal
)

// Rule is the id of the clause behind the action.
func (a Action) Rule() string {
	return [...]string{"WC-9", "WC-7", "WC-8", "WC-2", "WC-6", "WC-8", "WC-10"}[a]
}

// Step is one action of one side. Where both sides have a step of the same
// action in a round, they fired at the same moment.
type Step struct {
	// Findings is for a Withdrawal by Retreat.If, and says which parts of that held.
	Findings string

	Action Action
	Side   Side
	Lines  []Line
	// Damaged and Lost are the enemy's. In Damaged, Count is the hits newly
	// survived. A ship can be in both.
	Damaged, Lost []Group
	// Withdrawn are the side's own units that dived or retreated.
	Withdrawn []Group
}

// Hits is the hits that the step scored, with any that found nothing to hit.
func (s Step) Hits() (hits int) {
	for _, line := range s.Lines {
		hits += line.Hits
	}
	return hits
}

// Line is the fire of like units at one value.
type Line struct {
	Owner rules.Seat
	// Type is nil under Low Luck, where a line pools all that can hit the same
	// targets and goes under the first owner's name.
	Type  *Type
	Units int
	// Target is the aircraft that each die is aimed at, if the flak is aimed.
	Target *Type
	// Value is the highest roll that hits.
	Value int
	Dice  []int
	// Hits includes the Sure ones, which Low Luck gives without a die.
	Hits, Sure int
	// Expected is the mean of Hits, in hundredths.
	Expected int
}

// Losses lists what a side lost in the round.
func (r Round) Losses(side Side) []Group {
	var lost []Group
	for _, step := range r.Steps {
		if step.Side != side {
			lost = append(lost, step.Lost...)
		}
	}
	return lost
}

// Luck adds up the round for a ruling, by owner. Units of no owner are left out.
func (r Round) Luck() []rules.Luck {
	var luck []rules.Luck
	for _, step := range r.Steps {
		for _, line := range step.Lines {
			if line.Owner == "" {
				continue
			}
			i := slices.IndexFunc(luck, func(l rules.Luck) bool { return l.Seat == line.Owner })
			if i < 0 {
				i, luck = len(luck), append(luck, rules.Luck{Seat: line.Owner})
			}
			luck[i].Expected += line.Expected
			luck[i].Scored += 100 * line.Hits
		}
	}
	return luck
}

// Describe lists groups by type, for a sentence: "3 infantry and 1 tank".
func Describe(groups []Group) string {
	var totals []Group
	for _, g := range groups {
		if i := slices.IndexFunc(totals, func(t Group) bool { return t.Type.Name == g.Type.Name }); i >= 0 {
			totals[i].Count += g.Count
		} else if g.Count > 0 {
			totals = append(totals, g)
		}
	}
	if len(totals) == 0 {
		return "nothing"
	}
	parts := make([]string, len(totals))
	for i, g := range totals {
		parts[i] = g.Type.Count(g.Count)
	}
	return prose.And(parts)
}
