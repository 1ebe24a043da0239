package battle

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"umpire/adjudicator/internal/rules"
)

// randomBattle mixes every switch, plan and unit, sensibly or not.
func randomBattle(r *rand.Rand) Battle {
	e := []edition{edition1942, revised}[r.IntN(2)]
	oneIn := func(n int) bool { return r.IntN(n) == 0 }
	b := Battle{Profile: e.Profile, AtSea: oneIn(2), NoWayBack: oneIn(3), Plans: map[rules.Seat]Plan{}}
	for _, field := range reflect.ValueOf(&b.Profile).Elem().Fields() {
		if field.Kind() == reflect.Bool && oneIn(6) {
			field.SetBool(!field.Bool())
		}
	}
	groups := func(owners ...rules.Seat) (list []Group) {
		for key := range 2 + r.IntN(7) {
			list = append(list, Group{
				Type: &e.types[r.IntN(len(e.types))], Owner: owners[r.IntN(len(owners))], Count: r.IntN(3),
				Damage: r.IntN(2), Loaded: oneIn(5), BySea: !b.AtSea && oneIn(3), Key: key,
			})
		}
		return list
	}
	b.Attack, b.Defend, b.Bombard = groups("red"), groups("blue", "green"), groups("red")
	for _, seat := range []rules.Seat{"red", "blue", "green"} {
		b.Plans[seat] = Plan{
			Losses: []string{e.types[r.IntN(len(e.types))].Name}, AsListed: oneIn(4),
			SpendLastLandUnit: oneIn(2), Submerge: Submerge(r.IntN(3)),
		}
	}
	if oneIn(2) {
		b.Retreat = Retreat{AfterRound: r.IntN(4), UnitsBelow: r.IntN(3), LandUnitsBelow: r.IntN(3)}
	}
	if oneIn(5) {
		b.RoundLimit = 1 + r.IntN(3)
	}
	return b
}

func TestRandomBattlesAgreeWithTheirOdds(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		agree(t, randomBattle(r), 500)
	}
}

func TestRecordsAccountForEveryUnitAndDie(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		b, labels, recorded := randomBattle(r), map[Die]bool{}, 0
		fight := b.Begin(func(d Die) int {
			d.Owner = ""
			if labels[d] {
				t.Fatalf("%+v was rolled twice in %+v", d, b)
			}
			labels[d] = true
			return 1 + r.IntN(Faces)
		})
		var told [2][]Group
		for round := range fight.Rounds() {
			for _, step := range round.Steps {
				told[step.Side] = append(told[step.Side], step.Withdrawn...)
				told[step.Side.Enemy()] = append(told[step.Side.Enemy()], step.Lost...)
				for _, line := range step.Lines {
					recorded += len(line.Dice)
				}
			}
		}
		if recorded != len(labels) {
			t.Fatalf("%d dice were rolled and %d recorded in %+v", len(labels), recorded, b)
		}
		result := fight.Result()
		for side, groups := range [2][]Group{b.Attack, b.Defend} {
			for _, g := range groups {
				inRounds := withKey(g.Key, told[side], result.Left[side])
				inResult := withKey(g.Key, result.Lost[side], result.Withdrawn[side], result.Left[side])
				if b.fights(g.Type) && (inRounds != g.Count || inResult != g.Count) {
					t.Fatalf("%+v became %d in the rounds and %d in the result of %+v", g, inRounds, inResult, b)
				}
			}
		}
	}
}

func withKey(key int, lists ...[]Group) (n int) {
	for _, list := range lists {
		for _, g := range list {
			if g.Key == key {
				n += g.Count
			}
		}
	}
	return n
}
