package area

import (
	"cmp"
	"fmt"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/rules"
)

// armed is how a power's units of a kind fight, with its technologies.
func (p *position) armed(pw *power, k *kind) *battle.Type {
	t := *k.Type
	switch {
	case k.Domain == battle.Air && !k.Bombing && p.knows(pw, jets): // TE-2
		t.Defence, t.AboveFlak = min(t.Defence+1, battle.Faces), true
	case k.Submarine && p.knows(pw, superSubmarines): // TE-4
		t.Attack, t.Defence = min(t.Attack+1, battle.Faces), min(t.Defence+p.profile.SuperSubmarineDefence, battle.Faces)
	case k.Destroyer && p.knows(pw, destroyerBombardment): // TE-6
		t.Bombard = true
	case k.Bombing && p.knows(pw, heavyBombers): // TE-7
		t.AttackDice, t.BestDie = max(t.AttackDice, p.heavyBomberDice()), t.BestDie || p.profile.HeavyBombersBestDie
	default:
		return k.Type
	}
	return &t
}

func (s *scenario) heavyBomberDice() int { return cmp.Or(s.profile.HeavyBomberDice, 2) }

func (s *scenario) technologyClauses() []rules.Rule {
	p := s.profile
	rocketry := []string{fmt.Sprintf("Before the battles, a gun may fire a rocket at an enemy factory within %d moves, over land or sea.", rocketRange)}
	if !p.RocketsOverImpassable {
		rocketry = append(rocketry, "It cannot cross a place that is closed to every unit.")
	}
	rocketry = append(rocketry, "In a turn a territory fires one rocket, and a factory is hit by one. A rocket meets no flak, and does what a bomber with one die does (WC-9).")
	submarines := []string{"Submarines add 1 to their attack."}
	if p.SuperSubmarineDefence > 0 {
		submarines = append(submarines, fmt.Sprintf("They add %d to their defence.", p.SuperSubmarineDefence))
	}
	heavy := "Each can hit, and a raid adds them up."
	if p.HeavyBombersBestDie {
		heavy = "Only the best counts, and a raid adds 1 to it. Under Low Luck each further die adds 1 to the bomber's attack."
	}
	return []rules.Rule{
		ruleOf("TE-2", "Jets", "Aircraft that are not bombers add 1 to their defence, and guns do not fire at them."),
		ruleOf("TE-3", "Rockets",
			rocketry...),
		ruleOf("TE-4", "Super submarines", submarines...),
		ruleOf("TE-5", "Long range", fmt.Sprintf("Aircraft have %d more moves.", longRangeBonus)),
		ruleOf("TE-6", "Destroyer bombardment", "Destroyers bombard for a landing, at their attack value (WC-7)."),
		ruleOf("TE-7", "Heavy bombers", fmt.Sprintf("A bomber that attacks or raids rolls %d dice.", s.heavyBomberDice()),
			heavy),
	}
}
