package battle

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"umpire/adjudicator/internal/rules"
)

// play fights with the given dice, which must be just enough, and tells the
// battle with one line to a step. The attacker's dice come first, the cheapest
// unit's first.
func play(t *testing.T, b Battle, dice string) string {
	t.Helper()
	dice = strings.ReplaceAll(dice, " ", "")
	fight := b.Begin(func(d Die) int {
		if dice == "" {
			t.Fatalf("no die is left for %+v", d)
		}
		value := int(dice[0] - '0')
		dice = dice[1:]
		return value
	})
	var lines []string
	for round := range fight.Rounds() {
		for _, step := range round.Steps {
			lines = append(lines, fmt.Sprintf("%d %s", round.Number, describeStep(step)))
		}
	}
	if dice != "" {
		t.Errorf("the dice %s were not rolled", dice)
	}
	r := fight.Result()
	return strings.Join(append(lines, fmt.Sprintf("%v: %s against %s", r.Outcome, Describe(r.Left[Attacker]), Describe(r.Left[Defender]))), "\n")
}

func describeStep(step Step) string {
	var text strings.Builder
	fmt.Fprint(&text, step.Side, " ", strings.Fields("flak bombards strikes fires sweeps dives withdraws")[step.Action])
	for _, line := range step.Lines {
		fmt.Fprintf(&text, " %d@%d", len(line.Dice), line.Value)
	}
	for i, groups := range [][]Group{step.Damaged, step.Lost, step.Withdrawn} {
		if len(groups) > 0 {
			fmt.Fprint(&text, []string{", damages ", ", kills ", " "}[i], Describe(groups))
		}
	}
	return text.String()
}

func plan(seat rules.Seat, p Plan) func(*Battle) {
	return func(b *Battle) { b.Plans = map[rules.Seat]Plan{seat: p} }
}

func retreat(r Retreat) func(*Battle) { return func(b *Battle) { b.Retreat = r } }

// partLanding has the first group come by sea, and the attacker leave after a round.
func partLanding(b *Battle) { b.Attack[0].BySea, b.Retreat.AfterRound = true, 1 }

type fightCase struct {
	name                    string
	edition                 edition
	attack, bombard, defend string
	change                  func(*Battle)
	dice, want              string
}

func runCases(t *testing.T, cases []fightCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			b := c.edition.landing(t, c.attack, c.bombard, c.defend)
			if c.change != nil {
				c.change(&b)
			}
			want := strings.TrimSpace(strings.ReplaceAll(c.want, "\t", ""))
			if got := play(t, b, c.dice); got != want {
				t.Errorf("got\n%s\nwant\n%s", got, want)
			}
			agree(t, b, 1000)
		})
	}
}

