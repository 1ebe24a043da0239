// Package odds answers "umpire odds": the chances in a battle that is given as
// lists of units, with no position.
package odds

import (
	"errors"
	"fmt"
	"slices"

	"umpire/adjudicator/internal/area/battle"
	"umpire/adjudicator/internal/compose"
	"umpire/adjudicator/internal/rules"
	"umpire/adjudicator/view"
)

// maxForce bounds the time that one question can take.
const maxForce = 1000

// Of works out a battle between units of these types, fought to the end.
func Of(m rules.Matchup, types []battle.Type, profile battle.Profile, supports []battle.Support) (rules.Odds, error) {
	b, err := setUp(m, types, profile)
	if err != nil {
		return rules.Odds{}, err
	}
	b.Supports = supports
	o := b.Odds()
	return rules.Odds{
		Attacker: o.Attacker, Defender: o.Defender, Draw: o.Draw, Stalemate: o.BothStay, Takes: o.Takes,
		AttackerLoss: o.CostLost[battle.Attacker], DefenderLoss: o.CostLost[battle.Defender],
		Exact: o.Runs == 0, Runs: o.Runs, Margin: o.Margin, Report: report(b, o),
	}, nil
}

func setUp(m rules.Matchup, types []battle.Type, profile battle.Profile) (battle.Battle, error) {
	b := battle.Battle{Profile: profile.WithLowLuck(m.LowLuck || profile.LowLuck), NoWayBack: true, Plans: map[rules.Seat]battle.Plan{
		"": {AsListed: true, SpendLastLandUnit: true, Submerge: battle.SubmergeNever},
	}}
	index, err := battle.NewTypeIndex(types)
	if err != nil {
		return b, err
	}
	if b.Attack, err = parseForce(index, "attack", m.Attack); err != nil {
		return b, err
	}
	if b.Defend, err = parseForce(index, "defence", m.Defend); err != nil {
		return b, err
	}
	if m.Bombard != "" {
		if b.Bombard, err = parseForce(index, "bombardment", m.Bombard); err != nil {
			return b, err
		}
		for i, g := range b.Attack {
			b.Attack[i].BySea = g.Type.Domain == battle.Land
		}
	}
	b.AtSea = m.Sea || firstInDomain(battle.Sea, b.Attack, b.Defend) != nil
	return b, checkPossible(b)
}

func parseForce(index *battle.TypeIndex, role, list string) ([]battle.Group, error) {
	items, err := index.Parse(list)
	if err != nil {
		return nil, fmt.Errorf("in the %s: %w", role, err)
	}
	groups, units := make([]battle.Group, len(items)), 0
	for i, item := range items {
		if item.All {
			return nil, fmt.Errorf("in the %s: write a number in place of %q", role, item)
		}
		groups[i], units = battle.Group{Type: item.Type, Count: item.Count}, units+item.Count
	}
	if units > maxForce {
		return nil, fmt.Errorf("the %s has %d units, and may have %d at most", role, units, maxForce)
	}
	return groups, nil
}

// checkPossible refuses units that the battle would silently ignore.
func checkPossible(b battle.Battle) error {
	if t := firstInDomain(battle.Land, b.Attack, b.Defend); t != nil && b.AtSea {
		if ship := firstInDomain(battle.Sea, b.Attack, b.Defend); ship != nil {
			return fmt.Errorf("%s and %s never fight in one battle. List ships that support a landing under --bombard, and leave cargo out",
				t.Noun(2), ship.Noun(2))
		}
		return fmt.Errorf("%s cannot fight at sea. Leave them out, or leave out --sea", t.Noun(2))
	}
	for _, g := range b.Attack {
		if g.Type.IsFacility() || g.Type.LacksCombatMove() || g.Type.Freighter {
			return fmt.Errorf("%s cannot attack. Leave them out", g.Type.Noun(2))
		}
	}
	for _, g := range b.Bombard {
		if !g.Type.Bombard {
			return fmt.Errorf("%s cannot bombard in this scenario. Leave them out", g.Type.Noun(2))
		}
	}
	if len(b.Bombard) > 0 && firstInDomain(battle.Land, b.Attack) == nil {
		return errors.New("ships bombard only in support of a landing, so the attack needs a land unit")
	}
	return nil
}

func firstInDomain(domain battle.Domain, forces ...[]battle.Group) *battle.Type {
	for _, g := range slices.Concat(forces...) {
		if g.Type.Domain == domain {
			return g.Type
		}
	}
	return nil
}

func report(b battle.Battle, o battle.Odds) view.Report {
	forces := []string{"Attack: " + battle.Describe(b.Attack), "Defence: " + battle.Describe(b.Defend)}
	if len(b.Bombard) > 0 {
		forces = slices.Insert(forces, 1, "Bombardment: "+battle.Describe(b.Bombard))
	}
	subject, method, places := "Odds on land", "Exact.", 2
	if b.AtSea {
		subject = "Odds at sea"
	}
	if o.Runs > 0 {
		method, places = fmt.Sprintf("Sampled from %d battles: give or take %.1f points, 19 times in 20.", o.Runs, 100*o.Margin), 1
	}
	if b.Profile.LowLuck {
		subject += ", with Low Luck"
	}
	var rows [][]string
	add := func(shown bool, result string, chance float64) {
		if shown {
			rows = append(rows, []string{result, fmt.Sprintf("%.*f%%", places, 100*chance)})
		}
	}
	add(true, "Attacker wins", o.Attacker)
	add(!b.AtSea && o.Takes != o.Attacker, "... with a land unit left", o.Takes)
	add(true, "Defender wins", o.Defender)
	add(true, "Neither is left", o.Draw-o.BothStay)
	add(o.BothStay > 0, "Stalemate", o.BothStay)
	losses := func(side battle.Side) string {
		return fmt.Sprintf("%.1f units worth %.1f", o.UnitsLost[side], o.CostLost[side])
	}
	return view.Report{Subject: subject, Sections: []view.Section{compose.Section("",
		compose.List(forces...), compose.Table(nil, rows),
		compose.Text("On average the attacker loses %s, and the defender %s.", losses(battle.Attacker), losses(battle.Defender)),
		compose.Text("%s Units are lost in the order listed, and nobody retreats.", method),
	)}}
}