func TestLandBattles(t *testing.T) {
	runCases(t, []fightCase{
		{"WC-2 both sides fire before losses go", edition1942, "1 inf", "", "1 inf", nil, "1 2", `
			1 attacker fires 1@1, kills 1 infantry
			1 defender fires 1@2, kills 1 infantry
			both lost: nothing against nothing`},
		{"WC-2 artillery lifts one infantry, in attack only", edition1942, "2 inf, 1 art", "", "1 inf, 1 art", nil, "223 33  612 6", `
			1 attacker fires 1@2 1@1 1@2, kills 1 infantry
			1 defender fires 1@2 1@2
			2 attacker fires 1@2 1@1 1@2, kills 1 artillery
			2 defender fires 1@2
			won: 2 infantry and 1 artillery against nothing`},
		{"WC-2 a heavy bomber rolls two dice", revised, "1 heavy bomber", "", "2 inf", nil, "44 66", `
			1 attacker fires 2@4, kills 2 infantry
			1 defender fires 2@2
			won: 1 heavy bomber against nothing`},
		{"WC-9 a gun has three shots, and the owner chooses", edition1942, "1 bomber, 3 ftr, 1 jet", "", "1 aa", nil, "126", `
			1 defender flak 3@1, kills 1 fighter
			1 attacker sweeps, kills 1 aaGun
			won: 2 fighters, 1 jet and 1 bomber against nothing`},
		{"WC-9 a gun takes a hit and fires only once", edition1942, "2 ftr", "", "1 aa, 1 tank", nil, "66 16 6  16 6", `
			1 defender flak 2@1
			1 attacker fires 2@3, kills 1 aaGun
			1 defender fires 1@3
			2 attacker fires 2@3, kills 1 armour
			2 defender fires 1@3
			won: 2 fighters against nothing`},
		{"WC-9 Revised aims at every aircraft, and keeps the gun", revised, "1 bomber, 3 ftr", "", "1 aa, 1 factory", nil, "666 1", `
			1 defender flak 3@1 1@1, kills 1 bomber
			won: 3 fighters against nothing`},
		{"WC-7 one ship bombards for each unit, and the victim fires back", edition1942, "1 inf", "1 cruiser, 1 bb", "1 inf", nil, "4 2", `
			1 attacker bombards 1@4, kills 1 infantry
			1 defender fires 1@2, kills 1 infantry
			both lost: nothing against nothing`},
		{"WC-7 in Revised all bombard, and the victim is silent", revised, "1 inf", "2 bb", "1 inf", nil, "46", `
			1 attacker bombards 2@4, kills 1 infantry
			won: 1 infantry against nothing`},
		{"WC-7 with no landing there is no bombardment", revised, "1 inf", "2 bb", "1 inf",
			func(b *Battle) { b.Attack[0].BySea = false }, "1 6", `
			1 attacker fires 1@1, kills 1 infantry
			1 defender fires 1@2
			won: 1 infantry against nothing`},
		{"WC-7 those who came by land retreat from a landing", edition1942, "1 inf, 1 tank, 1 ftr", "", "1 inf", partLanding, "666 6  6 1", `
			1 attacker fires 1@1 1@3 1@3
			1 defender fires 1@2
			1 attacker withdraws 1 armour and 1 fighter
			2 attacker fires 1@1
			2 defender fires 1@2, kills 1 infantry
			retreated: nothing against 1 infantry`},
		{"WC-7 in Revised only aircraft do", revised, "1 inf, 1 tank, 1 ftr", "", "1 inf", partLanding, "666 6  61 6", `
			1 attacker fires 1@1 1@3 1@3
			1 defender fires 1@2
			1 attacker withdraws 1 fighter
			2 attacker fires 1@1 1@3, kills 1 infantry
			2 defender fires 1@2
			won: 1 infantry and 1 armour against nothing`},
		{"WC-10 a retreat waits for its condition", edition1942, "3 inf", "", "1 inf", retreat(Retreat{LandUnitsBelow: 3}), "666 6  666 1", `
			1 attacker fires 3@1
			1 defender fires 1@2
			2 attacker fires 3@1
			2 defender fires 1@2, kills 1 infantry
			2 attacker withdraws 2 infantry
			retreated: nothing against 1 infantry`},
		{"WC-10 a winner does not retreat", edition1942, "1 tank", "", "1 inf", retreat(Retreat{UnitsBelow: 5}), "3 6", `
			1 attacker fires 1@3, kills 1 infantry
			1 defender fires 1@2
			won: 1 armour against nothing`},
		{"WC-11 the attacker keeps a land unit", edition1942, "2 inf, 1 ftr", "", "2 inf", nil, "111 11", `
			1 attacker fires 2@1 1@3, kills 2 infantry
			1 defender fires 2@2, kills 1 infantry and 1 fighter
			won: 1 infantry against nothing`},
		{"WC-11 unless told otherwise", edition1942, "2 inf, 1 ftr", "", "2 inf", plan("red", Plan{SpendLastLandUnit: true}), "111 11", `
			1 attacker fires 2@1 1@3, kills 2 infantry
			1 defender fires 2@2, kills 2 infantry
			won: 1 fighter against nothing`},
		{"WC-11 allies each follow their own order", edition1942, "2 tanks", "", "1 inf, 1 bomber, 1 art, 1 ftr", func(b *Battle) {
			b.Defend[2].Owner, b.Defend[3].Owner, b.RoundLimit = "green", "green", 1
			b.Plans = map[rules.Seat]Plan{"green": {Losses: []string{"fighter"}}}
		}, "11 6666", `
			1 attacker fires 2@3, kills 1 infantry and 1 fighter
			1 defender fires 1@2 1@2 1@4 1@1
			broken off: 2 armour against 1 artillery and 1 bomber`},
		{"Low Luck rolls only for what is left over", edition1942, "1 inf, 1 art, 3 tanks", "", "3 inf",
			func(b *Battle) { b.Profile.LowLuck = true }, "1", `
			1 attacker fires 1@1, kills 3 infantry
			1 defender fires 0@0, kills 1 infantry
			won: 1 artillery and 3 armour against nothing`},
	})
}

func TestDiceLabelsIgnoreSequenceAndPlans(t *testing.T) {
	rolled := func(attack string, p Plan) (dice []Die) {
		b := edition1942.battle(t, attack, "2 inf, 1 aa")
		b.Plans, b.RoundLimit = map[rules.Seat]Plan{"red": p}, 2
		for round := range b.Begin(func(d Die) int { dice = append(dice, d); return Faces }).Rounds() {
			if last := dice[len(dice)-1]; last.Round != round.Number {
				t.Errorf("%+v was rolled before round %d was handed over", last, round.Number)
			}
		}
		return dice
	}
	one, other := rolled("2 inf, 1 art, 1 ftr", Plan{}), rolled("1 ftr, 1 inf, 1 art, 1 inf", Plan{AsListed: true})
	if !slices.Equal(one, other) {
		t.Errorf("the dice differ:\n%v\n%v", one, other)
	}
}

func TestRecordForRulings(t *testing.T) {
	b := edition1942.battle(t, "1 inf, 1 tank", "2 inf")
	b.Defend[0].Key = 7
	for round := range b.Begin(func(d Die) int { return 3 * (1 + int(d.Side)) }).Rounds() {
		want := []rules.Luck{{Seat: "red", Expected: 17 + 50, Scored: 100}, {Seat: "blue", Expected: 67}}
		if got := round.Luck(); !slices.Equal(got, want) {
			t.Errorf("luck is %v, want %v", got, want)
		}
		if lost := round.Losses(Defender); len(lost) != 1 || lost[0].Key != 7 || lost[0].Count != 1 || round.Steps[0].Hits() != 1 {
			t.Errorf("the defender lost %+v", lost)
		}
		break
	}
}
